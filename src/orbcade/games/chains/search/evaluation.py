"""A field's evaluation: shape, links, and the best chain that one or two balls would fire."""

from typing import NamedTuple

from orbcade.games.chains.search import weights as w
from orbcade.games.chains.search.planes import (
    COLUMNS,
    GARBAGE,
    HEIGHT,
    POPPED,
    POTENTIAL,
    STATIC_EVAL,
    STEPS,
    TOP_CELL,
    VISIBLE,
    Links,
    Planes,
    along,
    beside,
    by_column,
    garbage,
    landing,
    links_of,
    lowered,
    matching,
    occupied,
    of_kind,
    paint,
    read_planes,
    right_neighbors,
    twice_linked,
)
from orbcade.games.chains.search.resolver import Indices, four_from, resolve_rows
from orbcade.kernels.arrays import int16, int64, zeros
from orbcade.kernels.decorator import kernel
from orbcade.kernels.lanes import (
    QUARTER,
    WIDTH,
    Four,
    Lanes,
    Rows,
    count,
    from_left,
    from_right,
    lane_at,
    lane_bits,
    least,
    load,
    lowest_bit,
    most,
    nonzero,
    store,
    total,
)

_TALL_FROM = 9
_FIELDS_A_BATCH = 48
"""Few enough that their probes stay in the processor's nearest cache."""
_MAX_PROBES = _FIELDS_A_BATCH * COLUMNS * (GARBAGE - 1)

_LEFT_WALL = by_column(HEIGHT, 0, 0, 0, 0, 0)
_RIGHT_WALL = by_column(0, 0, 0, 0, 0, HEIGHT)
_LEFT_OF_ENTRY = by_column(-1, -1, 0, 0, 0, 0)
_RIGHT_OF_ENTRY = by_column(0, 0, 0, -1, -1, -1)


class Probes(NamedTuple):
    """Scratch space for copies of fields, each with the *key* balls of one trigger added."""

    fields: Rows
    owners: Indices
    worth: Indices
    queue: Indices
    spilled: Rows
    """Two vectors, put in memory so that single lanes can be picked from them."""


def new_probes() -> Probes:
    owners, worth, queue = (zeros(_MAX_PROBES, int64) for _ in range(3))
    fields = zeros((_MAX_PROBES, WIDTH), int16)
    return Probes(fields, owners, worth, queue, zeros((2, WIDTH), int16))


@kernel.inline
def _shape_worth(heights: Lanes, weights: Rows) -> Lanes:
    left = from_left(heights) | load(_LEFT_WALL, 0)
    right = from_right(heights) | load(_RIGHT_WALL, 0)
    ledge = (most(heights, right) - least(heights, right)) & ~nonzero(load(_RIGHT_WALL, 0))
    return (
        heights * load(weights, w.HEIGHT)
        + most(heights - _TALL_FROM, 0) * load(weights, w.TALL)
        + ledge * load(weights, w.LEDGE)
        + most(least(left, right) - heights, 0) * load(weights, w.WELL)
        + most(heights - most(left, right), 0) * load(weights, w.BUMP)
    )


@kernel.inline
def _knight_moves(planes: Planes) -> Lanes:
    """How many balls have their color in the next column, two rows up or down."""
    neighbors = right_neighbors(planes)
    rising = matching(planes, lowered(neighbors, 2))
    return count(rising) + count(matching(neighbors, lowered(planes, 2)))


@kernel.inline
def _color_worth(planes: Planes, weights: Rows) -> Lanes:
    links = links_of(planes)
    return (
        count(links.up) * load(weights, w.UPRIGHT_LINK)
        + count(links.right) * load(weights, w.FLAT_LINK)
        + _knight_moves(planes) * load(weights, w.KNIGHT)
        + count(matching(planes, lowered(planes, 2)) & ~links.up) * load(weights, w.SANDWICH)
        + count(garbage(planes)) * load(weights, w.GARBAGE)
    )


@kernel.inline
def _leftover_worth(planes: Planes, weights: Rows) -> Lanes:
    """What a chain leaves behind is what its tail can grow from."""
    links = links_of(planes)
    return (count(links.up) + count(links.right)) * load(weights, w.LINK_LEFT) + count(
        twice_linked(links)
    ) * load(weights, w.TRIPLE_LEFT)


@kernel.inline
def _site_worth(heights: Lanes, weights: Rows) -> Lanes:
    """For a trigger in each column. A high one is slower to be buried."""
    return load(weights, w.TRIGGER_COLUMN) + heights * load(weights, w.TRIGGER_HEIGHT)


@kernel.inline
def _reachable_landing(filled: Lanes) -> Lanes:
    walled = nonzero(filled & TOP_CELL)
    for _ in range(2):
        walled |= from_right(walled) & load(_LEFT_OF_ENTRY, 0)
        walled |= from_left(walled) & load(_RIGHT_OF_ENTRY, 0)
    return landing(filled, 0) & ~walled


@kernel.inline
def _load_bearing(planes: Planes, links: Links) -> Lanes:
    """The groups whose pop moves something. No other can start a chain."""
    bearing = ((occupied(planes) >> 1) & ~links.up) | beside(garbage(planes))
    bearing |= along(links, bearing)
    return bearing | along(links, bearing)


@kernel.inline
def _keys(balls: Lanes, links: Links, first: Lanes) -> Lanes:
    """In each column, the one or two cells from `first` up that would make these balls pop."""
    twice = twice_linked(links)
    by_two = beside(balls & (links.up | links.down | links.left | links.right))
    by_three = beside(balls & (twice | along(links, twice)))
    below, left, right = balls << 1, from_left(balls), from_right(balls)
    two_sides = (below & (left | right)) | (left & right)
    one_key = first & (by_three | (two_sides & by_two) | (below & left & right))

    second = (first << 1) & VISIBLE
    in_both_rows = ((first & beside(balls)) << 1) & (left | right)
    two_keys = second & (((by_two | two_sides) << 1) | by_two | two_sides | in_both_rows)
    two_keys &= ~(one_key << 1)
    return one_key | two_keys | (two_keys >> 1)


@kernel.inline
def _add_probes(
    fields: Rows, four: Four, distinct: int, weights: Rows, probes: Probes, size: int
) -> int:
    planes = read_planes(fields, four)
    links = links_of(planes)
    first = _reachable_landing(occupied(planes))
    bearing = _load_bearing(planes, links)
    site = _site_worth(count(occupied(planes)), weights)
    for color in range(1, GARBAGE):
        balls = of_kind(planes, color) & VISIBLE
        keys = _keys(balls, links, first)
        store(probes.spilled, 0, keys)
        store(probes.spilled, 1, site + (count(keys) - 1) * load(weights, w.SECOND_KEY))
        triggers = lane_bits(keys & beside(balls & bearing)) & ((1 << distinct * QUARTER) - 1)
        while triggers:
            lane = lowest_bit(triggers)
            triggers &= triggers - 1
            owner = four[lane // QUARTER]
            added = paint(color, lane % QUARTER) & probes.spilled[0, lane]
            store(probes.fields, size, load(fields, owner) | added)
            probes.owners[size] = owner
            probes.worth[size] = probes.spilled[1, lane]
            size += 1
    return size


@kernel.inline
def _credit_probes(fields: Rows, weights: Rows, probes: Probes, size: int) -> None:
    chains = 0
    for probe in range(size):
        probes.queue[chains] = probe
        chains += probes.fields[probe, STEPS] > 1
    for start in range(0, chains, 4):
        four = four_from(probes.queue, start, chains)
        leftovers = total(_leftover_worth(read_planes(probes.fields, four), weights))
        for place in range(4):
            probe = four[place]
            potential = (
                probes.worth[probe]
                + lane_at(leftovers, place * QUARTER)
                + probes.fields[probe, STEPS] * weights[w.STEP, 0]
                + probes.fields[probe, POPPED] * weights[w.POPPED, 0]
            )
            owner = probes.owners[probe]
            fields[owner, POTENTIAL] = max(fields[owner, POTENTIAL], potential)


@kernel.subroutine
def evaluate_static(fields: Rows, chosen: Indices, size: int, weights: Rows) -> None:
    """Set the `STATIC_EVAL` of the chosen fields from their shape and colors."""
    for start in range(0, size, 4):
        four = four_from(chosen, start, size)
        planes = read_planes(fields, four)
        worth = total(
            _shape_worth(count(occupied(planes)), weights) + _color_worth(planes, weights)
        )
        for place in range(4):
            fields[four[place], STATIC_EVAL] = lane_at(worth, place * QUARTER)


@kernel.subroutine
def evaluate_potential(
    fields: Rows, chosen: Indices, size: int, weights: Rows, probes: Probes
) -> None:
    """Set the `POTENTIAL` of the chosen fields by firing each of their triggers."""
    for batch in range(0, size, _FIELDS_A_BATCH):
        end = min(batch + _FIELDS_A_BATCH, size)
        probed = 0
        for start in range(batch, end, 4):
            four = four_from(chosen, start, end)
            probed = _add_probes(fields, four, min(4, end - start), weights, probes, probed)
        for place in range(batch, end):
            fields[chosen[place], POTENTIAL] = 0
        resolve_rows(probes.fields, probed, probes.queue)
        _credit_probes(fields, weights, probes, probed)
