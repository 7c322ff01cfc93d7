"""The best drag that a beam search finds. It is given a board alone, so it sees no refill."""

from collections.abc import Sequence

from orbcade.games.battle.board import Board, Combo, Path
from orbcade.games.battle.constants import ATTACK_ORBS, COLORS, EFFORTS, LINE, Defense, Effort
from orbcade.games.battle.positions import check_solvable
from orbcade.games.battle.score import has_damage, no_refill_score, orb_percent, score
from orbcade.games.battle.search.beam import layers
from orbcade.games.battle.search.evaluation import DAMAGE_SCALE, ScoreTarget, Weights
from orbcade.games.battle.search.weights import TABLES, weights_at
from orbcade.games.battle.sizes import size_of

DEEPEST = 80
"""Longer drags find nothing more, and would only thin out the budget."""

_MANY_COLORS_EFFORT = 2
"""With more colors, lines take more swaps to gather, so the search needs a wider beam."""

_SCHEDULES = {
    name: [weights_at(table, left) for left in range(DEEPEST)] for name, table in TABLES.items()
}


def solve(board: Board, swaps: int, goal: str, defense: Defense, effort: str) -> Path:
    """The shortest of the best drags found. Only a board of one color gives a path with no swap.

    A board that has no damage is solved for combos, whatever the goal.
    """
    check_solvable(board)
    goal = goal if has_damage(board) else "combos"
    budget, schedule = EFFORTS[effort], _SCHEDULES[goal]
    if len(set(board)) > COLORS:
        budget, schedule = budget.times(_MANY_COLORS_EFFORT), _SCHEDULES["many_colors"]
    path = search(board, min(swaps, DEEPEST), goal, defense, budget, schedule)
    if goal == "damage" and defense.shield and not no_refill_score(board, path, defense).damage:
        # No drag makes enough combos for the shield. Make the most, since refills may add to them.
        return solve(board, swaps, "combos", defense, effort)
    return path


def search(
    board: Board,
    swaps: int,
    goal: str,
    defense: Defense,
    effort: Effort,
    schedule: Sequence[Weights],
) -> Path:
    target = target_for(goal, defense)
    ceiling = upper_bound(board, goal, defense)
    best_value = -1
    best_path: Path = (0,)
    for layer in layers(board, swaps, effort.width(swaps), target, schedule):
        if layer.best_value > best_value:
            best_value, best_path = layer.best_value, layer.best_path(size_of(board))
        if best_value >= ceiling:
            break
    return best_path


def target_for(goal: str, defense: Defense) -> ScoreTarget:
    if goal == "combos":
        return ScoreTarget()
    ember, tide, volt, dusk = (orb_percent(orb, defense) // 50 for orb in ATTACK_ORBS)
    return ScoreTarget((ember, tide, volt, dusk), defense.shield)


def upper_bound(board: Board, goal: str, defense: Defense) -> int:
    """The value of popping every color in threes, with the spare orbs joined on."""
    combos = []
    for orb in sorted(set(board)):
        lines, spare = divmod(board.count(orb), LINE)
        combos += [Combo(orb, (0,) * (LINE + spare * (line == 0))) for line in range(lines)]
    best = score(combos, defense)
    return best.combos if goal == "combos" else best.damage * DAMAGE_SCALE
