"""The time of play, which stands still while nobody is playing."""

import time


class PlayClock:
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


def unix_ms() -> int:
    return time.time_ns() // 1_000_000
