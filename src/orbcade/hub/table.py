"""A game being played: the one copy that every tab on it shares."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, Protocol

from orbcade.core.errors import OrbcadeError
from orbcade.core.moves import HOUSE, Event, Move
from orbcade.core.options import resolve
from orbcade.core.search import Job, Pending
from orbcade.core.timeline import HINT, Timeline, settings_of
from orbcade.hub.clock import PlayClock, unix_ms
from orbcade.hub.errors import RequestError, described
from orbcade.hub.store import Store
from orbcade.hub.summary import Summary
from orbcade.hub.workers import Workers

log = logging.getLogger(__name__)


class Tab(Protocol):
    def send(self, message: Mapping[str, object]) -> None: ...


class Table(ABC):
    """Keeps the clock, runs the referee, and tells every tab what happened.

    The clock runs while some tab is playing. Subclasses decide how moves arrive and when they
    are stored.
    """

    def __init__(
        self, summary: Summary, timeline: Timeline[Any], store: Store, workers: Workers
    ) -> None:
        self.id = summary.id
        self.tabs: set[Tab] = set()
        self._summary = summary
        self._timeline = timeline
        self._store = store
        self._workers = workers
        self._game = game = timeline.game
        self._settings = settings_of(game, summary.settings)
        self._people = game.people(self._settings)
        self._playing: set[Tab] = set()
        self._clock = PlayClock(max(summary.clock_ms, timeline.time_ms))
        self._one_move_at_a_time = asyncio.Lock()
        self._something_changed = asyncio.Event()
        self._jobs: set[asyncio.Task[Any]] = set()
        self._referee = (
            game.referee(self._settings, summary.seed, self._search) if game.referee else None
        )
        self._timekeeper = asyncio.create_task(self._keep_time())

    def snapshot(self, tab: Tab) -> dict[str, object]:
        return {
            "id": self.id,
            "seed": self._summary.seed,
            "options": self._summary.options,
            "settings": self._settings,
            "daily": self._summary.daily,
            "counted": self._summary.counted,
            "seats": self._people,
            "playing": tab in self._playing,
            **self._progress(),
        }

    def resume(self, tab: Tab) -> None:
        if self._is_open:
            self._playing.add(tab)
            self._clock.start()
            self._something_changed.set()

    async def pause(self, tab: Tab) -> None:
        if tab in self._playing:
            self._playing.discard(tab)
            if not self._playing:
                self._clock.stop()
            await self.save()

    async def advise(self, name: str, args: Mapping[str, object]) -> object:
        advice = self._game.advice.get(name)
        if advice is None:
            raise RequestError("unknown_question", "This game has no such help.")
        is_hint = self._is_open
        if is_hint and self._summary.counted:
            raise RequestError("no_hints_in_daily", "The first attempt at a daily has no hints.")
        answer = advice.answer(self._timeline.line, resolve(advice.params, args))
        result = await self._workers.start(answer) if isinstance(answer, Job) else answer
        async with self._one_move_at_a_time:
            if is_hint and self._is_open:
                await self._play(Move(HINT, self._stamp(), HOUSE))
        return result

    async def close(self) -> None:
        async with self._one_move_at_a_time:
            self._timekeeper.cancel()
        for job in self._jobs:
            job.cancel()
        await self.save()

    @abstractmethod
    async def save(self) -> None:
        """Store whatever is not stored yet. A failure is told to the tabs, not raised."""

    @abstractmethod
    async def _keep(self, move: Move, after: Timeline[Any], events: Sequence[Event]) -> None:
        """Take charge of storing a move. If this raises, the move is not made."""

    @property
    def _is_open(self) -> bool:
        return self._game.outcome(self._timeline.state) is None

    def _stamp(self) -> int:
        return max(self._clock.now(), self._timeline.time_ms)

    async def _play(self, move: Move) -> None:
        after, events = self._timeline.after(move)
        await self._keep(move, after, events)
        self._timeline = after
        if not self._is_open:
            self._stop()
        self._tell_all("update", move=move._asdict(), events=events, **self._progress())
        self._something_changed.set()

    async def _make_due_moves(self) -> None:
        while self._referee and self._clock.running:
            move = self._referee.due_move(self._timeline.state, self._stamp())
            if move is None:
                break
            await self._play(move)

    def _next_wake(self) -> int | None:
        return self._referee.next_wake(self._timeline.state) if self._referee else None

    async def _keep_time(self) -> None:
        """Sleep until a move is due or something changes. There is no frame timer."""
        while True:
            wake = None
            try:
                async with self._one_move_at_a_time:
                    await self._make_due_moves()
                    wake = self._next_wake() if self._clock.running else None
            except Exception as error:
                log.exception("The game %s was paused by a fault.", self.id)
                self._halt(error)
            self._something_changed.clear()
            alarm = None
            if wake is not None:
                delay = max(wake - self._clock.now(), 1) / 1000
                alarm = asyncio.get_running_loop().call_later(delay, self._something_changed.set)
            await self._something_changed.wait()
            if alarm:
                alarm.cancel()

    def _stop(self) -> None:
        self._playing.clear()
        self._clock.stop()

    def _halt(self, error: Exception) -> None:
        self._stop()
        self._tell_all("paused")
        if not isinstance(error, OrbcadeError):
            error = RequestError("server_fault", "Something went wrong on the server.")
        self._tell_all("problem", **described(error))

    def _search(self, job: Job) -> Pending:
        task = self._workers.start(job)
        self._jobs.add(task)
        task.add_done_callback(self._jobs.discard)
        task.add_done_callback(lambda _: self._something_changed.set())
        return task

    def _summary_at(self, timeline: Timeline[Any]) -> Summary:
        outcome = timeline.outcome
        return replace(
            self._summary,
            touched_at=unix_ms(),
            turn=timeline.turn,
            hints=timeline.hints,
            clock_ms=timeline.time_ms if outcome else self._clock.now(),
            result=outcome.result if outcome else None,
            measures=outcome.measures if outcome else {},
        )

    def _progress(self) -> dict[str, object]:
        timeline = self._timeline
        outcome = timeline.outcome
        can_travel = self._game.manifest.undo and outcome is None
        return {
            "view": self._game.view(timeline.state, self._people[0] if self._people else 0),
            "outcome": outcome,
            "turn": timeline.turn,
            "moves_made": timeline.moves_made,
            "hints": timeline.hints,
            "can_undo": can_travel and timeline.past is not None,
            "can_redo": can_travel and timeline.undone is not None,
            "clock": timeline.time_ms if outcome else self._clock.now(),
        }

    def _tell(self, tab: Tab, kind: str, **content: object) -> None:
        tab.send({"type": kind, "table": self.id, **content})

    def _tell_all(self, kind: str, **content: object) -> None:
        for tab in self.tabs:
            self._tell(tab, kind, **content)
