"""Stopping a database call that turns out too long for the event loop, to run it on a thread."""

import sqlite3
from collections.abc import Callable
from contextvars import ContextVar
from typing import TypeVar

from orbcade.storage.opening import SqliteConnection

_Value = TypeVar("_Value")

MOST_BYTES = 100_000
"""Of rows handled. It stands for about a millisecond, as does `_MOST_STEPS`."""

_MOST_STEPS = 20_000
_STEPS_A_CHECK = 1000


class TooLongError(Exception):
    pass


class _Allowance:
    __slots__ = ("bytes_left", "steps_left")

    def __init__(self) -> None:
        self.bytes_left, self.steps_left = MOST_BYTES, _MOST_STEPS

    def is_out_of_steps(self) -> bool:
        self.steps_left -= _STEPS_A_CHECK
        return self.steps_left < 0


_allowance: ContextVar[_Allowance | None] = ContextVar("allowance", default=None)


def count_bytes(size: int) -> None:
    """Call it before handling that much data. SQLite counts its own steps, but not their size."""
    if allowance := _allowance.get():
        allowance.bytes_left -= size
        if allowance.bytes_left < 0:
            raise TooLongError


def bounded(sql: SqliteConnection, work: Callable[[SqliteConnection], _Value]) -> _Value:
    """If this raises `TooLongError`, the transaction must be rolled back."""
    allowance = _Allowance()
    token = _allowance.set(allowance)
    sql.set_progress_handler(allowance.is_out_of_steps, _STEPS_A_CHECK)
    try:
        return work(sql)
    except sqlite3.OperationalError:
        if allowance.steps_left < 0:
            raise TooLongError from None
        raise
    finally:
        sql.set_progress_handler(None, 0)
        _allowance.reset(token)
