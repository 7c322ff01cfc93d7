"""SQLite off the event loop: one connection, one thread, and calls run in the order made."""

import asyncio
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

from orbcade.hub.errors import StoreError
from orbcade.hub.storage.schema import open_database

_Result = TypeVar("_Result")


class Database:
    def __init__(self, path: Path) -> None:
        self._connection = open_database(path)
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="database")

    async def write(self, work: Callable[[sqlite3.Connection], _Result]) -> _Result:
        """Run `work` as one transaction: all of it is stored, or none."""
        try:
            return await self._submit(work)
        except sqlite3.Error as error:
            raise StoreError("store_failed", "Saving failed: {why}.", why=str(error)) from error

    async def read(self, work: Callable[[sqlite3.Connection], _Result]) -> _Result:
        try:
            return await self._submit(work)
        except sqlite3.Error as error:
            raise StoreError("store_unread", "Loading failed: {why}.", why=str(error)) from error

    async def change(self, statement: str, *values: object) -> int:
        """How many rows it changed."""
        return await self.write(lambda sql: sql.execute(statement, values).rowcount)

    async def rows(self, query: str, *values: object) -> list[sqlite3.Row]:
        return await self.read(lambda sql: sql.execute(query, values).fetchall())

    def close(self) -> None:
        self._thread.shutdown()
        self._connection.close()

    async def _submit(self, work: Callable[[sqlite3.Connection], _Result]) -> _Result:
        return await asyncio.get_running_loop().run_in_executor(self._thread, self._run, work)

    def _run(self, work: Callable[[sqlite3.Connection], _Result]) -> _Result:
        with self._connection:
            return work(self._connection)
