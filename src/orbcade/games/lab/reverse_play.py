"""Playing backwards: putting a popped group back into a field, and lifting a pair off it."""

from collections.abc import Iterator

from orbcade.core.rng import Rng
from orbcade.games.chains.field import (
    GARBAGE,
    PARTNER_OFFSETS,
    PLACEMENTS,
    POP_SIZE,
    UP,
    WIDTH,
    Cell,
    Field,
    Group,
    Pair,
    Placement,
    groups_of,
    pop,
)

TALLEST = 9
"""A puzzle leaves room above its field."""

_ROUNDS = 8
_TRIES = 12


def is_stable(field: Field) -> bool:
    return not _popping(field)


def fields_before_pop(field: Field, rng: Rng, palette: str, *, garbage: bool) -> Iterator[Field]:
    """Fields in which one group pops and leaves this one, found by a bounded random search."""
    starts = _starts(field)
    for _ in range(_ROUNDS):
        tried = (
            _with_group(field, rng.choice(starts), rng, palette, garbage) for _ in range(_TRIES)
        )
        # The flattest go first. Left to chance, a field grows into one tower.
        for earlier in sorted(filter(None, tried), key=_unevenness):
            if _pops_into(earlier, field):
                yield earlier


def pair_removals(field: Field) -> Iterator[tuple[Field, Pair, Placement]]:
    """Each way to lift a pair off the top that leaves a field at rest."""
    popping = _popping(field)
    for placement in PLACEMENTS:
        column, turn = placement
        other = column + PARTNER_OFFSETS[turn][0]
        columns, lifted = list(field), ""
        for source in (column, other):
            lifted += columns[source][-1:]
            columns[source] = columns[source][:-1]
        if len(lifted) < 2 or GARBAGE in lifted:
            continue
        # Lifting joins no balls, so only the groups that pop need a look, and each must lose one.
        are_broken = (any(y >= len(columns[x]) for x, y in group.cells) for group in popping)
        if all(are_broken) and (not popping or is_stable(tuple(columns))):
            # The pivot came off first, unless it is the lower ball.
            yield tuple(columns), lifted[::-1] if turn == UP else lifted, placement


def _starts(field: Field) -> list[Cell]:
    """If a group pops in this field, the new one must push it apart, so it starts nearby."""
    near = [cell for group in _popping(field) for cell in group.cells]
    return [
        (column, row)
        for column in range(WIDTH)
        for row in range(len(field[column]) + 1)
        if not near or any(abs(column - other) <= 1 and row <= top for other, top in near)
    ]


def _with_group(field: Field, start: Cell, rng: Rng, palette: str, garbage: bool) -> Field | None:
    cells = _grown(start, POP_SIZE + (rng.below(6) == 0), rng)
    balls = dict.fromkeys(cells, rng.choice(palette))
    if garbage:
        balls[_grown_by_one(cells, rng)] = GARBAGE
    return _with_inserted(field, balls)


def _unevenness(field: Field) -> int:
    return sum(len(balls) ** 2 for balls in field)


def _grown(start: Cell, size: int, rng: Rng) -> list[Cell]:
    cells = [start]
    while len(cells) < size:
        cells.append(_grown_by_one(cells, rng))
    return cells


def _grown_by_one(cells: list[Cell], rng: Rng) -> Cell:
    while True:
        (column, row), (across, up) = rng.choice(cells), rng.choice(PARTNER_OFFSETS)
        cell = (column + across, row + up)
        if 0 <= cell[0] < WIDTH and cell[1] >= 0 and cell not in cells:
            return cell


def _with_inserted(field: Field, balls: dict[Cell, str]) -> Field | None:
    """Each ball pushes up what is above it. None if one would float, or a column grow too tall."""
    columns = list(field)
    for (column, row), ball in sorted(balls.items()):
        if row > len(columns[column]) or len(columns[column]) == TALLEST:
            return None
        columns[column] = columns[column][:row] + ball + columns[column][row:]
    return tuple(columns)


def _pops_into(earlier: Field, field: Field) -> bool:
    groups = _popping(earlier)
    return len(groups) == 1 and pop(earlier, groups, is_first=True).field == field


def _popping(field: Field) -> tuple[Group, ...]:
    return tuple(group for group in groups_of(field) if len(group.cells) >= POP_SIZE)
