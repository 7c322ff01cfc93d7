"""Moves as a record file lists them, so that they pass from storage to a file undecoded."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NewType

import msgspec

from orbcade.core.moves import Move
from orbcade.core.record import damaged

PackedMoves = NewType("PackedMoves", str)
"""A JSON array of `[time, seat, text]`, with no spaces."""

PIECE_BYTES = 8000

_DECODER = msgspec.json.Decoder(list[tuple[int, int, str]])
# A quote that opens a text follows a comma, and one inside a text follows a backslash.
_BETWEEN_MOVES = re.compile(r'"(?<![,\\]")\],\[')


def pack(moves: Sequence[Move]) -> PackedMoves:
    rows = [(move.at, move.seat, move.text) for move in moves]
    return PackedMoves(msgspec.json.encode(rows).decode())


def packed_size(move: Move) -> int:
    """At most, for a move in its plain form."""
    return len(move.text) + len(str(move.at)) + len('[,-1,""],')


def pieces(packed: PackedMoves) -> Iterator[PackedMoves]:
    """The same moves in arrays that are each quick to decode."""
    start = 1
    while between := _BETWEEN_MOVES.search(packed, start + PIECE_BYTES):
        yield PackedMoves(f"[{packed[start : between.end() - 2]}]")
        start = between.end() - 1
    yield PackedMoves(f"[{packed[start:]}")


def rows_of(piece: PackedMoves) -> list[tuple[int, int, str]]:
    try:
        return _DECODER.decode(piece)
    except msgspec.DecodeError:
        raise damaged("moves") from None


def decodes(packed: PackedMoves) -> bool:
    try:
        for piece in pieces(packed):
            _DECODER.decode(piece)
    except msgspec.DecodeError:
        return False
    return True


def unpack(packed: PackedMoves) -> Iterator[Move]:
    return (Move(text, at, seat) for piece in pieces(packed) for at, seat, text in rows_of(piece))


def concatenate(batches: Iterable[PackedMoves]) -> PackedMoves:
    return PackedMoves(f"[{','.join(batch[1:-1] for batch in batches if batch != '[]')}]")


def continues(longer: PackedMoves, shorter: PackedMoves) -> bool:
    """Whether the first has all of the second's moves, and then more."""
    return len(longer) > len(shorter) and longer.startswith(shorter.removesuffix("]"))


def ends_with(packed: PackedMoves, *texts: str) -> bool:
    """Whether the last move is one of these."""
    return packed.endswith(tuple(f",{msgspec.json.encode(text).decode()}]]" for text in texts))
