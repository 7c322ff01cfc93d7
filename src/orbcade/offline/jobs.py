"""The offline edition's `JobRunner`, and the call that its job workers make."""

import asyncio
import contextlib
import itertools
import logging
import pickle
from collections import Counter
from collections.abc import Callable
from typing import Any, TypeVar, cast

from orbcade.core.errors import OrbcadeError
from orbcade.core.game import Game
from orbcade.core.jobs import Job, Lane
from orbcade.offline.host import Buffer, Host
from orbcade.protocol.errors import search_failed

log = logging.getLogger(__name__)

_Result = TypeVar("_Result")

_WARM_UP_DELAY_SECONDS = 0.5
"""Starting a worker takes a core, which the first board should have."""


class WorkerPool:
    def __init__(self, host: Host, may_block: Callable[[], bool]) -> None:
        """While `may_block()`, a `plain` job runs on the spot rather than wait for a worker."""
        self._host = host
        self._may_block = may_block
        self._numbers = itertools.count()
        self._waiting = Counter[Lane]()
        self._tasks: set[asyncio.Task[Any]] = set()

    def start(
        self, job: Job[_Result], /, lock: asyncio.Lock | None = None
    ) -> asyncio.Task[_Result]:
        task = asyncio.create_task(self._run(job, lock))
        self._tasks.add(task)
        task.add_done_callback(self._forget)
        return task

    def waiting(self, lane: Lane, /) -> int:
        return self._waiting[lane]

    def warm_up(self, game: Game[Any], /) -> None:
        # Every time, since a worker that has stood idle is stopped.
        for job in game.warm_up:
            asyncio.get_running_loop().call_later(_WARM_UP_DELAY_SECONDS, self.start, job)

    async def _run(self, job: Job[_Result], lock: asyncio.Lock | None) -> _Result:
        try:
            async with lock or contextlib.nullcontext():
                if job.lane == "plain" and self._may_block():
                    return job.run()
                return await self._run_in_worker(job)
        except OrbcadeError:
            raise
        except Exception as error:
            log.exception("The job %s failed.", job.target)
            raise search_failed() from error

    async def _run_in_worker(self, job: Job[_Result]) -> _Result:
        number = next(self._numbers)
        self._waiting[job.lane] += 1
        try:
            pickled = await self._host.run_job(number, job.lane, pickle.dumps(job))
        except asyncio.CancelledError:
            self._host.cancel_job(number)
            raise
        finally:
            self._waiting[job.lane] -= 1
        result = pickle.loads(pickled.to_bytes())
        if isinstance(result, OrbcadeError):
            raise result
        return cast(_Result, result)

    def _forget(self, task: asyncio.Task[Any]) -> None:
        self._tasks.discard(task)
        if not task.cancelled():
            # Retrieved so that asyncio logs nothing: a job may outlive whoever waited for it.
            task.exception()


def answer(pickled_job: Buffer) -> bytes:
    """The job's result or its named error, pickled."""
    try:
        return pickle.dumps(pickle.loads(pickled_job.to_bytes()).run())
    except OrbcadeError as error:
        return pickle.dumps(error)
