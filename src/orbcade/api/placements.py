"""A round of Chain Duel that is played by placements, and recorded as timed key presses.

The rules, clocks and bots are the page's. Each pair is steered to its lock in one go, as soon as
its placement is chosen, and the round then jumps from one lock or delivery to the next.
"""

import copy
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import count
from operator import attrgetter
from typing import Any, NamedTuple, TypeAlias

from orbcade.core.errors import IllegalMoveError
from orbcade.core.jobs import search_at_once
from orbcade.core.moves import HOUSE, MAX_TIME_MS, Move
from orbcade.core.record import MAX_MOVES, Record
from orbcade.core.timeline import new_record
from orbcade.games.chains.field import Placement, heights_of
from orbcade.games.duel import GAME
from orbcade.games.duel.bots import make_bot
from orbcade.games.duel.bots.interface import Bot, BotInput
from orbcade.games.duel.bots.pace import Pace, Route
from orbcade.games.duel.match import Match, due_verdict, first_loss
from orbcade.games.duel.moves import apply, moved
from orbcade.games.duel.referee import bot_seat_of
from orbcade.games.duel.side import Side
from orbcade.games.duel.steering import NO_HEIGHTS, Falling, advance, lowest_row, steer
from orbcade.games.duel.view_types import DuelEvent
from orbcade.games.duel.views import view
from orbcade.games.lab.turns import format_placement

QUICK_PACE = Pace(think_ms=100, press_ms=50)
"""The strongest opponent's."""
INSTANT_PACE = Pace(think_ms=0, press_ms=0)

_SPARE_MOVES = 1000
"""Room in the record for all that can follow one placement."""

_KnownRoutes: TypeAlias = tuple[Side | None, Pace | None, Mapping[Placement, Route]]


class Plan(NamedTuple):
    """What becomes of a pair in play."""

    presses: Sequence[BotInput]
    """Those that come before it locks."""
    locked: Falling
    needs_gravity: bool
    """Whether it locks only some time after the last press."""


def plan_of(side: Side, presses: Sequence[BotInput]) -> Plan:
    assert side.pair
    pair, heights, made = side.pair, heights_of(side.field), 0
    if len(presses) > 1 and max(heights) < lowest_row(pair, presses[-2].at - pair.at):
        since_appearing = tuple([(action, at - pair.at) for action, at in presses[:-1]])
        # The clock is the first field, and `_replace` takes three times as long.
        steered = _steered_in_the_open(pair[1:], since_appearing)
        pair, made = Falling(presses[-2].at, *steered[1:]), len(presses) - 1
    for action, at in presses[made:]:
        pair = steer(pair, heights, action, at)
        if pair.locked:
            is_in_time = pair.at == at
            return Plan(presses[: made + is_in_time], pair, not is_in_time)
        made += 1
    return Plan(presses, advance(pair, heights, MAX_TIME_MS), True)


@lru_cache(maxsize=2048)
def _steered_in_the_open(fields: tuple[Any, ...], presses: tuple[tuple[str, int], ...]) -> Falling:
    """Above the stack, the same few routes come up again and again."""
    pair = Falling(0, *fields)
    for action, at in presses:
        pair = steer(pair, NO_HEIGHTS, action, at)
    return pair


def plan_by(bot: Bot, match: Match, seat: int) -> Plan:
    """The bot's search must answer at once."""
    side = match.sides[seat]
    bot.begin_pair(view(match, seat))
    presses = []
    for made in count():
        if (press := bot.next_input(made, side.clock)) is None:
            break
        presses.append(press)
    return plan_of(side, presses)


class PlacementRound:
    """The first round of a new record. The caller places the pairs of every person's seat."""

    def __init__(self, header: Record) -> None:
        self.header = header
        self.match = match = GAME.start(header.settings, header.seed)
        self.turn: int | None = None
        """The seat whose pair has just appeared. None once the round is over."""
        self._moves: list[Move] = []
        self._plans: list[Plan | None] = [None] * len(match.sides)
        self._known_routes: _KnownRoutes = None, None, {}
        self._bots = {
            side.seat: make_bot(bot_seat_of(match, side.seat, header.seed), search_at_once)
            for side in match.sides
            if side.seat not in match.rules.mode.people
        }
        self._play_on()

    def __copy__(self) -> "PlacementRound":
        twin = object.__new__(PlacementRound)
        vars(twin).update(vars(self))
        twin._moves, twin._plans = self._moves.copy(), self._plans.copy()
        twin._bots = {seat: copy.copy(bot) for seat, bot in self._bots.items()}
        return twin

    @property
    def record(self) -> Record:
        # A pair's presses are noted when it locks, after the other seat's moves of the meantime.
        moves = tuple(sorted(self._moves, key=attrgetter("at")))
        return replace(self.header, settings=dict(self.header.settings), moves=moves)

    @property
    def is_record_full(self) -> bool:
        return len(self._moves) > MAX_MOVES - _SPARE_MOVES

    @property
    def side_to_move(self) -> Side:
        if self.turn is None:
            raise IllegalMoveError("game_over", "The game is over.")
        return self.match.sides[self.turn]

    def routes(self, pace: Pace) -> Mapping[Placement, Route]:
        """The placements that the pair of `turn` can reach at this pace."""
        if self.turn is None:
            return {}
        side = self.match.sides[self.turn]
        assert side.pair
        # A turn asks two or three times: to list, to preview and to place.
        known_side, known_pace, routes = self._known_routes
        if known_side is not side or known_pace != pace:
            routes = pace.routes(side.pair, heights_of(side.field))
            self._known_routes = side, pace, routes
        return routes

    def route_to(self, placement: Placement, pace: Pace) -> Route:
        route = self.routes(pace).get(placement)
        if route is None:
            raise IllegalMoveError(
                "out_of_reach",
                "Pair {number} cannot reach {placement}: a tall column is in the way.",
                number=self.side_to_move.number,
                placement=format_placement(placement),
            )
        return route

    def place(self, placement: Placement, pace: Pace) -> list[DuelEvent]:
        """Steer the pair of `turn` there, and play on until a person's next pair appears."""
        side, route = self.side_to_move, self.route_to(placement, pace)
        if self.is_record_full:
            raise IllegalMoveError(
                "too_many_moves", "A game holds at most {most} moves.", most=MAX_MOVES
            )
        presses = pace.inputs(route, side.appeared_at + pace.think_ms, self.match.rules)
        self._plans[side.seat] = plan_of(side, presses)
        return self._play_on()

    def stop(self) -> None:
        """End the match, as a player does who leaves it."""
        at = max((move.at for move in self._moves), default=0)
        self._apply(Move("stop", at, self.match.rules.mode.people[0]))
        self.turn = None

    def _play_on(self) -> list[DuelEvent]:
        events: list[DuelEvent] = []
        while True:
            loss = first_loss(self.match)
            if loss is not None and (verdict := due_verdict(self.match)):
                self.turn = None
                return [*events, *self._apply(Move("verdict", verdict.at, HOUSE))]
            at, needs_person, seat = min(
                [self._next_moment(side) for side in self.match.sides if not side.is_out]
            )
            side, plan = self.match.sides[seat], self._plans[seat]
            if needs_person:
                self.turn = seat
                return events
            if plan is None:
                events += self._apply(Move(f"deliver {seat}", at, HOUSE))
            elif loss is not None and loss < at:
                self._cut_short(side, plan, loss)
            else:
                events += self._lock(side, plan)

    def _next_moment(self, side: Side) -> tuple[int, bool, int]:
        """When the side next does something, whether that takes a person's choice, and its seat."""
        seat = side.seat
        if side.firing:
            return side.clock, False, seat
        plan = self._plans[seat]
        if plan is None and seat in self._bots:
            plan = self._plans[seat] = plan_by(self._bots[seat], self.match, seat)
        return (plan.locked.at, False, seat) if plan else (side.clock, True, seat)

    def _lock(self, side: Side, plan: Plan) -> Sequence[DuelEvent]:
        self._moves += _as_moves(side, plan.presses)
        if plan.needs_gravity:
            self._moves.append(Move(f"gravity {side.seat}", plan.locked.at, HOUSE))
        self._plans[side.seat] = None
        self.match, events = moved(self.match, side, plan.locked, len(plan.presses))
        return events

    def _cut_short(self, side: Side, plan: Plan, loss: int) -> None:
        """The other field is lost while this pair is still in the air."""
        for move in _as_moves(side, [press for press in plan.presses if press.at < loss]):
            self._apply(move)
        self._apply(Move(f"gravity {side.seat}", loss, HOUSE))

    def _apply(self, move: Move) -> Sequence[DuelEvent]:
        self.match, events = apply(self.match, move)
        self._moves.append(move)
        return events


def _as_moves(side: Side, presses: Sequence[BotInput]) -> list[Move]:
    number, seat = side.number, side.seat
    return [Move(f"{action} {number}", at, seat) for action, at in presses]


def record_of_placements(
    options: Mapping[str, object], seed: str, placements: Iterable[Placement]
) -> Record:
    """The record of a game that was played with no clock, so any open placement is allowed."""
    played = PlacementRound(new_record(GAME, options, seed))
    for placement in placements:
        is_in_reach = placement in played.routes(QUICK_PACE)
        played.place(placement, QUICK_PACE if is_in_reach else INSTANT_PACE)
    if played.match.result is None:
        played.stop()
    return played.record
