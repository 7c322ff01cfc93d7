"""Copying the write-ahead log into the database. It waits for the disk, so threads do it."""

import asyncio
import contextlib
import contextvars
import sqlite3
from pathlib import Path

from orbcade.storage.batching import BatchingConnection

EVERY_SECONDS = 5
_EVERY_ROWS = 8000


class Checkpointer:
    def __init__(self, writer: BatchingConnection, path: Path) -> None:
        self._writer = writer
        self._path = path
        self._rows_at_last = 0
        self._timer: asyncio.TimerHandle | None = None
        self._task: asyncio.Task[None] | None = None

    def note_write(self) -> None:
        if self._task is None and self._writer.rows_changed - self._rows_at_last > _EVERY_ROWS:
            self._start()
        elif self._timer is None:
            self._timer = asyncio.get_running_loop().call_later(EVERY_SECONDS, self._start)

    async def close(self) -> None:
        self._cancel_timer()
        if self._task:
            await self._task

    def _cancel_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None

    def _start(self) -> None:
        self._cancel_timer()
        if self._task is None:
            # In a context of its own, so that whoever wrote last is not charged for it.
            self._task = asyncio.create_task(self._run(), context=contextvars.Context())

    async def _run(self) -> None:
        """Most is copied while play goes on writing. Only the rest holds up the writer."""
        self._rows_at_last = self._writer.rows_changed
        # On a full disk it fails, and the log keeps everything until the next.
        with contextlib.suppress(sqlite3.Error):
            await asyncio.to_thread(self._copy_most)
            await self._writer.run(_restart_log, is_long=True)
        self._task = None

    def _copy_most(self) -> None:
        address = f"{self._path.resolve().as_uri()}?mode=rw"
        with contextlib.closing(sqlite3.connect(address, uri=True)) as sql:
            sql.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()


def _restart_log(sql: sqlite3.Connection) -> None:
    sql.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()
    # The next write restarts the log and syncs its header, so it is made here and not on the loop.
    (version,) = sql.execute("PRAGMA user_version").fetchone()
    sql.execute(f"PRAGMA user_version = {version}")
