"""Long reads, on threads of their own. Each address has one at a time, and is charged for it."""

import asyncio
import contextlib
import sqlite3
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import TypeVar

from orbcade.sessions.locks import KeyedLocks
from orbcade.sessions.pacing import current_sender
from orbcade.storage.opening import is_damage, mark_suspect, open_for_reading

_Value = TypeVar("_Value")

_THREADS = 3


class Readers:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._threads = ThreadPoolExecutor(_THREADS, thread_name_prefix="reader")
        self._idle: SimpleQueue[sqlite3.Connection] = SimpleQueue()
        self._locks = KeyedLocks()

    async def run(self, work: Callable[[sqlite3.Connection], _Value]) -> _Value:
        sender, loop = current_sender.get(), asyncio.get_running_loop()

        def timed() -> _Value:
            began = time.thread_time()
            try:
                return self._read(work)
            finally:
                loop.call_soon_threadsafe(sender.charge, time.thread_time() - began)

        async with self._locks[sender.address]:
            await sender.wait_for_turn()
            future = loop.run_in_executor(self._threads, timed)
            try:
                return await asyncio.shield(future)
            except asyncio.CancelledError:
                # The thread goes on, so the address must not get another yet.
                await asyncio.wait([future])
                raise

    def close(self) -> None:
        self._threads.shutdown()
        while not self._idle.empty():
            self._idle.get().close()

    def _read(self, work: Callable[[sqlite3.Connection], _Value]) -> _Value:
        try:
            sql = self._idle.get_nowait()
        except Empty:
            sql = open_for_reading(self._path)
        try:
            # Its statements all see one snapshot.
            sql.execute("BEGIN")
            return work(sql)
        except sqlite3.Error as error:
            if is_damage(error):
                mark_suspect(self._path)
            raise
        finally:
            with contextlib.suppress(sqlite3.Error):
                sql.rollback()
            self._idle.put(sql)
