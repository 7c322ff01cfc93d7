"""Worker processes, one a lane, started on first use and replaced when they die."""

import asyncio
import logging
import multiprocessing
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Any, Literal, TypeAlias

from orbcade.core.errors import OrbcadeError, SearchError
from orbcade.core.game import Game
from orbcade.core.jobs import Job, Lane
from orbcade.server.worker_process import settle_in
from orbcade.sessions.limits import Limits
from orbcade.sessions.locks import Gates

log = logging.getLogger(__name__)

FILES: Literal["files"] = "files"
"""The hub's own lane, for checking uploads, so that a large one delays no game."""

_Lane: TypeAlias = Lane | Literal["files"]

# When cores are short, the server comes first, then bots in play, then levels, and then hints.
_NICENESS: dict[_Lane, int] = {"live": 1, "plain": 5, "search": 10, FILES: 15}

# Forking would copy the server's threads, sockets and database connection.
_SPAWN = multiprocessing.get_context("spawn")


def search_busy() -> SearchError:
    return SearchError("search_busy", "Too many searches are waiting; try again shortly.")


class _Worker:
    def __init__(self, niceness: int, most_waiting: int) -> None:
        self._niceness = niceness
        self._most_waiting = most_waiting
        self._lifeline, self._held_end = _SPAWN.Pipe(duplex=False)
        self._pool: ProcessPoolExecutor | None = None
        # Jobs wait here rather than in the pool, where a queued one could no longer be dropped.
        self._turn = asyncio.Lock()
        self.waiting = 0

    async def run(self, job: Job) -> Any:
        if self.waiting >= self._most_waiting:
            raise search_busy()
        self.waiting += 1
        try:
            async with self._turn:
                try:
                    return await self._submit(job)
                except BrokenProcessPool:
                    # The process may have died while idle, so the job deserves a new one.
                    return await self._submit(job)
        finally:
            self.waiting -= 1

    async def _submit(self, job: Job) -> Any:
        if self._pool is None:
            self._pool = ProcessPoolExecutor(1, _SPAWN, settle_in, (self._lifeline, self._niceness))
        try:
            return await asyncio.wrap_future(self._pool.submit(job.run))
        except BrokenProcessPool:
            self._pool.shutdown(wait=False)
            self._pool = None
            raise

    def stop(self) -> None:
        self._held_end.close()
        if self._pool is not None:
            self._pool.shutdown(cancel_futures=True)
        self._lifeline.close()


class Workers:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._lanes: dict[_Lane, _Worker] = {}
        self._tasks: set[asyncio.Task[Any]] = set()
        self._warmed: set[str] = set()
        self._asked: Counter[int] = Counter()
        self._one_place_each = Gates()

    def start(self, job: Job, lane: _Lane | None = None) -> "asyncio.Task[Any]":
        """The task gives the job's result, or raises a named error."""
        task = asyncio.create_task(self._run(job, lane or job.lane))
        self._tasks.add(task)
        task.add_done_callback(self._forget)
        return task

    async def answer(self, profile: int, answer: object) -> object:
        """A game's answer to a player's question, run first if it is a job.

        A profile holds one place in the queue, so that one who asks much delays others little.
        """
        if not isinstance(answer, Job):
            return answer
        if self._asked[profile] >= self._limits.searches_per_profile:
            raise search_busy()
        self._asked[profile] += 1
        try:
            async with self._one_place_each[profile, answer.lane]:
                return await self.start(answer)
        finally:
            self._asked -= Counter([profile])

    def waiting(self, lane: _Lane) -> int:
        return self._lanes[lane].waiting if lane in self._lanes else 0

    def warm_up(self, game: Game[Any]) -> None:
        if game.name not in self._warmed:
            self._warmed.add(game.name)
            for job in game.warm_up:
                self.start(job)

    def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        for worker in self._lanes.values():
            worker.stop()

    async def _run(self, job: Job, lane: _Lane) -> Any:
        if lane not in self._lanes:
            self._lanes[lane] = _Worker(_NICENESS[lane], self._limits.searches)
        try:
            return await self._lanes[lane].run(job)
        except OrbcadeError:
            raise
        except Exception as error:
            log.exception("The job %s failed.", job.target)
            raise SearchError("search_failed", "The search stopped; try again.") from error

    def _forget(self, task: "asyncio.Task[Any]") -> None:
        self._tasks.discard(task)
        if not task.cancelled():
            # Marks a failure as seen: a job may outlive the interest in it.
            task.exception()
