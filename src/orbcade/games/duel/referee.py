"""Schedules the moves that no person makes: gravity, deliveries, verdicts and bots' inputs."""

from collections.abc import Callable, Iterator, Sequence
from operator import itemgetter
from typing import TypeAlias

from orbcade.core.game import Poll
from orbcade.core.jobs import Searcher
from orbcade.core.moves import HOUSE, Move
from orbcade.core.options import Settings
from orbcade.games.chains.field import heights_of
from orbcade.games.duel.bots import make_bot
from orbcade.games.duel.bots.interface import Bot, BotInput, BotSeat
from orbcade.games.duel.match import Match, due_verdict, first_loss
from orbcade.games.duel.modes import RIVAL
from orbcade.games.duel.moves import apply
from orbcade.games.duel.settings import people
from orbcade.games.duel.side import Side
from orbcade.games.duel.steering import Falling, lock_time
from orbcade.games.duel.view_types import DuelEvent
from orbcade.games.duel.views import view

MAX_LAG_MS = 2000
CATCH_UP_MS = 1000
"""A late field is advanced this much at a time, so that an idle player adds few moves."""
WATCH_BREAK_MS = 3000

BotMaker: TypeAlias = Callable[[BotSeat, Searcher], Bot]
_Scheduled: TypeAlias = tuple[int, Move]
"""When a move is due on the wall clock, which for a late field is after the move's own time."""
_DUE_TIME = itemgetter(0)


class DuelReferee:
    def __init__(
        self, settings: Settings, seed: str, searcher: Searcher, bot_maker: BotMaker = make_bot
    ) -> None:
        self._people = people(settings)
        self._seed = seed
        self._searcher = searcher
        self._make_bot = bot_maker
        self._round = 0
        self._bots: dict[int, Bot] = {}
        self._pair_shown: dict[int, int] = {}
        """For each bot's seat, the number of the last pair that it was given a view for."""

    def poll(self, state: Match, now: int) -> Poll:
        if (quiet_until := self._quiet_until(state)) > now:
            return Poll(wake_at=quiet_until)
        first = self._first(state)
        if first is None:
            return Poll()
        due, move = first
        return Poll(move) if due <= now else Poll(wake_at=due)

    def play_out(self, match: Match) -> Iterator[tuple[Match, Move, Sequence[DuelEvent]]]:
        """Make every move with no screen and no waiting, until a person is needed or it is over."""
        while first := self._first(match):
            _, move = first
            match, events = apply(match, move)
            yield match, move, events

    def _quiet_until(self, match: Match) -> int:
        """While people steer every pair, nothing is due until one of them lags."""
        if match.verdict or match.result:
            return 0
        clocks = [side.clock for side in match.sides if side.pair and side.seat in self._people]
        return min(clocks) + MAX_LAG_MS if len(clocks) == len(match.sides) else 0

    def _first(self, match: Match) -> _Scheduled | None:
        return min(self._schedule(match), key=_DUE_TIME, default=None)

    def _schedule(self, match: Match) -> Iterator[_Scheduled]:
        if match.result:
            return
        if match.verdict:
            if not self._people:
                yield _on_time("next", match.verdict.at + WATCH_BREAK_MS)
            return
        loss = first_loss(match)
        if loss is not None and (verdict := due_verdict(match)):
            yield _on_time("verdict", verdict.at)
        for side in match.sides:
            if side.firing:
                yield _on_time(f"deliver {side.seat}", side.clock)
            elif side.pair:
                yield self._for_falling(match, side, side.pair, loss)

    def _for_falling(self, match: Match, side: Side, pair: Falling, loss: int | None) -> _Scheduled:
        until = lock_time(pair, heights_of(side.field))
        if loss is not None and loss > side.clock:
            until = min(until, loss)
        if side.seat in self._people:
            until = min(until, side.clock + CATCH_UP_MS)
            return until + MAX_LAG_MS, Move(f"gravity {side.seat}", until, HOUSE)
        bot_input = self._bot_input(match, side)
        if bot_input is None or bot_input.at > until:
            return _on_time(f"gravity {side.seat}", until)
        at = max(bot_input.at, side.clock)
        return at, Move(f"{bot_input.action} {side.number}", at, side.seat)

    def _bot_input(self, match: Match, side: Side) -> BotInput | None:
        bot = self._bot(match, side.seat)
        if self._pair_shown.get(side.seat) != side.number:
            self._pair_shown[side.seat] = side.number
            bot.begin_pair(view(match, side.seat))
        return bot.next_input(side.inputs, side.clock)

    def _bot(self, match: Match, seat: int) -> Bot:
        if match.round != self._round:
            self._round, self._bots, self._pair_shown = match.round, {}, {}
        if seat not in self._bots:
            bot_seat = bot_seat_of(match, seat, self._seed)
            self._bots[seat] = self._make_bot(bot_seat, self._searcher)
        return self._bots[seat]


def bot_seat_of(match: Match, seat: int, seed: str) -> BotSeat:
    rules = match.rules
    return BotSeat(
        seat=seat,
        level=match.level if seat == RIVAL else rules.challenger,
        difficulty=rules.difficulty if seat == RIVAL else rules.challenger_difficulty,
        rules=rules,
        seed=f"{seed}/{match.round}/{seat}",
    )


def _on_time(text: str, at: int) -> _Scheduled:
    return at, Move(text, at, HOUSE)
