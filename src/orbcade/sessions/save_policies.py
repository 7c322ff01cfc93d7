"""When a game's moves are stored."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Any, Protocol

from orbcade.core.moves import Event, Move
from orbcade.core.timeline import Timeline
from orbcade.sessions.context import Context
from orbcade.sessions.summary import GameSummary
from orbcade.sessions.timing import Stopwatch

GROUP_COMMIT_MS = 50
"""How long a save in mid-play may wait to share a transaction with other games' saves."""


class SavePolicy(Protocol):
    @property
    def has_unsaved_moves(self) -> bool: ...

    async def add(self, move: Move, after: Timeline[Any], events: Sequence[Event]) -> bool:
        """Take a move, and return whether to flush soon. If this raises, the move is not made."""

    async def flush(self, play_time: Stopwatch) -> int | None:
        """Store what is not stored yet. Returns the turn to acknowledge, if one is owed.

        Calls do not overlap.
        """


class WriteThrough:
    """Each move is stored before it is made, so the reply to it is its acknowledgement."""

    has_unsaved_moves = False

    def __init__(self, context: Context, summary: GameSummary, timeline: Timeline[Any]) -> None:
        self._context = context
        self._summary = summary
        self._stored = timeline
        self._lock = asyncio.Lock()

    async def add(self, move: Move, after: Timeline[Any], events: Sequence[Event]) -> bool:
        async with self._lock:
            await self._write(after, move.at, (move,))
        return False

    async def flush(self, play_time: Stopwatch) -> None:
        async with self._lock:
            if self._stored.outcome is None:
                await self._write(self._stored, play_time.elapsed_ms(), ())

    async def _write(self, timeline: Timeline[Any], clock_ms: int, moves: Sequence[Move]) -> None:
        summary = self._summary.advanced_to(timeline, clock_ms, self._context.clock.unix_ms())
        await self._context.store.games.advance(summary, self._stored.length, moves)
        self._stored = timeline


class WriteBehind:
    """Play never waits for the disk. Moves are stored in batches, at each `save_on` event."""

    def __init__(
        self,
        context: Context,
        summary: GameSummary,
        timeline: Timeline[Any],
        copies_of: Callable[[GameSummary], Sequence[GameSummary]] | None = None,
    ) -> None:
        """For a room's round, `copies_of` gives the copies that replace it once it is over."""
        real_time = timeline.game.manifest.real_time
        self._save_on = real_time.save_on if real_time else ()
        self._context = context
        self._summary = summary
        self._copies_of = copies_of
        self._latest = timeline
        self._unsaved: list[Move] = []

    @property
    def has_unsaved_moves(self) -> bool:
        return bool(self._unsaved)

    async def add(self, move: Move, after: Timeline[Any], events: Sequence[Event]) -> bool:
        self._unsaved.append(move)
        self._latest = after
        return after.outcome is not None or any(event["type"] in self._save_on for event in events)

    async def flush(self, play_time: Stopwatch) -> int | None:
        moves, timeline = tuple(self._unsaved), self._latest
        # An unfinished game's clock moves on even when its record does not.
        if not moves and timeline.outcome:
            return None
        games, now = self._context.store.games, self._context.clock.unix_ms()
        summary = self._summary.advanced_to(timeline, play_time.elapsed_ms(), now)
        first = timeline.length - len(moves)
        if summary.result and self._copies_of:
            await games.finish_round(summary, first, moves, self._copies_of(summary))
        else:
            may_wait_ms = GROUP_COMMIT_MS if play_time.running else 0
            await games.advance(summary, first, moves, may_wait_ms=may_wait_ms)
        del self._unsaved[: len(moves)]
        return timeline.turn
