"""Which attempt at a daily counts, and keeping free play from spoiling it."""

from collections.abc import Callable, Mapping
from datetime import date, datetime, timedelta
from typing import Any

from orbcade.core.daily import daily_seed, day_at, day_of_seed, end_of, parse_day, streak
from orbcade.core.game import Game
from orbcade.core.manifest import Daily
from orbcade.core.options import resolve
from orbcade.protocol.errors import RequestError
from orbcade.sessions.game_factory import Dealer
from orbcade.sessions.locks import Gates
from orbcade.sessions.open_games import Tables
from orbcade.sessions.summary import Summary
from orbcade.storage.games import Store


def daily_of(game: Game[Any]) -> Daily:
    if game.manifest.daily is None:
        raise RequestError("no_daily", "This game has no daily.")
    return game.manifest.daily


class Dailies:
    def __init__(self, dealer: Dealer, tables: Tables, now: Callable[[], datetime]) -> None:
        self._dealer = dealer
        self._tables = tables
        self._now = now
        # Two tabs that open today's daily together must get the same attempt.
        self._dealing = Gates()

    def today(self) -> date:
        return day_at(self._now())

    def day_named(self, which: str) -> date:
        day = self.today() if which == "today" else parse_day(which)
        if day > self.today():
            raise RequestError("daily_in_future", "That daily has not begun yet.")
        return day

    async def attempt(
        self, store: Store, game: Game[Any], picked: Mapping[str, object], which: str
    ) -> Summary:
        """The attempt under way at `today`'s or an earlier date's daily, or else a new one."""
        day, today = self.day_named(which), self.today()
        options = resolve(game.manifest.options, {**picked, **daily_of(game).options})
        async with self._dealing[store.profile]:
            attempts = await _attempts(store, game, day)
            first = next((attempt for attempt in attempts if attempt.counted), None)
            if first and first.result is None:
                if first.turn > 0 or first.options == options or day < today:
                    return first
                # Until the first move, the player may still change how to play it.
                await self._tables.discard(first.id)
                await store.delete(first.id)
                attempts.remove(first)
                first = None
            counted = day == today and first is None
            for attempt in attempts:
                if not counted and attempt.result is None and attempt.options == options:
                    return attempt
            seed = daily_seed(day)
            return await self._dealer.deal(store, game, options, seed, daily=day, counted=counted)

    async def check_free_seed(self, store: Store, game: Game[Any], seed: str) -> None:
        day = day_of_seed(seed)
        if game.manifest.daily is None or day is None or day < self.today():
            return
        if not await self.has_finished(store, game, day):
            raise RequestError(
                "seed_is_daily",
                "That is the daily of {day}. Free play opens it once you have finished it.",
                day=day.isoformat(),
            )

    def calendar(self) -> dict[str, object]:
        now = self._now()
        left = end_of(day_at(now)) - now
        return {"today": day_at(now).isoformat(), "ends_in_ms": left // timedelta(milliseconds=1)}

    async def archive(self, store: Store, game: Game[Any]) -> dict[str, object]:
        attempts = await store.dailies(game.name)
        return {
            **self.calendar(),
            "streak": await self._streak(store, game),
            "attempts": [a.for_page() for a in attempts if a.counted or a.result],
        }

    async def standing(self, store: Store, game: Game[Any]) -> dict[str, object]:
        """How far the player is with today's daily."""
        attempt = next((a for a in await _attempts(store, game, self.today()) if a.counted), None)
        status = "new"
        if attempt and attempt.begun:
            status = "done" if attempt.result else "begun"
        return {
            "status": status,
            "streak": await self._streak(store, game),
            "attempt": attempt and attempt.for_page(),
        }

    async def has_finished(self, store: Store, game: Game[Any], day: date) -> bool:
        """A counted attempt must be over. On a day that had none, any attempt will do."""
        attempts = await _attempts(store, game, day)
        deciding = [attempt for attempt in attempts if attempt.counted]
        if not deciding and day < self.today():
            deciding = attempts
        return any(attempt.result for attempt in deciding)

    async def _streak(self, store: Store, game: Game[Any]) -> int:
        return streak(await store.days_finished(game.name), self.today())


async def _attempts(store: Store, game: Game[Any], day: date) -> list[Summary]:
    return [found for found in await store.with_seed(game.name, daily_seed(day)) if found.daily]
