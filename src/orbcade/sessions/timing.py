"""Stopwatches and timers."""

import asyncio
from collections.abc import Callable, Coroutine

from orbcade.core.clock import Clock, Scheduled
from orbcade.sessions.pacing import current_sender

_background_tasks: set[asyncio.Task[None]] = set()


def run_in_background(work: Coroutine[None, None, None]) -> asyncio.Task[None]:
    """The event loop holds tasks only weakly, so this holds each until it ends."""
    task = asyncio.create_task(current_sender.get().metered(work))
    _background_tasks.add(task)
    task.add_done_callback(_background_tasks.discard)
    return task


class Stopwatch:
    """Adds up the time for which it has been running."""

    def __init__(self, clock: Clock, elapsed_ms: int = 0) -> None:
        self._clock = clock
        self._banked_ms = elapsed_ms
        self._started_at = 0
        self.running = False

    def elapsed_ms(self) -> int:
        if not self.running:
            return self._banked_ms
        return self._banked_ms + self._clock.monotonic_ms() - self._started_at

    def start(self) -> None:
        if not self.running:
            self._started_at, self.running = self._clock.monotonic_ms(), True

    def stop(self) -> None:
        self._banked_ms, self.running = self.elapsed_ms(), False

    def reset(self, elapsed_ms: int = 0) -> None:
        self._banked_ms, self.running = elapsed_ms, False


class Timer:
    """Runs an action once, at the earliest of the times that it was scheduled for.

    It holds the action only while it waits, so an idle timer keeps its owner in no reference cycle.
    """

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._scheduled: Scheduled | None = None
        self._due = 0

    def schedule(self, delay_ms: int, action: Callable[[], Coroutine[None, None, None]]) -> None:
        due = self._clock.monotonic_ms() + delay_ms
        if self._scheduled is not None and due >= self._due:
            return

        def fire() -> None:
            self._scheduled = None
            run_in_background(action())

        self.cancel()
        self._scheduled, self._due = self._clock.call_later(delay_ms, fire), due

    def cancel(self) -> None:
        if self._scheduled is not None:
            self._scheduled.cancel()
            self._scheduled = None
