"""Clocks that a test controls."""

from dataclasses import dataclass
from datetime import timedelta

from orbcade.core.system_clock import SystemClock


class DatedClock(SystemClock):
    """Real timers, under a date that a test sets. Each reading is a millisecond after the last."""

    def __init__(self, now):
        self.now = now

    def unix_ms(self):
        reading, self.now = self.now, self.now + timedelta(milliseconds=1)
        return round(reading.timestamp() * 1000)


@dataclass(eq=False)
class _Scheduled:
    due: int
    callback: object
    queue: list

    def cancel(self):
        self.queue.remove(self)


class ManualClock:
    """Time stands still until a test moves it."""

    def __init__(self, now):
        self.elapsed_ms = 0
        self._began_ms = round(now.timestamp() * 1000)
        self._queue = []

    def unix_ms(self):
        return self._began_ms + self.elapsed_ms

    def monotonic_ms(self):
        return self.elapsed_ms

    def call_later(self, delay_ms, callback):
        self._queue.append(_Scheduled(self.elapsed_ms + delay_ms, callback, self._queue))
        return self._queue[-1]

    def fire_next(self, until_ms):
        """Move on to the first timer that is due by then, if there is one, and fire it."""
        first = min(self._queue, key=lambda scheduled: scheduled.due, default=None)
        if first is None or first.due > until_ms:
            return False
        first.cancel()
        self.elapsed_ms = max(self.elapsed_ms, first.due)
        first.callback()
        return True
