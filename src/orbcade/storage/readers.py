"""SQLite's long reads, on threads and connections of their own."""

import contextlib
import sqlite3
from collections.abc import Callable
from functools import partial
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import TypeVar

from orbcade.storage.opening import SqliteConnection, is_damage, mark_suspect, open_for_reading
from orbcade.storage.sender_threads import SenderThreads

_Value = TypeVar("_Value")

_THREADS = 3


class Readers:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._threads = SenderThreads(_THREADS, "reader")
        self._idle: SimpleQueue[SqliteConnection] = SimpleQueue()

    async def run(self, work: Callable[[SqliteConnection], _Value]) -> _Value:
        return await self._threads.run(partial(self._read, work), is_long=True)

    def close(self) -> None:
        self._threads.close()
        while not self._idle.empty():
            self._idle.get().close()

    def _read(self, work: Callable[[SqliteConnection], _Value]) -> _Value:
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
