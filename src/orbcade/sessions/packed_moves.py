"""Moves as a record file lists them, so that they pass from storage to a file undecoded."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NewType

import msgspec

from orbcade.core.moves import Move

PackedMoves = NewType("PackedMoves", str)
"""A JSON array of `[time, seat, text]`, with no spaces."""

_DECODER = msgspec.json.Decoder(list[tuple[int, int, str]])


def pack(moves: Sequence[Move]) -> PackedMoves:
    rows = [(move.at, move.seat, move.text) for move in moves]
    return PackedMoves(msgspec.json.encode(rows).decode())


def unpack(packed: PackedMoves) -> Iterator[Move]:
    return (Move(text, at, seat) for at, seat, text in _DECODER.decode(packed))


def concatenate(batches: Iterable[PackedMoves]) -> PackedMoves:
    return PackedMoves("[" + ",".join(batch[1:-1] for batch in batches if batch != "[]") + "]")


def continues(longer: PackedMoves, shorter: PackedMoves) -> bool:
    """Whether the first has all of the second's moves, and then more."""
    return len(longer) > len(shorter) and longer.startswith(shorter.removesuffix("]"))
