"""Orb Battle's view, events and answers, as the page receives them."""

from collections.abc import Mapping, Sequence
from typing import Literal, TypeAlias, TypedDict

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


class Review(TypedDict):
    moves: int
    """In the whole run."""
    board: Board
    enemy: EnemyView
    played: ScoredDrag
    with_refills: ScoreView
    best: ScoredDrag
    """Of the played drag's length."""
    longer: ScoredDrag | None


Medal: TypeAlias = Literal["gold", "silver", "bronze"]


class Verdict(TypedDict):
    kind: Literal["under", "over", "more_hp", "less_hp", "even", "lost", "deeper", "shallower"]
    count: int
    """The moves, HP or stages between the run and par. For a lost run, par's moves."""
    medal: Medal | None


class ResolvedDrag(TypedDict):
    events: Sequence[DragEvent | CascadeEvent]


class RuleNumbers(TypedDict):
    constants: Mapping[str, int]
    enemies: Sequence[EnemyView]
    gauntlet: Sequence[EnemyView]
