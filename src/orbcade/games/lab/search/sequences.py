"""A depth-first walk through every sequence of placements, on the chain kernel.

Row 0 holds the starting field. Each depth has a block of `MOVES` rows after it, for the fields
that its pair leads to, and those are resolved together. The last row is scratch space.
"""

from collections.abc import Sequence
from typing import NamedTuple

from orbcade.games.chains.field import COLORS, PLACEMENTS, POP_SIZE, Field, Pair
from orbcade.games.chains.rule_sets import RuleSet
from orbcade.games.chains.search.moves import MOVES, filled_cells, open_moves, placed
from orbcade.games.chains.search.planes import (
    BALLS,
    EARNED,
    FIRST_MOVE,
    GARBAGE,
    POPPED,
    STEPS,
    by_column,
    of_kind,
    read_planes,
    row_of,
)
from orbcade.games.chains.search.resolver import Indices, resolve_rows
from orbcade.games.lab.goals import Goal
from orbcade.games.lab.search import quotas
from orbcade.games.lab.search.quotas import NO_QUOTA, KernelQuota, is_met, is_total, tally_after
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

_MOVE, _TALLY, _DEPTH = FIRST_MOVE, EARNED, POPPED
"""Notes on a row: the move that made it, its tally, and in the table of seen fields, its depth."""
_STATE = array_of([[-(lane < STEPS or lane == _TALLY) for lane in range(WIDTH)]], int16)
"""The lanes that decide what can follow: the planes and the tally."""
_MIXERS = by_column(0x2545, 0x4F6D, 0x1B87, 0x6A09, 0x3C6F, 0x5BE1)
_MOST_SEEN_BITS = 18


class _Task(NamedTuple):
    """A goal and its rules, as the kernel reads them."""

    shortest: int
    longest: int
    unwanted: int
    """A bit for the code of each ball that must leave the field."""
    quota: KernelQuota
    hidden_rows: int


def count_solutions(
    field: Field, pairs: Sequence[Pair], goal: Goal, enough: int, budget: int, rules: RuleSet
) -> SolutionCount:
    """Like `solver.plain_count_solutions`, and it stops once it has tried `budget` placements."""
    depths = len(pairs)
    rows = zeros((2 + depths * MOVES, WIDTH), int16)
    rows[0] = row_of(field)
    rows[0, _TALLY] = quotas.first_tally(goal.quota)
    colors = array_of([[BALLS.index(ball) for ball in pair] for pair in pairs], int64)
    to_come = array_of(
        [["".join(pairs[depth:]).count(ball) for ball in BALLS] for depth in range(depths)], int64
    )
    # A count must walk a field each time that it is reached. A search for one answer need not.
    slots = 1 << min(3 * depths, _MOST_SEEN_BITS) if enough == 1 else 0
    seen = zeros((slots, WIDTH), int16)
    cursors, first, queue = (zeros(size, int64) for size in (depths, depths, MOVES))
    unwanted, quota = quotas.code_bits(goal.unwanted), quotas.kernel_quota(goal.quota)
    task = _Task(goal.chain, goal.longest, unwanted, quota, rules.hidden_rows)
    found, nodes = _walk(rows, seen, colors, to_come, task, enough, budget, cursors, first, queue)
    placements = tuple(PLACEMENTS[move] for move in first.tolist()) if found else ()
    return SolutionCount(found, placements, nodes)


@kernel.inline
def _balls(rows: Rows, row: int, code: int) -> int:
    """How many balls of one kind a field holds."""
    planes = read_planes(rows, (row, row, row, row))
    return lane_at(total(count(of_kind(planes, code))), 0)


@kernel.inline
def _is_hopeless(rows: Rows, row: int, to_come: Indices, task: _Task) -> bool:
    """Each step needs four of a color, and so does each color that must leave the field.

    A color that is only in the pairs need not pop, since its balls may vanish above the top row.
    """
    groups = 0
    for code in range(1, 1 + len(COLORS)):
        in_field = _balls(rows, row, code)
        balls = in_field + to_come[code]
        if task.unwanted >> code & 1 and in_field > 0 and balls < POP_SIZE:
            return True
        groups += balls // POP_SIZE
    return groups < task.shortest


@kernel.inline
def _meets_goal(rows: Rows, row: int, task: _Task) -> bool:
    if not task.shortest <= rows[row, STEPS] <= task.longest:
        return False
    left = 0
    for code in range(1, 1 + GARBAGE):
        if task.unwanted >> code & 1:
            left += _balls(rows, row, code)
    return left == 0 and is_met(task.quota, int64(rows[row, _TALLY]))


@kernel.inline
def _was_seen(rows: Rows, row: int, depth: int, seen: Rows) -> bool:
    """Remembers the field too. Whole fields are compared, so a collision only forgets one."""
    if not len(seen):
        return False
    field = load(rows, row) & load(_STATE, 0)
    sums = total(field * load(_MIXERS, 0))
    mixed = (lane_at(sums, 0) * 40_503 + lane_at(sums, QUARTER)) * 40_503
    slot = (mixed + lane_at(sums, 2 * QUARTER) + depth) % (len(seen) - 1)
    is_same = lane_bits((load(seen, slot) & load(_STATE, 0)) ^ field) == 0
    if is_same and seen[slot, _DEPTH] == depth:
        return True
    store(seen, slot, field)
    seen[slot, _DEPTH] = depth
    return False


@kernel.subroutine
def _branch(
    rows: Rows, parent: int, block: int, pivot: int, partner: int, task: _Task, queue: Indices
) -> int:
    """Fill a block with the fields that a pair leads to, resolved. Returns how many."""
    filled = filled_cells(rows, parent)
    field = load(rows, parent) & load(_STATE, 0)
    moves = open_moves(filled, pivot, partner, task.hidden_rows)
    size = 0
    while moves:
        move = lowest_bit(moves)
        moves &= moves - 1
        store(rows, block + size, placed(field, filled, move, pivot, partner, task.hidden_rows))
        rows[block + size, _MOVE] = move
        size += 1
    resolve_rows(rows[block:], size, queue)
    return size


@kernel.subroutine
def _tally_block(
    rows: Rows, parent: int, block: int, size: int, pivot: int, partner: int, task: _Task
) -> None:
    """Resolving keeps no steps, so each pair that popped something is placed once more."""
    filled, field, scratch = filled_cells(rows, parent), load(rows, parent), len(rows) - 1
    for row in range(block, block + size):
        if rows[row, STEPS]:
            move = rows[row, _MOVE]
            store(rows, scratch, placed(field, filled, move, pivot, partner, task.hidden_rows))
            rows[row, _TALLY] = tally_after(rows, scratch, task.quota, int64(rows[row, _TALLY]))


@kernel
def _walk(
    rows: Rows,
    seen: Rows,
    colors: Indices,
    to_come: Indices,
    task: _Task,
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
            if _meets_goal(rows, row, task):
                found += 1
                for level in range(len(first) if found == 1 else 0):
                    first[level] = rows[1 + level * MOVES + cursors[level], _MOVE]
        elif not (
            _is_hopeless(rows, row, to_come[depth + 1], task)
            or (depth > 0 and _was_seen(rows, row, depth, seen))
        ):
            depth += 1
            pivot, partner = colors[depth, 0], colors[depth, 1]
            block = 1 + depth * MOVES
            cursors[depth] = _branch(rows, row, block, pivot, partner, task, queue)
            if task.quota.kind != NO_QUOTA and (depth == last or is_total(task.quota)):
                _tally_block(rows, row, block, cursors[depth], pivot, partner, task)
            nodes += cursors[depth]
        while depth >= 0 and cursors[depth] == 0:
            depth -= 1
        if depth < 0 or found >= enough or nodes > budget:
            return found, nodes
        cursors[depth] -= 1
        row = 1 + depth * MOVES + cursors[depth]
