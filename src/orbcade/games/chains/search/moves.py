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
    HIDDEN_CELL,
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
from orbcade.kernels.lanes import QUARTER, Lanes, Rows, lane_bits, load, store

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


def _reachable(walls: int) -> int:
    def is_open(column: int) -> bool:
        crossed = range(min(column, ENTRY_COLUMN), max(column, ENTRY_COLUMN) + 1)
        return not any(walls >> each & 1 for each in crossed)

    return sum(1 << column for column in range(COLUMNS) if is_open(column))


def _moves_within(columns: int) -> int:
    ends = enumerate(_COLUMNS_OF.tolist())
    return sum(1 << move for move, (one, other) in ends if columns >> one & columns >> other & 1)


def _pivot_on_top(columns: int) -> int:
    moves = enumerate(PLACEMENTS)
    return sum(
        1 << move for move, (column, turn) in moves if turn == DOWN and columns >> column & 1
    )


# Each table is indexed by a set of columns.
_REACHABLE = array_of([_reachable(walls) for walls in range(_COLUMN_SETS)], int64)
_MOVES_BETWEEN = array_of([_moves_within(columns) for columns in _REACHABLE.tolist()], int64)
_PIVOT_ON_TOP = array_of([_pivot_on_top(columns) for columns in range(_COLUMN_SETS)], int64)
_ENTRY = 1 << ENTRY_COLUMN
_SHAFT = _ENTRY << 1 | _ENTRY >> 1


@kernel.inline
def filled_cells(fields: Rows, field: int) -> Lanes:
    """The field's balls, the same in every quarter."""
    return occupied(read_planes(fields, (field, field, field, field)))


@kernel.inline
def is_lost(fields: Rows, field: int) -> bool:
    low, middle = fields[field, ENTRY_COLUMN], fields[field, QUARTER + ENTRY_COLUMN]
    return (low | middle | fields[field, 2 * QUARTER + ENTRY_COLUMN]) & TOP_CELL != 0


@kernel.inline
def _columns_holding(filled: Lanes, cell: int) -> int:
    return lane_bits(filled & cell) % _COLUMN_SETS


@kernel.inline
def _can_climb(filled: Lanes, full: int) -> bool:
    steps: int = _columns_holding(filled, TOP_CELL >> 1) & _REACHABLE[full]
    return steps != 0 or full & (_SHAFT | _ENTRY) == _SHAFT


@kernel.inline
def open_moves(filled: Lanes, pivot: int, partner: int, hidden_rows: int) -> int:
    """As `field.open_placements`, but a pair of one color looks the same turned over."""
    full = _columns_holding(filled, TOP_CELL)
    moves: int = _MOVES_BETWEEN[full]
    if hidden_rows and full and _can_climb(filled, full):
        moves = _MOVES_BETWEEN[_columns_holding(filled, HIDDEN_CELL)] & ~_PIVOT_ON_TOP[full]
    return moves & _MOVES_OF_A_DOUBLE if pivot == partner else moves


@kernel.inline
def placed(
    row: Lanes, filled: Lanes, move: int, pivot: int, partner: int, hidden_rows: int
) -> Lanes:
    lower, upper = (partner, pivot) if _PARTNER_LANDS_FIRST[move] else (pivot, partner)
    lower_column, upper_column = _COLUMNS_OF[move, 0], _COLUMNS_OF[move, 1]
    first = landing(filled, hidden_rows)
    second = landing(filled | (first & column_lanes(lower_column)), hidden_rows)
    return row | (first & paint(lower, lower_column)) | (second & paint(upper, upper_column))


@kernel.inline
def drop_garbage(fields: Rows, field: int, balls: int, cycle: int, hidden_rows: int) -> None:
    filled = filled_cells(fields, field)
    row = load(fields, field)
    for order in range(COLUMNS):
        depth = min((balls + COLUMNS - 1 - order) // COLUMNS, HEIGHT)
        raised = ((filled + 1) << depth) - 1
        row |= (
            raised
            & ~filled
            & all_cells(hidden_rows)
            & paint(GARBAGE, GARBAGE_CYCLE[(cycle + order) % COLUMNS])
        )
    store(fields, field, row)
