"""How repositories reach a connection: on the caller's thread, or see `threaded.py`."""

import sqlite3
from collections.abc import Callable
from sqlite3 import Connection
from typing import Protocol, TypeVar

from orbcade.protocol.errors import StoreError
from orbcade.sessions.pacing import pause

_Value = TypeVar("_Value")


def write_failed(cause: Exception) -> StoreError:
    return StoreError("store_failed", "Saving failed: {why}.", why=str(cause))


def read_failed(cause: Exception) -> StoreError:
    return StoreError("store_unread", "Loading failed: {why}.", why=str(cause))


class Database(Protocol):
    """Calls run in the order made, each as a transaction, and raise `StoreError`.

    A call may be undone and run again, so it must touch nothing but the database.
    """

    slices_a_commit: int
    """Of long work. More suits a database that has one user, and pays much for a commit."""

    async def write(self, work: Callable[[Connection], _Value], *, may_wait_ms: int = 0) -> _Value:
        """It may wait that long to share a commit with others."""

    async def read(self, work: Callable[[Connection], _Value]) -> _Value:
        """It sees all earlier writes. Where there are threads, a long one delays no other call."""

    async def close(self) -> None: ...


class InlineDatabase:
    """For where there are no threads, as in a browser's worker."""

    slices_a_commit = 1

    def __init__(self, connection: Connection) -> None:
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
        await self._database.write(lambda sql: sql.execute(statement, values).rowcount)

    async def _rows(self, query: str, *values: object) -> list[sqlite3.Row]:
        return await self._database.read(lambda sql: sql.execute(query, values).fetchall())
