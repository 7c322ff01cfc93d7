"""SQLite off the event loop: one thread writes, and calls run in the order made."""

import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from orbcade.protocol.errors import StoreError
from orbcade.storage.batching import Line
from orbcade.storage.opening import open_database, open_for_reading

_Result = TypeVar("_Result")


class Database:
    def __init__(self, path: Path) -> None:
        self._main = Line(open_database(path), path)
        self._side = Line(open_for_reading(path), path)

    async def write(
        self, work: Callable[[sqlite3.Connection], _Result], *, wait_ms: int = 0
    ) -> _Result:
        """Store all that `work` does, or none. It may wait `wait_ms` to share a commit."""
        try:
            return await self._main.run(work, wait_ms)
        except sqlite3.Error as error:
            raise StoreError("store_failed", "Saving failed: {why}.", why=str(error)) from error

    async def read(self, work: Callable[[sqlite3.Connection], _Result]) -> _Result:
        return await _read_on(self._main, work)

    async def survey(self, work: Callable[[sqlite3.Connection], _Result]) -> _Result:
        """A read that may be slow. It sees all earlier writes, and delays no later one."""
        await self.read(lambda _sql: None)
        return await _read_on(self._side, work)

    async def change(self, statement: str, *values: object) -> int:
        """How many rows it changed."""
        return await self.write(lambda sql: sql.execute(statement, values).rowcount)

    async def rows(self, query: str, *values: object) -> list[sqlite3.Row]:
        return await self.read(lambda sql: sql.execute(query, values).fetchall())

    async def close(self) -> None:
        # The last to close folds the log into the file, which only the writer can do.
        await self._side.close()
        await self._main.close()


async def _read_on(line: Line, work: Callable[[sqlite3.Connection], _Result]) -> _Result:
    try:
        return await line.run(work)
    except sqlite3.Error as error:
        raise StoreError("store_unread", "Loading failed: {why}.", why=str(error)) from error
