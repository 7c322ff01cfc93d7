"""Three color-orb games, exact and reproducible from a seed.

The names in `__all__` are the public API, with `orbcade.envs`. Every other submodule is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from orbcade.core.errors import (
    IllegalMoveError,
    NotationError,
    OrbcadeError,
    RecordError,
    SettingsError,
)
from orbcade.core.moves import Move, Outcome
from orbcade.core.record import Record

__version__ = "0.2.0"

__all__ = [
    "BoardResult",
    "Duel",
    "DuelSide",
    "FieldResult",
    "IllegalMoveError",
    "LevelSolution",
    "Move",
    "NotationError",
    "OrbcadeError",
    "Outcome",
    "Play",
    "Preview",
    "PuzzleSolution",
    "Record",
    "RecordError",
    "Review",
    "ReviewedMove",
    "SettingsError",
    "load",
    "resolve_board",
    "resolve_field",
    "review_duel",
    "solve_board",
    "solve_level",
    "solve_puzzle",
    "start",
]

if TYPE_CHECKING:
    from orbcade.api.public import (
        BoardResult,
        Duel,
        DuelSide,
        FieldResult,
        LevelSolution,
        Play,
        Preview,
        PuzzleSolution,
        Review,
        ReviewedMove,
        load,
        resolve_board,
        resolve_field,
        review_duel,
        solve_board,
        solve_level,
        solve_puzzle,
        start,
    )
else:
    # Servers, workers and the offline edition import this package too, and need no library.
    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        value = globals()[name] = getattr(import_module("orbcade.api.public"), name)
        return value

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
