"""Telling time, and waking up."""

import asyncio
import time
from collections.abc import Callable, Coroutine


class PlayClock:
    """The time of play, which stands still while nobody is playing."""

    def __init__(self, elapsed_ms: int) -> None:
        self._banked_ms = elapsed_ms
        self._started_ns: int | None = None

    @property
    def running(self) -> bool:
        return self._started_ns is not None

    def now(self) -> int:
        if self._started_ns is None:
            return self._banked_ms
        return self._banked_ms + (time.monotonic_ns() - self._started_ns) // 1_000_000

    def start(self) -> None:
        if self._started_ns is None:
            self._started_ns = time.monotonic_ns()

    def stop(self) -> None:
        self._banked_ms = self.now()
        self._started_ns = None


class Absence(PlayClock):
    """Time spent away, in all."""

    def __init__(self) -> None:
        super().__init__(0)
        self._at_least = 0

    def begin(self, least_ms: int) -> None:
        """This spell counts for `least_ms` even if it ends sooner."""
        if not self.running:
            self._at_least = self.now() + least_ms
            self.start()

    def end(self) -> None:
        self.stop()
        self._banked_ms = max(self._banked_ms, self._at_least)


class Alarm:
    """Runs a coroutine at the earliest of the times that it was set for."""

    def __init__(self, action: Callable[[], Coroutine[None, None, None]]) -> None:
        self._action: Callable[[], Coroutine[None, None, None]] | None = action
        self._timer: asyncio.TimerHandle | None = None
        self._due = 0.0
        self._running: set[asyncio.Task[None]] = set()

    def ring_within(self, delay_ms: int) -> None:
        loop = asyncio.get_running_loop()
        due = loop.time() + delay_ms / 1000
        if self._timer is None or due < self._due - 0.001:
            self.cancel()
            self._timer, self._due = loop.call_at(due, self._ring), due

    def cancel(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def retire(self) -> None:
        """Ring no more, and let go of the owner, which only a full collection could free."""
        self.cancel()
        self._action = None

    def _ring(self) -> None:
        self._timer = None
        if self._action is None:
            return
        task = asyncio.create_task(self._action())
        self._running.add(task)
        task.add_done_callback(self._running.discard)


def unix_ms() -> int:
    return time.time_ns() // 1_000_000
