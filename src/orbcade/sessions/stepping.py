"""Replaying stored games on the event loop, in slices, so that nobody else waits."""

import contextlib
from collections.abc import AsyncIterator, Iterable, Sequence
from typing import Any

from orbcade.core.clock import Clock
from orbcade.core.errors import OrbcadeError
from orbcade.core.moves import Event, Move
from orbcade.core.timeline import Timeline, replay, unplayable
from orbcade.sessions.context import Context
from orbcade.sessions.pacing import Slices, current_sender
from orbcade.sessions.packed_moves import PackedMoves, unpack
from orbcade.sessions.summary import GameSummary

LARGE_GAME_BYTES = 100_000


def after(timeline: Timeline[Any], move: Move) -> tuple[Timeline[Any], Sequence[Event]]:
    try:
        return timeline.after(move)
    except OrbcadeError as error:
        raise unplayable(timeline.length + 1, error) from error


async def after_all(timeline: Timeline[Any], moves: Iterable[Move], clock: Clock) -> Timeline[Any]:
    slices = Slices(clock)
    for move in moves:
        timeline, _ = after(timeline, move)
        if slices.is_spent():
            await slices.pause()
    return timeline


def opening_of(context: Context, summary: GameSummary) -> Timeline[Any]:
    """A stored game before its first move, under the rules that it was played by."""
    return replay(context.games[summary.game], summary.record())


@contextlib.asynccontextmanager
async def stored_moves(context: Context, game_id: str) -> AsyncIterator[PackedMoves]:
    """A sender holds one large game's moves at a time."""
    is_large = await context.store.games.size(game_id) > LARGE_GAME_BYTES
    async with current_sender.get().one_at_a_time() if is_large else contextlib.nullcontext():
        yield await context.store.games.moves(game_id)


async def load_timeline(context: Context, summary: GameSummary) -> Timeline[Any]:
    async with stored_moves(context, summary.id) as moves:
        return await after_all(opening_of(context, summary), unpack(moves), context.clock)
