"""Sharing the event loop. Work is charged to whoever asked for it, and long work comes in slices.

Each task knows its sender through a context variable, which the tasks and timers that it starts
inherit. A server gives each network address a `Sender` that meters it. The owner has none.
"""

import asyncio
import contextlib
from collections.abc import Coroutine
from contextlib import AbstractAsyncContextManager
from contextvars import ContextVar
from typing import Any, TypeVar

from orbcade.core.clock import Clock

_Result = TypeVar("_Result")


class Sender:
    """As it stands, one who is not metered."""

    address: str | None = None
    slice_ms = 4

    def metered(self, work: Coroutine[Any, Any, _Result]) -> Coroutine[Any, Any, _Result]:
        """The same work, with its CPU time charged."""
        return work

    def charge(self, seconds: float) -> None:
        """For work that was done elsewhere, as on a database thread."""

    def must_wait(self) -> bool:
        """Whether this sender has had more than its share."""
        return False

    async def wait_for_turn(self) -> None:
        """Returns at once, unless it must wait."""

    def one_at_a_time(self) -> AbstractAsyncContextManager[object]:
        """Around work that holds much memory. It cannot be nested."""
        return contextlib.nullcontext()


UNMETERED = Sender()

current_sender = ContextVar("current_sender", default=UNMETERED)


async def pause() -> None:
    """Between two slices of work."""
    await asyncio.sleep(0)
    await current_sender.get().wait_for_turn()


class Slices:
    """For a loop of short steps: `if slices.is_spent(): await slices.pause()`.

    A thread would be simpler, but would fight the event loop for the interpreter.
    """

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._slice_ms = current_sender.get().slice_ms
        self._ends_at = clock.monotonic_ms() + self._slice_ms

    def is_spent(self) -> bool:
        return self._clock.monotonic_ms() >= self._ends_at

    async def pause(self) -> None:
        await pause()
        self._ends_at = self._clock.monotonic_ms() + self._slice_ms
