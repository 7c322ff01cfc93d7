"""A depth-first walk through every sequence of placements, on the chain kernel.

Row 0 holds the starting field. Each depth has a block of `MOVES` rows after it, for the fields
that its pair leads to, and those are resolved together.
"""

from collections.abc import Sequence

from orbcade.games.chains.field import COLORS, PLACEMENTS, POP_SIZE, Field, Pair
from orbcade.games.chains.search.moves import MOVES, filled_cells, open_moves, placed
from orbcade.games.chains.search.planes import (
    BALLS,
    FIRST_MOVE,
    GARBAGE,
    POPPED,
    STEPS,
    by_column,
    read_planes,
    row_of,
)
from orbcade.games.chains.search.resolver import Indices, resolve_rows
from orbcade.games.lab.goals import Goal
from orbcade.games.lab.solver import SolutionCount
from orbcade.kernels.arrays import array_of, int16, int64, zeros
from orbcade.kernels.decorator import kernel
from orbcade.kernels.lanes import (
    QUARTER,
    WIDTH,
    Rows,
    count,
    lane_at,
    lane_bits,
    load,
    lowest_bit,
    store,
    total,
)

_MOVE, _DEPTH = FIRST_MOVE, POPPED
"""Notes on a row: the move that made it, and in the table of seen fields, its depth."""
_PLANES = array_of([[-1] * 3 * QUARTER + [0] * QUARTER], int16)
_MIXERS = by_column(0x2545, 0x4F6D, 0x1B87, 0x6A09, 0x3C6F, 0x5BE1)
_MOST_SEEN_BITS = 18


def count_solutions(
    field: Field, pairs: Sequence[Pair], goal: Goal, enough: int, budget: int
) -> SolutionCount:
    """Like `solver.plain_count_solutions`, and it stops once it has tried `budget` placements."""
    depths = len(pairs)
    rows = zeros((1 + depths * MOVES, WIDTH), int16)
    rows[0] = row_of(field)
    colors = array_of([[BALLS.index(ball) for ball in pair] for pair in pairs], int64)
    to_come = array_of(
        [["".join(pairs[depth:]).count(ball) for ball in BALLS] for depth in range(depths)], int64
    )
    unwanted = sum(1 << BALLS.index(ball) for ball in goal.unwanted)
    # A count must walk a field each time that it is reached. A search for one answer need not.
    slots = 1 << min(3 * depths, _MOST_SEEN_BITS) if enough == 1 else 0
    seen = zeros((slots, WIDTH), int16)
    cursors, first, queue = (zeros(size, int64) for size in (depths, depths, MOVES))
    wanted = (goal.chain, goal.longest, unwanted)
    found, nodes = _walk(rows, seen, colors, to_come, wanted, enough, budget, cursors, first, queue)
    placements = tuple(PLACEMENTS[move] for move in first.tolist()) if found else ()
    return SolutionCount(found, placements, nodes)


@kernel.inline
def _balls(rows: Rows, row: int, code: int) -> int:
    """How many balls of one kind a field holds."""
    planes = read_planes(rows, (row, row, row, row))
    low = planes.low ^ ((code & 1) - 1)
    middle = planes.middle ^ ((code >> 1 & 1) - 1)
    high = planes.high ^ ((code >> 2 & 1) - 1)
    return lane_at(total(count(low & middle & high)), 0)


@kernel.inline
def _is_hopeless(rows: Rows, row: int, to_come: Indices, wanted: tuple[int, int, int]) -> bool:
    """Each step needs four of a color, and so does each color that must leave the field.

    A color that is only in the pairs need not pop, since its balls may vanish above the top row.
    """
    shortest, _, unwanted = wanted
    groups = 0
    for code in range(1, 1 + len(COLORS)):
        in_field = _balls(rows, row, code)
        balls = in_field + to_come[code]
        if unwanted >> code & 1 and in_field > 0 and balls < POP_SIZE:
            return True
        groups += balls // POP_SIZE
    return groups < shortest


@kernel.inline
def _meets_goal(rows: Rows, row: int, wanted: tuple[int, int, int]) -> bool:
    shortest, longest, unwanted = wanted
    if not shortest <= rows[row, STEPS] <= longest:
        return False
    left = 0
    for code in range(1, 1 + GARBAGE):
        if unwanted >> code & 1:
            left += _balls(rows, row, code)
    return left == 0


@kernel.inline
def _was_seen(rows: Rows, row: int, depth: int, seen: Rows) -> bool:
    """Remembers the field too. Whole fields are compared, so a collision only forgets one."""
    if not len(seen):
        return False
    field = load(rows, row) & load(_PLANES, 0)
    sums = total(field * load(_MIXERS, 0))
    mixed = (lane_at(sums, 0) * 40_503 + lane_at(sums, QUARTER)) * 40_503
    slot = (mixed + lane_at(sums, 2 * QUARTER) + depth) % (len(seen) - 1)
    is_same = lane_bits((load(seen, slot) & load(_PLANES, 0)) ^ field) == 0
    if is_same and seen[slot, _DEPTH] == depth:
        return True
    store(seen, slot, field)
    seen[slot, _DEPTH] = depth
    return False


@kernel.subroutine
def _branch(rows: Rows, parent: int, block: int, pivot: int, partner: int, queue: Indices) -> int:
    """Fill a block with the fields that a pair leads to, resolved. Returns how many."""
    filled = filled_cells(rows, parent)
    field = load(rows, parent) & load(_PLANES, 0)
    moves = open_moves(filled, pivot, partner, 0)
    size = 0
    while moves:
        move = lowest_bit(moves)
        moves &= moves - 1
        store(rows, block + size, placed(field, filled, move, pivot, partner, 0))
        rows[block + size, _MOVE] = move
        size += 1
    resolve_rows(rows[block:], size, queue)
    return size


@kernel
def _walk(
    rows: Rows,
    seen: Rows,
    colors: Indices,
    to_come: Indices,
    wanted: tuple[int, int, int],
    enough: int,
    budget: int,
    cursors: Indices,
    first: Indices,
    queue: Indices,
) -> tuple[int, int]:
    """`cursors[depth]` counts down through a depth's block, and marks the current field."""
    last = len(colors) - 1
    found = nodes = row = 0
    depth = -1
    while True:
        if depth == last:
            if _meets_goal(rows, row, wanted):
                found += 1
                for level in range(len(first) if found == 1 else 0):
                    first[level] = rows[1 + level * MOVES + cursors[level], _MOVE]
        elif not (
            _is_hopeless(rows, row, to_come[depth + 1], wanted)
            or (depth > 0 and _was_seen(rows, row, depth, seen))
        ):
            depth += 1
            pivot, partner = colors[depth, 0], colors[depth, 1]
            cursors[depth] = _branch(rows, row, 1 + depth * MOVES, pivot, partner, queue)
            nodes += cursors[depth]
        while depth >= 0 and cursors[depth] == 0:
            depth -= 1
        if depth < 0 or found >= enough or nodes > budget:
            return found, nodes
        cursors[depth] -= 1
        row = 1 + depth * MOVES + cursors[depth]
