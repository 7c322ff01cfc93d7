"""Which attempt at a daily counts, and keeping free play from spoiling it."""

import asyncio
from collections.abc import Callable, Mapping
from datetime import date, datetime, timedelta
from typing import Any

from orbcade.core.daily import daily_seed, day_at, day_of_seed, end_of, parse_day, streak
from orbcade.core.game import Game
from orbcade.core.options import resolve
from orbcade.hub.dealer import Dealer
from orbcade.hub.errors import RequestError
from orbcade.hub.store import Store
from orbcade.hub.summary import Summary


class Dailies:
    def __init__(self, dealer: Dealer, now: Callable[[], datetime]) -> None:
        self._dealer = dealer
        self._now = now
        # Two tabs that open today's daily together must get the same attempt.
        self._dealing = asyncio.Lock()

    async def attempt(
        self, store: Store, game: Game[Any], picked: Mapping[str, object], which: str
    ) -> Summary:
        """The attempt under way at `today`'s or an earlier date's daily, or else a new one."""
        if game.manifest.daily is None:
            raise RequestError("no_daily", "This game has no daily.")
        today = day_at(self._now())
        day = today if which == "today" else parse_day(which)
        if day > today:
            raise RequestError("daily_in_future", "That daily has not begun yet.")
        options = resolve(game.manifest.options, {**picked, **game.manifest.daily.options})
        async with self._dealing:
            attempts = await _attempts(store, game, day)
            first = next((attempt for attempt in attempts if attempt.counted), None)
            if first and first.result is None:
                if first.turn > 0 or first.options == options or day < today:
                    return first
                # Until the first move, the player may still change how to play it.
                await store.uncount(first.id)
                first = None
            counted = day == today and first is None
            for attempt in attempts:
                if not counted and attempt.result is None and attempt.options == options:
                    return attempt
            seed = daily_seed(day)
            return await self._dealer.deal(store, game, options, seed, daily=day, counted=counted)

    async def check_free_seed(self, store: Store, game: Game[Any], seed: str) -> None:
        day = day_of_seed(seed)
        if game.manifest.daily is None or day is None or day < day_at(self._now()):
            return
        attempts = await _attempts(store, game, day)
        if not any(attempt.counted and attempt.result for attempt in attempts):
            raise RequestError(
                "seed_is_daily",
                "That is the daily of {day}. Free play opens it once you have finished it.",
                day=day.isoformat(),
            )

    async def status(self, store: Store, game: Game[Any]) -> dict[str, object]:
        now = self._now()
        today = day_at(now)
        attempts = await store.dailies(game.name)
        finished = {parse_day(a.daily) for a in attempts if a.daily and a.counted and a.result}
        return {
            "today": today.isoformat(),
            "ends_in_ms": (end_of(today) - now) // timedelta(milliseconds=1),
            "streak": streak(finished, today),
            "attempts": [a.for_page() for a in attempts if a.counted or a.result],
        }


async def _attempts(store: Store, game: Game[Any], day: date) -> list[Summary]:
    return [found for found in await store.with_seed(game.name, daily_seed(day)) if found.daily]
