"""The machine's own time, and the running event loop's timers."""

import asyncio
import time
from collections.abc import Callable

from orbcade.core.clock import Scheduled


class SystemClock:
    def unix_ms(self) -> int:
        return time.time_ns() // 1_000_000

    def monotonic_ms(self) -> int:
        return time.monotonic_ns() // 1_000_000

    def call_later(self, delay_ms: int, callback: Callable[[], None]) -> Scheduled:
        return asyncio.get_running_loop().call_later(delay_ms / 1000, callback)
