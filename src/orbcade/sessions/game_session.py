"""A game being played: the one copy that every tab on it shares."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, Protocol

from orbcade.core.errors import OrbcadeError
from orbcade.core.jobs import Job, Pending
from orbcade.core.moves import HOUSE, Event, Move, View
from orbcade.core.timeline import HINT, Timeline, settings_of
from orbcade.protocol.errors import RequestError, no_such_game, server_fault
from orbcade.protocol.requests import encode
from orbcade.server.process_pool import Workers
from orbcade.sessions.clock import Alarm, PlayClock
from orbcade.sessions.queries import advice_on
from orbcade.sessions.summary import Summary
from orbcade.storage.games import Store

log = logging.getLogger(__name__)


class Tab(Protocol):
    def send(self, text: str) -> None: ...


class Table(ABC):
    """Keeps the clock, runs the referee, and tells every tab what happened.

    The clock runs while some tab is playing. Subclasses decide how moves arrive and when they
    are stored.
    """

    def __init__(
        self, summary: Summary, timeline: Timeline[Any], store: Store, workers: Workers
    ) -> None:
        self.id = summary.id
        self.profile = summary.profile
        self.tabs: set[Tab] = set()
        self._summary = summary
        self._timeline = timeline
        self._outcome = timeline.outcome
        self._store = store
        self._workers = workers
        self._game = game = timeline.game
        self._settings = settings_of(game, summary.settings)
        self._people = game.people(self._settings)
        self._playing: set[Tab] = set()
        self._closed = False
        self._wake_at: int | None = None
        self._clock = PlayClock(max(summary.clock_ms, timeline.time_ms))
        self._alarm = Alarm(self._attend)
        self._one_move_at_a_time = asyncio.Lock()
        self._jobs: set[asyncio.Task[Any]] = set()
        self._referee = (
            game.referee(self._settings, summary.seed, self._search) if game.referee else None
        )

    def snapshot(self, tab: Tab) -> dict[str, object]:
        return {
            "id": self.id,
            "game": self._game.name,
            "seed": self._summary.seed,
            "options": self._summary.options,
            "settings": self._settings,
            "daily": self._summary.daily,
            "counted": self._summary.counted,
            "practice": self._summary.kind == "practice",
            "room": None,
            "seats": self._seats_of(tab),
            "playing": tab in self._playing,
            "view": self._view(self._viewpoint_of(tab)),
            **self._progress(),
        }

    def resume(self, tab: Tab) -> None:
        if self._is_open:
            self._playing.add(tab)
            self._clock.start()
            self._wake_referee()

    async def pause(self, tab: Tab) -> None:
        if tab in self._playing:
            self._playing.discard(tab)
            if not self._playing:
                self._clock.stop()
            await self.save()

    async def advise(self, name: str, args: Mapping[str, object]) -> object:
        is_hint = self._outcome is None
        if is_hint and self._summary.counted:
            raise RequestError("no_hints_in_daily", "The first attempt at a daily has no hints.")
        result = await self._workers.answer(self.profile, advice_on(self._timeline, name, args))
        if is_hint:
            # A tab that leaves now must not part the stored game from this copy of it.
            await asyncio.shield(self._mark_hint())
        return result

    async def close(self) -> None:
        await self.save()
        await self._shut()

    async def discard(self) -> None:
        """Close without saving, under any tabs that are still here."""
        await self._shut()
        self._halt(no_such_game())

    @abstractmethod
    async def save(self) -> None:
        """Store whatever is not stored yet. A failure is told to the tabs, not raised."""

    @abstractmethod
    async def _keep(self, move: Move, after: Timeline[Any], events: Sequence[Event]) -> None:
        """Take charge of storing a move. If this raises, the move is not made."""

    @property
    def _is_open(self) -> bool:
        return self._outcome is None and not self._closed

    def _seats_of(self, tab: Tab) -> tuple[int, ...]:
        return self._people

    def _viewpoint_of(self, tab: Tab) -> int:
        seats = self._seats_of(tab)
        return seats[0] if seats else 0

    def _stamp(self) -> int:
        return max(self._clock.now(), self._timeline.time_ms)

    async def _mark_hint(self) -> None:
        async with self._one_move_at_a_time:
            if self._is_open:
                await self._play(Move(HINT, self._stamp(), HOUSE))

    async def _play(self, move: Move) -> None:
        if self._closed:
            raise no_such_game()
        after, events = self._timeline.after(move)
        await self._keep(move, after, events)
        self._timeline, self._outcome = after, after.outcome
        if self._outcome:
            self._stop()
        update = {"move": move._asdict(), "events": events, **self._progress()}
        texts: dict[int, str] = {}
        for tab in self.tabs:
            seat = self._viewpoint_of(tab)
            if seat not in texts:
                texts[seat] = encode(
                    {"type": "update", "table": self.id, "view": self._view(seat), **update}
                )
            tab.send(texts[seat])

    async def _make_due_moves(self) -> None:
        while self._referee and self._clock.running:
            move, self._wake_at = self._referee.poll(self._timeline.state, self._stamp())
            if move is None:
                break
            await self._play(move)

    def _next_wake(self) -> int | None:
        return self._wake_at

    async def _attend(self) -> None:
        """Make the moves that are due, and set the alarm for the next. There is no frame timer."""
        try:
            async with self._one_move_at_a_time:
                await self._make_due_moves()
                if self._clock.running and (wake := self._next_wake()) is not None:
                    self._alarm.ring_within(max(wake - self._clock.now(), 1))
        except Exception as error:
            log.exception("The game %s was paused by a fault.", self.id)
            self._halt(error)

    def _wake_referee(self) -> None:
        if self._referee and self._clock.running:
            self._alarm.ring_within(0)

    def _stop(self) -> None:
        self._playing.clear()
        self._clock.stop()
        self._alarm.cancel()

    async def _shut(self) -> None:
        async with self._one_move_at_a_time:
            self._closed = True
            self._stop()
            # Both refer back to this table, and would keep all of its game in memory.
            self._alarm.retire()
            self._referee = None
        for job in self._jobs:
            job.cancel()

    def _halt(self, error: Exception) -> None:
        self._stop()
        self._tell_all("paused")
        named = error if isinstance(error, OrbcadeError) else server_fault()
        self._tell_all("problem", **named.described())

    def _search(self, job: Job) -> Pending:
        task = self._workers.start(job)
        self._jobs.add(task)
        task.add_done_callback(self._jobs.discard)
        task.add_done_callback(lambda _: self._wake_referee())
        return task

    def _view(self, seat: int) -> View:
        return self._game.view(self._timeline.state, seat)

    def _progress(self) -> dict[str, object]:
        timeline, outcome = self._timeline, self._outcome
        can_travel = self._game.manifest.undo and outcome is None
        return {
            "outcome": outcome,
            "turn": timeline.turn,
            "moves_made": timeline.moves_made,
            "hints": timeline.hints,
            "can_undo": can_travel and timeline.past is not None,
            "can_redo": can_travel and timeline.undone is not None,
            "clock": timeline.time_ms if outcome else self._clock.now(),
        }

    def _tell(self, tab: Tab, kind: str, **content: object) -> None:
        tab.send(encode({"type": kind, "table": self.id, **content}))

    def _tell_all(self, kind: str, **content: object) -> None:
        for tab in self.tabs:
            self._tell(tab, kind, **content)
