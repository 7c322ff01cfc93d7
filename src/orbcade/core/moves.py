"""Moves, and what comes of them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

Json: TypeAlias = "Mapping[str, Json] | Sequence[Json] | str | int | bool | None"

View: TypeAlias = Mapping[str, object]
"""What one seat may see of a state, in JSON values. Each game declares its own TypedDict."""

ViewPatch: TypeAlias = tuple[Sequence[str | int], Mapping[str, object]]
"""The keys that lead to an object inside a view, and new values for some of its own keys."""

Event: TypeAlias = Mapping[str, object]
"""Something that happened, named by its `type` key. Every seat sees it; pages animate it.

Each game declares its own as a union of TypedDicts."""

Result: TypeAlias = Literal["won", "lost", "finished"]

HOUSE = -1
"""The seat of moves that no player makes: a hint's mark, a delivery, a late par."""

MAX_MOVE_LENGTH = 16_000
MAX_TIME_MS = 2**48


class Move(NamedTuple):
    """A move is text, so that playing a game also tests its saved form."""

    text: str
    at: int = 0
    """Milliseconds of play since the game began."""
    seat: int = 0


class Counts(NamedTuple):
    """What a game's state does not hold, since undo would take it back."""

    moves_made: int
    hints: int
    given_up: bool = False


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a game ended for seat 0. It is `finished` when there was nothing to win or lose."""

    result: Result
    measures: Mapping[str, int]
