"""`Database` on a pool of connections, each call on a thread."""

import asyncio
import logging
import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeVar

import psycopg
from psycopg import errors
from psycopg_pool import ConnectionPool

from orbcade.protocol.errors import LeaseLostError, lease_lost
from orbcade.storage.database import read_failed, write_failed
from orbcade.storage.lease import Lease, current_leases
from orbcade.storage.postgres.connection import PostgresConnection, connection_options, reason
from orbcade.storage.postgres.schema import open_migrated
from orbcade.storage.sender_threads import SenderThreads
from orbcade.storage.sql import Connection

log = logging.getLogger(__name__)

_Value = TypeVar("_Value")

CONNECTIONS = 8
PATIENCE_SECONDS = 4
"""How long a call waits for a database that is down, so that a restart fails nothing."""

# A frozen server must let go of the rows that it has locked.
_SESSION_SETTINGS = """
    SET idle_in_transaction_session_timeout = '4s'; SET statement_timeout = '30s'; SET jit = off
"""
_CONFLICTS = (errors.DeadlockDetected, errors.UniqueViolation)
_MOST_CONFLICTS = 3


class _CommitUnknownError(psycopg.OperationalError):
    """The connection was lost during the commit, which may or may not have happened."""


class PostgresDatabase:
    dialect = PostgresConnection.dialect
    slices_a_commit = 1

    def __init__(self, url: str) -> None:
        self.options = connection_options(url)
        open_migrated(self.options).close()
        self._pool: ConnectionPool[Any] = ConnectionPool(
            kwargs=self.options,
            min_size=1,
            max_size=CONNECTIONS,
            configure=_configure,
            # Left to go on, the pool's retries would grow minutes apart. Each call starts another.
            reconnect_timeout=1,
            open=True,
        )
        self._threads = SenderThreads(CONNECTIONS, "database")

    async def write(self, work: Callable[[Connection], _Value], *, may_wait_ms: int = 0) -> _Value:
        """PostgreSQL groups commits by itself, so nothing waits."""
        leases = current_leases.get()
        try:
            return await self._run(partial(_transact, work, leases))
        except (LeaseLostError, _CommitUnknownError) as error:
            # What is in memory may now differ from what is stored, so it must be loaded afresh.
            for lease in leases:
                lease.lost.set()
            raise (lease_lost() if leases else write_failed(_shown(error))) from error
        except psycopg.Error as error:
            raise write_failed(_shown(error)) from error

    async def read(self, work: Callable[[Connection], _Value]) -> _Value:
        try:
            return await self._run(lambda connection: work(PostgresConnection(connection)))
        except psycopg.Error as error:
            raise read_failed(_shown(error)) from error

    async def close(self) -> None:
        await asyncio.to_thread(self._threads.close)
        self._pool.close()

    async def _run(self, work: Callable[[psycopg.Connection[Any]], _Value]) -> _Value:
        deadline = time.monotonic() + PATIENCE_SECONDS
        return await self._threads.run(partial(self._run_with_retries, work, deadline))

    def _run_with_retries(
        self, work: Callable[[psycopg.Connection[Any]], _Value], deadline: float
    ) -> _Value:
        conflicts = 0
        while True:
            connection = self._connection_by(deadline)
            try:
                return work(connection)
            except _CONFLICTS:
                if (conflicts := conflicts + 1) == _MOST_CONFLICTS:
                    raise
            except _CommitUnknownError:
                raise
            except psycopg.Error:
                # A restart breaks every idle connection, and each shows it only when it is used.
                if not connection.broken or time.monotonic() > deadline:
                    raise
            finally:
                self._pool.putconn(connection)

    def _connection_by(self, deadline: float) -> psycopg.Connection[Any]:
        """A call that has queued past its deadline still takes a connection that is free."""
        while True:
            is_last_try = time.monotonic() > deadline
            try:
                connection: psycopg.Connection[Any] = self._pool.getconn(0.02 if is_last_try else 1)
            except psycopg.OperationalError:
                if is_last_try or self._pool.closed:
                    raise
            else:
                return connection


def _configure(connection: psycopg.Connection[Any]) -> None:
    connection.execute(_SESSION_SETTINGS)


def _transact(
    work: Callable[[Connection], _Value],
    leases: Sequence[Lease],
    connection: psycopg.Connection[Any],
) -> _Value:
    sql = PostgresConnection(connection)
    is_committing = False
    try:
        with connection.transaction():
            for lease in leases:
                # The lock keeps another server from taking the lease until this has committed.
                query = "SELECT 1 FROM leases WHERE epoch = ? FOR SHARE"
                if lease.lost.is_set() or not sql.execute(query, (lease.epoch,)).fetchone():
                    raise lease_lost()
            value = work(sql)
            is_committing = True
    except psycopg.Error as error:
        if is_committing and connection.broken:
            raise _CommitUnknownError(reason(error)) from error
        raise
    return value


def _shown(error: Exception) -> Exception:
    """psycopg's words may name hosts, so they go to the log and not to a player."""
    is_outage = isinstance(error, psycopg.OperationalError) and error.sqlstate is None
    # An outage fails every call, and `leases.py` reports it once.
    level = logging.DEBUG if is_outage else logging.ERROR
    # The lines after the first quote the values of rows.
    log.log(level, "The database failed: %s", str(error).partition("\n")[0])
    return Exception("the database is not answering" if is_outage else "the database refused")
