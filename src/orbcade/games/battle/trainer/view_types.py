"""The trainer's view, events and answers, as the page receives them."""

from collections.abc import Sequence
from typing import Literal, TypeAlias, TypedDict

from orbcade.games.battle.board import Board
from orbcade.games.battle.view_types import CountedDrag, CountedEvent


class DragReport(CountedDrag):
    passed: bool | None
    """Whether it did what the drill asks. None with no drill."""
    speed_tenths: int | None
    """Swaps a second. None for a drag that is too short to time."""


class AttemptView(DragReport):
    board: Board
    best: CountedDrag | None
    """A drill's solution, or the most combos found. None while that is sought, or if it failed."""
    is_graded: bool
    stars: int
    """From 0 to 3."""


class TrainerView(TypedDict):
    board: Board | None
    """The next to play, if any is left."""
    boards: int
    drag_ms: int
    """0 with no timer."""
    most_swaps: int
    stars: Sequence[int | None]
    """For each board that was played; None until it is graded."""
    last: AttemptView | None


class GradeEvent(TypedDict):
    type: Literal["grade"]


class FinishEvent(TypedDict):
    type: Literal["finish"]


TrainerEvent: TypeAlias = CountedEvent | GradeEvent | FinishEvent


class Retry(TypedDict):
    drag: DragReport
    events: Sequence[CountedEvent]
