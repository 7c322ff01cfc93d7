"""A connection on a thread of its own.

Handing work to the thread costs more than a small write does, so queued calls share one
transaction (group commit).
"""

import asyncio
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from orbcade.storage.opening import is_damage, mark_suspect

_Value = TypeVar("_Value")


class _Call(NamedTuple):
    work: Callable[[sqlite3.Connection], Any]
    future: asyncio.Future[Any]


class _Failure(NamedTuple):
    error: Exception


class BatchingConnection:
    def __init__(self, connection: sqlite3.Connection, path: Path) -> None:
        self._connection = connection
        self._path = path
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="database")
        self._queued: list[_Call] = []
        self._is_busy = False
        self._is_next_batch_due = False

    async def run(
        self, work: Callable[[sqlite3.Connection], _Value], may_wait_ms: int = 0
    ) -> _Value:
        """`work` must touch only the database: it runs again if another call in its batch fails."""
        loop = asyncio.get_running_loop()
        future: asyncio.Future[_Value] = loop.create_future()
        self._queued.append(_Call(work, future))
        if not may_wait_ms:
            self._start_batch()
        elif len(self._queued) == 1:
            loop.call_later(may_wait_ms / 1000, self._start_batch)
        return await future

    async def close(self) -> None:
        await self.run(lambda _sql: None)
        self._thread.shutdown()
        self._connection.close()

    def _start_batch(self) -> None:
        self._is_next_batch_due = self._is_busy
        if self._queued and not self._is_busy:
            calls, self._queued, self._is_busy = self._queued, [], True
            loop = asyncio.get_running_loop()
            self._thread.submit(
                lambda: loop.call_soon_threadsafe(self._finish_batch, calls, self._transact(calls))
            )

    def _finish_batch(self, calls: list[_Call], results: list[Any]) -> None:
        self._is_busy = False
        if self._is_next_batch_due:
            self._start_batch()
        for (_, future), result in zip(calls, results, strict=True):
            if future.cancelled():
                continue
            if isinstance(result, _Failure):
                future.set_exception(result.error)
            else:
                future.set_result(result)

    def _transact(self, calls: list[_Call]) -> list[Any]:
        try:
            with self._connection:
                return [call.work(self._connection) for call in calls]
        except Exception as error:  # noqa: BLE001 (it is raised where the call was made)
            if len(calls) > 1:
                return [self._transact([call])[0] for call in calls]
            if isinstance(error, sqlite3.Error) and is_damage(error):
                mark_suspect(self._path)
            return [_Failure(error)]
