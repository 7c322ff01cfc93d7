"""Moves that need no search: the fallback, and the arena's two baselines."""

from collections.abc import Iterator

from orbcade.games.chains.bot_config import Position
from orbcade.games.chains.field import (
    ENTRY_COLUMN,
    HEIGHT,
    PARTNER_OFFSETS,
    POP_SIZE,
    WIDTH,
    Cell,
    Field,
    Placement,
    is_lost,
    landing_cells,
    place,
    resolve,
)

_LOSING = -(10**6)
_LOW_STACK = 30
"""In balls."""


def _group_at(field: Field, start: Cell) -> frozenset[Cell]:
    color = field[start[0]][start[1]]
    cells = [start]
    for column, row in cells:
        for across, up in PARTNER_OFFSETS:
            x, y = neighbor = column + across, row + up
            touches = 0 <= x < WIDTH and 0 <= y < HEIGHT and field[x][y : y + 1] == color
            if touches and neighbor not in cells:
                cells.append(neighbor)
    return frozenset(cells)


def _tries(position: Position) -> Iterator[tuple[Placement, Field, list[int], int]]:
    """Each placement, its field before any pop, the sizes of its groups, and its height."""
    for placement in position.placements:
        cells = landing_cells(position.field, placement)
        field = place(position.field, position.pairs[0], placement, position.rules)
        groups = {_group_at(field, cell) for cell in cells if cell[1] < HEIGHT}
        yield placement, field, [len(group) for group in groups], sum(row for _, row in cells)


def _pops(sizes: list[int]) -> bool:
    return max(sizes, default=0) >= POP_SIZE


def safe_move(position: Position) -> Placement:
    """Stay alive, keep colors together and the entry low, and fire only when it is needed."""
    is_pressed = position.waiting + position.coming > 0
    is_crowded = sum(map(len, position.field)) > _LOW_STACK

    def worth(field: Field, sizes: list[int], height: int) -> int:
        gain = 3 * sum(size - 1 for size in sizes if size < POP_SIZE)
        if _pops(sizes):
            chain = resolve(field, position.rules)
            field = chain.field
            gain += 8 + 4 * chain.garbage if is_pressed or is_crowded else -4
        entry = max(len(field[ENTRY_COLUMN]) - HEIGHT // 2, 0)
        return _LOSING if is_lost(field) else gain - height - entry**2

    return max(_tries(position), key=lambda tried: worth(*tried[1:]))[0]


def greedy_move(position: Position) -> Placement:
    """Rate only the groups that this pair touches: big and low is good, a lone four is a waste."""
    is_low = sum(map(len, position.field)) <= _LOW_STACK

    def worth(field: Field, sizes: list[int], height: int) -> int:
        if is_lost(field) and not _pops(sizes):
            return _LOSING
        is_lone_four = [size for size in sizes if size >= POP_SIZE] == [POP_SIZE]
        if is_low and is_lone_four:
            return -height - 4
        return 2 * sum(size * size - size for size in sizes) - height

    return max(_tries(position), key=lambda tried: worth(*tried[1:]))[0]


def single_pop_move(position: Position) -> Placement:
    """Pop one group whenever it can, and never more than one."""

    def worth(field: Field, sizes: list[int], height: int) -> int:
        gain = 3 * sum(size - 1 for size in sizes)
        if _pops(sizes):
            chain = resolve(field, position.rules)
            field = chain.field
            gain += 20 if sum(len(step.groups) for step in chain.steps) == 1 else _LOSING // 2
        return _LOSING if is_lost(field) else gain - height

    return max(_tries(position), key=lambda tried: worth(*tried[1:]))[0]
