"""The functions that `jobs.py` names: the solver's results, in the page's types."""

from collections.abc import Sequence

from orbcade.games.battle.board import Board, Path
from orbcade.games.battle.constants import PAR_SWAPS, Defense
from orbcade.games.battle.events import resolved
from orbcade.games.battle.notation import untimed
from orbcade.games.battle.score import Score, count_combos, no_refill_score
from orbcade.games.battle.search.bot import play_out
from orbcade.games.battle.search.solver import solve
from orbcade.games.battle.state import State, Turn, enemy_view, par_view
from orbcade.games.battle.verdict import judge
from orbcade.games.battle.view_types import (
    CountedDrag,
    ParView,
    Review,
    ReviewedDrag,
    RunReview,
    ScoredDrag,
    ScoreView,
    Verdict,
)

# What a review also shows beside a shorter drag: a length that a beginner can follow.
_LONGER_SWAPS = 8


def best_drag(board: Board, swaps: int, goal: str, defense: Defense) -> ScoredDrag:
    return _scored(board, solve(board, swaps, goal, defense, "normal"), defense)


def most_combos(board: Board, swaps: int) -> CountedDrag:
    path = solve(board, swaps, "combos", Defense(), "normal")
    return {"path": list(path), "combos": count_combos(board, path)}


def review(turn: Turn, moves: int) -> Review:
    """A move beside the best drag of its length. Both are scored without refills."""
    best = _best_of_its_length(turn)
    return {
        "moves": moves,
        "board": turn.board,
        "enemy": enemy_view(turn.enemy),
        "played": _reviewed(turn, turn.path),
        "with_refills": _score_view(turn.score),
        "best": _reviewed(turn, best),
        "longer": _longer_drag(turn, _damage(turn, best)),
    }


def run_review(turns: Sequence[Turn]) -> RunReview:
    damage = [
        (_damage(turn, turn.path), _damage(turn, _best_of_its_length(turn))) for turn in turns
    ]
    dealt, possible = sum(played for played, _ in damage), sum(best for _, best in damage)
    missed = [best - played for played, best in damage]
    return {
        "accuracy": 100 * dealt // possible if possible else 100,
        "damage": damage,
        "costliest": missed.index(max(missed)) + 1 if any(missed) else None,
    }


def _best_of_its_length(turn: Turn) -> Path:
    found = solve(turn.board, len(turn.path) - 1, "damage", turn.enemy.defense, "normal")
    return max(turn.path, found, key=lambda path: _damage(turn, path))


def _longer_drag(turn: Turn, damage_to_beat: int) -> ReviewedDrag | None:
    swaps = min(_LONGER_SWAPS, turn.enemy.swap_limit)
    if len(turn.path) > swaps:
        return None
    found = solve(turn.board, swaps, "damage", turn.enemy.defense, "normal")
    return _reviewed(turn, found) if _damage(turn, found) > damage_to_beat else None


def _damage(turn: Turn, path: Path) -> int:
    return no_refill_score(turn.board, path, turn.enemy.defense).damage


def _reviewed(turn: Turn, path: Path) -> ReviewedDrag:
    board, defense = turn.board, turn.enemy.defense
    return {**_scored(board, path, defense), **resolved(board, untimed(path), defense)}


def par(opening: State) -> ParView:
    return par_view(play_out(opening, PAR_SWAPS))


def verdict(opening: State, end: State) -> Verdict:
    return judge(end, play_out(opening, PAR_SWAPS))


def _scored(board: Board, path: Path, defense: Defense) -> ScoredDrag:
    return {"path": list(path), **_score_view(no_refill_score(board, path, defense))}


def _score_view(score: Score) -> ScoreView:
    return {"combos": score.combos, "damage": score.damage, "heal": score.heal}
