"""SQLite for a server: short calls run at once, and long ones and checkpoints on threads."""

import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from orbcade.storage.batching import BatchingConnection
from orbcade.storage.bounds import TooLongError
from orbcade.storage.checkpoints import Checkpointer
from orbcade.storage.database import read_failed, write_failed
from orbcade.storage.opening import SqliteConnection, open_database
from orbcade.storage.readers import Readers
from orbcade.storage.sql import Connection

_Value = TypeVar("_Value")

_KEPT_LOG_BYTES = 100_000_000


class ThreadedDatabase:
    dialect = SqliteConnection.dialect
    slices_a_commit = 1

    def __init__(self, path: Path) -> None:
        connection = open_database(path)
        connection.execute("PRAGMA wal_autocheckpoint = 0")
        connection.execute(f"PRAGMA journal_size_limit = {_KEPT_LOG_BYTES}")
        self._writer = BatchingConnection(connection, path)
        self._checkpointer = Checkpointer(self._writer, path)
        self._readers = Readers(path)

    async def write(self, work: Callable[[Connection], _Value], *, may_wait_ms: int = 0) -> _Value:
        self._checkpointer.note_write()
        try:
            return await self._writer.run(work, may_wait_ms)
        except sqlite3.Error as error:
            raise write_failed(error) from error

    async def read(self, work: Callable[[Connection], _Value]) -> _Value:
        try:
            try:
                return await self._writer.run(work, may_be_long=False)
            except TooLongError:
                return await self._readers.run(work)
        except sqlite3.Error as error:
            raise read_failed(error) from error

    async def close(self) -> None:
        await self._checkpointer.close()
        # The last to close checkpoints the write-ahead log, which only the writer can do.
        self._readers.close()
        await self._writer.close()
