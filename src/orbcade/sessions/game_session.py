"""A game being played: the one copy that every page on it shares."""

import asyncio
import contextlib
import logging
from collections import deque
from collections.abc import Mapping
from typing import Any, TypeVar

from orbcade.core.errors import OrbcadeError
from orbcade.core.jobs import Job, Pending
from orbcade.core.moves import HOUSE, MAX_TIME_MS, Move, View
from orbcade.core.record import MAX_MOVES
from orbcade.core.timeline import HINT, Timeline, plain, settings_of
from orbcade.protocol import pushes
from orbcade.protocol.codec import encode
from orbcade.protocol.errors import (
    LeaseLostError,
    RequestError,
    StoreError,
    no_such_game,
    server_fault,
)
from orbcade.protocol.replies import MoveInfo, Snapshot
from orbcade.sessions.audience import Audience, RoomLabel
from orbcade.sessions.clock_policies import ClockPolicy, Playing
from orbcade.sessions.context import Context
from orbcade.sessions.job_queue import FairJobQueue
from orbcade.sessions.pacing import current_sender
from orbcade.sessions.packed_moves import packed_size
from orbcade.sessions.queries import ask_advice
from orbcade.sessions.quota import GrowthLimit
from orbcade.sessions.recipient import Recipient
from orbcade.sessions.save_policies import SavePolicy
from orbcade.sessions.summary import GameSummary
from orbcade.sessions.timing import Stopwatch, Timer

log = logging.getLogger(__name__)

MAX_LEAD_MS = 2000
MAX_HELD_INPUTS = 256
SAVE_RETRY_MS = 5000
REFEREE_MOVES_IN_A_ROW = 4

_AT_ONCE = -1

_Result = TypeVar("_Result")


class GameSession:
    """Keeps the clock, polls the referee, and tells every page what happened.

    Turn-based, real-time and room play differ only by the two policies.
    """

    def __init__(
        self,
        context: Context,
        summary: GameSummary,
        timeline: Timeline[Any],
        clock_policy: ClockPolicy,
        save_policy: SavePolicy,
        room: RoomLabel | None = None,
        *,
        growth: GrowthLimit | None = None,
    ) -> None:
        self.held = contextlib.ExitStack()
        """What is released when the session closes."""
        self._growth = growth or GrowthLimit()
        self.id = summary.id
        self.profile = summary.profile
        self.outcome = timeline.outcome
        game = timeline.game
        settings = settings_of(game, summary.settings)
        self.audience = Audience(game, summary, settings, room)
        self._runner = context.runner
        self._daily = summary.daily
        self._timeline = timeline
        self._clock_policy = clock_policy
        self._save_policy = save_policy
        self._playing: Playing = frozenset()
        self._play_time = Stopwatch(context.clock, max(summary.clock_ms, timeline.time_ms))
        self._stopped = asyncio.Event()
        self._stopped.set()
        self._closed = False
        self._is_discarded = False
        self._is_save_failing = False
        self._may_retry_saving = True
        self._save_lock = asyncio.Lock()
        self._move_lock = asyncio.Lock()
        self._held_inputs: deque[tuple[Recipient, Move]] = deque()
        self._move_timer = Timer(context.clock)
        self._save_timer = Timer(context.clock)
        self._jobs: set[asyncio.Future[Any]] = set()
        self._referee = (
            game.referee(settings, summary.seed, self._start_job) if game.referee else None
        )

    @property
    def running(self) -> bool:
        return self._play_time.running

    @property
    def has_unsaved_moves(self) -> bool:
        return self._save_policy.has_unsaved_moves and not self._is_discarded

    @property
    def is_full(self) -> bool:
        """Whether its record takes no more play."""
        return self._timeline.length >= MAX_MOVES or self._now() >= MAX_TIME_MS

    @property
    def unbegun_daily(self) -> str | None:
        """The date, if this is a counted attempt with no move yet."""
        is_unbegun = self.audience.counted and self._timeline.turn == 0 and self.outcome is None
        return self._daily if is_unbegun else None

    async def detach(self, page: Recipient) -> None:
        self.audience.remove(page)
        await self.pause(page)

    def snapshot(self, page: Recipient) -> Snapshot[View]:
        playing = self._clock_policy.runs_for(self._playing, page)
        return self.audience.snapshot(page, self._timeline, self._clock_ms(), playing=playing)

    def set_playing(self, playing: Playing) -> None:
        """The clock runs while any page is playing."""
        if playing and self._is_open:
            self._playing = playing
            self._play_time.start()
            self._stopped.clear()
            self._poll_soon()
        else:
            self._playing = frozenset()
            self._play_time.stop()
            self._stopped.set()
            self._move_timer.cancel()
            self._held_inputs.clear()

    async def until_stopped(self) -> None:
        await self._stopped.wait()

    def resume(self, page: Recipient) -> None:
        playing = self._clock_policy.after_resume(self._playing, page)
        if playing is None:
            return
        # The page draws the game afresh, so inputs from before would surprise it.
        self._held_inputs.clear()
        for displaced in self._playing - playing:
            displaced.send(encode(pushes.PausedPush(self.id)))
        self.set_playing(playing)

    async def pause(self, page: Recipient) -> None:
        playing = self._clock_policy.after_pause(self._playing, page)
        if playing is not None and playing != self._playing:
            self.set_playing(playing)
            await self.save()

    async def move(self, page: Recipient, text: str, turn: int) -> None:
        """A turn-based move. `turn` is how many moves the page has seen."""
        self._check_timing(page_times_moves=False)
        async with self._move_lock:
            if turn != self._timeline.turn:
                raise RequestError("stale_move", "The game has moved on in another tab.")
            if text in self._timeline.game.help_moves:
                self._check_hints_are_allowed()
            if page not in self._playing:
                self.resume(page)
            await self._play(Move(text, self._now()))
        if self._referee:
            await self._make_due_moves()

    async def input(self, page: Recipient, move: Move) -> None:
        """A real-time move. It is held until the clock reaches its time, so no field runs ahead."""
        self._check_timing(page_times_moves=True)
        if page not in self._playing:
            # Inputs still in flight when a game pauses or ends are dropped silently.
            return
        if move.seat not in self.audience.seats_of(page):
            raise RequestError("not_your_seat", "Seat {seat} is not yours.", seat=move.seat)
        if move.at > self._now() + MAX_LEAD_MS or len(self._held_inputs) >= MAX_HELD_INPUTS:
            raise RequestError("input_ahead", "That input is too far ahead of the clock.")
        self._held_inputs.append((page, move))
        await self._make_due_moves()

    async def house_move(self, text: str) -> None:
        """A forfeit, or giving up. It is dropped if the game has ended."""
        async with self._move_lock:
            if self._is_open:
                await self._play(Move(text, min(self._now(), MAX_TIME_MS), HOUSE))

    async def advise(self, jobs: FairJobQueue, name: str, args: Mapping[str, object]) -> object:
        is_hint = self.outcome is None
        if is_hint:
            self._check_hints_are_allowed()
        answer = await jobs.settle(self.profile, ask_advice(self._timeline, name, args))
        if is_hint:
            # Shielded: cancelling would leave memory and the database inconsistent.
            await asyncio.shield(self._mark_hint())
        return answer

    async def save(self) -> None:
        """Store whatever is not stored yet. A failure is pushed to the pages, and tried again."""
        async with self._save_lock:
            if self._is_discarded:
                return
            try:
                turn = await self._save_policy.flush(self._play_time)
            except LeaseLostError:
                # Its pages are about to be sent to the server that has it now.
                self._is_discarded = True
                return
            except StoreError as error:
                if not self._is_save_failing:
                    self.audience.report(error)
                self._is_save_failing = True
                if self.has_unsaved_moves and self._may_retry_saving:
                    self._save_timer.schedule(SAVE_RETRY_MS, self.save)
                return
            self._is_save_failing = False
            if turn is not None:
                self.audience.broadcast(pushes.SavedPush(self.id, turn))

    async def close(self, *, keep_trying_to_save: bool = False) -> None:
        """Only a game that can never be opened again may keep trying."""
        self._may_retry_saving = keep_trying_to_save
        await self._release()
        await self.save()

    async def discard(self) -> None:
        """Close without saving, and tell any pages that are still here."""
        self._is_discarded = True
        await self._release()
        # A save that is under way must end before the game's rows are deleted.
        async with self._save_lock:
            self._halt(no_such_game())

    @property
    def _is_open(self) -> bool:
        return self.outcome is None and not self._closed

    def _now(self) -> int:
        elapsed_ms = self._play_time.elapsed_ms()
        if self._clock_policy.page_times_moves:
            return elapsed_ms
        return max(elapsed_ms, self._timeline.time_ms)

    def _check_timing(self, *, page_times_moves: bool) -> None:
        if page_times_moves != self._clock_policy.page_times_moves:
            raise RequestError("wrong_kind_of_move", "This game does not take moves that way.")

    def _check_hints_are_allowed(self) -> None:
        if self.audience.counted:
            raise RequestError("no_hints_in_daily", "The first attempt at a daily has no hints.")

    async def _play(self, move: Move) -> None:
        if self._closed:
            raise no_such_game()
        after, events = self._timeline.after(move)
        move = plain(after.game, move)
        size = packed_size(move)
        if move.seat != HOUSE:
            self._growth.check(size)
        if await self._save_policy.add(move, after, events):
            self._save_timer.schedule(0, self.save)
        self._growth.bytes_left -= size
        self._timeline, self.outcome = after, after.outcome
        if self.outcome:
            self.set_playing(frozenset())
        self.audience.update(move, events, after, self._clock_ms())

    async def _mark_hint(self) -> None:
        """Asking again before the next move is the same hint."""
        async with self._move_lock:
            if self._is_open and self._timeline.hinted_turn != self._timeline.turn:
                await self._play(Move(HINT, self._now(), HOUSE))

    async def _wake(self) -> None:
        # A room has no bots to pay for, and one player's debt must not hold up the other.
        if self.audience.room is None:
            await current_sender.get().wait_for_turn()
        await self._make_due_moves()

    async def _make_due_moves(self) -> None:
        """Also sets the timer for the next one. There is no frame timer."""
        try:
            async with self._move_lock:
                now = self._now()
                await self._play_held_inputs(now)
                wake_at = await self._play_referee_moves(now)
                if self._held_inputs:
                    input_at = self._held_inputs[0][1].at
                    wake_at = input_at if wake_at is None else min(wake_at, input_at)
                if wake_at is not None and self.running:
                    delay_ms = 0 if wake_at == _AT_ONCE else max(wake_at - now, 1)
                    self._move_timer.schedule(delay_ms, self._wake)
        except Exception as error:
            log.exception("The game %s was paused by a fault.", self.id)
            self._halt(error if isinstance(error, OrbcadeError) else server_fault())

    async def _play_held_inputs(self, now: int) -> None:
        while self._held_inputs and self._held_inputs[0][1].at <= now:
            page, move = self._held_inputs.popleft()
            try:
                await self._play(move)
            except OrbcadeError as error:
                failure = error.code, error.details, str(error)
                page.send(encode(pushes.RefusedPush(*failure, self.id, MoveInfo.of(move))))

    async def _play_referee_moves(self, now: int) -> int | None:
        """Returns when the referee next wants to be polled. Far behind, it catches up in parts."""
        for _ in range(REFEREE_MOVES_IN_A_ROW):
            if not (self._referee and self.running):
                return None
            move, wake_at = self._referee.poll(self._timeline.state, now)
            if move is None:
                return wake_at
            await self._play(move)
        return _AT_ONCE

    def _poll_soon(self) -> None:
        if self._referee and self.running:
            self._move_timer.schedule(0, self._wake)

    def _start_job(self, job: Job[_Result], /) -> Pending[_Result]:
        future = self._runner.start(job)
        self._jobs.add(future)
        future.add_done_callback(self._finish_job)
        return future

    def _finish_job(self, future: asyncio.Future[Any]) -> None:
        self._jobs.discard(future)
        self._poll_soon()

    async def _release(self) -> None:
        async with self._move_lock:
            self._closed = True
            self.set_playing(frozenset())
            self._save_timer.cancel()
            # It refers back to this session, and the cycle would keep the whole game in memory.
            self._referee = None
            self.held.close()
        for job in self._jobs:
            job.cancel()

    def _halt(self, error: OrbcadeError) -> None:
        self.set_playing(frozenset())
        self.audience.broadcast(pushes.PausedPush(self.id))
        self.audience.report(error)

    def _clock_ms(self) -> int:
        return self._timeline.time_ms if self.outcome else self._play_time.elapsed_ms()
