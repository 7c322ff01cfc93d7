"""One round in a room. The room, not a tab, starts and stops its clock."""

from collections.abc import Callable, Mapping, Sequence
from sqlite3 import Connection
from typing import Any

from msgspec.structs import replace

from orbcade.core.moves import HOUSE, Move, Outcome
from orbcade.core.timeline import Timeline
from orbcade.protocol.errors import RequestError
from orbcade.server.process_pool import Workers
from orbcade.sessions.game_session import Tab
from orbcade.sessions.real_time_table import RealTimeTable
from orbcade.sessions.rooms.seats import Seating
from orbcade.sessions.summary import Summary
from orbcade.storage import rows, totals
from orbcade.storage.games import Store


class RoundTable(RealTimeTable):
    def __init__(
        self,
        summary: Summary,
        timeline: Timeline[Any],
        store: Store,
        workers: Workers,
        *,
        code: str,
        seating: Seating,
        on_stop: Callable[[], None],
    ) -> None:
        super().__init__(summary, timeline, store, workers)
        self.tabs = seating.tabs
        self._code = code
        self._seating = seating
        self._on_stop = on_stop
        rooms = self._game.manifest.rooms
        self._has_one_view = rooms is not None and rooms.one_view
        self._people_by_seat = [player.person for _, player in seating]

    @property
    def outcome(self) -> Outcome | None:
        return self._outcome

    @property
    def running(self) -> bool:
        return self._clock.running

    def snapshot(self, tab: Tab) -> dict[str, object]:
        names = [person.nickname for person in self._people_by_seat]
        return super().snapshot(tab) | {"room": self._code, "playing": self.running, "names": names}

    def show(self, tab: Tab) -> None:
        self._tell(tab, "snapshot", **self.snapshot(tab))

    def run(self) -> None:
        self._playing.update(player.tab for _, player in self._seating if player.tab)
        self._clock.start()
        self._wake_referee()
        self._show_all()

    def freeze(self) -> None:
        if self.running:
            self._stop()
            self._held.clear()
            self._save_soon.ring_within(0)
            self._show_all()

    async def forfeit(self, seat: int) -> None:
        async with self._one_move_at_a_time:
            if self._is_open:
                await self._play(Move(f"forfeit {seat}", self._clock.now(), HOUSE))

    def kept_as(self, seat: int) -> str:
        """The ID of the finished round in the profile of whoever had that seat.

        No record's ID holds a dot, so no import can take this one first.
        """
        profiles = [person.profile for person in self._people_by_seat]
        return f"{self.id}.{profiles.index(profiles[seat])}"

    def resume(self, tab: Tab) -> None:
        pass

    async def pause(self, tab: Tab) -> None:
        pass

    async def advise(self, name: str, args: Mapping[str, object]) -> object:
        raise RequestError("no_hints_in_room", "There are no hints in a room.")

    def _seats_of(self, tab: Tab) -> tuple[int, ...]:
        seat = self._seating.seat_of(tab)
        return () if seat is None else (seat,)

    def _viewpoint_of(self, tab: Tab) -> int:
        return 0 if self._has_one_view else super()._viewpoint_of(tab)

    def _show_all(self) -> None:
        for tab in self.tabs:
            self.show(tab)

    def _stop(self) -> None:
        super()._stop()
        self._on_stop()

    def _write(self, sql: Connection, summary: Summary, first: int, moves: Sequence[Move]) -> None:
        super()._write(sql, summary, first, moves)
        if summary.result:
            self._hand_out(sql, summary)

    def _hand_out(self, sql: Connection, summary: Summary) -> None:
        """Replace the room's one copy with one for each profile that played."""
        batch = rows.packed_moves(sql, self.id)
        sql.execute("DELETE FROM games WHERE id = ?", (self.id,))
        for seat, person in enumerate(self._people_by_seat):
            own = replace(
                summary.for_room_seat(seat), id=self.kept_as(seat), profile=person.profile
            )
            if rows.summary_by_id(sql, own.id) is None:
                rows.insert_game(sql, own, batch)
                totals.count_in(sql, own)
