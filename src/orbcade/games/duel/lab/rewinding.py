"""Playing backwards: putting a popped group back into a field, and lifting a pair off it."""

from collections.abc import Iterator

from orbcade.core.rng import Rng
from orbcade.games.duel.field import (
    GARBAGE,
    PARTNER_OFFSETS,
    PLACEMENTS,
    POP_SIZE,
    UP,
    WIDTH,
    Cell,
    Field,
    Pair,
    Placement,
    groups_of,
    resolve,
)

TALLEST = 9
"""A puzzle leaves room above its field."""

_TRIES = 40


def is_still(field: Field) -> bool:
    return all(len(group.cells) < POP_SIZE for group in groups_of(field))


def unpop(field: Field, rng: Rng, palette: str, *, garbage: bool) -> Field | None:
    """A field in which one group pops and leaves this one, if a few tries find it."""
    for _ in range(_TRIES):
        column = rng.below(WIDTH)
        size = POP_SIZE + (rng.below(6) == 0)
        cells = _grown((column, rng.below(len(field[column]) + 1)), size, rng)
        balls = dict.fromkeys(cells, rng.choice(palette))
        if garbage:
            balls[_grown_by_one(cells, rng)] = GARBAGE
        earlier = _with_inserted(field, balls)
        if earlier and _pops_into(earlier, field):
            return earlier
    return None


def lifts(field: Field) -> Iterator[tuple[Field, Pair, Placement]]:
    """Each way to lift a pair off the top that leaves a field at rest."""
    for placement in PLACEMENTS:
        column, turn = placement
        other = column + PARTNER_OFFSETS[turn][0]
        columns, lifted = list(field), ""
        for source in (column, other):
            lifted += columns[source][-1:]
            columns[source] = columns[source][:-1]
        if len(lifted) == 2 and GARBAGE not in lifted and is_still(tuple(columns)):
            # The pivot came off first, unless it is the lower ball.
            yield tuple(columns), lifted[::-1] if turn == UP else lifted, placement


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
    if sum(len(group.cells) >= POP_SIZE for group in groups_of(earlier)) != 1:
        return False
    return resolve(earlier).steps[0].field == field
