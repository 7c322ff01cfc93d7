"""The server's `JobRunner`: a process a lane, started on first use and replaced when it dies."""

import asyncio
import logging
import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Any, TypeVar

from orbcade.core.errors import OrbcadeError
from orbcade.core.game import Game
from orbcade.core.jobs import Job, Lane
from orbcade.protocol.errors import search_busy, search_failed
from orbcade.server.worker_process import initialize
from orbcade.sessions.limits import Limits

log = logging.getLogger(__name__)

_Result = TypeVar("_Result")

# When cores are short, the server comes first, then bots in play, then levels, and then hints.
_NICENESS: dict[Lane, int] = {"live": 1, "plain": 5, "search": 10, "files": 15}

# Forking would copy the server's threads, sockets and database connection.
_SPAWN = multiprocessing.get_context("spawn")


class WorkerQueue:
    """One worker process, and the jobs that wait for it."""

    def __init__(self, niceness: int, most_waiting: int) -> None:
        self._niceness = niceness
        self._most_waiting = most_waiting
        # The worker exits when this pipe closes, which it does however the server ends.
        self._pipe_reader, self._pipe_writer = _SPAWN.Pipe(duplex=False)
        self._executor: ProcessPoolExecutor | None = None
        # Jobs wait here rather than in the executor, where a queued one could not be cancelled.
        self._lock = asyncio.Lock()
        self.waiting = 0

    async def run(self, job: Job[_Result]) -> _Result:
        if self.waiting >= self._most_waiting:
            raise search_busy()
        self.waiting += 1
        try:
            async with self._lock:
                try:
                    return await self._submit(job)
                except BrokenProcessPool:
                    # The process may have died while idle, so the job gets one more try.
                    return await self._submit(job)
        finally:
            self.waiting -= 1

    def stop(self) -> None:
        self._pipe_writer.close()
        if self._executor is not None:
            self._executor.shutdown(cancel_futures=True)
        self._pipe_reader.close()

    async def _submit(self, job: Job[_Result]) -> _Result:
        if self._executor is None:
            self._executor = ProcessPoolExecutor(
                1, _SPAWN, initialize, (self._pipe_reader, self._niceness)
            )
        try:
            return await asyncio.wrap_future(self._executor.submit(job.run))
        except BrokenProcessPool:
            self._executor.shutdown(wait=False)
            self._executor = None
            raise


class ProcessPool:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._queues: dict[Lane, WorkerQueue] = {}
        self._tasks: set[asyncio.Task[Any]] = set()
        self._warmed: set[str] = set()

    def start(self, job: Job[_Result], /) -> asyncio.Task[_Result]:
        task = asyncio.create_task(self._run(job))
        self._tasks.add(task)
        task.add_done_callback(self._forget)
        return task

    def waiting(self, lane: Lane, /) -> int:
        return self._queues[lane].waiting if lane in self._queues else 0

    def warm_up(self, game: Game[Any], /) -> None:
        if game.name not in self._warmed:
            self._warmed.add(game.name)
            for job in game.warm_up:
                self.start(job)

    def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        for queue in self._queues.values():
            queue.stop()

    async def _run(self, job: Job[_Result]) -> _Result:
        if job.lane not in self._queues:
            self._queues[job.lane] = WorkerQueue(_NICENESS[job.lane], self._limits.searches)
        try:
            return await self._queues[job.lane].run(job)
        except OrbcadeError:
            raise
        except Exception as error:
            log.exception("The job %s failed.", job.target)
            raise search_failed() from error

    def _forget(self, task: asyncio.Task[Any]) -> None:
        self._tasks.discard(task)
        if not task.cancelled():
            # Retrieved so that asyncio logs nothing: a job may outlive whoever waited for it.
            task.exception()
