"""Granting leases, and passing notices between servers.

Each server keeps one connection open, which listens for notices and holds an advisory lock on the
server's ID. Its leases stand for as long as that lock does. PostgreSQL ends the connection at once
if the server is killed, and after `SILENCE_SECONDS` if it is frozen or cut off.
"""

import asyncio
import contextlib
import contextvars
import logging
import secrets
from collections.abc import AsyncGenerator, Callable
from functools import partial
from typing import Any, TypeVar

import psycopg

from orbcade.storage.lease import Lease
from orbcade.storage.postgres.connection import reason
from orbcade.storage.postgres.database import PostgresDatabase
from orbcade.storage.sql import Connection

log = logging.getLogger(__name__)

_Value = TypeVar("_Value")

SILENCE_SECONDS = 4

_HEARTBEAT_SECONDS = 1
_RECONNECT_SECONDS = 0.25
_CHANNEL = "orbcade"


class LeaseStore:
    def __init__(self, database: PostgresDatabase) -> None:
        self._database = database
        self.server_id = 1 + secrets.randbits(62)
        self.is_connected = False
        """Until it is, others would take this server for dead."""

    async def notices(self) -> AsyncGenerator[str | None, None]:
        """For ever. None follows each connection, since notices before it were missed."""
        is_reported = False
        while True:
            try:
                async with await self._connect() as connection:
                    if is_reported:
                        log.info("The database is back.")
                    is_reported = False
                    self.is_connected = True
                    yield None
                    while True:
                        async for notice in connection.notifies(timeout=_HEARTBEAT_SECONDS):
                            yield notice.payload
                        await connection.execute("SELECT")
            except psycopg.Error as error:
                if not is_reported:
                    log.error("The database was lost: %s.", reason(error))
                is_reported = True
            finally:
                self.is_connected = False
            await asyncio.sleep(_RECONNECT_SECONDS)

    async def notify(self, notice: str) -> None:
        """Every server hears it, this one too. It may have up to 8,000 bytes."""
        await self._database.read(
            lambda sql: sql.execute("SELECT pg_notify(?, ?)", (_CHANNEL, notice)).close()
        )

    async def take(self, name: str) -> Lease | None:
        """None if another server has it, and is alive."""
        epoch = await self._write(partial(_take, name, self.server_id))
        return None if epoch is None else Lease(name, epoch)

    async def release(self, epochs: list[int]) -> None:
        if epochs:
            statement = "DELETE FROM leases WHERE epoch = ANY(CAST(? AS bigint[]))"
            await self._write(lambda sql: sql.execute(statement, (epochs,)).close())

    async def own_epochs(self) -> dict[str, int]:
        query = "SELECT name, epoch FROM leases WHERE holder = ?"
        return await self._database.read(
            lambda sql: dict(sql.execute(query, (self.server_id,)).fetchall())
        )

    async def delete_abandoned(self) -> None:
        """Those of dead servers, which nobody has asked for since."""
        statement = "DELETE FROM leases WHERE pg_try_advisory_xact_lock_shared(holder)"
        await self._write(lambda sql: sql.execute(statement).close())

    async def _write(self, work: Callable[[Connection], _Value]) -> _Value:
        # In a context of its own, so that it depends on no lease.
        return await asyncio.create_task(self._database.write(work), context=contextvars.Context())

    async def _connect(self) -> psycopg.AsyncConnection[Any]:
        connection = await psycopg.AsyncConnection.connect(**self._database.options)
        async with contextlib.AsyncExitStack() as unless_made:
            unless_made.push_async_callback(connection.close)
            await connection.execute(f"SET idle_session_timeout = '{SILENCE_SECONDS}s'")
            await connection.execute("SELECT pg_advisory_lock(%s)", (self.server_id,))
            await connection.execute(f"LISTEN {_CHANNEL}")
            unless_made.pop_all()
        return connection


def _take(name: str, server_id: int, sql: Connection) -> int | None:
    granted = sql.execute(
        """INSERT INTO leases (name, holder) VALUES (?, ?)
           ON CONFLICT (name) DO UPDATE SET holder = excluded.holder, epoch = excluded.epoch
           WHERE leases.holder = excluded.holder OR pg_try_advisory_xact_lock_shared(leases.holder)
           RETURNING epoch""",
        (name, server_id),
    ).fetchone()
    return int(granted[0]) if granted else None
