"""The Lab's view, events and answers, as the page receives them."""

from collections.abc import Sequence
from typing import Literal, TypeAlias, TypedDict

from orbcade.games.chains.field import Cell, Field, Pair
from orbcade.games.chains.view_types import RuleSetView


class PlacementView(TypedDict):
    column: int
    turn: int


class QuotaView(TypedDict):
    kind: str
    amount: int
    exact: bool
    target: str


class GoalView(TypedDict):
    chain: int
    exact: bool
    target: str
    quota: QuotaView | None
    text: str


# The call form is needed because `try` is a keyword.
PuzzleView = TypedDict(
    "PuzzleView",
    {
        "rules": RuleSetView,
        "field": Field,
        "pairs": Sequence[Pair],
        "placed": int,
        "can_place": bool,
        "goal": GoalView,
        "waiting": int,
        "try": int,
    },
)


class ScoredGroup(TypedDict):
    color: str
    cells: Sequence[Cell]
    garbage: int


class StepPoints(TypedDict):
    of_balls: int
    multiplier: int


class ScoredStep(TypedDict):
    """A step of a chain, with the parts that its garbage adds up from."""

    groups: list[ScoredGroup]
    group_bonus: int
    step_bonus: int
    points: StepPoints | None
    """Under rules that score them, they earn the garbage in place of those parts."""
    garbage: int
    cleared: Sequence[Cell]
    field: Field
    """Once the rest has fallen."""


class ChainView(TypedDict):
    field: Field
    """Before anything pops."""
    steps: list[ScoredStep]
    garbage: int
    points: int | None
    after: Field


class TurnView(ChainView):
    colors: Pair
    placement: PlacementView
    cells: tuple[Cell, Cell]
    """Where the pivot and its partner come to rest."""


class JudgedTurn(TurnView):
    meets_goal: bool


class PlacedEvent(TurnView):
    type: Literal["placed"]
    cancelled: int
    dropped: int


class TakeBackEvent(TypedDict):
    type: Literal["back", "retry"]


class ResignEvent(TypedDict):
    type: Literal["resign"]


PuzzleEvent: TypeAlias = PlacedEvent | TakeBackEvent | ResignEvent


class StudyView(TypedDict):
    rules: RuleSetView
    field: Field
    pairs: Sequence[Pair]
    goal: GoalView | None
    seed: str
    skip: int
    palette: str
    turns: list[JudgedTurn]
    at: int
    first_overflow: int | None
    notes: list[str]
    """The codes of the guesses made in reading it."""


class TriggerView(ChainView):
    color: str
    cells: Sequence[Cell]


class PuzzleSolutionView(TypedDict):
    solvable: bool | None
    """None when the search ran out of budget."""
    turns: list[JudgedTurn]


class PuzzleHint(TypedDict):
    back: int
    """How many pairs to take back first."""
    placement: PlacementView


class ExerciseSettings(TypedDict):
    rules: str
    field: str
    pairs: str
    goal: str
    waiting: int


class GuideStep(TypedDict):
    field: Field
    """Before the pair. On any other field, the learner has left the guide."""
    placement: PlacementView


class ExerciseView(TypedDict):
    settings: ExerciseSettings
    guide: list[GuideStep]


class LessonView(TypedDict):
    name: str
    chapter: str
    exercises: list[ExerciseView]
