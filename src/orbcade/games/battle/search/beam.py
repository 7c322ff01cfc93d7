"""Beam search over drags: extend every position by one swap, and keep the best evaluated."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from orbcade.games.battle.board import Board, Path
from orbcade.games.battle.search.bitboard import (
    RIGHT,
    UP,
    Planes,
    bits_of_cells,
    differing_from,
    occupied,
    planes_of,
    swapped,
)
from orbcade.games.battle.search.evaluation import (
    BLOCK,
    FINGER,
    NODE_ROWS,
    ORIGIN,
    Int32Array,
    Nodes,
    ScoreTarget,
    Weights,
    evaluate,
    highest_of,
)
from orbcade.games.battle.sizes import Size, size_of
from orbcade.kernels.arrays import empty, int32, int64, uint32, uint64, zeros
from orbcade.kernels.decorator import kernel
from orbcade.kernels.stack import stack_array

WAYS = 4
"""Up, down, right, left. Opposite ways differ in their last bit."""

_BUCKETS = 2048
_MIXERS = (0x1E3779B97F4A7C15, 0x3F58476D1CE4E5B9, 0x14D049BB133111EB)


@dataclass(frozen=True, slots=True)
class Layer:
    """The positions after some number of swaps."""

    best_value: int
    best_origin: int
    """Of the first node that has the best value."""
    backpointers: tuple[Int32Array, ...]
    """For each earlier layer, the origins of those kept: `WAYS` * parent + way."""

    def best_path(self, size: Size) -> Path:
        cell_steps = (-size.width, size.width, 1, -1)
        origin = self.best_origin
        steps = [cell_steps[origin % WAYS]]
        for origins in reversed(self.backpointers):
            origin = origins.item(origin // WAYS)
            steps.append(cell_steps[origin % WAYS])
        path = [origin // WAYS]
        for step in reversed(steps):
            path.append(path[-1] + step)
        return tuple(path)


def layers(
    board: Board, swaps: int, width: int, target: ScoreTarget, schedule: Sequence[Weights]
) -> Iterator[Layer]:
    """`schedule` holds the weights for each number of swaps still to come."""
    root = planes_of(board)
    width = max(width, len(board))
    beam = empty((NODE_ROWS, width), int64)
    nodes = empty((NODE_ROWS, WAYS * width + BLOCK), int64)
    evaluations, values, chosen = (empty(nodes.shape[1], int32) for _ in range(3))
    seen = zeros(1 << (4 * width).bit_length(), int32)

    for row, cells in enumerate((*root, bits_of_cells(size_of(board)))):
        beam[row][: len(board)] = cells
    kept = len(board)
    backpointers: tuple[Int32Array, ...] = ()
    for depth in range(1, swaps + 1):
        size = _expand(beam, kept, depth > 1, root, nodes)
        if size == 0:
            return
        best = evaluate(nodes, size, target, schedule[swaps - depth], evaluations, values)
        yield Layer(values.item(best), nodes.item(ORIGIN, best), backpointers)
        if depth < swaps:
            candidates = _select_best(evaluations[:size], width, chosen)
            origins = empty(min(width, candidates), int32)
            kept = _keep_unseen(nodes, chosen[:candidates], seen, beam, origins)
            backpointers += (origins,)


@kernel
def _expand(beam: Nodes, kept: int, has_moved: bool, root: Planes, nodes: Nodes) -> int:
    """Swap every way but straight back. The opening board is left out: that would be no move."""
    size, cells = 0, occupied(root)
    for parent in range(kept):
        planes, finger = (beam[0, parent], beam[1, parent], beam[2, parent]), beam[FINGER, parent]
        back = beam[ORIGIN, parent] % WAYS ^ 1 if has_moved else -1
        entered = (finger << UP, finger >> UP, finger << RIGHT, finger >> RIGHT)
        differing = differing_from(planes, finger)
        for way in range(WAYS):
            a, b, c = swapped(planes, differing, finger | entered[way])
            # Writing always and counting sometimes avoids a branch that cannot be predicted.
            slot = uint64(size)
            nodes[0, slot], nodes[1, slot], nodes[2, slot] = a, b, c
            nodes[FINGER, slot] = entered[way]
            nodes[ORIGIN, slot] = WAYS * parent + way
            changed = (a ^ root[0]) | (b ^ root[1]) | (c ^ root[2]) != 0
            size += (entered[way] & cells != 0) & (way != back) & changed
    return size


@kernel
def _select_best(evaluations: Int32Array, width: int, chosen: Int32Array) -> int:
    """List the `width` best nodes and their ties. A histogram finds the cut with no sort."""
    best = highest_of(evaluations)
    histogram = stack_array(_BUCKETS, int32)
    histogram.fill(0)
    for evaluation in evaluations:
        histogram[uint64(min(best - evaluation, _BUCKETS - 1))] += 1
    cut, total = best, histogram[0]
    for bucket in range(1, _BUCKETS):
        if total >= width:
            break
        cut, total = cut - 1, total + histogram[bucket]
    size = 0
    for index in range(len(evaluations)):
        chosen[uint64(size)] = index
        size += (evaluations[index] >= cut) | (len(evaluations) <= width)
    return size


@kernel.inline
def _hash(nodes: Nodes, index: int) -> int:
    mixed: int = nodes[FINGER, index]
    for plane in range(FINGER):
        mixed = (mixed ^ mixed >> 29) * _MIXERS[plane] + nodes[plane, index]
    return (mixed ^ mixed >> 31) * _MIXERS[0]


@kernel
def _keep_unseen(
    nodes: Nodes, chosen: Int32Array, seen: Int32Array, beam: Nodes, origins: Int32Array
) -> int:
    """Fill the beam. A collision overwrites an entry, which at worst keeps a duplicate."""
    kept = 0
    for index in chosen:
        if kept == beam.shape[1]:
            break
        key = _hash(nodes, index)
        place, mark = uint64(key >> 40 & len(seen) - 1), int32(key >> 8)
        for row in range(NODE_ROWS):
            beam[row, uint64(kept)] = nodes[row, uint32(index)]
        kept += seen[place] != mark
        seen[place] = mark
    for index in range(kept):
        origins[index] = beam[ORIGIN, index]
    return kept
