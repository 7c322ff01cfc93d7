"""SQLite off the event loop: one thread writes, and another takes the slow reads."""

import sqlite3
from collections.abc import Callable
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from orbcade.storage.batching import BatchingConnection
from orbcade.storage.database import read_failed, write_failed
from orbcade.storage.opening import open_database, open_for_reading

_Value = TypeVar("_Value")


class ThreadedDatabase:
    def __init__(self, path: Path) -> None:
        self._writer = BatchingConnection(open_database(path), path)
        self._slow_reader = BatchingConnection(open_for_reading(path), path)

    async def write(self, work: Callable[[Connection], _Value], *, may_wait_ms: int = 0) -> _Value:
        try:
            return await self._writer.run(work, may_wait_ms)
        except sqlite3.Error as error:
            raise write_failed(error) from error

    async def read(self, work: Callable[[Connection], _Value]) -> _Value:
        return await _read_on(self._writer, work)

    async def slow_read(self, work: Callable[[Connection], _Value]) -> _Value:
        # Waits for the writes that are queued.
        await self.read(lambda _sql: None)
        return await _read_on(self._slow_reader, work)

    async def close(self) -> None:
        # The last to close checkpoints the write-ahead log, which only the writer can do.
        await self._slow_reader.close()
        await self._writer.close()


async def _read_on(connection: BatchingConnection, work: Callable[[Connection], _Value]) -> _Value:
    try:
        return await connection.run(work)
    except sqlite3.Error as error:
        raise read_failed(error) from error
