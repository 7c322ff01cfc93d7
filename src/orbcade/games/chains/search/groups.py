"""Telling apart the groups and colors of a step, in one of the four fields of some `Planes`."""

from orbcade.games.chains.search.planes import GARBAGE, Links, Planes, along, of_kind
from orbcade.kernels.arrays import array_of, int16
from orbcade.kernels.decorator import kernel
from orbcade.kernels.lanes import (
    QUARTER,
    WIDTH,
    Lanes,
    count,
    lane_at,
    lane_bits,
    load,
    lowest_bit,
    total,
)

_ONE_LANE = array_of([[-(lane == only) for lane in range(WIDTH)] for only in range(WIDTH)], int16)
_ONE_QUARTER = array_of(
    [[-(lane // QUARTER == only) for lane in range(WIDTH)] for only in range(4)], int16
)


@kernel.inline
def in_field(cells: Lanes, place: int) -> Lanes:
    """Only the cells of one of the four fields."""
    return cells & load(_ONE_QUARTER, place)


@kernel.inline
def size_of(cells: Lanes, place: int) -> int:
    return lane_at(total(count(cells)), place * QUARTER)


@kernel.inline
def first_group(links: Links, cells: Lanes) -> Lanes:
    """The group of the first of these cells, by flood fill."""
    # Subtracting one clears a lane's lowest set bit, and keeps those above it.
    group = cells & ~(cells - 1) & load(_ONE_LANE, lowest_bit(lane_bits(cells)))
    while True:
        grown = group | along(links, group)
        if not lane_bits(grown ^ group):
            return group
        group = grown


@kernel.inline
def colors_in(planes: Planes, cells: Lanes) -> int:
    """An integer with the bit of each color's code that these cells hold."""
    colors = 0
    for color in range(1, GARBAGE):
        colors |= (lane_bits(cells & of_kind(planes, color)) != 0) << color
    return colors
