"""Fields as bit planes, and one step of a chain on four fields at once.

A field is one row of 32 lanes. A lane is a column, with the floor at bit 0, and a cell's three-bit
code is spread over the first three quarters:

    lanes   0-5  6 7    8-13  14 15    16-21  22 23    24-31
          | low  . . | middle  .  . |  high    .  . |  notes |

    code    0 empty    1 to 5 the colors    6 garbage

Whole rows are copied and have balls added. For all else, four rows are gathered into `Planes`, so
that one instruction works on the same plane of four fields. The two spare lanes stay empty.

Bit 12 is the hidden row. Nothing links or pops there, so one kernel serves rules with and without.
"""

from collections.abc import Sequence
from typing import NamedTuple

from orbcade.games.chains import field as rules
from orbcade.kernels.arrays import array_of, int16
from orbcade.kernels.decorator import kernel
from orbcade.kernels.lanes import (
    QUARTER,
    WIDTH,
    Four,
    Lanes,
    Rows,
    from_left,
    from_right,
    gather,
    lane_bits,
    load,
    scatter,
)

COLUMNS = rules.WIDTH
HEIGHT = rules.HEIGHT
BALLS = f".{rules.COLORS}{rules.GARBAGE}"
"""A ball's code is its place here."""
GARBAGE = BALLS.index(rules.GARBAGE)
VISIBLE = (1 << HEIGHT) - 1
TOP_CELL = 1 << (HEIGHT - 1)
HIDDEN_CELL = 1 << HEIGHT

NOTES = 3
STEPS, POPPED, FIRST_MOVE, EARNED, FALLEN, PENALTY, STATIC_EVAL, POTENTIAL = range(
    NOTES * QUARTER, WIDTH
)
"""The lanes of the notes. Resolving adds to the first two; the others are the search's."""


def row_by_column(values: Sequence[int]) -> list[int]:
    """The lanes of a row that holds these values, one a column, in each of its quarters."""
    return [*values, *[0] * (QUARTER - len(values))] * 4


def by_column(*values: int) -> Rows:
    return array_of([row_by_column(values)], int16)


def row_of(field: rules.Field) -> list[int]:
    row = [0] * WIDTH
    for plane, digits in enumerate(_DIGITS_BY_PLANE):
        for column, balls in enumerate(field):
            row[plane * QUARTER + column] = int("0" + balls[::-1].translate(digits), 2)
    return row


def pack(fields: Sequence[rules.Field]) -> Rows:
    return array_of([row_of(field) for field in fields], int16)


def unpack(rows: Rows, row: int) -> rules.Field:
    lanes = rows[row].tolist()

    def ball_at(column: int, height: int) -> str:
        bits = (lanes[plane * QUARTER + column] >> height & 1 for plane in range(NOTES))
        return BALLS[sum(bit << plane for plane, bit in enumerate(bits))]

    heights = range(rules.MAX_HEIGHT)
    columns = ((ball_at(column, height) for height in heights) for column in range(COLUMNS))
    return tuple("".join(balls).replace(".", "") for balls in columns)


def _paint(code: int, column: int) -> list[int]:
    return [-(code >> (lane // QUARTER) & 1) * (lane % QUARTER == column) for lane in range(WIDTH)]


_EVERY_PLANE = 0b111
_DIGITS_BY_PLANE = [
    str.maketrans({ball: str(code >> plane & 1) for code, ball in enumerate(BALLS)})
    for plane in range(NOTES)
]
_PAINTS = array_of(
    [_paint(code, column) for code in range(_EVERY_PLANE + 1) for column in range(COLUMNS)],
    int16,
)
_ALL_CELLS = array_of(
    [row_by_column([cells] * COLUMNS) for cells in (VISIBLE, VISIBLE | HIDDEN_CELL)], int16
)


class Planes(NamedTuple):
    low: Lanes
    middle: Lanes
    high: Lanes


class Links(NamedTuple):
    """The balls that touch one of their own color, on each side."""

    up: Lanes
    down: Lanes
    left: Lanes
    right: Lanes


@kernel.inline
def paint(code: int, column: int) -> Lanes:
    """The lanes of a row that a ball with this code sets in this column."""
    return load(_PAINTS, code * COLUMNS + column)


@kernel.inline
def column_lanes(column: int) -> Lanes:
    return paint(_EVERY_PLANE, column)


@kernel.inline
def all_cells(hidden_rows: int) -> Lanes:
    return load(_ALL_CELLS, hidden_rows)


@kernel.inline
def read_planes(fields: Rows, four: Four) -> Planes:
    return Planes(gather(fields, four, 0), gather(fields, four, 1), gather(fields, four, 2))


@kernel.inline
def write_planes(fields: Rows, four: Four, planes: Planes) -> None:
    scatter(fields, four, 0, planes.low)
    scatter(fields, four, 1, planes.middle)
    scatter(fields, four, 2, planes.high)


@kernel.inline
def occupied(planes: Planes) -> Lanes:
    return planes.low | planes.middle | planes.high


@kernel.inline
def garbage(planes: Planes) -> Lanes:
    return planes.middle & planes.high


@kernel.inline
def colored(planes: Planes) -> Lanes:
    """Of the even codes, only empty and garbage have two equal upper bits."""
    return planes.low | (planes.middle ^ planes.high)


@kernel.inline
def of_kind(planes: Planes, code: int) -> Lanes:
    low, middle, high = -(code & 1), -(code >> 1 & 1), -(code >> 2)
    return ~((planes.low ^ low) | (planes.middle ^ middle) | (planes.high ^ high))


@kernel.inline
def landing(filled: Lanes, hidden_rows: int) -> Lanes:
    """The lowest empty cell of each column: adding one to a run of ones carries into it."""
    return (filled + 1) & all_cells(hidden_rows)


@kernel.inline
def beside(cells: Lanes) -> Lanes:
    return (cells << 1) | (cells >> 1) | from_left(cells) | from_right(cells)


@kernel.inline
def lowered(planes: Planes, rows: int) -> Planes:
    return Planes(planes.low >> rows, planes.middle >> rows, planes.high >> rows)


@kernel.inline
def right_neighbors(planes: Planes) -> Planes:
    return Planes(from_right(planes.low), from_right(planes.middle), from_right(planes.high))


@kernel.inline
def matching(planes: Planes, other: Planes) -> Lanes:
    """The colored balls whose cell holds the same color in `other`."""
    differs = (planes.low ^ other.low) | (planes.middle ^ other.middle) | (planes.high ^ other.high)
    return colored(planes) & ~differs


@kernel.inline
def links_of(planes: Planes) -> Links:
    up = matching(planes, lowered(planes, 1)) & (VISIBLE >> 1)
    right = matching(planes, right_neighbors(planes)) & VISIBLE
    return Links(up, up << 1, from_left(right), right)


@kernel.inline
def along(links: Links, cells: Lanes) -> Lanes:
    """The balls that are linked to one of these."""
    vertical = ((cells >> 1) & links.up) | ((cells << 1) & links.down)
    return vertical | (from_left(cells) & links.left) | (from_right(cells) & links.right)


@kernel.inline
def twice_linked(links: Links) -> Lanes:
    corner = (links.up | links.down) & (links.left | links.right)
    return corner | (links.up & links.down) | (links.left & links.right)


@kernel.inline
def popping(planes: Planes) -> Lanes:
    """Every group of four or more, with no flood fill.

    Such a group has a ball with three links, or two linked balls with two links each. In it, every
    ball with two links or more is of one of those kinds, and the rest touch one that is.
    """
    links = links_of(planes)
    thrice = (links.up & links.down & (links.left | links.right)) | (
        links.left & links.right & (links.up | links.down)
    )
    twice = twice_linked(links)
    seeds = thrice | (twice & along(links, twice))
    return seeds | along(links, seeds)


@kernel.inline
def _close_lowest_hole(planes: Planes, holes: Lanes) -> tuple[Planes, Lanes]:
    # Subtracting one sets just the bits under the lowest hole, or all of them if there is none.
    stays = (holes - 1) & ~holes
    low = (planes.low & stays) | ((planes.low >> 1) & ~stays)
    middle = (planes.middle & stays) | ((planes.middle >> 1) & ~stays)
    high = (planes.high & stays) | ((planes.high >> 1) & ~stays)
    return Planes(low, middle, high), (holes >> 1) & ~stays


@kernel.inline
def cleared_by(planes: Planes, popped: Lanes) -> Lanes:
    """The garbage that these balls take along."""
    return beside(popped) & garbage(planes) & VISIBLE


@kernel.inline
def without(planes: Planes, popped: Lanes) -> Planes:
    """Remove the popped balls and the garbage that touches them, and let the rest fall."""
    holes = popped | cleared_by(planes, popped)
    # Three holes a column cover most pops, and closing them unasked beats a mispredicted branch.
    for _ in range(3):
        planes, holes = _close_lowest_hole(planes, holes)
    while lane_bits(holes):
        planes, holes = _close_lowest_hole(planes, holes)
    return planes
