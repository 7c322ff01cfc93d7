"""Three color-orb games, exact and reproducible from a seed.

The names in `__all__` are the public API. Every submodule is private and may change.
"""

from orbcade.api.play import Play, load, start
from orbcade.core.errors import (
    IllegalMoveError,
    NotationError,
    OrbcadeError,
    RecordError,
    SettingsError,
)
from orbcade.core.moves import Move, Outcome
from orbcade.core.record import Record

__version__ = "0.1.0"

__all__ = [
    "IllegalMoveError",
    "Move",
    "NotationError",
    "OrbcadeError",
    "Outcome",
    "Play",
    "Record",
    "RecordError",
    "SettingsError",
    "load",
    "start",
]
