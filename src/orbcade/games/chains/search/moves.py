"""Changing one field's row: placing a pair, and dropping garbage."""

from orbcade.games.chains.field import (
    DOWN,
    EMPTY,
    ENTRY_COLUMN,
    GARBAGE_CYCLE,
    HEIGHT,
    PLACEMENTS,
    RIGHT,
    UP,
    landing_cells,
)
from orbcade.games.chains.search.planes import (
    COLUMNS,
    GARBAGE,
    TOP_CELL,
    all_cells,
    column_lanes,
    landing,
    occupied,
    paint,
    read_planes,
)
from orbcade.kernels.arrays import array_of, int64, uint8
from orbcade.kernels.decorator import kernel
from orbcade.kernels.lanes import Lanes, Rows, lane_bits, load, store

MOVES = len(PLACEMENTS)
"""A move is a place in `PLACEMENTS`, and a set of moves is an integer with those bits set."""

_COLUMN_SETS = 1 << COLUMNS
_COLUMNS_OF = array_of(
    [[column for column, _ in landing_cells(EMPTY, placement)] for placement in PLACEMENTS], int64
)
_PARTNER_LANDS_FIRST = array_of([placement.turn == DOWN for placement in PLACEMENTS], uint8)
_MOVES_OF_A_DOUBLE = sum(
    1 << move for move, (_, turn) in enumerate(PLACEMENTS) if turn in (UP, RIGHT)
)


def _moves_between(walls: int) -> int:
    def is_open(columns: list[int]) -> bool:
        crossed = range(min(*columns, ENTRY_COLUMN), max(*columns, ENTRY_COLUMN) + 1)
        return not any(walls >> column & 1 for column in crossed)

    return sum(1 << move for move, columns in enumerate(_COLUMNS_OF.tolist()) if is_open(columns))


_MOVES_BETWEEN = array_of([_moves_between(walls) for walls in range(_COLUMN_SETS)], int64)


@kernel.inline
def filled_cells(fields: Rows, field: int) -> Lanes:
    """The field's balls, the same in every quarter."""
    return occupied(read_planes(fields, (field, field, field, field)))


@kernel.inline
def is_lost(fields: Rows, field: int) -> bool:
    return lane_bits(filled_cells(fields, field) & TOP_CELL) >> ENTRY_COLUMN & 1 == 1


@kernel.inline
def open_moves(filled: Lanes, pivot: int, partner: int) -> int:
    """The moves that no full column walls off. A pair of one color looks the same turned over."""
    moves: int = _MOVES_BETWEEN[lane_bits(filled & TOP_CELL) % _COLUMN_SETS]
    return moves & _MOVES_OF_A_DOUBLE if pivot == partner else moves


@kernel.inline
def placed(row: Lanes, filled: Lanes, move: int, pivot: int, partner: int) -> Lanes:
    lower, upper = (partner, pivot) if _PARTNER_LANDS_FIRST[move] else (pivot, partner)
    lower_column, upper_column = _COLUMNS_OF[move, 0], _COLUMNS_OF[move, 1]
    first = landing(filled)
    second = landing(filled | (first & column_lanes(lower_column)))
    return row | (first & paint(lower, lower_column)) | (second & paint(upper, upper_column))


@kernel.inline
def drop_garbage(fields: Rows, field: int, balls: int, cycle: int) -> None:
    filled = filled_cells(fields, field)
    row = load(fields, field)
    for order in range(COLUMNS):
        depth = min((balls + COLUMNS - 1 - order) // COLUMNS, HEIGHT)
        raised = ((filled + 1) << depth) - 1
        row |= (
            raised
            & ~filled
            & all_cells()
            & paint(GARBAGE, GARBAGE_CYCLE[(cycle + order) % COLUMNS])
        )
    store(fields, field, row)
