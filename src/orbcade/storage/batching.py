"""The connection that writes. Queued calls share one transaction (group commit).

Handing a move to a thread costs several times what storing it does, and each of its statements
then waits for the interpreter. So a short call runs on the event loop, where a commit only appends
to the log and waits for no disk. A call that proves long is undone and runs again on a thread, as
every call does while the disk is slow.
"""

import asyncio
import sqlite3
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from orbcade.sessions.pacing import Sender, current_sender
from orbcade.storage.bounds import TooLongError, bounded
from orbcade.storage.opening import SqliteConnection, is_damage, mark_suspect

_Value = TypeVar("_Value")

_CALLS_A_BATCH = 32
SLOW_DISK_SECONDS = 0.1
_ON_THE_THREAD_SECONDS = 1
_BUSY_MS = 5000


@dataclass(slots=True)
class _Call:
    work: Callable[[SqliteConnection], Any]
    future: asyncio.Future[Any]
    sender: Sender
    may_be_long: bool
    is_long: bool
    is_alone: bool


def _needs_thread(call: _Call, error: Exception) -> bool:
    is_locked = getattr(error, "sqlite_errorname", "").startswith("SQLITE_BUSY")
    return call.may_be_long and not call.is_long and (is_locked or isinstance(error, TooLongError))


class BatchingConnection:
    def __init__(self, connection: SqliteConnection, path: Path) -> None:
        self._connection = connection
        # The event loop must not wait for a lock that another program holds. The thread may.
        connection.execute("PRAGMA busy_timeout = 0")
        self._path = path
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="database")
        self._queued: deque[_Call] = deque()
        self._timer: asyncio.TimerHandle | None = None
        self._is_thread_busy = False
        self._disk_is_slow_until = 0.0

    @property
    def rows_changed(self) -> int:
        return self._connection.total_changes

    def run(
        self,
        work: Callable[[SqliteConnection], _Value],
        may_wait_ms: int = 0,
        *,
        may_be_long: bool = True,
        is_long: bool = False,
    ) -> asyncio.Future[_Value]:
        """`work` must touch only the database, since it may be undone and run again.

        Unless it may be long, it fails with `TooLongError` instead of going to the thread.
        """
        loop = asyncio.get_running_loop()
        call = _Call(
            work, loop.create_future(), current_sender.get(), may_be_long, is_long, is_long
        )
        self._queued.append(call)
        if not may_wait_ms:
            self._run_queued()
        elif self._timer is None:
            self._timer = loop.call_later(may_wait_ms / 1000, self._run_waiting)
        return call.future

    async def close(self) -> None:
        await self.run(lambda _sql: None)
        self._thread.shutdown()
        self._connection.close()

    def _run_waiting(self) -> None:
        self._timer = None
        self._run_queued()

    def _run_queued(self) -> None:
        while self._queued and not self._is_thread_busy:
            calls, began = self._next_batch(), time.monotonic()
            if calls[0].is_long or began < self._disk_is_slow_until:
                self._is_thread_busy = True
                self._thread.submit(self._transact_on_thread, calls)
                return
            outcome = self._transact(calls)
            if (ended := time.monotonic()) - began > SLOW_DISK_SECONDS:
                self._disk_is_slow_until = ended + _ON_THE_THREAD_SECONDS
            self._settle(calls, outcome)

    def _next_batch(self) -> list[_Call]:
        queued = self._queued
        calls = [queued.popleft()]
        while queued and len(calls) < _CALLS_A_BATCH:
            if calls[0].is_alone or queued[0].is_alone:
                break
            calls.append(queued.popleft())
        return calls

    def _transact(self, calls: list[_Call]) -> list[Any] | Exception:
        sql = self._connection
        try:
            with sql:
                return [
                    call.work(sql) if call.is_long else bounded(sql, call.work) for call in calls
                ]
        except Exception as error:  # noqa: BLE001 (it is raised where the call was made)
            if isinstance(error, sqlite3.Error) and is_damage(error):
                mark_suspect(self._path)
            return error

    def _transact_on_thread(self, calls: list[_Call]) -> None:
        began = time.thread_time()
        self._connection.execute(f"PRAGMA busy_timeout = {_BUSY_MS}")
        outcome = self._transact(calls)
        self._connection.execute("PRAGMA busy_timeout = 0")
        seconds = time.thread_time() - began

        def finish() -> None:
            self._is_thread_busy = False
            for call in calls:
                call.sender.charge(seconds / len(calls))
            self._settle(calls, outcome)
            self._run_queued()

        calls[0].future.get_loop().call_soon_threadsafe(finish)

    def _settle(self, calls: list[_Call], outcome: list[Any] | Exception) -> None:
        if isinstance(outcome, list):
            for call, result in zip(calls, outcome, strict=True):
                if not call.future.cancelled():
                    call.future.set_result(result)
        elif len(calls) > 1 or _needs_thread(calls[0], outcome):
            for call in reversed(calls):
                call.is_alone, call.is_long = True, len(calls) == 1
                self._queued.appendleft(call)
        elif not calls[0].future.cancelled():
            calls[0].future.set_exception(outcome)
