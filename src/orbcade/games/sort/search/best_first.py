"""A* over positions, with the lower bound of `tables.py`, never expanding a lost position.

The open list is a bucket queue with one stack for each estimate, so ties are broken depth first,
which reaches the goal sooner.

Positions that differ only in the order of their tubes are treated as equal.
"""

from typing import NamedTuple

from orbcade.games.sort.search.tables import EMPTY, Ints, Position, TubeTable
from orbcade.games.sort.search.winnable import (
    LOST,
    UNKNOWN,
    WinnabilityCache,
    cached_winnability,
    search_winnability,
)
from orbcade.kernels.arrays import Array, empty, full, int16, int32, int64, zeros
from orbcade.kernels.decorator import kernel

NO_SOLUTION, OUT_OF_NODES = -1, -2
"""What `search` returns in place of a solved node."""

EXACT = 4
"""An estimate is `EXACT * moves + weight * bound`, so a larger weight is faster but inexact."""

PARENT, SOURCE, TARGET, MOVES, BOUND, BELOW = range(6)
"""The columns of `Tree.nodes`. `BELOW` is the next node in the same stack."""

_NONE = -1
_REPLACED = -1
"""The bound of a node whose position has since been reached in fewer moves."""
_STACKS = 1 << 13
_NODE_BITS = 24
_NODE_MASK = (1 << _NODE_BITS) - 1
_MOST_CHILDREN = 20 * 20
_HAS_PLAIN_TUBE = 1 << 32


class Tree(NamedTuple):
    positions: Array[int16]
    nodes: Array[int32]
    seen: Ints
    """Open-addressed: the high bits of a position's hash, over its node's number plus one."""
    stacks: Ints
    """The top node for each estimate."""
    counts: Ints
    """Scratch: zero between comparisons."""
    open_places: Ints
    """Scratch: for each color, a bit for each place that shows it and has room."""


def new_tree(table: TubeTable, nodes: int) -> Tree:
    """`nodes` is a power of two under 2**24."""
    return Tree(
        positions=empty((nodes, len(table.start)), int16),
        nodes=empty((nodes, BELOW + 1), int32),
        seen=zeros(2 * nodes, int64),
        stacks=full(_STACKS, _NONE, int64),
        counts=zeros(len(table.size), int64),
        open_places=zeros(table.colors, int64),
    )


@kernel.inline
def _same_tubes(positions: Array[int16], counts: Ints, one: int, other: int) -> bool:
    places = positions.shape[1]
    for place in range(places):
        counts[positions[one, place]] += 1
        counts[positions[other, place]] -= 1
    same = True
    for place in range(places):
        same &= counts[positions[one, place]] == 0
    for place in range(places):
        counts[positions[one, place]] = counts[positions[other, place]] = 0
    return same


@kernel.inline
def _record_if_shortest(tree: Tree, node: int, code: int, moves: int) -> bool:
    """Record a node's position, unless it has been reached in as few moves before."""
    mask = len(tree.seen) - 1
    slot = code & mask
    while tree.seen[slot]:
        entry = tree.seen[slot]
        earlier = (entry & _NODE_MASK) - 1
        if (entry ^ code) <= _NODE_MASK and _same_tubes(tree.positions, tree.counts, node, earlier):
            if tree.nodes[earlier, MOVES] <= moves:
                return False
            tree.nodes[earlier, BOUND] = _REPLACED
            break
        slot = (slot + 1) & mask
    tree.seen[slot] = code & ~_NODE_MASK | (node + 1)
    return True


@kernel.inline
def _best_gain(table: TubeTable, positions: Array[int16], node: int, color: int) -> int:
    """The sum of the color's best gains, one for each tube that it fills."""
    best = 0
    if table.fills[color] == 1:
        for place in range(positions.shape[1]):
            tube = positions[node, place]
            if table.bottom[tube] == color:
                best = max(best, table.gain[tube])
        return best
    # Counting the tubes that reach each gain in turn sums the best ones without sorting them.
    for gain in range(1, table.capacity + 1):
        reaching = 0
        for place in range(positions.shape[1]):
            tube = positions[node, place]
            reaching += table.bottom[tube] == color and table.gain[tube] >= gain
        best += min(reaching, table.fills[color])
    return best


@kernel.inline
def _scan_tubes(table: TubeTable, tree: Tree, node: int) -> tuple[int, int]:
    """List each color's places with room in `tree.open_places`. Returns the position's hash, and
    the places of its empty tubes."""
    tree.open_places.fill(0)
    code = empty_places = 0
    for place in range(tree.positions.shape[1]):
        tube = tree.positions[node, place]
        code += table.code[tube]
        if tube == EMPTY:
            empty_places |= 1 << place
        elif table.floor[tube] == EMPTY and not table.pour and table.fills[table.top[tube]] == 1:
            tree.open_places[table.top[tube]] |= _HAS_PLAIN_TUBE
        if tube != EMPTY and table.size[tube] < table.capacity:
            tree.open_places[table.top[tube]] |= 1 << place
    return code, empty_places


@kernel.inline
def _targets(open_places: int, empty_places: int) -> int:
    """The places worth moving a color to, as bits.

    Empty tubes are all alike. A color that fits in one plain tube never needs two, unless it is
    poured: then the size of a run decides where it can go.
    """
    if open_places & _HAS_PLAIN_TUBE:
        return open_places ^ _HAS_PLAIN_TUBE
    return open_places | (empty_places & -empty_places)


@kernel.inline
def _write_child(
    table: TubeTable, tree: Tree, node: int, code: int, child: int, source: int, target: int
) -> bool:
    """Make a move from the node, whose hash is `code`. Returns whether the child is to be kept."""
    positions, nodes = tree.positions, tree.nodes
    giving, taking = positions[node, source], positions[node, target]
    color = table.top[giving]
    given, taken = giving, taking if taking != EMPTY else color * table.capacity
    for _ in range(min(table.moving[giving], table.capacity - table.size[taking])):
        given, taken = table.popped[given], taken + 1
    for place in range(positions.shape[1]):
        positions[child, place] = positions[node, place]
    positions[child, source], positions[child, target] = given, taken
    code += table.code[given] + table.code[taken] - table.code[giving] - table.code[taking]
    moves = nodes[node, MOVES] + 1
    if not _record_if_shortest(tree, child, code, moves):
        return False
    # Only the gains of the moved ball's color can change.
    gained = _best_gain(table, positions, child, color) - _best_gain(table, positions, node, color)
    gained += table.cost[giving] + table.cost[taking] - table.cost[given] - table.cost[taken]
    nodes[child, PARENT], nodes[child, SOURCE], nodes[child, TARGET] = node, source, target
    nodes[child, MOVES], nodes[child, BOUND] = moves, nodes[node, BOUND] - gained
    return True


@kernel.inline
def _expand(table: TubeTable, tree: Tree, node: int, count: int) -> int:
    """Write the node's children after the `count` nodes that exist, and return the new count."""
    code, empty_places = _scan_tubes(table, tree, node)
    for source in range(tree.positions.shape[1]):
        tube = tree.positions[node, source]
        if tube == EMPTY:
            continue
        targets = _targets(tree.open_places[table.top[tube]], empty_places) & ~(1 << source)
        target = 0
        while targets >> target:
            if targets >> target & 1:
                count += _write_child(table, tree, node, code, count, source, target)
            target += 1
    return count


@kernel.inline
def _winnability(table: TubeTable, cache: WinnabilityCache, position: Position) -> int:
    key = 0
    for tube in position:
        key += table.floor_key[tube]
    winnability = cached_winnability(cache.entries, key)
    return (
        search_winnability(table, cache, position, key) if winnability == UNKNOWN else winnability
    )


@kernel
def search(table: TubeTable, tree: Tree, cache: WinnabilityCache, weight: int) -> tuple[int, int]:
    """Search from the start. Returns a solved node or why there is none, and the estimate that the
    search had reached."""
    nodes, stacks = tree.nodes, tree.stacks
    bound = 0
    for place in range(len(table.start)):
        tree.positions[0, place] = table.start[place]
        bound += table.cost[table.start[place]]
    for color in range(table.colors):
        bound -= _best_gain(table, tree.positions, 0, color)
    nodes[0, PARENT], nodes[0, MOVES], nodes[0, BOUND], nodes[0, BELOW] = _NONE, 0, bound, _NONE
    count, estimate = 1, weight * bound
    stacks[estimate] = 0
    while estimate < _STACKS:
        node = stacks[estimate]
        if node == _NONE:
            estimate += 1
            continue
        stacks[estimate] = nodes[node, BELOW]
        if nodes[node, BOUND] == 0:
            return node, estimate
        if (
            nodes[node, BOUND] == _REPLACED
            or _winnability(table, cache, tree.positions[node]) == LOST
        ):
            continue
        if count + _MOST_CHILDREN > len(nodes):
            return OUT_OF_NODES, estimate
        first, count = count, _expand(table, tree, node, count)
        for child in range(first, count):
            stack = min(EXACT * nodes[child, MOVES] + weight * nodes[child, BOUND], _STACKS - 1)
            nodes[child, BELOW], stacks[stack] = stacks[stack], child
            estimate = min(estimate, stack)
    return NO_SOLUTION, estimate
