"""The games as a library. What `orbcade.__all__` lists of it is public."""

import copy
import json
import os
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeAlias

from orbcade.api import choices
from orbcade.api.arguments import check_move_text, checked_seat, checked_time
from orbcade.api.duel_options import check_dealt_again
from orbcade.api.pictures import picture_of
from orbcade.api.record_files import read_record, write_record
from orbcade.api.svg import svg_of
from orbcade.core.game import Game
from orbcade.core.jobs import no_search
from orbcade.core.moves import Event, Move, Outcome
from orbcade.core.record import Record
from orbcade.core.rng import fresh_seed
from orbcade.core.timeline import new_record, replay, settings_of
from orbcade.games import GAMES

JsonObject: TypeAlias = Mapping[str, Any]
"""A view or an event. Its keys depend on the game, so a type checker must accept any use."""


class Play:
    """One game, in progress or over. Get one from `start` or `load`; `print` draws its board."""

    def __init__(self, game: Game[Any], record: Record) -> None:
        self._timeline = replay(game, record)
        game = self._timeline.game
        self._header = replace(record, settings=settings_of(game, record.settings), moves=())
        self._moves = list(record.moves)
        self._referee = (
            game.referee(self._header.settings, record.seed, no_search) if game.referee else None
        )

    def __str__(self) -> str:
        return self._timeline.game.draw(self._timeline.state)

    def __repr__(self) -> str:
        return f"<Play of {self._header.game}, {len(self._moves)} moves>"

    def _repr_svg_(self) -> str | None:
        picture = picture_of(self._timeline.state)
        return svg_of(picture) if picture else None

    def __reduce__(self) -> tuple[Any, ...]:
        # The record is all of a game but what a computer opponent has in mind.
        is_real_time = self._timeline.game.manifest.real_time is not None
        return load, (self.record,), {"_referee": self._referee} if is_real_time else None

    @property
    def record(self) -> Record:
        return replace(self._header, settings=dict(self._header.settings), moves=tuple(self._moves))

    @property
    def outcome(self) -> Outcome | None:
        """None until the game is over."""
        return self._timeline.outcome

    def view(self, seat: int = 0) -> JsonObject:
        """What that seat may see, as plain JSON values. docs/library.md lists the public keys."""
        view = self._timeline.game.view(self._timeline.state, seat)
        shown: JsonObject = json.loads(json.dumps(view))
        return shown

    def move(self, text: str, *, at: int | None = None, seat: int = 0) -> list[JsonObject]:
        """Make a move, `at` so many milliseconds into the game, and return what happened.

        Time first passes up to `at`, so a computer opponent plays meanwhile; if that ends the game,
        the move is not made. A refused move raises `NotationError` or `IllegalMoveError`.
        """
        check_move_text(text)
        now = self._timeline.time_ms if at is None else checked_time(at)
        move = Move(text, now, checked_seat(seat))
        was_over = self.outcome is not None
        events = self._let_referee_move(now)
        if was_over or self.outcome is None:
            events += self._apply(move)
            events += self._let_referee_move(now)
        return events

    def legal_moves(self) -> list[str]:
        """The moves on the board that `move` accepts now. In Orb Battle, the drags of one swap."""
        return [] if self.outcome else choices.legal_moves(self._timeline.state)

    def hint(self) -> str | None:
        """The solver's next move, which is not made. None if it finds none, or the game is over."""
        return None if self.outcome else choices.hint(self._timeline.state)

    def copy(self) -> "Play":
        """An independent game. It shares the states, which never change, so it is cheap."""
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), _moves=self._moves.copy())
        # With no search, only a real-time game's referee ever decides anything.
        if self._timeline.game.manifest.real_time:
            twin._referee = copy.deepcopy(self._referee)
        return twin

    __copy__ = copy

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the record as a file that `load` and `orbcade replay` read."""
        write_record(self.record, path)

    def _apply(self, move: Move) -> Sequence[Event]:
        self._timeline, events = self._timeline.after(move)
        self._moves.append(move)
        return events

    def _let_referee_move(self, now: int) -> list[Event]:
        events: list[Event] = []
        while self._referee and self.outcome is None:
            move = self._referee.poll(self._timeline.state, now).move
            if move is None:
                break
            events += self._apply(move)
        return events


def state_of(play: Play) -> Any:
    """For the environments. It is no part of `Play`, since states may change between releases."""
    return play._timeline.state


def start(game: str, *, seed: str | int | None = None, **options: bool | int | str) -> Play:
    """Start `sort`, `battle`, `lab` or `duel`. The same seed and options give the same game."""
    rules = GAMES[game]
    if game == "duel":
        check_dealt_again(options)
    return Play(rules, new_record(rules, options, fresh_seed() if seed is None else str(seed)))


def load(source: Record | str | os.PathLike[str]) -> Play:
    """Replay a record, or the record file at a path. The game can be played on from there."""
    record = read_record(source)
    return Play(GAMES[record.game], record)
