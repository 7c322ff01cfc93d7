"""A room: seats, readiness, and what happens when a player drops."""

import asyncio
import contextlib
import time
from collections.abc import Awaitable, Callable

from orbcade.core.errors import OrbcadeError
from orbcade.protocol.errors import LimitError, RequestError
from orbcade.protocol.requests import encode
from orbcade.sessions.clock import Absence, Alarm, PlayClock
from orbcade.sessions.game_session import Tab
from orbcade.sessions.limits import Limits
from orbcade.sessions.rooms.round_factory import Steward
from orbcade.sessions.rooms.round_table import RoundTable
from orbcade.sessions.rooms.seats import Charter, Person, Player, Seating


class Room:
    """Anything that happens only notes the fact and rings the alarm. `_review` does the rest."""

    def __init__(
        self,
        charter: Charter,
        steward: Steward,
        limits: Limits,
        vanish: Callable[["Room"], Awaitable[None]],
    ) -> None:
        self.code = charter.code
        self.round: RoundTable | None = None
        self._charter = charter
        self._steward = steward
        self._limits = limits
        self._vanish = vanish
        self._seating = Seating(charter.people)
        self._quitters: list[Player] = []
        self._winner: int | None = None
        self._by_forfeit = False
        self._countdown = PlayClock(0)
        self._emptiness = PlayClock(0)
        self._alarm = Alarm(self._review)
        self._watch = Alarm(self._notice_silence)
        self._reviewing = asyncio.Lock()
        self._closed = False

    async def open(self) -> None:
        """Take up the round that was under way when the server last stopped, if one was."""
        self.round = await self._steward.resume_round(self._charter, self._seating, self._changed)
        await self._steward.keep(self._charter)
        self._changed()

    async def close(self) -> None:
        self._closed = True
        if self.round:
            await self.round.close()

    def enter(self, tab: Tab, person: Person) -> None:
        seating = self._seating
        seat = seating.seat_for(tab, person)
        is_new_spectator = seat is None and tab not in seating.tabs
        if is_new_spectator and seating.spectators >= self._limits.spectators:
            raise LimitError("room_full", "That room is full.")
        if seat is not None:
            held = seating.seats[seat]
            displaced = held.tab if held else None
            if held is None:
                self._start_afresh()
            seating.sit(seat, tab, person)
            if held and displaced is not tab:
                self._interrupt(held)
                if self.round and displaced:
                    self.round.show(displaced)
        seating.tabs.add(tab)
        if self.round:
            self.round.show(tab)
        self._changed()

    def drop(self, tab: Tab) -> None:
        """The tab is gone, and its seat waits for it."""
        self._seating.tabs.discard(tab)
        if player := self._seating.player_at(tab):
            player.tab, player.ready = None, False
            self._interrupt(player)
        self._changed()

    def quit(self, tab: Tab) -> None:
        if player := self._seating.player_at(tab):
            self._quitters.append(player)
        self.drop(tab)

    def set_here(self, tab: Tab, *, here: bool) -> None:
        if player := self._seating.player_at(tab):
            player.hidden = not here
            if not here:
                self._interrupt(player)
            self._changed()

    def hear(self, tab: Tab) -> None:
        if player := self._seating.player_at(tab):
            player.heard_at = time.monotonic()
            if player.silent:
                player.silent = False
                self._changed()

    def set_ready(self, tab: Tab, *, ready: bool) -> None:
        player = self._seating.player_at(tab)
        if player is None:
            raise RequestError("not_seated", "Only the two players can start a round.")
        player.ready = ready and not self._in_round
        self._changed()

    def rename(self, tab: Tab, nickname: str) -> None:
        if player := self._seating.player_at(tab):
            player.person.nickname = nickname
            self._changed()

    def describe(self, tab: Tab) -> dict[str, object]:
        seat = self._seating.seat_of(tab)
        is_over = self._phase == "over"
        return {
            "code": self.code,
            "game": self._charter.game,
            "options": self._charter.picked,
            "phase": self._phase,
            "seat": seat,
            "players": [held and self._describe(held) for held in self._seating.seats],
            "wins": self._charter.wins,
            "has_handicap": any(self._charter.carried.values()),
            "spectators": self._seating.spectators,
            "starts_in_ms": self._limits.countdown_ms - self._countdown.now(),
            "winner": self._winner,
            "by_forfeit": self._by_forfeit,
            "replay": self.round.kept_as(seat)
            if self.round and is_over and seat is not None
            else None,
        }

    def _describe(self, player: Player) -> dict[str, object]:
        return {
            "nickname": player.person.nickname,
            "here": player.here,
            "ready": player.ready,
            "patience_ms": self._patience_for(player),
        }

    @property
    def _in_round(self) -> bool:
        return self._charter.round_id is not None

    @property
    def _phase(self) -> str:
        if self.round is None:
            return "lobby"
        if not self._in_round:
            return "over"
        if self.round.running:
            return "playing"
        return "countdown" if self._countdown.running else "paused"

    def _patience_for(self, player: Player) -> int:
        allowed = self._limits.absence_ms if self._in_round else self._limits.seat_held_ms
        return allowed - player.absence.now()

    def _changed(self) -> None:
        self._alarm.ring_within(0)

    def _start_afresh(self) -> None:
        """A new opponent owes nothing to the last one's tally or handicap."""
        self.round = None
        self._charter.wins, self._charter.carried = [0, 0], {}

    def _interrupt(self, player: Player) -> None:
        if self.round and self._in_round:
            player.absence.begin(self._limits.least_absence_ms)
            self._countdown = PlayClock(0)
            self.round.freeze()

    async def _notice_silence(self) -> None:
        if self.round and self.round.running:
            for _, player in self._seating:
                quiet_ms = int((time.monotonic() - player.heard_at) * 1000)
                if quiet_ms < self._limits.silence_ms:
                    self._watch.ring_within(self._limits.silence_ms - quiet_ms)
                else:
                    player.silent = True
                    self._interrupt(player)

    async def _review(self) -> None:
        async with self._reviewing:
            if self._closed:
                return
            try:
                if self.round and self._in_round:
                    await self._review_round(self.round)
                if not self._in_round:
                    await self._review_lobby()
            except OrbcadeError as error:
                for tab in self._seating.tabs:
                    tab.send(encode({"type": "error", "ref": None, **error.described()}))
            for tab in self._seating.tabs:
                tab.send(encode({"type": "room", **self.describe(tab)}))
            self._charter.people = self._seating.people
            with contextlib.suppress(OrbcadeError):
                await self._steward.keep(self._charter)
            await self._review_emptiness()

    async def _review_round(self, table: RoundTable) -> None:
        for seat, player in self._seating:
            if player.here:
                player.absence.end()
            else:
                player.absence.begin(0)
            if not table.outcome and (player in self._quitters or self._patience_for(player) < 0):
                await table.forfeit(seat)
                self._by_forfeit = True
        if table.outcome:
            self._winner = self._steward.score(self._charter, table.outcome)
            for _, player in self._seating:
                player.absence = Absence()
        elif absent := [player for _, player in self._seating if not player.here]:
            self._alarm.ring_within(min(map(self._patience_for, absent)) + 1)
        elif not table.running:
            self._countdown.start()
            if (left := self._limits.countdown_ms - self._countdown.now()) > 0:
                self._alarm.ring_within(left)
            else:
                self._countdown = PlayClock(0)
                table.run()
                self._watch.ring_within(self._limits.silence_ms)

    async def _review_lobby(self) -> None:
        for seat, player in self._seating:
            if player.tab:
                player.absence = Absence()
            elif player in self._quitters or self._patience_for(player) < 0:
                self._seating.seats[seat] = None
            else:
                player.absence.start()
                self._alarm.ring_within(self._patience_for(player) + 1)
        self._quitters.clear()
        if all(held and held.ready and held.here for held in self._seating.seats):
            await self._begin_round()

    async def _begin_round(self) -> None:
        for _, player in self._seating:
            player.ready = False
        if self.round:
            await self.round.close()
        self.round = await self._steward.begin_round(self._charter, self._seating, self._changed)
        self._winner, self._by_forfeit = None, False
        for tab in self._seating.tabs:
            self.round.show(tab)
        await self._review_round(self.round)

    async def _review_emptiness(self) -> None:
        if self._seating.tabs or self._in_round:
            self._emptiness = PlayClock(0)
        elif (left := self._limits.empty_room_ms - self._emptiness.now()) > 0:
            self._emptiness.start()
            self._alarm.ring_within(left)
        else:
            await self._vanish(self)
