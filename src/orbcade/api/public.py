"""What `orbcade` exports of the library, on first use."""

from orbcade.api.boards import BoardResult, resolve_board, solve_board
from orbcade.api.duel import Duel, DuelSide, Preview
from orbcade.api.fields import FieldResult, PuzzleSolution, resolve_field, solve_puzzle
from orbcade.api.levels import LevelSolution, solve_level
from orbcade.api.play import Play, load, start
from orbcade.api.reviews import Review, ReviewedMove, review_duel

__all__ = [
    "BoardResult",
    "Duel",
    "DuelSide",
    "FieldResult",
    "LevelSolution",
    "Play",
    "Preview",
    "PuzzleSolution",
    "Review",
    "ReviewedMove",
    "load",
    "resolve_board",
    "resolve_field",
    "review_duel",
    "solve_board",
    "solve_level",
    "solve_puzzle",
    "start",
]
