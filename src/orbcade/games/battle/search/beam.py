"""Beam search over drags: extend every position by one swap, and keep the best evaluated."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from orbcade.games.battle.board import Board, Path
from orbcade.games.battle.constants import CELLS, COLS
from orbcade.games.battle.search.bitboard import (
    ALL_CELLS,
    BIT_OF_CELL,
    RIGHT,
    UP,
    Planes,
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
)
from orbcade.kernels.decorator import kernel
from orbcade.kernels.stack import stack_array

CELL_STEPS = (-COLS, COLS, 1, -1)
"""Up, down, right, left. Opposite ways differ in their last bit."""
WAYS = len(CELL_STEPS)

_BUCKETS = 2048
_MIXERS = (0x1E3779B97F4A7C15, 0x3F58476D1CE4E5B9, 0x14D049BB133111EB)


@dataclass(frozen=True, slots=True)
class Layer:
    """All positions after some number of swaps. The arrays are reused for the next layer."""

    nodes: Nodes
    values: Int32Array
    backpointers: tuple[Int32Array, ...]
    """For each earlier layer, the origins of those kept: `WAYS` * parent + way."""

    def path_to(self, origin: int) -> Path:
        steps = [CELL_STEPS[origin % WAYS]]
        for origins in reversed(self.backpointers):
            origin = int(origins[origin // WAYS])
            steps.append(CELL_STEPS[origin % WAYS])
        path = [origin // WAYS]
        for step in reversed(steps):
            path.append(path[-1] + step)
        return tuple(path)


def layers(
    board: Board, swaps: int, width: int, target: ScoreTarget, schedule: Sequence[Weights]
) -> Iterator[Layer]:
    """`schedule` holds the weights for each number of swaps still to come."""
    root = planes_of(board)
    width = max(width, CELLS)
    beam = np.empty((NODE_ROWS, width), np.int64)
    nodes = np.empty((NODE_ROWS, WAYS * width + BLOCK), np.int64)
    evaluations, values, chosen = np.empty((3, nodes.shape[1]), np.int32)
    seen = np.zeros(1 << (4 * width).bit_length(), np.int32)

    beam[:FINGER, :CELLS] = np.array(root)[:, None]
    beam[FINGER, :CELLS] = BIT_OF_CELL
    kept = CELLS
    backpointers: tuple[Int32Array, ...] = ()
    for depth in range(1, swaps + 1):
        size = _expand(beam, kept, depth > 1, root, nodes)
        if size == 0:
            return
        evaluate(nodes, size, target, schedule[swaps - depth], evaluations, values)
        yield Layer(nodes[:, :size], values[:size], backpointers)
        if depth < swaps:
            candidates = _select_best(evaluations[:size], width, chosen)
            kept = _keep_unseen(nodes, chosen[:candidates], seen, beam)
            backpointers += (beam[ORIGIN, :kept].astype(np.int32),)


@kernel
def _expand(beam: Nodes, kept: int, has_moved: bool, root: Planes, nodes: Nodes) -> int:
    """Swap every way but straight back. The opening board is left out: that would be no move."""
    size = 0
    for parent in range(kept):
        planes, finger = (beam[0, parent], beam[1, parent], beam[2, parent]), beam[FINGER, parent]
        back = beam[ORIGIN, parent] % WAYS ^ 1 if has_moved else -1
        entered = (finger << UP, finger >> UP, finger << RIGHT, finger >> RIGHT)
        for way in range(WAYS):
            a, b, c = swapped(planes, finger | entered[way])
            # Writing always and counting sometimes avoids a branch that cannot be predicted.
            slot = np.uint64(size)
            nodes[0, slot], nodes[1, slot], nodes[2, slot] = a, b, c
            nodes[FINGER, slot] = entered[way]
            nodes[ORIGIN, slot] = WAYS * parent + way
            changed = (a ^ root[0]) | (b ^ root[1]) | (c ^ root[2]) != 0
            size += (entered[way] & ALL_CELLS != 0) & (way != back) & changed
    return size


@kernel
def _select_best(evaluations: Int32Array, width: int, chosen: Int32Array) -> int:
    """List the `width` best nodes and their ties. A histogram finds the cut with no sort."""
    best = evaluations[0]
    for index in range(len(evaluations)):
        best = max(best, evaluations[index])
    histogram = stack_array(_BUCKETS, np.int32)
    histogram.fill(0)
    for evaluation in evaluations:
        histogram[np.uint64(min(best - evaluation, _BUCKETS - 1))] += 1
    cut, total = best, histogram[0]
    for bucket in range(1, _BUCKETS):
        if total >= width:
            break
        cut, total = cut - 1, total + histogram[bucket]
    size = 0
    for index in range(len(evaluations)):
        chosen[np.uint64(size)] = index
        size += (evaluations[index] >= cut) | (len(evaluations) <= width)
    return size


@kernel.inline
def _hash(nodes: Nodes, index: int) -> int:
    mixed: int = nodes[FINGER, index]
    for plane in range(FINGER):
        mixed = (mixed ^ mixed >> 29) * _MIXERS[plane] + nodes[plane, index]
    return (mixed ^ mixed >> 31) * _MIXERS[0]


@kernel
def _keep_unseen(nodes: Nodes, chosen: Int32Array, seen: Int32Array, beam: Nodes) -> int:
    """Fill the beam. A collision overwrites an entry, which at worst keeps a duplicate."""
    kept = 0
    for index in chosen:
        if kept == beam.shape[1]:
            break
        key = _hash(nodes, index)
        place, mark = np.uint64(key >> 40 & len(seen) - 1), np.int32(key >> 8)
        for row in range(NODE_ROWS):
            beam[row, np.uint64(kept)] = nodes[row, np.uint32(index)]
        kept += seen[place] != mark
        seen[place] = mark
    return kept
