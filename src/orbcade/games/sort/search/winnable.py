"""The test of `borders.py` as a kernel: a depth-first search over the order of removing borders.

A position can be won by pouring exactly when it can be won ball by ball, so both rules share it.

Results are cached in an open-addressed table:

    (floor key + 1) * 2 + can win     an entry
    0                                 a free slot

The last slot counts the entries.
"""

from typing import NamedTuple

from orbcade.games.sort.search.tables import EMPTY, Ints, Position, TubeTable
from orbcade.kernels.arrays import int64, zeros
from orbcade.kernels.decorator import kernel

LOST, WINNABLE, UNKNOWN = 0, 1, 2

_MOST_BORDERS = 160
_SCATTER = 0x2545F4914F6CDD1D


class WinnabilityCache(NamedTuple):
    """The cached results, and scratch space, so that a search allocates nothing."""

    entries: Ints
    floors: Ints
    overflow: Ints
    """For each color, its loose balls minus the room for them on mixed tubes."""
    tried: Ints
    """At each depth, the place whose border was removed."""
    removed: Ints
    """At each depth, that place's floor before the removal."""


def new_cache(table: TubeTable, slots: int) -> WinnabilityCache:
    """`slots` is a power of two. Half of them are used."""
    sizes = (slots + 1, len(table.start), table.colors, _MOST_BORDERS, _MOST_BORDERS)
    return WinnabilityCache(*(zeros(size, int64) for size in sizes))


@kernel.inline
def _slot_of(entries: Ints, key: int) -> int:
    mask = len(entries) - 2
    slot = (key * _SCATTER >> 32) & mask
    while entries[slot] and entries[slot] >> 1 != key + 1:
        slot = (slot + 1) & mask
    return slot


@kernel.inline
def cached_winnability(entries: Ints, key: int) -> int:
    if key == 0:
        return WINNABLE
    entry: int = entries[_slot_of(entries, key)]
    return entry & 1 if entry else UNKNOWN


@kernel.inline
def _record(entries: Ints, key: int, winnability: int) -> None:
    entries[_slot_of(entries, key)] = (key + 1) * 2 + winnability
    entries[-1] += 1


@kernel.inline
def _room_over(table: TubeTable, floor: int) -> int:
    """How many loose balls a floor can hold."""
    return 0 if floor == EMPTY else int(table.capacity + 1 - table.size[floor])


@kernel.inline
def _count_border(table: TubeTable, overflow: Ints, floor: int, sign: int) -> int:
    """Count a floor's top border in the overflows (`sign` 1) or out (-1). Returns the next floor.

    The border buries the run beneath it, and turns the room for that color into room for its own.
    """
    beneath = table.popped[floor]
    lower: int = table.floor[beneath]
    run = table.size[beneath] - table.size[table.popped[lower]]
    overflow[table.top[floor]] -= sign * _room_over(table, floor)
    overflow[table.top[beneath]] -= sign * (run - _room_over(table, lower))
    return lower


@kernel.inline
def _tubes_claimed(table: TubeTable, overflow: int) -> int:
    """How many plain tubes a color needs for the loose balls that fit nowhere else."""
    if overflow <= table.capacity:
        return int(overflow > 0)
    return (overflow + table.capacity - 1) // table.capacity


@kernel.inline
def _next_removable(table: TubeTable, floors: Ints, overflow: Ints, first: int) -> int:
    """The first place from `first` on whose border can be removed, or -1."""
    spares = 0
    for floor in floors:
        spares += floor == EMPTY
    for excess in overflow:
        spares -= _tubes_claimed(table, excess)
    for place in range(first, len(floors)):
        floor = floors[place]
        if floor != EMPTY:
            excess = overflow[table.top[floor]]
            claimed = _tubes_claimed(table, excess + _room_over(table, floor))
            if spares > 0 or claimed == _tubes_claimed(table, excess):
                return place
    return -1


@kernel.inline
def _load(table: TubeTable, cache: WinnabilityCache, position: Position) -> None:
    for color in range(table.colors):
        cache.overflow[color] = table.capacity * table.fills[color]
    for place in range(len(position)):
        floor = cache.floors[place] = table.floor[position[place]]
        while floor != EMPTY:
            floor = _count_border(table, cache.overflow, floor, 1)


@kernel
def search_winnability(
    table: TubeTable, cache: WinnabilityCache, position: Position, key: int
) -> int:
    """Search from a position with this floor key, or return `UNKNOWN` if the cache fills up."""
    entries, floors, overflow, tried, removed = cache
    _load(table, cache, position)
    depth = first = 0
    while 2 * (entries[-1] + _MOST_BORDERS) < len(entries):
        winnability = cached_winnability(entries, key) if first == 0 else UNKNOWN
        if winnability == UNKNOWN:
            place = _next_removable(table, floors, overflow, first)
            if place >= 0:
                tried[depth], removed[depth] = place, floors[place]
                floors[place] = _count_border(table, overflow, floors[place], -1)
                key += table.floor_key[floors[place]] - table.floor_key[removed[depth]]
                depth, first = depth + 1, 0
                continue
            winnability = LOST
            _record(entries, key, LOST)
        # Step back: once from a loss, to try the next border, and all the way from a win.
        while depth:
            depth -= 1
            place = tried[depth]
            key += table.floor_key[removed[depth]] - table.floor_key[floors[place]]
            floors[place] = removed[depth]
            _count_border(table, overflow, floors[place], 1)
            if winnability == LOST:
                first = place + 1
                break
            _record(entries, key, WINNABLE)
        else:
            return winnability
    return UNKNOWN
