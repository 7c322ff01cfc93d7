"""A rated match between its rounds. Nobody presses Ready, so nobody can stall it."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from orbcade.core.glicko import Rating
from orbcade.protocol.replies import RatingInfo
from orbcade.sessions.context import Context
from orbcade.sessions.rooms.record import RoomRecord
from orbcade.sessions.rooms.seats import RoomSeats
from orbcade.sessions.timing import Stopwatch


class Step(NamedTuple):
    deals: bool = False
    wait_ms: int | None = None
    """When to ask again, if that needs no other event."""


class RatedMatch:
    def __init__(self, context: Context, record: RoomRecord, seats: RoomSeats) -> None:
        self._context = context
        self._record = record
        self._seats = seats
        self._break = Stopwatch(context.clock)
        self.has_lapsed = False

    def reopen(self, last_played_at: int) -> None:
        context = self._context
        outage_ms = context.clock.unix_ms() - last_played_at
        self.has_lapsed = self._record.has_begun and outage_ms > context.limits.rated_outage_ms

    async def step(self) -> Step:
        record, rated = self._record, self._record.rated
        assert rated is not None
        if rated.is_settled:
            return Step()
        if not rated.has_begun and not all(player.present for _, player in self._seats):
            return await self._wait_for_arrivals()
        rated.has_begun = True
        last = record.last_round
        if record.leader_at_target is not None or (last and last.by_forfeit):
            await self._settle(last.winner if last and not last.both_left else None)
            return Step()
        stayers = [seat for seat, player in self._seats if not player.has_quit]
        if self.has_lapsed or len(stayers) < 2:
            await self._settle(stayers[0] if len(stayers) == 1 else None)
            return Step()
        self._break.start()
        if (left_ms := self._context.limits.rated_break_ms - self._break.elapsed_ms()) > 0:
            return Step(wait_ms=left_ms)
        self._break.reset()
        for _, player in self._seats:
            player.absence.clear()
        return Step(deals=True)

    async def _wait_for_arrivals(self) -> Step:
        """A match that one of them never came to is called off."""
        absent = [player for _, player in self._seats if not player.present]
        for player in absent:
            player.absence.begin()
        left_ms = self._context.limits.absence_ms - max(each.absence.total_ms() for each in absent)
        if left_ms >= 0 and not any(player.has_quit for player in absent):
            return Step(wait_ms=left_ms + 1)
        await self._settle(None, no_shows=[player.member.profile for player in absent])
        return Step()

    async def _settle(self, winner: int | None, no_shows: Sequence[int] = ()) -> None:
        """The ratings and the room are stored together, so a match is rated exactly once."""
        record, rated = replace(self._record, people=self._seats.members), self._record.rated
        assert rated is not None

        def settled(before: Sequence[Rating], after: Sequence[Rating]) -> RoomRecord:
            ratings = [
                RatingInfo.of(new, change=round(new.value) - round(old.value))
                for old, new in zip(before, after, strict=True)
            ]
            return replace(
                record, rated=replace(rated, ratings=ratings, is_settled=True, winner=winner)
            )

        now = self._context.clock.unix_ms()
        barred_until = dict.fromkeys(no_shows, now + self._context.limits.no_show_bar_ms)
        ratings = self._context.store.ratings
        rated_winner = None if rated.is_repeat else winner
        stored = await ratings.settle(record, rated_winner, settled, now, barred_until)
        self._record.rated = stored.rated
