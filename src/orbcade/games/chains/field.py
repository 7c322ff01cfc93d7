"""A field and what happens in it with no clock: placing, popping, garbage and score.

Columns count from 0 at the left, and rows from 0 at the floor.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import repeat, takewhile
from typing import NamedTuple, TypeAlias

from orbcade.games.chains.popping import color_bits, has_group_of_four
from orbcade.games.chains.rule_sets import POINTS_A_BALL, STANDARD, PointTable, RuleSet

WIDTH = 6
HEIGHT = 12
"""The rows in which balls connect. A rule set may keep a hidden row above them."""
MAX_HEIGHT = HEIGHT + 1
ENTRY_COLUMN = 2
COLORS = "PBGYO"
GARBAGE = "#"

POP_SIZE = 4
LONGEST_CHAIN = WIDTH * MAX_HEIGHT // POP_SIZE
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
    points: int = 0
    """Only under a rule set that scores them."""

    @property
    def popped(self) -> str:
        """Every ball that leaves the field."""
        colored = "".join(group.color * len(group.cells) for group in self.groups)
        return colored + GARBAGE * len(self.cleared)


class Chain(NamedTuple):
    steps: tuple[Step, ...]
    garbage: int
    field: Field

    @property
    def points(self) -> int:
        return sum(step.points for step in self.steps)

    @property
    def popped(self) -> str:
        return "".join(step.popped for step in self.steps)


def heights_of(field: Field) -> tuple[int, ...]:
    return tuple(map(len, field))


def is_lost(field: Field) -> bool:
    return len(field[ENTRY_COLUMN]) >= HEIGHT


def open_placements(field: Field, rules: RuleSet = STANDARD) -> tuple[Placement, ...]:
    """The placements that no full column walls off, given unlimited time to steer."""
    heights = heights_of(field)
    wall = HEIGHT + rules.hidden_rows if rules.hidden_rows and _can_climb(heights) else HEIGHT

    def is_open(placement: Placement) -> bool:
        column, turn = placement
        ends = (ENTRY_COLUMN, column, column + PARTNER_OFFSETS[turn][0])
        # The pivot never rests above the hidden row.
        pivot_fits = turn != DOWN or heights[column] < HEIGHT
        return pivot_fits and max(heights[min(ends) : max(ends) + 1]) < wall

    return tuple(filter(is_open, PLACEMENTS))


def _can_climb(heights: Sequence[int]) -> bool:
    """Whether a kick lifts the pair into the hidden row: off a column 11 high, or in a shaft."""
    if heights[ENTRY_COLUMN] >= HEIGHT:
        return False
    is_shaft = min(heights[ENTRY_COLUMN - 1], heights[ENTRY_COLUMN + 1]) >= HEIGHT
    return is_shaft or any(
        height == HEIGHT - 1
        for way in (heights[ENTRY_COLUMN::-1], heights[ENTRY_COLUMN:])
        for height in takewhile(lambda height: height < HEIGHT, way)
    )


def landing_cells(field: Field, placement: Placement) -> tuple[Cell, Cell]:
    """Where the pivot and its partner come to rest, which may be above the top row."""
    column, turn = placement
    other = column + PARTNER_OFFSETS[turn][0]
    return (column, len(field[column]) + (turn == DOWN)), (other, len(field[other]) + (turn == UP))


def place(field: Field, pair: Pair, placement: Placement, rules: RuleSet = STANDARD) -> Field:
    """Drop a pair, popping nothing yet. A ball that rests above the rows kept vanishes."""
    columns = list(field)
    for (column, _), color in sorted(zip(landing_cells(field, placement), pair, strict=True)):
        columns[column] = (columns[column] + color)[: HEIGHT + rules.hidden_rows]
    return tuple(columns)


def groups_of(field: Field, least: int = 1) -> Iterator[Group]:
    """Every set of at least so many touching balls of one color."""
    unseen = {
        (column, row): ball
        for column, balls in enumerate(field)
        for row, ball in enumerate(balls[:HEIGHT])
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


def resolve(field: Field, rules: RuleSet = STANDARD) -> Chain:
    """Pop and fall until nothing more pops."""
    steps: list[Step] = []
    while has_group_of_four(field, _COLOR_BITS) and (groups := tuple(groups_of(field, POP_SIZE))):
        step = pop(field, groups, is_first=not steps)
        if rules.scoring:
            balls, multiplier = point_factors(groups, len(steps) + 1, rules.scoring.table)
            step = step._replace(points=balls * multiplier)
        steps.append(step)
        field = step.field
    chain = Chain(tuple(steps), sum(step.garbage for step in steps), field)
    return exchanged(chain, repeat(rules.scoring.target))[0] if rules.scoring else chain


def point_factors(groups: Sequence[Group], step: int, table: PointTable) -> tuple[int, int]:
    """The points of a step's balls, and what multiplies them. Steps count from 1."""
    sizes = [len(group.cells) for group in groups]
    colors = len({group.color for group in groups})
    return POINTS_A_BALL * sum(sizes), table.multiplier(step, colors, sizes)


def exchanged(
    chain: Chain, targets: Iterable[int], carry: int = 0, bonus: int = 0
) -> tuple[Chain, int]:
    """The chain with each step's points turned into garbage, and the points that are left over.

    `carry` is what the last chain left over, and `bonus` is garbage for the first step.
    """
    steps: list[Step] = []
    for step, target in zip(chain.steps, targets, strict=False):
        garbage, carry = divmod(carry + step.points, target)
        steps.append(step._replace(garbage=garbage + (0 if steps else bonus)))
    return Chain(tuple(steps), sum(step.garbage for step in steps), chain.field), carry


def drop_garbage(
    field: Field, count: int, cycle: int, rules: RuleSet = STANDARD
) -> tuple[Field, int]:
    """Let garbage fall from a place in the cycle. Returns the field and the next place."""
    order = GARBAGE_CYCLE[cycle:] + GARBAGE_CYCLE[:cycle]
    return with_garbage(field, count, order, rules), (cycle + count) % WIDTH


def with_garbage(field: Field, count: int, order: Sequence[int], rules: RuleSet) -> Field:
    """Whole rows fall, and the rest into the first columns of `order`."""
    rows, spare = divmod(count, WIDTH)
    columns = list(field)
    for turn, column in enumerate(order):
        room = HEIGHT + rules.hidden_rows - len(columns[column])
        columns[column] += GARBAGE * min(rows + (turn < spare), room)
    return tuple(columns)


def score_for(steps: int, sent: int, multiplier: int = 1) -> int:
    """The score of one pair, given the garbage that it sent after cancelling."""
    chain_bonus = steps * (steps - 1) // 2 + steps - 1 if steps else 0
    return multiplier * (100 * (steps + 1) + 1000 * sent + 5000 * chain_bonus)


def pop(field: Field, groups: tuple[Group, ...], *, is_first: bool) -> Step:
    """One step, with the garbage that it earns for its groups."""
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
