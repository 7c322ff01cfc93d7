"""A real-time game: the page times its inputs, and the disk catches up in the background."""

import asyncio
from collections import deque
from collections.abc import Sequence
from sqlite3 import Connection
from typing import Any

from orbcade.core.errors import OrbcadeError
from orbcade.core.moves import Event, Move
from orbcade.core.timeline import Timeline
from orbcade.protocol.errors import RequestError, StoreError
from orbcade.server.process_pool import Workers
from orbcade.sessions.clock import Alarm
from orbcade.sessions.game_session import Tab, Table
from orbcade.sessions.summary import Summary
from orbcade.storage import rows
from orbcade.storage.games import Store

MAX_LEAD_MS = 2000
MAX_HELD_INPUTS = 256
SAVE_WITHIN_MS = 50


class RealTimeTable(Table):
    def __init__(
        self, summary: Summary, timeline: Timeline[Any], store: Store, workers: Workers
    ) -> None:
        super().__init__(summary, timeline, store, workers)
        real_time = self._game.manifest.real_time
        self._save_on = real_time.save_on if real_time else ()
        self._held: deque[tuple[Tab, Move]] = deque()
        self._unsaved: list[Move] = []
        self._changed_since_save = self._is_open
        self._one_save_at_a_time = asyncio.Lock()
        self._save_soon = Alarm(self.save)

    def resume(self, tab: Tab) -> None:
        """Only one tab steers. The one that asks takes over from any other."""
        for other in self._playing - {tab}:
            self._playing.discard(other)
            self._tell(other, "paused")
        self._held.clear()
        super().resume(tab)

    async def input(self, tab: Tab, move: Move) -> None:
        """Make a move once the clock reaches its time, so that no field runs ahead."""
        if tab not in self._playing:
            # Inputs already on their way when a game pauses or ends are nobody's mistake.
            return
        if move.seat not in self._seats_of(tab):
            raise RequestError("not_your_seat", "Seat {seat} is not yours.", seat=move.seat)
        if move.at > self._clock.now() + MAX_LEAD_MS or len(self._held) >= MAX_HELD_INPUTS:
            raise RequestError("input_ahead", "That input is too far ahead of the clock.")
        self._held.append((tab, move))
        await self._attend()

    async def save(self) -> None:
        async with self._one_save_at_a_time:
            if self._closed or not self._changed_since_save:
                return
            moves, timeline = tuple(self._unsaved), self._timeline
            summary = self._summary.at(timeline, self._clock.now())
            try:
                await self._store_moves(summary, timeline.length - len(moves), moves)
            except StoreError as error:
                self._tell_all("problem", **error.described())
                return
            del self._unsaved[: len(moves)]
            # An open game's clock moves on even when its record does not.
            self._changed_since_save = bool(self._unsaved) or self._is_open
            self._tell_all("saved", turn=timeline.turn)

    async def _store_moves(self, summary: Summary, first: int, moves: Sequence[Move]) -> None:
        await self._store.database.write(
            lambda sql: self._write(sql, summary, first, moves),
            wait_ms=SAVE_WITHIN_MS if self._clock.running else 0,
        )

    def _write(self, sql: Connection, summary: Summary, first: int, moves: Sequence[Move]) -> None:
        rows.advance_game(sql, summary, first, moves)

    async def _keep(self, move: Move, after: Timeline[Any], events: Sequence[Event]) -> None:
        self._unsaved.append(move)
        self._changed_since_save = True
        if after.outcome or any(event["type"] in self._save_on for event in events):
            self._save_soon.ring_within(0)

    async def _shut(self) -> None:
        await super()._shut()
        self._save_soon.retire()

    async def _release_inputs(self) -> None:
        while self._clock.running and self._held and self._held[0][1].at <= self._clock.now():
            tab, move = self._held.popleft()
            try:
                await self._play(move)
            except OrbcadeError as error:
                self._tell(tab, "refused", move=move._asdict(), **error.described())

    async def _make_due_moves(self) -> None:
        await self._release_inputs()
        await super()._make_due_moves()

    def _next_wake(self) -> int | None:
        times = (super()._next_wake(), self._held[0][1].at if self._held else None)
        return min((time for time in times if time is not None), default=None)

    def _stamp(self) -> int:
        return self._clock.now()
