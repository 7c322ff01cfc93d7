"""Starting games: prepared ahead where that is slow, and never a puzzle already had."""

import asyncio
from datetime import date
from typing import Any, TypeAlias

from orbcade.core.game import Game
from orbcade.core.options import Settings
from orbcade.core.record import fresh_id
from orbcade.core.search import Job
from orbcade.core.timeline import settings_of
from orbcade.hub.clock import unix_ms
from orbcade.hub.deals import Deal, make_deal
from orbcade.hub.store import Store
from orbcade.hub.summary import Summary, canonical
from orbcade.hub.workers import Workers

MAX_PREPARED = 32

_Key: TypeAlias = tuple[int, str, str, str | None]


class Dealer:
    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._prepared: dict[_Key, asyncio.Task[Deal]] = {}

    async def prepare(
        self, store: Store, game: Game[Any], options: Settings, seed: str | None
    ) -> None:
        """Begin on a game that is likely to be asked for next."""
        if not game.slow_prepare:
            return
        job = await _job(store, game, options, seed)
        key = _key(store, game, options, seed)
        if key not in self._prepared:
            self._prepared[key] = self._workers.start(job)
        if len(self._prepared) > MAX_PREPARED:
            self._prepared.pop(next(iter(self._prepared))).cancel()

    async def deal(
        self,
        store: Store,
        game: Game[Any],
        options: Settings,
        seed: str | None,
        *,
        daily: date | None = None,
        counted: bool = False,
    ) -> Summary:
        """Store a new game with no moves."""
        deal = await self._take(store, game, options, seed)
        settings = settings_of(game, deal.settings)
        # Settings that cannot start a game must be refused before they are stored.
        game.start(settings, deal.seed)
        now = unix_ms()
        summary = Summary(
            id=fresh_id(),
            profile=store.profile,
            game=game.name,
            rules_version=game.manifest.rules_version,
            seed=deal.seed,
            options=options,
            settings=settings,
            category={name: settings[name] for name in game.manifest.grouped_by},
            fingerprint=deal.fingerprint,
            daily=daily.isoformat() if daily else None,
            counted=counted,
            created_at=now,
            touched_at=now,
        )
        await store.add(summary)
        if seed is None:
            await self.prepare(store, game, options, None)
        return summary

    async def _take(
        self, store: Store, game: Game[Any], options: Settings, seed: str | None
    ) -> Deal:
        if ready := self._prepared.pop(_key(store, game, options, seed), None):
            return await ready
        job = await _job(store, game, options, seed)
        deal: Deal = await self._workers.start(job) if game.slow_prepare else job.run()
        return deal


def _key(store: Store, game: Game[Any], options: Settings, seed: str | None) -> _Key:
    return store.profile, game.name, canonical(options), seed


async def _job(store: Store, game: Game[Any], options: Settings, seed: str | None) -> Job:
    skips_repeats = game.fingerprint is not None and seed is None
    already_had = await store.fingerprints(game.name, options) if skips_repeats else frozenset()
    target = f"{make_deal.__module__}:{make_deal.__name__}"
    return Job(target, (game.prepare, game.fingerprint, options, seed, already_had), "plain")
