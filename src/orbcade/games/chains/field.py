"""A field and what happens in it with no clock: placing, popping, garbage and score.

Columns count from 0 at the left, and rows from 0 at the floor.
"""

from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from orbcade.games.chains.popping import color_bits, has_group_of_four

WIDTH = 6
HEIGHT = 12
ENTRY_COLUMN = 2
COLORS = "PBGYO"
GARBAGE = "#"

POP_SIZE = 4
FURTHER_GROUP_BONUS = 3
FURTHER_STEP_BONUS = 6
GARBAGE_CYCLE = (0, 3, 1, 4, 2, 5)

UP, RIGHT, DOWN, LEFT = range(4)
PARTNER_OFFSETS = ((0, 1), (1, 0), (0, -1), (-1, 0))
"""Where the partner is from the pivot, as (columns, rows), for each turn."""

Field: TypeAlias = tuple[str, ...]
"""Six columns, each a string of balls from the floor up, so that no ball can float."""

Pair: TypeAlias = str
"""Two colors, the pivot's first."""

Cell: TypeAlias = tuple[int, int]
"""(column, row)"""

EMPTY: Field = ("",) * WIDTH


class Placement(NamedTuple):
    column: int
    """The pivot's."""
    turn: int
    """Where the partner is: `UP`, `RIGHT`, `DOWN` or `LEFT`."""


PLACEMENTS = tuple(
    Placement(column, turn)
    for column in range(WIDTH)
    for turn, (across, _) in enumerate(PARTNER_OFFSETS)
    if 0 <= column + across < WIDTH
)


class Group(NamedTuple):
    color: str
    cells: tuple[Cell, ...]


class Step(NamedTuple):
    """One round of pops."""

    groups: tuple[Group, ...]
    cleared: tuple[Cell, ...]
    """The garbage that the groups took along."""
    garbage: int
    """What this step earns."""
    field: Field
    """Once the rest has fallen."""


class Chain(NamedTuple):
    steps: tuple[Step, ...]
    garbage: int
    field: Field


def heights_of(field: Field) -> tuple[int, ...]:
    return tuple(map(len, field))


def is_lost(field: Field) -> bool:
    return len(field[ENTRY_COLUMN]) >= HEIGHT


def open_placements(field: Field) -> tuple[Placement, ...]:
    """The placements that no full column walls off, given unlimited time to steer."""

    def is_open(placement: Placement) -> bool:
        ends = (
            ENTRY_COLUMN,
            placement.column,
            placement.column + PARTNER_OFFSETS[placement.turn][0],
        )
        return all(len(balls) < HEIGHT for balls in field[min(ends) : max(ends) + 1])

    return tuple(filter(is_open, PLACEMENTS))


def landing_cells(field: Field, placement: Placement) -> tuple[Cell, Cell]:
    """Where the pivot and its partner come to rest, which may be above the top row."""
    column, turn = placement
    other = column + PARTNER_OFFSETS[turn][0]
    return (column, len(field[column]) + (turn == DOWN)), (other, len(field[other]) + (turn == UP))


def place(field: Field, pair: Pair, placement: Placement) -> Field:
    """Drop a pair, popping nothing yet. A ball that rests above the top row vanishes."""
    columns = list(field)
    for (column, _), color in sorted(zip(landing_cells(field, placement), pair, strict=True)):
        columns[column] = (columns[column] + color)[:HEIGHT]
    return tuple(columns)


def groups_of(field: Field, least: int = 1) -> Iterator[Group]:
    """Every set of at least so many touching balls of one color."""
    unseen = {
        (column, row): ball
        for column, balls in enumerate(field)
        for row, ball in enumerate(balls)
        if ball != GARBAGE
    }
    for start in tuple(unseen):
        color = unseen.pop(start, None)
        if color is None:
            continue
        cells = [start]
        for cell in cells:
            for neighbor in _NEIGHBORS[cell]:
                if unseen.get(neighbor) == color:
                    del unseen[neighbor]
                    cells.append(neighbor)
        if len(cells) >= least:
            yield Group(color, tuple(cells))


def resolve(field: Field) -> Chain:
    """Pop and fall until nothing more pops."""
    steps: list[Step] = []
    while has_group_of_four(field, _COLOR_BITS) and (groups := tuple(groups_of(field, POP_SIZE))):
        steps.append(pop(field, groups, is_first=not steps))
        field = steps[-1].field
    return Chain(tuple(steps), sum(step.garbage for step in steps), field)


def drop_garbage(field: Field, count: int, cycle: int) -> tuple[Field, int]:
    """Let garbage fall from a place in the cycle. Returns the field and the next place."""
    if count == 0:
        return field, cycle
    rows, spare = divmod(count, WIDTH)
    columns = list(field)
    for order in range(WIDTH):
        column = GARBAGE_CYCLE[(cycle + order) % WIDTH]
        room = HEIGHT - len(columns[column])
        columns[column] += GARBAGE * min(rows + (order < spare), room)
    return tuple(columns), (cycle + count) % WIDTH


def score_for(steps: int, sent: int, multiplier: int = 1) -> int:
    """The score of one pair, given the garbage that it sent after cancelling."""
    chain_bonus = steps * (steps - 1) // 2 + steps - 1 if steps else 0
    return multiplier * (100 * (steps + 1) + 1000 * sent + 5000 * chain_bonus)


def pop(field: Field, groups: tuple[Group, ...], *, is_first: bool) -> Step:
    popped = {cell for group in groups for cell in group.cells}
    cleared = {
        (column, row)
        for cell in popped
        for column, row in _NEIGHBORS[cell]
        if field[column][row : row + 1] == GARBAGE
    }
    gone = popped | cleared
    fallen = tuple(
        "".join(ball for row, ball in enumerate(balls) if (column, row) not in gone)
        for column, balls in enumerate(field)
    )
    garbage = (
        sum(len(group.cells) - (POP_SIZE - 1) for group in groups)
        + FURTHER_GROUP_BONUS * (len(groups) - 1)
        + (0 if is_first else FURTHER_STEP_BONUS)
    )
    return Step(groups, tuple(sorted(cleared)), garbage, fallen)


_COLOR_BITS = color_bits(COLORS)
_NEIGHBORS = {
    (column, row): tuple(
        (column + across, row + up)
        for across, up in PARTNER_OFFSETS
        if 0 <= column + across < WIDTH and 0 <= row + up < HEIGHT
    )
    for column in range(WIDTH)
    for row in range(HEIGHT)
}
