"""Orb Battle's view, events and answers, as the page receives them."""

from collections.abc import Mapping, Sequence
from typing import Literal, TypeAlias, TypedDict

from orbcade.core.errors import ErrorInfo
from orbcade.games.battle.board import Board
from orbcade.games.battle.constants import AttackOrb


class EnemyView(TypedDict):
    kind: str
    max_hp: int
    hit: int
    weak: AttackOrb
    resists: AttackOrb
    shield: int
    shifts: bool
    swap_limit: int
    limits_swaps: bool
    """Whether that limit is its twist, and not the one that every drag has."""


class ParView(TypedDict):
    moves: int
    hp: int
    stages: int


class BattleView(TypedDict):
    board: Board
    drag_ms: int
    """0 in relaxed mode."""
    held: Sequence[int] | None
    hp: int
    max_hp: int
    stage: int
    stages: int | None
    """None in the Gauntlet."""
    enemy: EnemyView
    enemy_hp: int
    countdown: int
    moves: int
    turns: Sequence[tuple[int, int, int]]
    """Each move's stage, combos and damage."""
    par: ParView | None


class DragEvent(TypedDict):
    type: Literal["drag"]
    path: Sequence[int]
    times: Sequence[int]
    board: Board


class ComboEvent(TypedDict):
    type: Literal["combo"]
    count: int
    orb: str
    cells: Sequence[int]
    base: int
    percent: int
    damage: int
    """Before the multiplier."""
    heal: int
    multiplier: int


class FallEvent(TypedDict):
    type: Literal["fall"]
    falls: Sequence[tuple[int, int]]
    board: Board


class TotalEvent(TypedDict):
    type: Literal["total"]
    combos: int
    damage: int
    heal: int
    blocked: bool


class PopEvent(TypedDict):
    """A combo that is only counted, since there is no damage to deal."""

    type: Literal["pop"]
    count: int
    orb: str
    cells: Sequence[int]


class StrikeEvent(TypedDict):
    type: Literal["strike"]
    hp: int
    enemy_hp: int


class HitEvent(TypedDict):
    type: Literal["hit"]
    damage: int
    hp: int


class ShiftEvent(TypedDict):
    type: Literal["shift"]
    enemy: EnemyView


class DefeatEvent(TypedDict):
    type: Literal["defeat"]
    heal: int
    hp: int


class StageEvent(TypedDict):
    type: Literal["stage"]
    stage: int
    enemy: EnemyView


class HoldEvent(TypedDict):
    type: Literal["hold"]


class PutBackEvent(TypedDict):
    type: Literal["put_back"]


class ParEvent(TypedDict):
    type: Literal["par"]


CascadeEvent: TypeAlias = ComboEvent | FallEvent | TotalEvent
CountedEvent: TypeAlias = DragEvent | PopEvent | FallEvent
BattleEvent: TypeAlias = (
    DragEvent
    | CascadeEvent
    | StrikeEvent
    | HitEvent
    | ShiftEvent
    | DefeatEvent
    | StageEvent
    | HoldEvent
    | PutBackEvent
    | ParEvent
)


class ScoreView(TypedDict):
    combos: int
    damage: int
    heal: int


class ScoredDrag(ScoreView):
    path: Sequence[int]


class CountedDrag(TypedDict):
    """On a board that has no damage."""

    path: Sequence[int]
    combos: int


class ResolvedDrag(TypedDict):
    events: Sequence[CountedEvent | CascadeEvent]


class ReviewedDrag(ScoredDrag, ResolvedDrag):
    pass


class Review(TypedDict):
    moves: int
    """In the whole run."""
    board: Board
    enemy: EnemyView
    played: ReviewedDrag
    with_refills: ScoreView
    best: ReviewedDrag
    """Of the played drag's length."""
    longer: ReviewedDrag | None


class RunReview(TypedDict):
    accuracy: int
    """The damage dealt, in percent of that of the best drags found. Neither has refills."""
    damage: Sequence[tuple[int, int]]
    """Of each move that was judged: the drag's, and the best one's."""
    costliest: int | None
    """The move, from 1, that missed the most damage, if any missed some."""


class ReadBoard(TypedDict):
    board: Board
    path: Sequence[int] | None
    """A link's own."""
    notes: Sequence[ErrorInfo]


Medal: TypeAlias = Literal["gold", "silver", "bronze"]


class Verdict(TypedDict):
    kind: Literal["under", "over", "more_hp", "less_hp", "even", "lost", "deeper", "shallower"]
    count: int
    """The moves, HP or stages between the run and par. For a lost run, par's moves."""
    medal: Medal | None


class RuleNumbers(TypedDict):
    constants: Mapping[str, int]
    enemies: Sequence[EnemyView]
    gauntlet: Sequence[EnemyView]
