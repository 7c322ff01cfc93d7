"""Clocks that a test controls."""

from datetime import timedelta

from orbcade.core.system_clock import SystemClock


class DatedClock(SystemClock):
    """Real timers, under a date that a test sets. Each reading is a millisecond after the last."""

    def __init__(self, now):
        self.now = now

    def unix_ms(self):
        reading, self.now = self.now, self.now + timedelta(milliseconds=1)
        return round(reading.timestamp() * 1000)
