"""One worker process, started on first use and replaced when it dies."""

import asyncio
import multiprocessing
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from typing import TypeVar

from orbcade.server.worker_process import initialize, load_module, run_call

_Result = TypeVar("_Result")

# Forking would copy the server's threads, sockets and database connection.
_SPAWN = multiprocessing.get_context("spawn")


class KilledError(Exception):
    """The call had used too much time, and was ended with its process."""


class Worker:
    """It takes one call at a time."""

    def __init__(self, niceness: int) -> None:
        self._niceness = niceness
        self._executor: ProcessPoolExecutor | None = None
        self._modules: set[str] = set()
        self._may_be_killed = False

    async def load(self, module: str) -> None:
        if module not in self._modules:
            await self.run(partial(load_module, module))
            self._modules.add(module)

    async def run(self, call: Callable[[], _Result]) -> _Result:
        self._may_be_killed = False
        try:
            return await self._submit(call)
        except BrokenProcessPool:
            if self._may_be_killed:
                raise KilledError from None
            # The process may have died while idle, so the call gets one more try.
            return await self._submit(call)

    def kill_if_over(self, cpu_seconds: float) -> None:
        """By CPU time, since on a busy machine every call is long by the clock."""
        if self._executor is not None:
            self._may_be_killed = True
            self._pipe_writer.send(cpu_seconds)

    def stop(self, *, wait: bool = False) -> None:
        """End the process, even in mid-call. The next call starts another."""
        if self._executor is not None:
            self._pipe_writer.close()
            self._executor.shutdown(wait, cancel_futures=True)
            self._pipe_reader.close()
            self._executor = None
            self._modules.clear()

    async def _submit(self, call: Callable[[], _Result]) -> _Result:
        if self._executor is None:
            # The process exits when this pipe closes, which it does however the server ends.
            self._pipe_reader, self._pipe_writer = _SPAWN.Pipe(duplex=False)
            self._executor = ProcessPoolExecutor(
                1, _SPAWN, initialize, (self._pipe_reader, self._niceness)
            )
        try:
            return await asyncio.wrap_future(self._executor.submit(run_call, call))
        except BrokenProcessPool:
            self.stop()
            raise
