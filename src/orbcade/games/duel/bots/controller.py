"""Plays a seat: reads the view, starts a search, and turns its answer into timed inputs."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from orbcade.core.errors import SearchError
from orbcade.core.jobs import Pending, Searcher
from orbcade.core.rng import Rng
from orbcade.games.chains import jobs
from orbcade.games.chains.bot_config import BotConfig, Position
from orbcade.games.chains.field import (
    ENTRY_COLUMN,
    HEIGHT,
    Placement,
    heights_of,
    open_placements,
    place,
)
from orbcade.games.duel.bots.heuristics import safe_move
from orbcade.games.duel.bots.interface import BotInput, BotSeat
from orbcade.games.duel.bots.pace import Pace, Route
from orbcade.games.duel.steering import Falling
from orbcade.games.duel.view_types import DuelView, SideView

_CARELESS_PRESSES = 2
_CAREFUL_ABOVE_HEIGHT = HEIGHT - 2


class Character(NamedTuple):
    pace: Pace
    config: BotConfig | None = None
    careless_percent: int = 0
    """The share of pairs that it drops at random near the entry, with no search."""
    fallback: Callable[[Position], Placement] = safe_move
    """Chooses when there is no `config`, or the search is late or has failed."""


@dataclass(slots=True)
class _Turn:
    """The bot's state for the pair in play."""

    position: Position
    routes: Mapping[Placement, Route]
    first_press_at: int
    pending: Pending[Placement] | None = None
    choice: Placement | None = None
    plan: tuple[BotInput, ...] = ()
    inputs_before_plan: int = 0


def _mirrors_rival(side: SideView, rival: SideView | None) -> bool:
    """Two equal bots with the same pairs would play alike, and cancel each other for ever."""
    if rival is None or not any(side["field"]):
        return False
    return (side["field"], side["pair"], side["number"]) == (
        rival["field"],
        rival["pair"],
        rival["number"],
    )


class BotController:
    def __init__(self, character: Character, bot_seat: BotSeat, searcher: Searcher) -> None:
        self._character = character
        self._bot_seat = bot_seat
        self._searcher = searcher
        self._rng = Rng.named(bot_seat.seed, "duel bot")
        self._round_at = 0
        self._turn: _Turn | None = None

    def __copy__(self) -> "BotController":
        """A bot that makes the same choices from the next pair on."""
        twin = object.__new__(BotController)
        vars(twin).update(vars(self), _rng=Rng(self._rng.rest), _turn=None)
        return twin

    def begin_pair(self, view: DuelView) -> None:
        if self._turn and self._turn.pending:
            self._turn.pending.cancel()
        sides, seat = view["sides"], self._bot_seat.seat
        self._round_at = view["round_at"]
        self._turn = self._new_turn(sides[seat], sides[1 - seat] if len(sides) > 1 else None)

    def next_input(self, inputs: int, clock: int) -> BotInput | None:
        turn = self._turn
        assert turn, "begin_pair comes first"
        if not turn.plan:
            is_searching = turn.pending is not None and not turn.pending.done()
            if is_searching and clock < turn.first_press_at:
                return BotInput("advance", turn.first_press_at)
            route = turn.routes[self._decide(turn)]
            turn.plan = self._character.pace.inputs(
                route, turn.first_press_at, self._bot_seat.rules
            )
            turn.inputs_before_plan = inputs
        made = inputs - turn.inputs_before_plan
        return turn.plan[made] if made < len(turn.plan) else None

    def _new_turn(self, side: SideView, rival: SideView | None) -> _Turn:
        assert side["pair"], "a bot is asked only while its pair is in play"
        pace, config, careless_percent, _ = self._character
        pair = Falling(**side["pair"])
        routes = pace.routes(pair, heights_of(side["field"]))
        position = self._position(side, tuple(routes))
        if rival:
            position = self._with_incoming_chain(position, rival, pair.at)
        turn = _Turn(position, routes, pair.at + pace.think_ms)
        if self._rng.below(100) < careless_percent or _mirrors_rival(side, rival):
            turn.choice = self._careless_move(turn)
        if config and turn.choice is None:
            job = jobs.fight_move(position, self._rival_position(rival), config)
            turn.pending = self._searcher(job.in_lane("live"))
        return turn

    def _position(self, side: SideView, placements: tuple[Placement, ...]) -> Position:
        return Position(
            field=side["field"],
            pairs=tuple(filter(None, (side["colors"], *side["next"]))),
            placements=placements,
            waiting=side["waiting"],
            cycle=side["cycle"],
            palette=self._bot_seat.rules.palette,
            rules=self._bot_seat.rules.rule_set,
            round_ms=side["clock"] - self._round_at + self._bot_seat.rules.elapsed_ms,
            has_all_clear=side["all_clear"],
        )

    def _rival_position(self, rival: SideView | None) -> Position | None:
        placements = open_placements(rival["field"], self._bot_seat.rules.rule_set) if rival else ()
        return self._position(rival, placements) if rival and placements else None

    def _with_incoming_chain(self, position: Position, rival: SideView, now: int) -> Position:
        """Garbage falls after the first pair to resolve once the rival's chain has ended."""
        if rival["firing"] is None:
            return position
        pair_ms = self._character.pace.pair_ms(self._bot_seat.rules)
        return position._replace(
            coming=max(rival["firing"]["garbage"] - rival["waiting"], 0),
            pairs_to_counter=max(rival["clock"] - now, 0) // pair_ms + 1,
        )

    def _careless_move(self, turn: _Turn) -> Placement | None:
        """A random placement near the entry. None if each of them would nearly block it."""
        field, pair = turn.position.field, turn.position.pairs[0]
        nearby = [
            placement
            for placement, route in turn.routes.items()
            if len(route) <= _CARELESS_PRESSES
            and len(place(field, pair, placement)[ENTRY_COLUMN]) <= _CAREFUL_ABOVE_HEIGHT
        ]
        return self._rng.choice(nearby) if nearby else None

    def _decide(self, turn: _Turn) -> Placement:
        if turn.pending and turn.pending.done():
            with suppress(SearchError):
                turn.choice = turn.pending.result()
        elif turn.pending:
            turn.pending.cancel()
        return turn.choice or self._character.fallback(turn.position)
