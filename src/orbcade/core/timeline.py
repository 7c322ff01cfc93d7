"""The layer between a game's rules and whatever runs them: undo, hints, limits and replay."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeAlias

from orbcade.core.errors import IllegalMoveError, NotationError, OrbcadeError, RecordError
from orbcade.core.game import Game, State
from orbcade.core.moves import HOUSE, MAX_MOVE_LENGTH, MAX_TIME_MS, Counts, Event, Move, Outcome
from orbcade.core.options import Settings, resolve
from orbcade.core.record import MAX_MOVES, Record, fresh_id
from orbcade.core.rng import clean_seed

UNDO, REDO, RESTART, HINT = "undo", "redo", "restart", "hint"
GIVE_UP = "give_up"
"""The house's move that ends any game where it stands."""

_Stack: TypeAlias = "tuple[Any, _Stack] | None"
"""A linked stack, so that a move shares the history before it instead of copying it."""


def _top_down(stack: _Stack) -> Iterator[Any]:
    while stack is not None:
        top, stack = stack
        yield top


@dataclass(frozen=True, slots=True, eq=False, repr=False, kw_only=True)
class Timeline(Generic[State]):
    """A game after some moves. It is immutable, so a refused or unsaved move changes nothing."""

    game: Game[State]
    opening: State
    state: State
    past: _Stack = None
    undone: _Stack = None
    length: int = 0
    """Moves in the record."""
    turn: int = 0
    """Of those, the ones not made by the house."""
    moves_made: int = 0
    """Moves on the board, counting those later undone and those redone."""
    hints: int = 0
    hinted_turn: int | None = None
    """The turn at which the latest hint was marked."""
    time_ms: int = 0
    given_up: bool = False

    @classmethod
    def begin(cls, game: Game[State], settings: Settings, seed: str) -> "Timeline[State]":
        opening = game.start(settings, seed)
        return cls(game=game, opening=opening, state=opening)

    @property
    def line(self) -> list[State]:
        """The states that led here, oldest first. A real-time game keeps only the present."""
        return [*reversed(list(_top_down(self.past))), self.state]

    @property
    def measures(self) -> Mapping[str, int]:
        counts = Counts(self.moves_made, self.hints, self.given_up)
        return self.game.measures(self.state, counts)

    @property
    def outcome(self) -> Outcome | None:
        outcome = self.game.outcome(self.state)
        if self.given_up:
            outcome = Outcome(self.game.result_on_giving_up(self.state), {})
        if outcome is None:
            return None
        common = {"moves_made": self.moves_made, "time_ms": self.time_ms, "hints": self.hints}
        return Outcome(outcome.result, {**common, **self.measures, **outcome.measures})

    def after(self, move: Move) -> tuple["Timeline[State]", Sequence[Event]]:
        self._check(move)
        changes, events = self._effect_of(move)
        following = replace(
            self,
            length=self.length + 1,
            turn=self.turn + (move.seat != HOUSE),
            time_ms=max(self.time_ms, move.at),
            **changes,
        )
        return following, events

    def _check(self, move: Move) -> None:
        if len(move.text) > MAX_MOVE_LENGTH:
            raise NotationError(
                "move_too_long", "A move has at most {most} characters.", most=MAX_MOVE_LENGTH
            )
        if self.given_up or self.game.outcome(self.state) is not None:
            raise IllegalMoveError("game_over", "The game is over.")
        if self.length >= MAX_MOVES:
            raise IllegalMoveError(
                "too_many_moves", "A game holds at most {most} moves.", most=MAX_MOVES
            )
        # A real-time game has a clock for each seat, and checks seats and their times itself.
        turn_based = self.game.manifest.real_time is None
        if not (self.time_ms if turn_based else 0) <= move.at <= MAX_TIME_MS:
            raise IllegalMoveError("move_time", "A move cannot be made at {at} ms.", at=move.at)
        if turn_based and move.seat not in (0, HOUSE):
            raise IllegalMoveError("no_such_seat", "Seat {seat} is not in play.", seat=move.seat)

    def _effect_of(self, move: Move) -> tuple[Mapping[str, Any], Sequence[Event]]:
        if move.text == HINT and move.seat == HOUSE:
            return {"hints": self.hints + 1, "hinted_turn": self.turn}, ()
        if move.text == GIVE_UP and move.seat == HOUSE:
            return {"given_up": True}, ()
        if move.text in (UNDO, REDO, RESTART) and self.game.manifest.undo:
            return self._travel(move.text), ({"type": move.text},)
        state, events = self.game.apply(self.state, move)
        if move.seat == HOUSE:
            return {"state": state}, events
        past = None if self.game.manifest.real_time else (self.state, self.past)
        made = self.moves_made + 1
        return {"state": state, "past": past, "undone": None, "moves_made": made}, events

    def _travel(self, way: str) -> Mapping[str, Any]:
        if way == UNDO:
            if self.past is None:
                raise IllegalMoveError("nothing_to_undo", "There is no move to undo.")
            state, past = self.past
            return {"state": state, "past": past, "undone": (self.state, self.undone)}
        past = (self.state, self.past)
        if way == REDO:
            if self.undone is None:
                raise IllegalMoveError("nothing_to_redo", "There is no move to redo.")
            state, undone = self.undone
            made = self.moves_made + (state is not self.opening)
            return {"state": state, "past": past, "undone": undone, "moves_made": made}
        if self.state is self.opening:
            raise IllegalMoveError("nothing_to_restart", "The game is already at its start.")
        # A restart is a step like any other, so that one made by mistake can be undone.
        return {"state": self.opening, "past": past, "undone": None}


def new_record(game: Game[Any], options: Mapping[str, object], seed: str) -> Record:
    """A game with no moves yet. This runs the game's generator, which may be slow."""
    manifest = game.manifest
    seed = clean_seed(seed)
    settings = game.prepare(resolve(manifest.options, options), seed)
    return Record(
        id=fresh_id(),
        game=manifest.name,
        rules_version=manifest.rules_version,
        seed=seed,
        settings=settings_of(game, settings),
    )


def settings_of(game: Game[Any], given: Mapping[str, object]) -> Settings:
    """Checked settings. Defaults fill in for options added since a record was made."""
    return resolve((*game.manifest.options, *game.manifest.prepared), given)


def replay(game: Game[Any], record: Record) -> Timeline[Any]:
    """Under the rules that made the record. The timeline's `game` is that version of the game."""
    game = game.at_version(record.rules_version)
    try:
        timeline = Timeline.begin(game, settings_of(game, record.settings), record.seed)
    except OrbcadeError as error:
        raise RecordError(
            "record_settings", "The record's settings are damaged: {reason}", reason=error
        ) from error
    for number, move in enumerate(record.moves, 1):
        try:
            timeline, _ = timeline.after(move)
        except OrbcadeError as error:
            raise unplayable(number, error) from error
    return timeline


def unplayable(number: int, reason: OrbcadeError) -> RecordError:
    return RecordError(
        "record_move",
        "Move {number} of the record cannot be played: {reason}",
        number=number,
        reason=reason,
    )
