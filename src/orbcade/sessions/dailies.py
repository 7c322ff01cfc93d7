"""Which attempt at a daily counts, and keeping free play from spoiling it."""

from collections.abc import Mapping
from datetime import UTC, date, datetime, timedelta
from typing import Any, Literal

from orbcade.core.daily import daily_seed, day_at, day_of_seed, end_of, parse_day
from orbcade.core.game import Game
from orbcade.core.manifest import Daily
from orbcade.core.options import resolve
from orbcade.protocol.errors import RequestError
from orbcade.protocol.replies import DailyArchive, DailyStanding
from orbcade.sessions.context import Context
from orbcade.sessions.game_factory import GameFactory
from orbcade.sessions.game_session import GameSession
from orbcade.sessions.locks import KeyedLocks
from orbcade.sessions.open_games import OpenGames
from orbcade.sessions.summary import GameSummary

MAX_ARCHIVED = 2000

_EPOCH = datetime.fromtimestamp(0, UTC)
_MILLISECOND = timedelta(milliseconds=1)


def daily_of(game: Game[Any]) -> Daily:
    if game.manifest.daily is None:
        raise RequestError("no_daily", "This game has no daily.")
    return game.manifest.daily


class Dailies:
    def __init__(self, context: Context, factory: GameFactory, open_games: OpenGames) -> None:
        self._clock = context.clock
        self._store = context.store
        self._factory = factory
        self._open_games = open_games
        # Two tabs that open today's daily together must get the same attempt.
        self._locks = KeyedLocks()

    def today(self) -> date:
        return day_at(self._now())

    def calendar(self) -> tuple[str, int]:
        """Today's date, and the milliseconds until the next daily."""
        now = self._now()
        return day_at(now).isoformat(), (end_of(day_at(now)) - now) // _MILLISECOND

    def day_named(self, which: str) -> date:
        today = self.today()
        day = today if which == "today" else parse_day(which)
        if day > today:
            raise RequestError("daily_in_future", "That daily has not begun yet.")
        return day

    async def attempt(
        self, profile: int, game: Game[Any], picked: Mapping[str, object], which: str
    ) -> GameSummary:
        """The attempt under way at `today`'s or an earlier date's daily, or else a new one."""
        day, today = self.day_named(which), self.today()
        options = resolve(game.manifest.options, {**picked, **daily_of(game).options})
        async with self._locks[profile]:
            history, seed = self._store.history, daily_seed(day)
            first = await history.counted_attempt(profile, game.name, day)
            if first and first.result is None:
                if first.turn > 0 or first.options == options or day < today:
                    return first
                # Until the first move, the player may still change how to play it.
                await self._open_games.discard(first.id)
                await self._store.games.delete(first.id)
                first = None
            is_first = first is None and not await self._is_spent(profile, game, day)
            counted = day == today and is_first
            if not counted and (
                begun := await history.resumable(profile, game.name, seed, options, is_daily=True)
            ):
                return begun
            return await self._factory.deal(
                profile, game, options, seed, daily=day, counted=counted
            )

    async def lapse_if_unbegun(self, session: GameSession) -> None:
        """An attempt begins with its first move, and counts only if that is made on its day."""
        if session.unbegun_daily and session.unbegun_daily < self.today().isoformat():
            await self._store.games.uncount(session.id)
            session.audience.counted = False

    def is_outdated(self, summary: GameSummary) -> bool:
        """Whether it is an earlier day's daily that was only looked at."""
        is_earlier = summary.daily is not None and summary.daily < self.today().isoformat()
        return is_earlier and not summary.begun

    async def check_free_seed(self, profile: int, game: Game[Any], seed: str) -> None:
        day = day_of_seed(seed)
        if game.manifest.daily is None or day is None or day < self.today():
            return
        if not await self.has_finished(profile, game, day):
            raise RequestError(
                "seed_is_daily",
                "That is the daily of {day}. Free play opens it once you have finished it.",
                day=day.isoformat(),
            )

    async def archive(self, profile: int, game: Game[Any]) -> DailyArchive:
        attempts = await self._store.history.dailies(profile, game.name, MAX_ARCHIVED)
        return DailyArchive(
            *self.calendar(),
            streak=await self._streak(profile, game),
            attempts=[attempt.info() for attempt in attempts],
        )

    async def standing(self, profile: int, game: Game[Any]) -> DailyStanding:
        """How far the player is with today's daily."""
        counted = await self._store.history.counted_attempt(profile, game.name, self.today())
        status: Literal["new", "begun", "done"] = "new"
        if counted and counted.begun:
            status = "done" if counted.result else "begun"
        elif await self._is_spent(profile, game, self.today()):
            status = "done"
        return DailyStanding(
            status, await self._streak(profile, game), counted.info() if counted else None
        )

    async def has_finished(self, profile: int, game: Game[Any], day: date) -> bool:
        """A counted attempt must be over. On a day that had none, any attempt will do."""
        history = self._store.history
        if counted := await history.counted_attempt(profile, game.name, day):
            return counted.result is not None
        if day < self.today() or await self._is_spent(profile, game, day):
            return await history.has_finished_attempt(profile, game.name, day)
        return False

    def _now(self) -> datetime:
        return _EPOCH + self._clock.unix_ms() * _MILLISECOND

    async def _is_spent(self, profile: int, game: Game[Any], day: date) -> bool:
        return await self._store.history.is_daily_spent(profile, game.name, day)

    async def _streak(self, profile: int, game: Game[Any]) -> int:
        return await self._store.history.streak(profile, game.name, self.today())
