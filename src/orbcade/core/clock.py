"""The clock that the sessions are handed, so that a test can hand them another."""

from collections.abc import Callable
from typing import Protocol


class Scheduled(Protocol):
    def cancel(self) -> None: ...


class Clock(Protocol):
    def unix_ms(self) -> int: ...

    def monotonic_ms(self) -> int:
        """For durations: it never jumps, and its zero means nothing."""

    def call_later(self, delay_ms: int, callback: Callable[[], None]) -> Scheduled: ...
