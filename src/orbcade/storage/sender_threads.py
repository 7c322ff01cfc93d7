"""Database calls on threads. Each sender has one at a time, and is charged for it."""

import asyncio
import contextlib
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from orbcade.sessions.locks import KeyedLocks
from orbcade.sessions.pacing import UNMETERED, current_sender

_Value = TypeVar("_Value")


class SenderThreads:
    def __init__(self, count: int, name: str) -> None:
        self._threads = ThreadPoolExecutor(count, thread_name_prefix=name)
        self._locks = KeyedLocks()

    async def run(self, work: Callable[[], _Value], *, is_long: bool = False) -> _Value:
        """Work that is known to be long also waits while the sender is over its share."""
        sender, seconds = current_sender.get(), 0.0

        def timed() -> _Value:
            nonlocal seconds
            began = time.thread_time()
            try:
                return work()
            finally:
                seconds = time.thread_time() - began

        async with contextlib.nullcontext() if sender is UNMETERED else self._locks[sender]:
            if is_long:
                await sender.wait_for_turn()
            future = asyncio.get_running_loop().run_in_executor(self._threads, timed)
            try:
                return await asyncio.shield(future)
            except asyncio.CancelledError:
                # The thread goes on, so the sender must not get another yet.
                await asyncio.gather(future, return_exceptions=True)
                raise
            finally:
                sender.charge(seconds)

    def close(self) -> None:
        self._threads.shutdown()
