"""Replaying stored games on the event loop, a moment at a time, so that nobody else waits."""

import asyncio
import time
from collections.abc import AsyncIterator, Iterable, Sequence
from typing import Any

from orbcade.core.errors import OrbcadeError
from orbcade.core.moves import Event, Move
from orbcade.core.timeline import Timeline, unplayable

# A thread would be simpler, but takes the interpreter for 5 ms at each of the loop's system calls.
_SLICE_SECONDS = 0.002


async def steps(
    timeline: Timeline[Any], moves: Iterable[Move]
) -> AsyncIterator[tuple[Move, Sequence[Event], Timeline[Any]]]:
    give_way_at = time.perf_counter() + _SLICE_SECONDS
    for move in moves:
        try:
            timeline, events = timeline.after(move)
        except OrbcadeError as error:
            raise unplayable(timeline.length + 1, error) from error
        yield move, events, timeline
        if time.perf_counter() > give_way_at:
            await asyncio.sleep(0)
            give_way_at = time.perf_counter() + _SLICE_SECONDS


async def after_all(timeline: Timeline[Any], moves: Iterable[Move]) -> Timeline[Any]:
    last = timeline
    async for _move, _events, reached in steps(timeline, moves):
        last = reached
    return last
