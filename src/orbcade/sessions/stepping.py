"""Replaying stored games on the event loop, in slices, so that nobody else waits."""

import asyncio
from collections.abc import AsyncIterator, Iterable, Sequence
from typing import Any

from orbcade.core.clock import Clock
from orbcade.core.errors import OrbcadeError
from orbcade.core.moves import Event, Move
from orbcade.core.timeline import Timeline, replay, unplayable
from orbcade.sessions.context import Context
from orbcade.sessions.packed_moves import unpack
from orbcade.sessions.summary import GameSummary

# A thread would be simpler, but takes the interpreter for 5 ms at each of the loop's system calls.
_SLICE_MS = 2


async def steps(
    timeline: Timeline[Any], moves: Iterable[Move], clock: Clock
) -> AsyncIterator[tuple[Move, Sequence[Event], Timeline[Any]]]:
    yield_at = clock.monotonic_ms() + _SLICE_MS
    for move in moves:
        try:
            timeline, events = timeline.after(move)
        except OrbcadeError as error:
            raise unplayable(timeline.length + 1, error) from error
        yield move, events, timeline
        if clock.monotonic_ms() >= yield_at:
            await asyncio.sleep(0)
            yield_at = clock.monotonic_ms() + _SLICE_MS


async def after_all(timeline: Timeline[Any], moves: Iterable[Move], clock: Clock) -> Timeline[Any]:
    last = timeline
    async for _move, _events, reached in steps(timeline, moves, clock):
        last = reached
    return last


def opening_of(context: Context, summary: GameSummary) -> Timeline[Any]:
    """A stored game before its first move, under the rules that it was played by."""
    return replay(context.games[summary.game], summary.record())


async def load_timeline(context: Context, summary: GameSummary) -> Timeline[Any]:
    moves = unpack(await context.store.games.moves(summary.id))
    return await after_all(opening_of(context, summary), moves, context.clock)
