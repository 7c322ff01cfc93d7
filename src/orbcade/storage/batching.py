"""A connection, and the thread that uses it.

Each trip to the thread costs more than a small write does, so calls that wait together make the
trip together, and share a commit.
"""

import asyncio
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from orbcade.storage.opening import is_damage, mark_suspect

_Result = TypeVar("_Result")


class _Call(NamedTuple):
    work: Callable[[sqlite3.Connection], Any]
    answer: asyncio.Future[Any]


class _Failure(NamedTuple):
    error: Exception


class Line:
    def __init__(self, connection: sqlite3.Connection, path: Path) -> None:
        self._connection = connection
        self._path = path
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="database")
        self._waiting: list[_Call] = []
        self._is_away = False
        self._is_wanted = False

    async def run(self, work: Callable[[sqlite3.Connection], _Result], wait_ms: int = 0) -> _Result:
        """`work` must touch only the database: it runs again if another call on its trip fails."""
        loop = asyncio.get_running_loop()
        answer: asyncio.Future[_Result] = loop.create_future()
        self._waiting.append(_Call(work, answer))
        if not wait_ms:
            self._set_off()
        elif len(self._waiting) == 1:
            loop.call_later(wait_ms / 1000, self._set_off)
        return await answer

    async def close(self) -> None:
        await self.run(lambda _sql: None)
        self._thread.shutdown()
        self._connection.close()

    def _set_off(self) -> None:
        self._is_wanted = self._is_away
        if self._waiting and not self._is_away:
            calls, self._waiting, self._is_away = self._waiting, [], True
            loop = asyncio.get_running_loop()
            self._thread.submit(
                lambda: loop.call_soon_threadsafe(self._return, calls, self._transact(calls))
            )

    def _return(self, calls: list[_Call], results: list[Any]) -> None:
        self._is_away = False
        if self._is_wanted:
            self._set_off()
        for (_, answer), result in zip(calls, results, strict=True):
            if answer.cancelled():
                continue
            if isinstance(result, _Failure):
                answer.set_exception(result.error)
            else:
                answer.set_result(result)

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
