"""The pages that show one game, and what each is sent."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, TypedDict

from orbcade.core.errors import OrbcadeError
from orbcade.core.game import Game
from orbcade.core.moves import HOUSE, Event, Move, Outcome, View
from orbcade.core.options import Settings
from orbcade.core.timeline import Timeline
from orbcade.protocol.codec import encode
from orbcade.protocol.pushes import PatchPush, ProblemPush, Push, UpdatePush
from orbcade.protocol.replies import MoveInfo, Snapshot
from orbcade.sessions.recipient import Recipient
from orbcade.sessions.summary import GameSummary


class _Progress(TypedDict):
    """The fields of `Progress` that are the same from every seat."""

    outcome: Outcome | None
    length: int
    turn: int
    moves_made: int
    hints: int
    can_undo: bool
    can_redo: bool
    clock: int
    measures: Mapping[str, int]
    counted: bool


class RoomLabel(NamedTuple):
    code: str
    names: Callable[[], Sequence[str]]


class Audience:
    def __init__(
        self, game: Game[Any], summary: GameSummary, settings: Settings, room: RoomLabel | None
    ) -> None:
        self.room = room
        self.counted = summary.counted
        self._game = game
        self._summary = summary
        self._settings = settings
        self._has_one_view = bool(room and game.manifest.rooms and game.manifest.rooms.one_view)
        self._seats: dict[Recipient, tuple[int, ...]] = {}

    @property
    def is_empty(self) -> bool:
        return not self._seats

    def add(self, page: Recipient, seats: tuple[int, ...] | None = None) -> None:
        """Without `seats`, the page plays every seat that people play."""
        self._seats[page] = self._game.people(self._settings) if seats is None else seats

    def remove(self, page: Recipient) -> None:
        self._seats.pop(page, None)

    def seats_of(self, page: Recipient) -> tuple[int, ...]:
        return self._seats.get(page, ())

    def snapshot(
        self, page: Recipient, timeline: Timeline[Any], clock_ms: int, *, playing: bool
    ) -> Snapshot[View]:
        summary, room, seats = self._summary, self.room, self.seats_of(page)
        return Snapshot(
            self._game.view(timeline.state, self._viewpoint(seats)),
            **self._progress(timeline, clock_ms),
            id=summary.id,
            game=summary.game,
            rules_version=summary.rules_version,
            seed=summary.seed,
            options=summary.options,
            settings=self._settings,
            daily=summary.daily,
            practice=summary.kind == "practice",
            room=room.code if room else None,
            names=room.names() if room else None,
            seats=seats,
            playing=playing,
        )

    def update(
        self, move: Move, events: Sequence[Event], after: Timeline[Any], clock_ms: int
    ) -> None:
        """Pages that share a viewpoint share one view, and one encoding of it."""
        game_id, made, patch_of = self._summary.id, MoveInfo.of(move), self._game.view_patch
        if patch_of and not events and move.seat != HOUSE:
            patch = patch_of(after.state, move.seat)
            counts = after.length, after.turn, after.moves_made
            self.broadcast(PatchPush(game_id, made, patch, *counts))
            return
        progress = self._progress(after, clock_ms)
        texts: dict[int, str] = {}
        for page, seats in self._seats.items():
            seat = self._viewpoint(seats)
            if seat not in texts:
                view = self._game.view(after.state, seat)
                update = UpdatePush(view, game_id=game_id, move=made, events=events, **progress)
                texts[seat] = encode(update)
            page.send(texts[seat])

    def report(self, error: OrbcadeError) -> None:
        self.broadcast(ProblemPush(error.code, error.details, str(error), self._summary.id))

    def broadcast(self, push: Push[View, Event]) -> None:
        text = encode(push)
        for page in self._seats:
            page.send(text)

    def _viewpoint(self, seats: tuple[int, ...]) -> int:
        return seats[0] if seats and not self._has_one_view else 0

    def _progress(self, timeline: Timeline[Any], clock_ms: int) -> _Progress:
        outcome = timeline.outcome
        allows_undo = self._game.manifest.undo and outcome is None
        return {
            "outcome": outcome,
            "length": timeline.length,
            "turn": timeline.turn,
            "moves_made": timeline.moves_made,
            "hints": timeline.hints,
            "can_undo": allows_undo and timeline.past is not None,
            "can_redo": allows_undo and timeline.undone is not None,
            "clock": clock_ms,
            "measures": timeline.measures,
            "counted": self.counted,
        }
