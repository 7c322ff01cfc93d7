"""Worker processes, one a lane, started on first use and replaced when they die."""

import asyncio
import logging
import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Any

from orbcade.core.errors import OrbcadeError, SearchError
from orbcade.core.game import Game
from orbcade.core.search import Job, Lane
from orbcade.hub.worker_process import settle_in

log = logging.getLogger(__name__)

MAX_WAITING_JOBS = 64

# Forking would copy the server's threads, sockets and database connection.
_SPAWN = multiprocessing.get_context("spawn")


class _Worker:
    def __init__(self) -> None:
        self._lifeline, self._held_end = _SPAWN.Pipe(duplex=False)
        self._pool: ProcessPoolExecutor | None = None
        # Jobs wait here rather than in the pool, where a queued one could no longer be dropped.
        self._turn = asyncio.Lock()
        self._waiting = 0

    async def run(self, job: Job) -> Any:
        if self._waiting >= MAX_WAITING_JOBS:
            raise SearchError("search_busy", "Too many searches are waiting; try again shortly.")
        self._waiting += 1
        try:
            async with self._turn:
                try:
                    return await self._submit(job)
                except BrokenProcessPool:
                    # The process may have died while idle, so the job deserves a new one.
                    return await self._submit(job)
        finally:
            self._waiting -= 1

    async def _submit(self, job: Job) -> Any:
        if self._pool is None:
            self._pool = ProcessPoolExecutor(1, _SPAWN, settle_in, (self._lifeline,))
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
    def __init__(self) -> None:
        self._lanes: dict[Lane, _Worker] = {}
        self._tasks: set[asyncio.Task[Any]] = set()
        self._warmed: set[str] = set()

    def start(self, job: Job) -> "asyncio.Task[Any]":
        """The task gives the job's result, or raises a named error."""
        task = asyncio.create_task(self._run(job))
        self._tasks.add(task)
        task.add_done_callback(self._forget)
        return task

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

    async def _run(self, job: Job) -> Any:
        if job.lane not in self._lanes:
            self._lanes[job.lane] = _Worker()
        try:
            return await self._lanes[job.lane].run(job)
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
