"""The layer between a game's rules and whatever runs them: undo, hints, limits and replay."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Generic

from orbcade.core.errors import IllegalMoveError, NotationError, OrbcadeError, RecordError
from orbcade.core.game import Game, State
from orbcade.core.moves import HOUSE, MAX_MOVE_LENGTH, MAX_TIME_MS, Counts, Event, Move, Outcome
from orbcade.core.options import Settings, resolve
from orbcade.core.record import MAX_MOVES, Record, fresh_id
from orbcade.core.rng import clean_seed
from orbcade.core.state_stack import Stack, packed, pop, push, top_down

UNDO, REDO, RESTART, HINT = "undo", "redo", "restart", "hint"
GIVE_UP = "give_up"
"""The house's move that ends any game where it stands."""

LONGEST_LINE = 500
"""States that advice is given. All of a long game's would take seconds to unpack and send."""


# Not frozen, which would make it four times as slow to build, and one is built for every move.
@dataclass(slots=True, eq=False, repr=False)
class Timeline(Generic[State]):
    """A game after some moves. It is never altered, so a refused or unsaved move does nothing."""

    game: Game[State]
    opening: State
    state: State
    past: Stack = None
    undone: Stack = None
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
    outcome: Outcome | None = field(init=False)

    def __post_init__(self) -> None:
        outcome = self.game.outcome(self.state)
        if self.given_up:
            outcome = Outcome(self.game.result_on_giving_up(self.state), {})
        if outcome:
            common = {"moves_made": self.moves_made, "time_ms": self.time_ms, "hints": self.hints}
            outcome = Outcome(outcome.result, {**common, **self.measures, **outcome.measures})
        self.outcome = outcome

    @classmethod
    def begin(cls, game: Game[State], settings: Settings, seed: str) -> "Timeline[State]":
        opening = game.start(settings, seed)
        return cls(game=game, opening=opening, state=opening)

    @property
    def line(self) -> list[State]:
        """The opening, and the latest states that undo would pass through, oldest first."""
        if not self.game.manifest.undo:
            return [self.opening, self.state] if self.length else [self.state]
        recent = top_down(self.past, self.opening, LONGEST_LINE)
        if len(recent) == LONGEST_LINE:
            recent[-1] = self.opening
        return [*reversed(recent), self.state]

    @property
    def measures(self) -> Mapping[str, int]:
        counts = Counts(self.moves_made, self.hints, self.given_up)
        return self.game.measures(self.state, counts)

    def after(self, move: Move) -> tuple["Timeline[State]", Sequence[Event]]:
        self._check(move)
        game, opening, state = self.game, self.opening, self.state
        past, undone, made = self.past, self.undone, self.moves_made
        turn, hints, hinted_turn = self.turn, self.hints, self.hinted_turn
        text, at, seat = move
        given_up = False
        events: Sequence[Event] = ()
        if text == HINT and seat == HOUSE:
            hints, hinted_turn = hints + 1, turn
        elif text == GIVE_UP and seat == HOUSE:
            given_up = True
        elif text in (UNDO, REDO, RESTART) and game.manifest.undo:
            state, past, undone = self._travel(text)
            if text == REDO and state is not opening:
                made += game.moves_between(self.state, state)
            state = game.kept_by_undo(self.state, state)
            events = ({"type": text},)
        else:
            state, events = game.apply(state, move)
            if seat != HOUSE:
                past = push(past, self.state, opening) if game.manifest.undo else None
                undone, made = None, made + game.moves_between(self.state, state)
                hints += text in game.help_moves
        counts = self.length + 1, turn + (seat != HOUSE), made, hints, hinted_turn
        time_ms = max(self.time_ms, at)
        return Timeline(game, opening, state, past, undone, *counts, time_ms, given_up), events

    def compacted(self) -> "Timeline[State]":
        """The same game in the least memory, for keeping many moments of it."""
        past, undone = (packed(stack, self.opening) for stack in (self.past, self.undone))
        return replace(self, past=past, undone=undone)

    def _check(self, move: Move) -> None:
        if len(move.text) > MAX_MOVE_LENGTH:
            raise NotationError(
                "move_too_long", "A move has at most {most} characters.", most=MAX_MOVE_LENGTH
            )
        if self.outcome:
            raise IllegalMoveError("game_over", "The game is over.")
        # A full record can still be given up, or the game would stay unfinished for good.
        if self.length >= MAX_MOVES and (move.text, move.seat) != (GIVE_UP, HOUSE):
            raise IllegalMoveError(
                "too_many_moves", "A game holds at most {most} moves.", most=MAX_MOVES
            )
        # A real-time game has a clock for each seat, and checks seats and their times itself.
        turn_based = self.game.manifest.real_time is None
        if not (self.time_ms if turn_based else 0) <= move.at <= MAX_TIME_MS:
            raise IllegalMoveError("move_time", "A move cannot be made at {at} ms.", at=move.at)
        if turn_based and move.seat not in (0, HOUSE):
            raise IllegalMoveError("no_such_seat", "Seat {seat} is not in play.", seat=move.seat)

    def _travel(self, way: str) -> tuple[State, Stack, Stack]:
        """The state, the past and the undone states afterwards."""
        opening = self.opening
        if way == UNDO:
            if self.past is None:
                raise IllegalMoveError("nothing_to_undo", "There is no move to undo.")
            state, past = pop(self.past, opening)
            return state, past, push(self.undone, self.state, opening)
        past = push(self.past, self.state, opening)
        if way == REDO:
            if self.undone is None:
                raise IllegalMoveError("nothing_to_redo", "There is no move to redo.")
            state, undone = pop(self.undone, opening)
            return state, past, undone
        start = self.game.kept_by_undo(self.state, opening)
        if self.state is opening or (start is not opening and start == self.state):
            raise IllegalMoveError("nothing_to_restart", "The game is already at its start.")
        # A restart is a step like any other, so that one made by mistake can be undone.
        return opening, past, None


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


def plain(game: Game[Any], move: Move) -> Move:
    """A legal move as it is stored."""
    if game.plain_move is None or move.seat == HOUSE or move.text in (UNDO, REDO, RESTART):
        return move
    return Move(game.plain_move(move.text), move.at, move.seat)


def unplayable(number: int, reason: OrbcadeError) -> RecordError:
    return RecordError(
        "record_move",
        "Move {number} of the record cannot be played: {reason}",
        number=number,
        reason=reason,
    )
