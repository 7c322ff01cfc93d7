"""Ball Sort's view, events and answers, as the page receives them. Tubes count from 1."""

from collections.abc import Mapping, Sequence
from typing import Literal, TypeAlias, TypedDict

# These two have a key that is a Python keyword.
LegalMove = TypedDict("LegalMove", {"from": int, "to": int, "run": int})
"""`run` is how many balls could make this move in a row."""
MovedEvent = TypedDict(
    "MovedEvent", {"type": Literal["moved"], "from": int, "to": int, "color": str}
)


class FinishedEvent(TypedDict):
    type: Literal["finished"]
    tube: int
    color: str


class SolvedEvent(TypedDict):
    type: Literal["solved"]


SortEvent: TypeAlias = MovedEvent | FinishedEvent | SolvedEvent


class SortView(TypedDict):
    tubes: Sequence[str]
    """Each from bottom to top, one letter a color."""
    capacity: int
    moves: int
    """Without those undone. The moves that count are among the measures."""
    par: int
    legal: Sequence[LegalMove]
    stuck: bool


class SolutionView(TypedDict):
    solvable: bool | None
    """None if the budget ran out first."""
    optimal: bool
    moves: Sequence[tuple[int, int]]


class SolutionAdvice(SolutionView):
    back: int
    """If the position is lost, how many undos lead to the latest one that is not."""


class PastedLevel(TypedDict):
    level: str
    """Its balls may not add up."""
    capacity: int
    names: Mapping[str, str]
    """For each of our letters, the color's name as it was written."""


class JourneyStage(TypedDict):
    colors: int
    difficulty: str
    first: int
    """The number of its first level."""
