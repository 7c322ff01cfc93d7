"""How repositories reach SQL: on the caller's thread, or see `threaded.py` and `postgres/`."""

import sqlite3
from collections.abc import Callable
from typing import Protocol, TypeVar

from orbcade.protocol.errors import StoreError
from orbcade.sessions.pacing import pause
from orbcade.storage.opening import SqliteConnection
from orbcade.storage.sql import Connection, Dialect, Row

_Value = TypeVar("_Value")


def write_failed(cause: Exception) -> StoreError:
    return StoreError("store_failed", "Saving failed: {why}.", why=str(cause))


def read_failed(cause: Exception) -> StoreError:
    return StoreError("store_unread", "Loading failed: {why}.", why=str(cause))


class Database(Protocol):
    """Each write is a transaction, and a call that fails raises `StoreError`.

    A call may be undone and run again, so it must touch nothing but the database. Calls that
    overlap may run in any order, or at once; see `lock_profiles`.
    """

    dialect: Dialect
    slices_a_commit: int
    """Of long work. More suits a database that has one user, and pays much for a commit."""

    async def write(self, work: Callable[[Connection], _Value], *, may_wait_ms: int = 0) -> _Value:
        """It may wait that long to share a commit with others."""

    async def read(self, work: Callable[[Connection], _Value]) -> _Value:
        """It sees each write that has ended. With threads, a long one delays no other call."""

    async def close(self) -> None: ...


class InlineDatabase:
    """For where there are no threads, as in a browser's worker."""

    dialect = SqliteConnection.dialect
    slices_a_commit = 1

    def __init__(self, connection: SqliteConnection) -> None:
        self._connection = connection

    async def write(self, work: Callable[[Connection], _Value], *, may_wait_ms: int = 0) -> _Value:
        try:
            with self._connection:
                return work(self._connection)
        except sqlite3.Error as error:
            raise write_failed(error) from error

    async def read(self, work: Callable[[Connection], _Value]) -> _Value:
        try:
            return work(self._connection)
        except sqlite3.Error as error:
            raise read_failed(error) from error

    async def close(self) -> None:
        self._connection.close()


async def write_in_slices(database: Database, step: Callable[[Connection], bool]) -> None:
    """Repeat a short transaction while it returns True, and let others write in between."""
    slices = range(database.slices_a_commit)
    while await database.write(lambda sql: all(step(sql) for _ in slices)):
        await pause()


class Repository:
    """The base of each repository, with shorthands for a single statement."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def _execute(self, statement: str, *values: object) -> None:
        await self._database.write(lambda sql: sql.execute(statement, values).close())

    async def _rows(self, query: str, *values: object) -> list[Row]:
        return await self._database.read(lambda sql: sql.execute(query, values).fetchall())
