"""SQLite off the event loop: one thread writes, and calls run in the order made."""

import asyncio
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

from orbcade.hub.errors import StoreError
from orbcade.hub.storage.opening import is_damage, mark_suspect, open_database, open_for_reading

_Result = TypeVar("_Result")


class _Line:
    """A connection and the thread that uses it."""

    def __init__(self, connection: sqlite3.Connection, path: Path) -> None:
        self._connection = connection
        self._path = path
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="database")

    async def run(self, work: Callable[[sqlite3.Connection], _Result]) -> _Result:
        return await asyncio.get_running_loop().run_in_executor(self._thread, self._transact, work)

    def close(self) -> None:
        self._thread.shutdown()
        self._connection.close()

    def _transact(self, work: Callable[[sqlite3.Connection], _Result]) -> _Result:
        try:
            with self._connection:
                return work(self._connection)
        except sqlite3.Error as error:
            if is_damage(error):
                mark_suspect(self._path)
            raise


class Database:
    def __init__(self, path: Path) -> None:
        self._main = _Line(open_database(path), path)
        self._side = _Line(open_for_reading(path), path)

    async def write(self, work: Callable[[sqlite3.Connection], _Result]) -> _Result:
        """Run `work` as one transaction: all of it is stored, or none."""
        try:
            return await self._main.run(work)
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

    def close(self) -> None:
        # The last to close folds the log into the file, which only the writer can do.
        self._side.close()
        self._main.close()


async def _read_on(line: _Line, work: Callable[[sqlite3.Connection], _Result]) -> _Result:
    try:
        return await line.run(work)
    except sqlite3.Error as error:
        raise StoreError("store_unread", "Loading failed: {why}.", why=str(error)) from error
