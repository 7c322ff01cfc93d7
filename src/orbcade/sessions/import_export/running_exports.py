"""Exports that are being downloaded. An import, erase or merge would leave them partial."""

import asyncio
import contextlib
from collections.abc import Iterator
from dataclasses import dataclass, field

from orbcade.core.clock import Clock
from orbcade.sessions.timing import Timer

STALLED_MS = 30_000


@dataclass(eq=False, slots=True)
class RunningExport:
    profile: int
    pieces_sent: int = 0
    is_over: bool = False
    """It has ended, or was given up on."""
    wake: asyncio.Event = field(default_factory=asyncio.Event)

    async def wake_waiter(self) -> None:
        self.wake.set()


class RunningExports:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._running: set[RunningExport] = set()

    @contextlib.contextmanager
    def running(self, profile: int) -> Iterator[RunningExport]:
        export = RunningExport(profile)
        self._running.add(export)
        try:
            yield export
        finally:
            self._end(export)

    async def wait_for(self, profile: int) -> None:
        """Until each of its exports has ended, or has stalled and is given up on."""
        timer = Timer(self._clock)
        for export in [each for each in self._running if each.profile == profile]:
            while not export.is_over:
                sent = export.pieces_sent
                export.wake.clear()
                timer.schedule(STALLED_MS, export.wake_waiter)
                try:
                    await export.wake.wait()
                finally:
                    timer.cancel()
                if export.pieces_sent == sent:
                    self._end(export)

    def _end(self, export: RunningExport) -> None:
        self._running.discard(export)
        export.is_over = True
        export.wake.set()
