"""One lane's jobs, of which long ones yield to short ones.

A running kernel cannot be interrupted, so a lane has two workers. Every job begins on the first.
If it proves long while another waits, the two workers change places. If the second is taken too,
the job is killed, and begins again there in its turn.

Each address has one job at a time in the lane, so one visitor never holds both workers.
"""

import asyncio
from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from orbcade.core.jobs import Job
from orbcade.kernels.policy import without_compiling
from orbcade.protocol.errors import search_busy
from orbcade.server.worker import KilledError, Worker
from orbcade.sessions.limits import Limits
from orbcade.sessions.locks import KeyedLocks
from orbcade.sessions.pacing import current_sender

_Result = TypeVar("_Result")

LONG_SECONDS = 0.1
KILL_SECONDS = 2
"""Of CPU time. A new worker takes about a second to load, so less would gain nothing."""


class WorkerQueue:
    def __init__(self, niceness: int, limits: Limits) -> None:
        self._limits = limits
        self._short, self._long = Worker(niceness), Worker(niceness)
        # Jobs wait here rather than in a worker, where a queued one could not be cancelled.
        self._short_lock, self._long_lock = asyncio.Lock(), asyncio.Lock()
        self._address_locks = KeyedLocks()
        self._addresses: dict[asyncio.Task[Any], str | None] = {}
        """Of each job that is queued or running."""
        self._next: set[object] = set()
        """Jobs that wait only for the first worker."""
        self._begun: set[object] = set()
        self._long_jobs = 0

    @property
    def waiting(self) -> int:
        """How many jobs would come before one more from the current sender."""
        own, jobs = current_sender.get().address, Counter(self._addresses.values())
        return jobs[own] + len(jobs.keys() - {own})

    async def run(self, job: Job[_Result], *, may_compile: bool = False) -> _Result:
        """Raises `NotCompiledError` for a kernel that is not cached, unless it may compile."""
        address, limits = current_sender.get().address, self._limits
        own = list(self._addresses.values()).count(address) if address else 0
        if own >= limits.searches_per_address or len(self._addresses) >= limits.searches:
            raise search_busy()
        task = asyncio.create_task(self._run_in_turn(job, address, may_compile=may_compile))
        self._addresses[task] = address
        task.add_done_callback(self._forget)
        try:
            await asyncio.wait([task])
        finally:
            # One that has begun runs on, and keeps its address from taking the other worker.
            if task not in self._begun:
                task.cancel()
        return task.result()

    def stop(self) -> None:
        for task in self._addresses:
            task.cancel()
        for worker in (self._short, self._long):
            worker.stop(wait=True)

    def _forget(self, task: asyncio.Task[Any]) -> None:
        del self._addresses[task]
        self._next.discard(task)
        self._begun.discard(task)
        if not task.cancelled():
            # Retrieved so that asyncio logs nothing: a job may outlive whoever waited for it.
            task.exception()

    async def _run_in_turn(
        self, job: Job[_Result], address: str | None, *, may_compile: bool
    ) -> _Result:
        task = asyncio.current_task()
        call = job.run if may_compile else partial(without_compiling, job.run)
        async with self._address_locks[address]:
            self._next.add(task)
            async with self._short_lock:
                self._next.remove(task)
                self._begun.add(task)
                # Importing Numba must not make a job seem long.
                await self._short.load(job.target.partition(":")[0])
                running = asyncio.create_task(self._short.run(call))
                if await self._must_yield(running, may_kill=not may_compile):
                    self._short, self._long = self._long, self._short
                elif not isinstance(running.exception(), KilledError):
                    return running.result()
            return await self._finish_long(running, call)

    async def _must_yield(self, running: asyncio.Task[Any], *, may_kill: bool) -> bool:
        """Whether the workers are to change places. Returns False once the job has ended."""
        try:
            while not (await asyncio.wait([running], timeout=LONG_SECONDS))[0]:
                if self._next and not self._long_jobs:
                    return True
                if self._next and may_kill:
                    self._short.kill_if_over(KILL_SECONDS)
        except asyncio.CancelledError:
            running.cancel()
            raise
        return False

    async def _finish_long(
        self, running: asyncio.Task[_Result], call: Callable[[], _Result]
    ) -> _Result:
        self._long_jobs += 1
        try:
            async with self._long_lock:
                try:
                    return await running
                except KilledError:
                    return await self._long.run(call)
        finally:
            self._long_jobs -= 1
