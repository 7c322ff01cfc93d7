"""Checked games, a few to a compressed batch.

Bytes pass from a worker to storage in no time. As objects, a large file's games would hold the
event loop while they were unpickled, and take many times the memory.
"""

import zlib
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import msgspec

from orbcade.sessions.packed_moves import PackedMoves
from orbcade.sessions.summary import GameSummary

GAMES_A_BATCH = 5
_BYTES_A_BATCH = 20_000


class CheckedGame(NamedTuple):
    """A game that replays, ready to be stored."""

    summary: GameSummary
    moves: PackedMoves

    @property
    def size(self) -> int:
        return self.summary.stored_size(self.moves)


class Batch(msgspec.Struct, frozen=True, gc=False):
    size: int
    """Of its games once stored."""
    data: bytes

    def games(self) -> list[CheckedGame]:
        return msgspec.json.decode(zlib.decompress(self.data), type=list[CheckedGame])


def batched(games: Iterable[CheckedGame]) -> Iterator[Batch]:
    some: list[CheckedGame] = []
    size = 0
    for game in games:
        some.append(game)
        size += game.size
        if len(some) == GAMES_A_BATCH or size > _BYTES_A_BATCH:
            yield _batch(some, size)
            some, size = [], 0
    if some:
        yield _batch(some, size)


def _batch(games: list[CheckedGame], size: int) -> Batch:
    return Batch(size, zlib.compress(msgspec.json.encode(games), 1))
