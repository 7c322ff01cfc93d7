"""Starting games: prepared ahead where that is slow, and never a puzzle already had."""

import asyncio
from datetime import date
from typing import Any, TypeAlias, cast

from msgspec.structs import replace

from orbcade.core.game import Game
from orbcade.core.jobs import Job
from orbcade.core.options import Settings
from orbcade.server.process_pool import Workers
from orbcade.sessions.deals import Deal, make_deal
from orbcade.sessions.summary import Kind, Summary, canonical
from orbcade.storage.games import Store

MAX_PREPARED = 2000

_BUSY_QUEUE = 2
_PATIENCE_SECONDS = 2
_BRIEF_PATIENCE_SECONDS = 0.005
"""How long to seek a puzzle that is new: in its own worker, and where others would wait."""

_Key: TypeAlias = tuple[str, str, str | int]
"""A game, its options, and the seed, or else the profile that a fresh one is sought for."""


class Dealer:
    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._prepared: dict[_Key, asyncio.Task[Deal]] = {}

    async def prepare(
        self, store: Store, game: Game[Any], options: Settings, seed: str | None
    ) -> None:
        """Begin on a game that is likely to be asked for next, unless others wait for theirs."""
        if game.prepare_lane(options) == "plain" and self._workers.waiting("plain") < _BUSY_QUEUE:
            await self._begin(store, game, options, seed)

    async def deal(
        self,
        store: Store,
        game: Game[Any],
        options: Settings,
        seed: str | None,
        *,
        daily: date | None = None,
        counted: bool = False,
        kind: Kind = "played",
    ) -> Summary:
        """Store a new game with no moves."""
        deal = await self._take(store, game, options, seed)
        summary = replace(
            Summary.opening(game, deal.settings, deal.seed, store.profile, kind),
            options=options,
            daily=daily.isoformat() if daily else None,
            counted=counted,
        )
        await store.add(summary)
        if seed is None:
            await self.prepare(store, game, options, None)
        return summary

    async def _take(
        self, store: Store, game: Game[Any], options: Settings, seed: str | None
    ) -> Deal:
        lane = game.prepare_lane(options)
        if lane != "plain":
            job = await _job(store, game, options, seed)
            # A search takes its turn with this player's hints, and delays nobody's new level.
            return cast(Deal, await self._workers.answer(store.profile, job) if lane else job.run())
        task = await self._begin(store, game, options, seed)
        # A seed's deal stays for the next to ask: everyone plays the same daily.
        if seed is None:
            del self._prepared[_key(store, game, options, seed)]
        return await asyncio.shield(task)

    async def _begin(
        self, store: Store, game: Game[Any], options: Settings, seed: str | None
    ) -> "asyncio.Task[Deal]":
        job = await _job(store, game, options, seed)
        key = _key(store, game, options, seed)
        task = self._prepared.pop(key, None)
        if task is None or (task.done() and task.exception()):
            task = self._workers.start(job)
        self._prepared[key] = task
        if len(self._prepared) > MAX_PREPARED:
            del self._prepared[next(iter(self._prepared))]
        return task


def _key(store: Store, game: Game[Any], options: Settings, seed: str | None) -> _Key:
    return game.name, canonical(options), store.profile if seed is None else seed


async def _job(store: Store, game: Game[Any], options: Settings, seed: str | None) -> Job:
    skips_repeats = game.fingerprint is not None and seed is None
    already_had = await store.fingerprints(game.name) if skips_repeats else frozenset()
    target = f"{make_deal.__module__}:{make_deal.__name__}"
    lane = game.prepare_lane(options)
    patience = _PATIENCE_SECONDS if lane == "plain" else _BRIEF_PATIENCE_SECONDS
    args = (game.prepare, game.fingerprint, options, seed, already_had, patience)
    return Job(target, args, lane or "plain")
