"""A bot at the controls: it looks, asks for a search, and presses keys at its own pace."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple, cast

from orbcade.core.errors import SearchError
from orbcade.core.jobs import Job, Pending, Searcher
from orbcade.core.moves import View
from orbcade.core.rng import Rng
from orbcade.games.chains.bot_config import BotConfig, Position, open_placements
from orbcade.games.chains.field import ENTRY_COLUMN, HEIGHT, Placement, heights_of, place
from orbcade.games.duel.bots.heuristics import safe_move
from orbcade.games.duel.bots.interface import BotInput, BotSeat
from orbcade.games.duel.bots.pace import Pace, Route
from orbcade.games.duel.steering import Falling

FIGHT = "orbcade.games.chains.search.fight:choose"

_CARELESS_PRESSES = 2
_CAREFUL_ABOVE_HEIGHT = HEIGHT - 2

_SideView = Mapping[str, Any]


class Character(NamedTuple):
    pace: Pace
    config: BotConfig | None = None
    careless_percent: int = 0
    """How many pairs in a hundred it lets go near where they appear, with no thought."""
    fallback: Callable[[Position], Placement] = safe_move
    """Chooses when there is no mind, or its answer is late."""


@dataclass(slots=True)
class _Turn:
    """The pair in play."""

    number: int
    position: Position
    routes: Mapping[Placement, Route]
    first_press_at: int
    pending: Pending | None = None
    choice: Placement | None = None
    plan: tuple[BotInput, ...] = ()
    inputs_before_plan: int = 0


def _mirrors_rival(side: _SideView, rival: _SideView | None) -> bool:
    """Twins who are dealt the same pairs would play alike, and cancel each other for ever."""
    if rival is None or not any(side["field"]):
        return False
    return all(side[part] == rival[part] for part in ("field", "pair", "number"))


class BotController:
    def __init__(self, character: Character, bot_seat: BotSeat, searcher: Searcher) -> None:
        self._character = character
        self._bot_seat = bot_seat
        self._searcher = searcher
        self._rng = Rng.named(bot_seat.seed, "duel bot")
        self._turn: _Turn | None = None

    def next_input(self, view: View, now: int) -> BotInput | None:
        sides = cast("list[_SideView]", view["sides"])
        side = sides[self._bot_seat.seat]
        if self._turn is None or self._turn.number != side["number"]:
            self._turn = self._begin(side, sides[1 - self._bot_seat.seat] if sides[1:] else None)
        turn = self._turn
        if not turn.plan:
            is_thinking = turn.pending is not None and not turn.pending.done()
            if is_thinking and side["clock"] < turn.first_press_at:
                return BotInput("advance", turn.first_press_at)
            route = turn.routes[self._decide(turn)]
            turn.plan = self._character.pace.inputs(
                route, turn.first_press_at, self._bot_seat.rules
            )
            turn.inputs_before_plan = side["inputs"]
        made: int = side["inputs"] - turn.inputs_before_plan
        return turn.plan[made] if made < len(turn.plan) else None

    def _begin(self, side: _SideView, rival: _SideView | None) -> _Turn:
        if self._turn and self._turn.pending:
            self._turn.pending.cancel()
        pace, config, careless_percent, _ = self._character
        pair = Falling(**side["pair"])
        routes = pace.routes(pair, heights_of(side["field"]))
        position = self._position(side, tuple(routes))
        if rival and rival["firing"]:
            position = self._with_incoming_chain(position, rival, pair.at)
        turn = _Turn(side["number"], position, routes, pair.at + pace.think_ms)
        if self._rng.below(100) < careless_percent or _mirrors_rival(side, rival):
            turn.choice = self._careless_move(turn)
        if config and turn.choice is None:
            job = Job(FIGHT, (position, self._rival_position(rival), config), "live")
            turn.pending = self._searcher(job)
        return turn

    def _position(self, side: _SideView, placements: tuple[Placement, ...]) -> Position:
        return Position(
            field=tuple(side["field"]),
            pairs=tuple(filter(None, (side["colors"], *side["next"]))),
            placements=placements,
            waiting=side["waiting"],
            cycle=side["cycle"],
            colors=len(self._bot_seat.rules.palette),
        )

    def _rival_position(self, rival: _SideView | None) -> Position | None:
        placements = open_placements(rival["field"]) if rival else ()
        return self._position(rival, placements) if rival and placements else None

    def _with_incoming_chain(self, position: Position, rival: _SideView, now: int) -> Position:
        """Garbage falls after the first pair to resolve once the rival's chain has ended."""
        pair_ms = self._character.pace.pair_ms(self._bot_seat.rules)
        return position._replace(
            coming=max(rival["firing"]["garbage"] - rival["waiting"], 0),
            pairs_to_counter=max(rival["clock"] - now, 0) // pair_ms + 1,
        )

    def _careless_move(self, turn: _Turn) -> Placement | None:
        """Even a beginner takes care once the entry is nearly blocked."""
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
