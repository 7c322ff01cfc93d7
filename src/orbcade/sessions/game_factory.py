"""Dealing games: prepared ahead where that is slow, and never a puzzle that the player has had."""

import asyncio
from collections.abc import Mapping, Sequence
from datetime import date
from typing import Any, TypeAlias

from msgspec.structs import replace

from orbcade.core.game import Game
from orbcade.core.jobs import Job, JobSpec
from orbcade.core.ladder import Opponent, by_nearness
from orbcade.core.options import Settings, resolve
from orbcade.protocol.replies import GameKind
from orbcade.sessions.context import Context
from orbcade.sessions.deals import Deal, make_deal, make_rated_deal
from orbcade.sessions.job_queue import FairJobQueue
from orbcade.sessions.quota import check_room
from orbcade.sessions.summary import GameSummary, canonical

MAX_PREPARED = 2000

_BUSY_QUEUE = 2
_RETRY_SECONDS = 2
_BRIEF_RETRY_SECONDS = 0.005
"""How long to look for a puzzle that is new: in the `plain` lane, and where others would wait."""
_RATED_SECONDS = 0.5
"""How long to look for a puzzle whose rating is nearer."""
_RATED_REACH = 450
"""Seeds of an opponent whose typical rating is further than this from the aim are not tried."""

_Key: TypeAlias = tuple[str, str, str | int]
"""A game, its options, and the seed, or else the profile that a fresh one is sought for."""

_make_deal = JobSpec(make_deal, "plain")
_make_rated_deal = JobSpec(make_rated_deal, "plain")


class GameFactory:
    def __init__(self, context: Context, jobs: FairJobQueue) -> None:
        self._context = context
        self._jobs = jobs
        self._prepared: dict[_Key, asyncio.Future[Deal]] = {}

    async def prepare(
        self, profile: int, game: Game[Any], options: Settings, seed: str | None
    ) -> None:
        """Begin on a game that is likely to be asked for next, unless others wait for theirs."""
        is_busy = self._context.runner.waiting("plain") >= _BUSY_QUEUE
        if game.prepare_lane(options) == "plain" and not is_busy:
            await self._begin(profile, game, options, seed)

    async def deal(
        self,
        profile: int,
        game: Game[Any],
        options: Settings,
        seed: str | None,
        *,
        daily: date | None = None,
        counted: bool = False,
        kind: GameKind = "played",
    ) -> GameSummary:
        """Store a new game with no moves."""
        if kind != "round":
            await check_room(self._context, profile)
        deal = await self._take(profile, game, options, seed)
        now = self._context.clock.unix_ms()
        summary = replace(
            GameSummary.opening(
                game, deal.settings, deal.seed, profile=profile, kind=kind, now=now
            ),
            options=options,
            daily=daily.isoformat() if daily else None,
            counted=counted,
        )
        await self._context.store.games.add(summary)
        if seed is None:
            await self.prepare(profile, game, options, None)
        return summary

    async def deal_rated(
        self, profile: int, game: Game[Any], opponents: Sequence[Opponent], aim: int
    ) -> GameSummary:
        """Store a new rated game, against the opponent whose rating is nearest to the aim."""
        await check_room(self._context, profile)
        nearest, *others = by_nearness(opponents, aim)
        in_reach = [
            each._replace(options=resolve(game.manifest.options, each.options))
            for each in (nearest, *others)
            if each is nearest or abs(each.rating - aim) <= _RATED_REACH
        ]
        rate = game.ladder.rate if game.ladder else None
        job = _make_rated_deal(game.prepare, rate, in_reach, aim, _RATED_SECONDS)
        lane = game.prepare_lane(in_reach[0].options)
        deal = await self._jobs.run(profile, job.in_lane(lane)) if lane else job.run()
        now = self._context.clock.unix_ms()
        summary = GameSummary.opening(
            game, deal.settings, deal.seed, profile=profile, kind="played", now=now
        )
        await self._context.store.games.add(summary)
        return summary

    async def practice(
        self, profile: int, game: Game[Any], settings: Mapping[str, object], seed: str
    ) -> GameSummary:
        """Store a game that is made from whole settings and counts for nothing."""
        await check_room(self._context, profile)
        now = self._context.clock.unix_ms()
        summary = GameSummary.opening(
            game, settings, seed, profile=profile, kind="practice", now=now
        )
        await self._context.store.games.add(summary)
        return summary

    async def _take(
        self, profile: int, game: Game[Any], options: Settings, seed: str | None
    ) -> Deal:
        lane = game.prepare_lane(options)
        if lane != "plain":
            job = await self._job(profile, game, options, seed)
            # A search takes its turn with this player's hints, and delays nobody's new level.
            return await self._jobs.run(profile, job.in_lane(lane)) if lane else job.run()
        future = await self._begin(profile, game, options, seed)
        # A seed's deal stays for the next to ask: everyone plays the same daily.
        if seed is None:
            del self._prepared[_key(profile, game, options, seed)]
        return await asyncio.shield(future)

    async def _begin(
        self, profile: int, game: Game[Any], options: Settings, seed: str | None
    ) -> asyncio.Future[Deal]:
        job = await self._job(profile, game, options, seed)
        key = _key(profile, game, options, seed)
        future = self._prepared.pop(key, None)
        if future is None or (future.done() and future.exception()):
            future = self._context.runner.start(job)
        self._prepared[key] = future
        if len(self._prepared) > MAX_PREPARED:
            del self._prepared[next(iter(self._prepared))]
        return future

    async def _job(
        self, profile: int, game: Game[Any], options: Settings, seed: str | None
    ) -> Job[Deal]:
        already_had = ""
        if game.fingerprint is not None and seed is None:
            already_had = await self._context.store.history.fingerprints(profile, game.name)
        seconds = _RETRY_SECONDS if game.prepare_lane(options) == "plain" else _BRIEF_RETRY_SECONDS
        return _make_deal(game.prepare, game.fingerprint, options, seed, already_had, seconds)


def _key(profile: int, game: Game[Any], options: Settings, seed: str | None) -> _Key:
    return game.name, canonical(options), profile if seed is None else seed
