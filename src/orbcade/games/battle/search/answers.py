"""The functions that `jobs.py` names: the solver's results, in the page's types."""

from orbcade.games.battle.board import Board, Path
from orbcade.games.battle.constants import PAR_SWAPS, Defense
from orbcade.games.battle.score import Score, no_refill_score
from orbcade.games.battle.search.bot import play_out
from orbcade.games.battle.search.solver import solve
from orbcade.games.battle.state import State, Turn, enemy_view, par_view
from orbcade.games.battle.verdict import judge
from orbcade.games.battle.view_types import ParView, Review, ScoredDrag, ScoreView, Verdict

# What a review also shows beside a shorter drag: a length that a beginner can follow.
_LONGER_SWAPS = 8


def best_drag(board: Board, swaps: int, goal: str, defense: Defense) -> ScoredDrag:
    return _scored(board, solve(board, swaps, goal, defense, "normal"), defense)


def review(turn: Turn, moves: int) -> Review:
    """A move beside the best drag of its length. Both are scored without refills."""
    board, defense = turn.board, turn.enemy.defense
    found = solve(board, len(turn.path) - 1, "damage", defense, "normal")
    best = max(turn.path, found, key=lambda path: no_refill_score(board, path, defense).damage)
    return {
        "moves": moves,
        "board": board,
        "enemy": enemy_view(turn.enemy),
        "played": _scored(board, turn.path, defense),
        "with_refills": _score_view(turn.score),
        "best": _scored(board, best, defense),
        "longer": _longer_drag(turn, no_refill_score(board, best, defense).damage),
    }


def _longer_drag(turn: Turn, damage_to_beat: int) -> ScoredDrag | None:
    board, defense = turn.board, turn.enemy.defense
    swaps = min(_LONGER_SWAPS, turn.enemy.swap_limit)
    if len(turn.path) > swaps:
        return None
    found = solve(board, swaps, "damage", defense, "normal")
    is_better = no_refill_score(board, found, defense).damage > damage_to_beat
    return _scored(board, found, defense) if is_better else None


def par(opening: State) -> ParView:
    return par_view(play_out(opening, PAR_SWAPS))


def verdict(opening: State, end: State) -> Verdict:
    return judge(end, play_out(opening, PAR_SWAPS))


def _scored(board: Board, path: Path, defense: Defense) -> ScoredDrag:
    return {"path": list(path), **_score_view(no_refill_score(board, path, defense))}


def _score_view(score: Score) -> ScoreView:
    return {"combos": score.combos, "damage": score.damage, "heal": score.heal}
