"""The evaluation function: a weighted sum of features, computed for many boards at once."""

from typing import NamedTuple, TypeAlias

from orbcade.games.battle.constants import COMBO_PERCENT, LINE, SIZE_DMG
from orbcade.games.battle.search.bitboard import (
    ALL_CELLS,
    BOTTOM_ROW,
    RIGHT,
    UP,
    Planes,
    after_fall,
    alike,
    around,
    by_color,
    count_combos,
    differing_from,
    in_lines,
    occupied,
    only,
)
from orbcade.kernels.arrays import Array, int32, int64
from orbcade.kernels.decorator import kernel
from orbcade.kernels.lanes import count_bits
from orbcade.kernels.stack import stack_array

Nodes: TypeAlias = Array[int64]
"""One column a position: three planes, the finger's bit, and where it came from."""
FINGER, ORIGIN, NODE_ROWS = 3, 4, 5

Int32Array: TypeAlias = Array[int32]

BLOCK = 64
"""Boards that cascade together. Arrays have this much room to spare at their end."""

_DOWN_RIGHT, _UP_RIGHT = RIGHT - UP, RIGHT + UP
_COMBO_OFFSET = 100 // COMBO_PERCENT - 1
DAMAGE_SCALE = 2 * (100 // COMBO_PERCENT) // SIZE_DMG
"""The kernel counts damage in halves, which need no rounding."""


class Weights(NamedTuple):
    """Idle orbs are those in no line as the board stands. Leftovers outlast the whole cascade."""

    combos: int
    damage: int
    """In steps of 32."""
    worth: int
    """Of the orbs that pop, before the multiplier."""
    possible_combos: int
    """That the leftovers could still make."""
    leftovers: int
    idle: int
    idle_edges: int
    """Idle orbs side by side: room to work without breaking a line."""
    idle_height: int
    idle_pairs: int
    idle_split_pairs: int
    """Two of a color in a row, with one cell between."""
    finger_pops: int
    finger_room: int
    """Idle cells within two steps of the finger."""
    finger_reach: int
    """Idle cells that five steps over idle cells lead to."""
    held_color_near: int
    leftover_edges: int
    leftover_pairs: int
    leftover_split_pairs: int
    leftover_near_lines: int
    """Pairs with a third orb one swap away."""
    leftover_strays: int


class ScoreTarget(NamedTuple):
    """What the search maximizes: combos if every worth is 0, and else damage."""

    worth: tuple[int, int, int, int] = (0, 0, 0, 0)
    """Of an orb of each attack color, in halves: 3 if weak, 1 if resisted, else 2."""
    shield: int = 0


@kernel.inline
def _worth(planes: Planes, target: ScoreTarget) -> int:
    """A combo's damage is in proportion to its orbs, since `BASE_DMG` is three `SIZE_DMG`."""
    ember, tide, volt, dusk, _, _, _ = by_color(planes)
    e, t, v, d = target.worth
    return (
        e * count_bits(ember) + t * count_bits(tide) + v * count_bits(volt) + d * count_bits(dusk)
    )


@kernel.inline
def _if_enough(cells: int) -> int:
    return cells if count_bits(cells) >= LINE else 0


@kernel.inline
def _lines_possible(cells: int) -> int:
    """A division by three that vector units have: 11/32 is near enough for counts to 31."""
    return count_bits(cells) * 11 >> 5


@kernel.inline
def _evaluate_leftovers(rest: Planes, weights: Weights) -> int:
    """Only colors with enough orbs left for another line are worth gathering."""
    a, b, c, d, e, f, g = by_color(rest)
    useful = _if_enough(a) | _if_enough(b) | _if_enough(c) | _if_enough(d)
    useful |= _if_enough(e) | _if_enough(f) | _if_enough(g)
    left, orbs = occupied(rest), only(rest, useful)
    up, right = alike(orbs, UP), alike(orbs, RIGHT)
    rising, falling = alike(orbs, _UP_RIGHT), alike(orbs, _DOWN_RIGHT)
    before = rising << _UP_RIGHT
    near_rows = right & ((rising | falling) >> RIGHT | before | falling << _DOWN_RIGHT)
    near_columns = up & (rising >> UP | falling << _DOWN_RIGHT - UP | before | falling)
    paired = up | up << UP | right | right << RIGHT
    paired |= rising | before | falling | falling << _DOWN_RIGHT
    split_pairs = count_bits(alike(orbs, 2 * UP)) + count_bits(alike(orbs, 2 * RIGHT))
    possible = _lines_possible(a) + _lines_possible(b) + _lines_possible(c) + _lines_possible(d)
    possible += _lines_possible(e) + _lines_possible(f) + _lines_possible(g)
    return (
        weights.possible_combos * possible
        + weights.leftovers * count_bits(left)
        + weights.leftover_edges * count_bits(left & left >> RIGHT)
        + weights.leftover_pairs * count_bits(right)
        + weights.leftover_split_pairs * split_pairs
        + weights.leftover_near_lines * count_bits(near_rows | near_columns)
        + weights.leftover_strays * count_bits(useful & ~paired)
    )


@kernel.inline
def _total_height(cells: int) -> int:
    """Add up the cells' heights one binary digit at a time."""
    ones, twos, fours = BOTTOM_ROW * 0b101010, BOTTOM_ROW * 0b001100, BOTTOM_ROW * 0b110000
    return count_bits(cells & ones) + 2 * count_bits(cells & twos) + 4 * count_bits(cells & fours)


@kernel.inline
def _evaluate_idle(planes: Planes, finger: int, weights: Weights) -> int:
    cells = occupied(planes)
    idle = cells & ~in_lines(planes)
    orbs = only(planes, idle)
    near = around(around(finger) & cells) & idle
    reach = finger
    for _ in range(5):
        reach = around(reach) & idle
    held_color = ~occupied(differing_from(planes, finger))
    return (
        weights.idle * count_bits(idle)
        + weights.idle_edges * (count_bits(idle & idle >> UP) + count_bits(idle & idle >> RIGHT))
        + weights.idle_height * _total_height(idle)
        + weights.idle_pairs * (count_bits(alike(orbs, UP)) + count_bits(alike(orbs, RIGHT)))
        + weights.idle_split_pairs * count_bits(alike(orbs, 2 * RIGHT))
        + weights.finger_pops * count_bits(finger & ~idle)
        + weights.finger_room * count_bits(near)
        + weights.finger_reach * count_bits(reach)
        + weights.held_color_near * count_bits(near & held_color)
    )


@kernel.inline
def _planes_at(nodes: Nodes, index: int) -> Planes:
    # The mask changes nothing, but tells the compiler that cheaper unsigned shifts will do.
    return only((nodes[0, index], nodes[1, index], nodes[2, index]), ALL_CELLS)


@kernel.inline
def _cascade_block(rest: Nodes, combos: Nodes) -> None:
    """Pop all the boards in step until none pops. A finished board stays unchanged."""
    any_popped = 1
    while any_popped:
        any_popped = 0
        for lane in range(BLOCK):
            planes = _planes_at(rest, lane)
            popping = in_lines(planes)
            combos[lane] += count_combos(planes, popping)
            rest[0, lane], rest[1, lane], rest[2, lane] = after_fall(planes, popping)
            any_popped |= popping


@kernel.inline
def highest_of(numbers: Int32Array) -> int:
    highest: int = numbers[0]
    for index in range(len(numbers)):
        highest = max(highest, numbers[index])
    return highest


@kernel.inline
def _first_best(values: Int32Array) -> int:
    highest = highest_of(values)
    # No early exit, so that the loop vectorizes.
    first = int32(len(values))
    for index in range(len(values)):
        first = min(first, int32(index if values[index] == highest else len(values)))
    return first


@kernel
def evaluate(
    nodes: Nodes,
    size: int,
    target: ScoreTarget,
    weights: Weights,
    evaluations: Int32Array,
    values: Int32Array,
) -> int:
    """For each node, its evaluation and its value: what it scores if the orb is dropped now.

    Returns the first node with the highest value.
    """
    rest, combos = stack_array((3, BLOCK), int64), stack_array(BLOCK, int64)
    for_damage = max(target.worth) > 0
    # A drag only rearranges the orbs, so all the nodes hold the same ones.
    whole_worth = _worth(_planes_at(nodes, 0), target)
    for block in range((size + BLOCK - 1) // BLOCK):
        first = (block & 0xFFFFFF) * BLOCK
        for lane in range(BLOCK):
            rest[0, lane], rest[1, lane], rest[2, lane] = _planes_at(nodes, first + lane)
            combos[lane] = 0
        _cascade_block(rest, combos)
        for lane in range(BLOCK):
            planes, left = _planes_at(nodes, first + lane), _planes_at(rest, lane)
            worth = whole_worth - _worth(left, target)
            damage = worth * (combos[lane] + _COMBO_OFFSET)
            value = damage if for_damage else combos[lane]
            values[first + lane] = value if combos[lane] >= target.shield else 0
            evaluations[first + lane] = (
                weights.combos * combos[lane]
                + weights.damage * (damage // (32 * DAMAGE_SCALE))
                + weights.worth * worth
                + _evaluate_leftovers(left, weights)
                + _evaluate_idle(planes, nodes[FINGER, first + lane] & ALL_CELLS, weights)
            )
    return _first_best(values[:size])
