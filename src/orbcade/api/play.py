"""The games as a library. What `orbcade.__all__` lists of it is public."""

import json
import os
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from orbcade.core.game import Game
from orbcade.core.jobs import no_search
from orbcade.core.moves import Event, Move, Outcome, View
from orbcade.core.record import MAX_RECORD_BYTES, Record
from orbcade.core.rng import fresh_seed
from orbcade.core.timeline import new_record, replay, settings_of
from orbcade.games import GAMES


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

    @property
    def record(self) -> Record:
        return replace(self._header, settings=dict(self._header.settings), moves=tuple(self._moves))

    @property
    def outcome(self) -> Outcome | None:
        """None until the game is over."""
        return self._timeline.outcome

    def view(self, seat: int = 0) -> View:
        """What that seat may see, as plain JSON values. docs/library.md lists the public keys."""
        shown: View = json.loads(json.dumps(self._timeline.game.view(self._timeline.state, seat)))
        return shown

    def move(self, text: str, *, at: int | None = None, seat: int = 0) -> list[Event]:
        """Make a move, `at` so many milliseconds into the game, and return what happened.

        Time first passes up to `at`, so a computer opponent plays meanwhile; if that ends the game,
        the move is not made. A refused move raises `NotationError` or `IllegalMoveError`.
        """
        now = self._timeline.time_ms if at is None else at
        was_over = self.outcome is not None
        events = self._let_referee_move(now)
        if was_over or self.outcome is None:
            events += self._apply(Move(text, now, seat))
            events += self._let_referee_move(now)
        return events

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the record as a file that `load` and `orbcade replay` read."""
        with open(path, "w", encoding="utf-8", newline="\n") as file:
            file.write(self.record.to_json() + "\n")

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


def start(game: str, *, seed: str | None = None, **options: bool | int | str) -> Play:
    """Start `"battle"`, `"duel"` or `"sort"`. The same seed and options give the same game."""
    rules = GAMES[game]
    return Play(rules, new_record(rules, options, fresh_seed() if seed is None else str(seed)))


def load(source: Record | str | os.PathLike[str]) -> Play:
    """Replay a record, or the record file at a path. The game can be played on from there."""
    if not isinstance(source, Record):
        with open(source, "rb") as file:
            source = Record.from_json(file.read(MAX_RECORD_BYTES + 1))
    return Play(GAMES[source.game], source)
