"""A room: the state machine of `phases.py`, which owns its seats and its round.

Requests update the seats and schedule `_reconcile()`, which fires whatever triggers are due and
tells every page. The round knows nothing of the room, which waits for its clock to stop.
"""

import asyncio

from msgspec.structs import asdict

from orbcade.core.errors import IllegalMoveError, OrbcadeError
from orbcade.protocol.codec import encode
from orbcade.protocol.errors import LeaseLostError, LimitError, RequestError, StoreError
from orbcade.protocol.pushes import ErrorPush, RoomPush, SnapshotPush
from orbcade.protocol.replies import RoomInfo, RoomPhase
from orbcade.sessions.context import Context
from orbcade.sessions.game_session import SAVE_RETRY_MS, GameSession
from orbcade.sessions.recipient import Recipient
from orbcade.sessions.rooms.info import room_info
from orbcade.sessions.rooms.phases import IN_ROUND, TRANSITIONS, Trigger
from orbcade.sessions.rooms.rated import RatedMatch
from orbcade.sessions.rooms.record import RoomMember, RoomRecord
from orbcade.sessions.rooms.round_factory import Round, RoundFactory
from orbcade.sessions.rooms.seats import RoomPlayer, RoomSeats
from orbcade.sessions.timing import Stopwatch, Timer, run_in_background


class Room:
    def __init__(self, context: Context, rounds: RoundFactory, record: RoomRecord) -> None:
        self.code = record.code
        self.phase: RoomPhase = "lobby"
        self.abandoned = asyncio.Event()
        """Set once the room has stood empty for too long."""
        self._context = context
        self._limits = context.limits
        self._rounds = rounds
        self._record = record
        self._seats = RoomSeats(record.people, context.clock)
        self._rated = RatedMatch(context, record, self._seats) if record.rated else None
        self._round: Round | None = None
        self._countdown = Stopwatch(context.clock)
        self._time_empty = Stopwatch(context.clock)
        self._reconcile_timer = Timer(context.clock)
        self._silence_timer = Timer(context.clock)
        self._lock = asyncio.Lock()
        self._closed = False

    @property
    def round_session(self) -> GameSession | None:
        return self._round.session if self._round else None

    async def open(self) -> None:
        self._round = await self._rounds.resume(self._record, self._seats.seated)
        if self._rated:
            await self._reopen_match(self._rated)
        if self._round:
            self.phase = "paused"
        else:
            self._record.round_id = None
            self.phase = "over" if self._record.last_round else "lobby"
        await self._save()
        self._reconcile_within(0)

    async def _reopen_match(self, match: RatedMatch) -> None:
        current = self._round
        match.reopen(max(self._record.saved_at, current.loaded_as_of if current else 0))
        if match.has_lapsed and current and not current.session.outcome:
            self._round = None
            await current.session.discard()

    async def close(self) -> None:
        self._closed = True
        self._reconcile_timer.cancel()
        self._silence_timer.cancel()
        async with self._lock:
            if self._round:
                await self._round.session.close(keep_trying_to_save=True)

    def enter(self, page: Recipient, member: RoomMember, *, watch: bool) -> None:
        seats = self._seats
        if self._rated:
            seat = seats.rated_seat_for(page, member, watch=watch)
        elif watch:
            seat = seats.seat_of(page)
        else:
            seat = seats.seat_for(page, member, self._record.last_profiles)
        is_new_spectator = seat is None and page not in seats.pages
        if is_new_spectator and seats.spectators >= self._limits.spectators:
            raise LimitError("room_full", "That room is full.")
        if seat is not None:
            self._seat(seat, page, member)
        seats.pages.setdefault(page, member)
        self._show_round(page)
        self._reconcile_within(0)

    def take_free_seat(self, page: Recipient) -> None:
        if self._seats.seat_of(page) is None:
            member = self._seats.pages[page]
            seat = self._seats.free_seat(member, self._record.last_profiles)
            if seat is None:
                raise RequestError("no_free_seat", "Both seats are taken.")
            self._seat(seat, page, member)
            self._show_round(page)
            self._reconcile_within(0)

    def reassign(self, source: int, target: int) -> None:
        """Follow a merge of profiles."""
        self._record.reassign(source, target)
        in_round = self._round.members if self._round else ()
        for member in (*self._seats.pages.values(), *self._seats.seated, *in_round):
            if member.profile == source:
                member.profile = target

    def disconnect(self, page: Recipient) -> None:
        """The page is gone, and its seat waits for it."""
        self._seats.pages.pop(page, None)
        if self._round:
            self._round.session.audience.remove(page)
        if player := self._seats.player_of(page):
            player.page, player.ready = None, False
            self._interrupt(player)
            if self._rated and not player.has_quit:
                self._seat_another_tab(player)
        self._reconcile_within(0)

    def quit(self, page: Recipient) -> None:
        if player := self._seats.player_of(page):
            player.has_quit = True
        self.disconnect(page)

    def set_visible(self, page: Recipient, *, visible: bool) -> None:
        if player := self._seats.player_of(page):
            player.hidden = not visible
            if not visible:
                self._interrupt(player)
            self._reconcile_within(0)

    def hear_from(self, page: Recipient) -> None:
        if player := self._seats.player_of(page):
            player.heard_at = self._context.clock.monotonic_ms()
            if player.silent:
                player.silent = False
                self._reconcile_within(0)

    def set_ready(self, page: Recipient, *, ready: bool) -> None:
        player = self._seats.player_of(page)
        if player is None:
            raise RequestError("not_seated", "Only the two players can start a round.")
        player.ready = ready and self.phase not in IN_ROUND
        self._reconcile_within(0)

    def rename(self, page: Recipient, nickname: str) -> None:
        self._seats.pages[page].nickname = nickname
        self._reconcile_within(0)

    def info(self, page: Recipient) -> RoomInfo:
        return room_info(
            self._record,
            self._seats,
            self.phase,
            self._seats.seat_of(page),
            starts_in_ms=self._countdown_left_ms(),
            grace_left_ms=self._grace_left_ms,
        )

    # Transitions

    def _fire(self, trigger: Trigger) -> None:
        """Change phase, and do what entering the new one calls for."""
        self.phase = TRANSITIONS[self.phase][trigger]
        self._countdown.reset()
        if self.phase == "lobby":
            self._start_afresh()
        elif self.phase == "countdown":
            self._countdown.start()
            for _, player in self._seats:
                player.ready = False
        elif self._round is not None:
            enter = {"playing": self._run, "paused": self._freeze, "over": self._score}
            enter[self.phase](self._round)

    def _start_afresh(self) -> None:
        """A new opponent inherits neither the last one's wins nor the handicap."""
        if self._round:
            run_in_background(self._round.session.close(keep_trying_to_save=True))
        self._round = None
        self._record.start_afresh()

    def _run(self, current: Round) -> None:
        current.session.set_playing(frozenset(each.page for _, each in self._seats if each.page))
        self._show_round(*self._seats.pages)
        self._silence_timer.schedule(self._limits.silence_ms, self._check_silence)
        run_in_background(self._reconcile_once_stopped(current.session))

    def _freeze(self, current: Round) -> None:
        if current.session.running:
            current.session.set_playing(frozenset())
            run_in_background(current.session.save())
            self._show_round(*self._seats.pages)

    def _score(self, current: Round) -> None:
        self._record.score(current.result(), current.carried_on())
        for _, player in self._seats:
            player.absence.clear()

    def _interrupt(self, player: RoomPlayer) -> None:
        """The round stops at once, without waiting for `_reconcile()`."""
        if self.phase in IN_ROUND:
            player.absence.begin(self._limits.least_absence_ms)
            self._fire("interrupted")

    # Finding the triggers that are due

    def _reconcile_within(self, delay_ms: int) -> None:
        if not self._closed:
            self._reconcile_timer.schedule(delay_ms, self._reconcile)

    async def _reconcile_once_stopped(self, session: GameSession) -> None:
        await session.until_stopped()
        self._reconcile_within(0)

    async def _reconcile(self) -> None:
        async with self._lock:
            if self._closed:
                return
            try:
                while trigger := await self._due_trigger():
                    self._fire(trigger)
            except LeaseLostError:
                return
            except OrbcadeError as error:
                self._reconcile_within(SAVE_RETRY_MS)
                for page in self._seats.pages:
                    page.send(encode(ErrorPush.of(error)))
            for page in self._seats.pages:
                page.send(encode(RoomPush(**asdict(self.info(page)))))
            try:
                await self._save()
            except StoreError:
                self._reconcile_within(SAVE_RETRY_MS)
            self._check_abandoned()

    async def _due_trigger(self) -> Trigger | None:
        if self._round and self.phase in IN_ROUND:
            return await self._due_in_round(self._round)
        if self._rated:
            deals, wait_ms = await self._rated.step()
            if wait_ms is not None:
                self._reconcile_within(wait_ms)
        else:
            self._free_lapsed_seats()
            deals = all(each and each.ready and each.present for each in self._seats.players)
        if not deals:
            return None
        await self._deal_round()
        return "both_ready"

    async def _due_in_round(self, current: Round) -> Trigger | None:
        try:
            await self._charge_absences(current)
        except IllegalMoveError:
            # The record is full, so not even a forfeit can end it.
            return "round_abandoned"
        if current.session.outcome:
            # The round first: `RoundFactory.resume` can score one whose room was not stored.
            await current.session.save()
            return "round_ended"
        if absent := [player for _, player in self._seats if not player.present]:
            self._reconcile_within(min(map(self._grace_left_ms, absent)) + 1)
            return None if self.phase == "paused" else "interrupted"
        if self.phase == "paused":
            return "both_present"
        if self.phase == "playing":
            # With both players present, only a fault stops the clock.
            return None if current.session.running else "interrupted"
        if (left_ms := self._countdown_left_ms()) > 0:
            self._reconcile_within(left_ms)
            return None
        return "countdown_ended"

    async def _charge_absences(self, current: Round) -> None:
        for seat, player in self._seats:
            if player.present:
                player.absence.end()
            else:
                player.absence.begin()
            if not current.session.outcome and self._has_lapsed(player):
                await current.session.house_move(f"forfeit {seat}")
                current.by_forfeit = True
                current.both_left = all(
                    not (each.present or each.has_quit)
                    and self._grace_left_ms(each) < self._limits.together_ms
                    for _, each in self._seats
                )

    def _free_lapsed_seats(self) -> None:
        for seat, player in self._seats:
            if player.page:
                player.absence.clear()
                player.has_quit = False
            elif self._has_lapsed(player):
                self._seats.players[seat] = None
            else:
                player.absence.begin()
                self._reconcile_within(self._grace_left_ms(player) + 1)

    async def _deal_round(self) -> None:
        for _, player in self._seats:
            # Cleared first, so that a deal that fails is not tried again at once.
            player.ready = False
        if self._round:
            await self._round.session.close(keep_trying_to_save=True)
        is_rematch = self._record.leader_at_target is not None
        carried = {} if is_rematch else self._record.carried
        self._round = await self._rounds.deal(self._record, carried, self._seats.seated)
        if is_rematch:
            self._record.start_afresh()
        self._record.round_id = self._round.session.id
        self._show_round(*self._seats.pages)

    async def _check_silence(self) -> None:
        if self.phase != "playing":
            return
        now = self._context.clock.monotonic_ms()
        for _, player in self._seats:
            if (left_ms := player.heard_at + self._limits.silence_ms - now) > 0:
                self._silence_timer.schedule(left_ms, self._check_silence)
            else:
                player.silent = True
                self._interrupt(player)

    def _check_abandoned(self) -> None:
        limits, rated = self._limits, self._record.rated
        kept_ms = limits.settled_room_ms if rated and rated.is_settled else limits.empty_room_ms
        if self._seats.pages or self.phase in IN_ROUND:
            self._time_empty.reset()
        elif (left_ms := kept_ms - self._time_empty.elapsed_ms()) > 0:
            self._time_empty.start()
            self._reconcile_within(left_ms)
        else:
            self.abandoned.set()

    # Seats

    def _seat(self, seat: int, page: Recipient, member: RoomMember) -> None:
        player = self._seats.players[seat]
        displaced = player.page if player else None
        if player is None and self._record.last_profiles[seat] != member.profile:
            self._fire("new_opponent")
        self._record.last_profiles[seat] = member.profile
        self._seats.take(seat, page, member)
        if player and displaced is not page:
            self._interrupt(player)
            if displaced:
                self._show_round(displaced)

    def _seat_another_tab(self, player: RoomPlayer) -> None:
        for page, member in self._seats.pages.items():
            if member.profile == player.member.profile:
                self.enter(page, member, watch=True)
                return

    def _show_round(self, *pages: Recipient) -> None:
        if session := self.round_session:
            for page in pages:
                seat = self._seats.seat_of(page)
                session.audience.add(page, () if seat is None else (seat,))
                page.send(encode(SnapshotPush(**asdict(session.snapshot(page)))))

    def _grace_left_ms(self, player: RoomPlayer) -> int:
        limits = self._limits
        allowed_ms = limits.absence_ms if self.phase in IN_ROUND else limits.seat_held_ms
        return allowed_ms - player.absence.total_ms()

    def _has_lapsed(self, player: RoomPlayer) -> bool:
        return player.has_quit or self._grace_left_ms(player) < 0

    def _countdown_left_ms(self) -> int:
        return self._limits.countdown_ms - self._countdown.elapsed_ms()

    async def _save(self) -> None:
        record = self._record
        record.people, record.saved_at = self._seats.members, self._context.clock.unix_ms()
        await self._context.store.rooms.put(record, record.saved_at)
