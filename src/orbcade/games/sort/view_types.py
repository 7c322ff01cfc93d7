"""Ball Sort's view, events and answers, as the page receives them. Tubes count from 1."""

from collections.abc import Mapping, Sequence
from typing import Literal, TypeAlias, TypedDict

# These three have a key that is a Python keyword.
LegalMove = TypedDict("LegalMove", {"from": int, "to": int, "run": int})
"""`run` is how many balls could make this move in a row."""
MovedEvent = TypedDict(
    "MovedEvent", {"type": Literal["moved"], "from": int, "to": int, "color": str}
)
PouredEvent = TypedDict(
    "PouredEvent", {"type": Literal["poured"], "from": int, "to": int, "color": str, "balls": int}
)


class RevealedEvent(TypedDict):
    type: Literal["revealed"]
    tube: int
    color: str


class TubeAddedEvent(TypedDict):
    type: Literal["tube_added"]
    tube: int


class FinishedEvent(TypedDict):
    type: Literal["finished"]
    tube: int
    color: str


class SolvedEvent(TypedDict):
    type: Literal["solved"]


SortEvent: TypeAlias = (
    MovedEvent | PouredEvent | RevealedEvent | TubeAddedEvent | FinishedEvent | SolvedEvent
)


class SortView(TypedDict):
    tubes: Sequence[str]
    """Each from bottom to top, one letter a color, and `?` for a hidden ball."""
    capacity: int
    moves: int
    """Without those undone. The moves that count are among the measures."""
    par: int | None
    """None in a level that hides balls."""
    legal: Sequence[LegalMove]
    stuck: bool
    colors: str
    pour: bool
    can_add_tube: bool


UnlockKind: TypeAlias = Literal["balls", "tubes", "background"]


class Unlock(TypedDict):
    kind: UnlockKind
    name: str
    stars: int
    unlocked: bool


class JourneyChapter(TypedDict):
    place: str
    first: int
    """The number of its first level. The last chapter has no end."""


class JourneyProgress(TypedDict):
    won: Sequence[tuple[int, int]]
    """Each level that was won, with its best stars."""
    open: int
    """The last level that is open."""
    next: int
    """The one after the furthest that was won in turn."""
    stars: int
    """With those of the first journey."""
    wave: int
    """Every so many levels, there is a peak."""
    chapters: Sequence[JourneyChapter]
    unlocks: Sequence[Unlock]


class SolutionView(TypedDict):
    solvable: bool | None
    """None if the budget ran out first."""
    optimal: bool
    moves: Sequence[tuple[int, int]]


class SolutionAdvice(SolutionView):
    back: int
    """If the position is lost, how many undos lead to the latest one that is not."""


class SolverAnswer(SolutionView):
    """With hidden balls, the moves only lead to the next one that is worth uncovering."""

    positions: Sequence[Sequence[str]]
    """Before each move, and after the last. Hidden balls that could be deduced show."""
    uncovers: int | None
    """The tube that then has a hidden ball on top."""
    risk: int
    """Of the ways that the hidden balls may lie and be won, the percentage that the moves lose."""
    one_more_tube: bool | None
    """For an unsolvable level, whether another empty tube makes it solvable."""
    playable: bool


class Note(TypedDict):
    code: str
    details: Mapping[str, int | str]
    message: str


class PastedLevel(TypedDict):
    level: str
    """Its balls may not add up."""
    capacity: int
    names: Mapping[str, str]
    """For each of our letters, the color's name as it was written."""
    tints: Mapping[str, str]
    """For the letters that are not to look like our orbs, a CSS color."""
    pour: bool | None
    """None unless the source tells the rule."""
    notes: Sequence[Note]


class PicturedLevel(PastedLevel):
    sure: bool
    boxes: Sequence[tuple[int, int, int, int]]
    """Each tube's left, top, right and bottom in the picture."""
