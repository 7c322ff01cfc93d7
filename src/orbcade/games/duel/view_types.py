"""The duel's view, events and answers, as the page and the bots receive them."""

from collections.abc import Mapping, Sequence
from typing import Literal, TypeAlias, TypedDict

from orbcade.core.options import Settings
from orbcade.games.chains.field import Cell, Field, Pair
from orbcade.games.chains.view_types import RuleSetView, StepView


class FallingView(TypedDict):
    """The fields of `steering.Falling`. The page steers on from them."""

    at: int
    row_ms: int
    soft_ms: int
    rest_left_ms: int
    column: int
    row: int
    turn: int
    fallen_ms: int
    lifts: int
    wedged: bool
    soft: bool
    locked: bool
    hidden_rows: int


class ExchangeView(TypedDict):
    cancelled: int
    sent: int


class FiringView(TypedDict):
    """A chain under way, with all that it takes to draw any moment of it."""

    steps: int
    garbage: int
    at: int
    landed: Field
    """Before anything pops."""
    chain: list[StepView]
    exchanges: list[ExchangeView]
    """What becomes of the garbage earned up to each step, unless more arrives."""


class SideView(TypedDict):
    field: Field
    clock: int
    number: int
    inputs: int
    colors: Pair | None
    pair: FallingView | None
    next: Sequence[Pair]
    waiting: int
    cycle: int
    firing: FiringView | None
    all_clear: bool
    """Whether its next chain gets the bonus for an emptied field."""
    out: bool
    score: int
    best_chain: int


class VerdictView(TypedDict):
    at: int
    winner: int | None
    forfeit: bool


class DuelView(TypedDict):
    round: int
    round_at: int
    level: int
    lives: int | None
    """None outside a campaign."""
    wins: tuple[int, int]
    handicap: int
    verdict: VerdictView | None
    ready: Sequence[int]
    sides: list[SideView]


class LockEvent(TypedDict):
    type: Literal["lock"]
    seat: int
    at: int
    number: int
    colors: Pair
    pivot: Cell
    """Where it locked."""
    turn: int
    cells: tuple[Cell, Cell]
    """Where the pivot and its partner come to rest."""
    field: Field
    """With the pair in it, and nothing popped."""
    steps: list[StepView]


class SettleEvent(TypedDict):
    type: Literal["settle"]
    seat: int
    at: int
    steps: int
    cancelled: int
    sent: int
    dropped: int
    points: int
    all_clear: bool
    """Whether this chain emptied the field, for a bonus."""
    field: Field


class VerdictEvent(VerdictView):
    type: Literal["verdict"]


class RoundEvent(TypedDict):
    type: Literal["round"]
    at: int


class SeatEvent(TypedDict):
    type: Literal["ready", "stop"]
    seat: int


DuelEvent: TypeAlias = LockEvent | SettleEvent | VerdictEvent | RoundEvent | SeatEvent


class ModeTraits(TypedDict):
    """The fields of `modes.Mode` that the page reads."""

    people: Sequence[int]
    has_rival: bool
    default_difficulty: str
    takes_custom_rules: bool
    takes_position: bool
    has_handicap: bool
    is_open_ended: bool
    may_stop_mid_round: bool
    stopping_loses: bool
    is_campaign: bool


class RulesInfo(TypedDict):
    modes: dict[str, ModeTraits]
    rule_sets: dict[str, RuleSetView]
    lives: int
    """At the start of a campaign."""
    speed_up_ms: int
    """How much less time a row takes at each speed-up."""
    bot_ratings: Mapping[str, Mapping[str, Sequence[int]]]
    """By rule set, difficulty and level."""


class BoutOverview(TypedDict):
    settings: Settings
    view: DuelView
    """Before the first move."""
    is_cut_short: bool
    times: list[int]
    """Of each move."""


class BoutMove(TypedDict):
    text: str
    at: int
    seat: int


class BoutFrame(TypedDict):
    move: BoutMove
    events: Sequence[DuelEvent]
    view: DuelView
