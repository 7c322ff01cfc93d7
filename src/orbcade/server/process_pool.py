"""The server's `JobRunner`: a queue for each lane, and kernels compiled before a job needs them."""

import asyncio
import contextlib
import logging
from collections.abc import Coroutine, Iterable
from typing import Any, TypeVar

from orbcade.core.errors import OrbcadeError
from orbcade.core.game import Game
from orbcade.core.jobs import Job, Lane
from orbcade.kernels.policy import NotCompiledError
from orbcade.protocol.errors import search_failed
from orbcade.server.background_compiler import BackgroundCompiler
from orbcade.server.worker_queue import WorkerQueue
from orbcade.sessions.limits import Limits

log = logging.getLogger(__name__)

_Result = TypeVar("_Result")

# When cores are short, the server comes first, then bots in play, then levels, and then hints.
_NICENESS: dict[Lane, int] = {"live": 1, "plain": 5, "search": 10, "files": 15}


class ProcessPool:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._queues: dict[Lane, WorkerQueue] = {}
        self._tasks: set[asyncio.Task[Any]] = set()
        self._warmed: set[str] = set()
        self._compiler = BackgroundCompiler()

    def start(
        self, job: Job[_Result], /, lock: asyncio.Lock | None = None
    ) -> asyncio.Task[_Result]:
        return self._start_task(self._run(job, lock))

    def waiting(self, lane: Lane, /) -> int:
        return self._queues[lane].waiting if lane in self._queues else 0

    def start_compiling(self, games: Iterable[Game[Any]]) -> None:
        self._compiler.start(games)

    def warm_up(self, game: Game[Any], /) -> None:
        self._compiler.put_first(game)
        if game.name not in self._warmed:
            self._warmed.add(game.name)
            for job in game.warm_up:
                self._start_task(self._preload(game, job))

    def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        self._compiler.stop()
        for queue in self._queues.values():
            queue.stop()

    def _queue(self, lane: Lane) -> WorkerQueue:
        if lane not in self._queues:
            self._queues[lane] = WorkerQueue(_NICENESS[lane], self._limits)
        return self._queues[lane]

    async def _preload(self, game: Game[Any], job: Job[object]) -> None:
        """Nobody waits for this, so a missing kernel is left to the compiler at idle priority."""
        try:
            await self._queue(job.lane).run(job)
        except Exception:  # noqa: BLE001 - any other failure is met again below, and logged there.
            await self._compiler.wait_for(game)
            await self._run(job)

    async def _run(self, job: Job[_Result], lock: asyncio.Lock | None = None) -> _Result:
        try:
            return await self._run_once_compiled(job, lock)
        except OrbcadeError:
            raise
        except Exception as error:
            log.exception("The job %s failed.", job.target)
            raise search_failed() from error

    async def _run_once_compiled(self, job: Job[_Result], lock: asyncio.Lock | None) -> _Result:
        """A job that lacks a kernel leaves its queue, and starts again when the kernel is cached.

        The worker compiles only if the cache cannot bring it the kernel.
        """
        missed: set[str] = set()
        may_compile = False
        while True:
            try:
                async with lock or contextlib.nullcontext():
                    return await self._queue(job.lane).run(job, may_compile=may_compile)
            except NotCompiledError as miss:
                is_cached = miss.entry not in missed and await self._compiler.compile_now(job, miss)
                may_compile = not is_cached
                missed.add(miss.entry)

    def _start_task(self, work: Coroutine[Any, Any, _Result]) -> asyncio.Task[_Result]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._forget)
        return task

    def _forget(self, task: asyncio.Task[Any]) -> None:
        self._tasks.discard(task)
        if not task.cancelled():
            # Retrieved so that asyncio logs nothing: a job may outlive whoever waited for it.
            task.exception()
