"""A section's review, as the page receives it."""

from collections.abc import Sequence
from typing import Literal, TypeAlias, TypedDict

from orbcade.core.options import Settings
from orbcade.games.chains.field import Cell, Field, Pair
from orbcade.games.chains.view_types import RuleSetView, StepView

Grade: TypeAlias = Literal["good", "inaccuracy", "mistake", "blunder"]
ReasonKind: TypeAlias = Literal[
    "topped_out",
    "ignored_garbage",
    "fired_short",
    "fired_early",
    "buried_trigger",
    "missed_fire",
    "missed_extension",
    "missed_pop",
    "stacked_high",
    "weak_shape",
]


class ReasonView(TypedDict):
    kind: ReasonKind
    had: int
    could: int
    garbage: int


class OptionView(TypedDict):
    """One way to place a pair."""

    cells: tuple[Cell, Cell]
    """Where the pivot and its partner come to rest."""
    landed: Field
    steps: list[StepView]
    held: int
    """The chain that the field holds afterwards."""


class PuzzleView(TypedDict):
    pairs: Sequence[Pair]
    chain: int
    link: str
    """For the Lab's `puzzle` option."""


class MistakeView(TypedDict):
    appeared_at: int
    at: int
    verdict: Grade
    cost: int
    reason: ReasonView
    field: Field
    pairs: Sequence[Pair]
    threat: int
    """The garbage that was waiting or on its way."""
    played: OptionView
    best: OptionView
    retry: Settings
    """The options of a practice game from this moment."""
    puzzle: PuzzleView | None


class FlagView(TypedDict):
    at: int
    verdict: Grade


class SeatReviewView(TypedDict):
    seat: int
    accuracy: int
    counts: dict[str, int]
    """Of each verdict."""
    flags: list[FlagView]
    """Each placement that was not good."""
    costliest: list[MistakeView]


class PointView(TypedDict):
    """One pair in the graph."""

    appeared_at: int
    at: int
    held: int
    """The chain that the field held as the pair appeared."""
    fired: int
    sent: int
    dropped: int
    settled_at: int


class SectionReview(TypedDict):
    round: int
    level: int
    rules: RuleSetView
    round_at: int
    began_at: int
    ended_at: int
    is_from_start: bool
    """False for the later parts of a long round."""
    graph: list[list[PointView]]
    """By seat."""
    seats: list[SeatReviewView]
    """Those that are judged, if they placed a pair."""
