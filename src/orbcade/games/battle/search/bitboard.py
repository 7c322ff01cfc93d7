"""The board as three integers, with rules that have no branch and no loop of unknown length.

Bit `8 * column + height` of each of three planes holds one bit of that cell's color code, 1 to 5.
An empty cell is 0, and so are the two spare bits that keep the columns apart:

     5 13 21 29 37 45      top row
     4 12 20 28 36 44
     3 11 19 27 35 43
     2 10 18 26 34 42
     1  9 17 25 33 41
     0  8 16 24 32 40      bottom row

Code without branches lets the compiler run a loop over boards on vector registers, several
boards at a time, on whatever processor it finds.
"""

from typing import TypeAlias

from orbcade.games.battle.board import Board
from orbcade.games.battle.constants import CELLS, COLS, ORBS, ROWS
from orbcade.kernels.decorator import kernel
from orbcade.kernels.lanes import count_bits

Planes: TypeAlias = tuple[int, int, int]

UP = 1
RIGHT = 8
BOTTOM_ROW = sum(1 << RIGHT * column for column in range(COLS))
ALL_CELLS = BOTTOM_ROW * ((1 << ROWS) - 1)

BIT_OF_CELL = tuple(1 << RIGHT * (cell % COLS) + ROWS - 1 - cell // COLS for cell in range(CELLS))


def planes_of(board: Board) -> Planes:
    codes = [ORBS.index(orb) + 1 for orb in board]
    a, b, c = (
        sum(bit for bit, code in zip(BIT_OF_CELL, codes, strict=True) if code >> plane & 1)
        for plane in range(3)
    )
    return a, b, c


@kernel.inline
def occupied(planes: Planes) -> int:
    return planes[0] | planes[1] | planes[2]


@kernel.inline
def only(planes: Planes, cells: int) -> Planes:
    return planes[0] & cells, planes[1] & cells, planes[2] & cells


@kernel.inline
def by_color(planes: Planes) -> tuple[int, int, int, int, int]:
    """The cells of each color, in the order of `ORBS`."""
    a, b, c = planes
    return a & ~b & ~c, b & ~a, a & b, c & ~a, a & c


@kernel.inline
def alike(planes: Planes, offset: int) -> int:
    """The orbs that have their own color `offset` bits further on, for all colors at once."""
    a, b, c = planes
    return occupied(planes) & ~((a ^ a >> offset) | (b ^ b >> offset) | (c ^ c >> offset))


@kernel.inline
def around(cells: int) -> int:
    """The cells and their neighbors, with strays in the spare bits for the caller to mask."""
    return cells | cells << UP | cells >> UP | cells << RIGHT | cells >> RIGHT


@kernel.inline
def _lines_along(planes: Planes, step: int) -> int:
    pairs = alike(planes, step)
    starts = pairs & pairs >> step
    return starts | starts << step | starts << 2 * step


@kernel.inline
def in_lines(planes: Planes) -> int:
    return _lines_along(planes, UP) | _lines_along(planes, RIGHT)


@kernel.inline
def count_combos(planes: Planes, popping: int) -> int:
    """Euler's formula instead of a flood fill: groups = cells - edges + 2 by 2 squares.

    It counts a closed ring as nothing, so it can only undercount, and answers are scored again.
    """
    upward = alike(planes, UP) & popping & popping >> UP
    rightward = alike(planes, RIGHT) & popping & popping >> RIGHT
    squares = upward & rightward & rightward >> UP
    return count_bits(popping) - count_bits(upward) - count_bits(rightward) + count_bits(squares)


@kernel.inline
def after_fall(planes: Planes, popping: int) -> Planes:
    """Close the gaps a row at a time from the top, in all columns at once."""
    a, b, c = only(planes, ~popping)
    for height in range(ROWS - 2, -1, -1):
        gaps = popping >> height & BOTTOM_ROW
        # In each column with a gap, the subtraction sets every bit from the gap to the top.
        sinking = (gaps << ROWS) - (gaps << height)
        a ^= (a ^ a >> UP) & sinking
        b ^= (b ^ b >> UP) & sinking
        c ^= (c ^ c >> UP) & sinking
    return a, b, c


@kernel.inline
def _swapped_in(plane: int, pair: int) -> int:
    differ = plane & pair != 0 and plane & pair != pair
    return plane ^ pair if differ else plane


@kernel.inline
def swapped(planes: Planes, pair: int) -> Planes:
    """Exchange the two cells of `pair`."""
    return _swapped_in(planes[0], pair), _swapped_in(planes[1], pair), _swapped_in(planes[2], pair)
