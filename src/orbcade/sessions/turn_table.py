"""A turn-based game: the server times each move, and stores it before anyone hears of it."""

from collections.abc import Sequence
from typing import Any

from orbcade.core.moves import Event, Move
from orbcade.core.timeline import Timeline
from orbcade.protocol.errors import RequestError, StoreError
from orbcade.sessions.game_session import Tab, Table


class TurnTable(Table):
    async def move(self, tab: Tab, text: str, turn: int) -> None:
        """`turn` is how many moves the sender has seen, so a stale or repeated one is refused."""
        async with self._one_move_at_a_time:
            if turn != self._timeline.turn:
                raise RequestError("stale_move", "The game has moved on in another tab.")
            self.resume(tab)
            await self._play(Move(text, self._stamp()))
        self._wake_referee()

    async def save(self) -> None:
        async with self._one_move_at_a_time:
            if not self._is_open:
                return
            try:
                await self._store.save(self._summary.at(self._timeline, self._clock.now()), 0, ())
            except StoreError as error:
                self._tell_all("problem", **error.described())

    async def _keep(self, move: Move, after: Timeline[Any], events: Sequence[Event]) -> None:
        await self._store.save(self._summary.at(after, move.at), after.length - 1, (move,))
