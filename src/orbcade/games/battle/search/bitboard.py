"""The board as three integers, with rules that have no branch and no loop of unknown length.

Bit `8 * column + height` of each of three planes holds one bit of that cell's color code, 1 to 7.
An empty cell is 0, and so are the two spare bits that keep the columns apart:

     5 13 21 29 37 45 53      top row
     4 12 20 28 36 44 52
     3 11 19 27 35 43 51
     2 10 18 26 34 42 50
     1  9 17 25 33 41 49
     0  8 16 24 32 40 48      bottom row

A smaller board lies in the bottom left corner, with the rest empty, so that popping and falling
need not know its size.

Code without branches lets the compiler run a loop over boards on vector registers, several
boards at a time, on whatever processor it finds.
"""

from functools import cache
from typing import TypeAlias

from orbcade.games.battle.board import Board
from orbcade.games.battle.constants import ORBS
from orbcade.games.battle.score import has_damage
from orbcade.games.battle.sizes import SIZES, Size, size_of
from orbcade.kernels.decorator import kernel
from orbcade.kernels.lanes import count_bits

Planes: TypeAlias = tuple[int, int, int]

UP = 1
RIGHT = 8
_MOST_COLUMNS = max(size.width for size in SIZES.values())
_MOST_ROWS = max(size.height for size in SIZES.values())
BOTTOM_ROW = sum(1 << RIGHT * column for column in range(_MOST_COLUMNS))
ALL_CELLS = BOTTOM_ROW * ((1 << _MOST_ROWS) - 1)
"""Of the largest board."""


@cache
def bits_of_cells(size: Size) -> tuple[int, ...]:
    places = (divmod(cell, size.width) for cell in range(size.cells))
    return tuple(1 << RIGHT * column + size.height - 1 - row for row, column in places)


def planes_of(board: Board) -> Planes:
    """Our five colors keep their codes where they can, since damage is counted by code."""
    kinds = ORBS if has_damage(board) else sorted(set(board))
    codes, bits = [kinds.index(orb) + 1 for orb in board], bits_of_cells(size_of(board))
    a, b, c = (
        sum(bit for bit, code in zip(bits, codes, strict=True) if code >> plane & 1)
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
def by_color(planes: Planes) -> tuple[int, int, int, int, int, int, int]:
    """The cells of each color, in the order of their codes."""
    a, b, c = planes
    return a & ~b & ~c, ~a & b & ~c, a & b & ~c, ~a & ~b & c, a & ~b & c, ~a & b & c, a & b & c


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
    for height in range(_MOST_ROWS - 2, -1, -1):
        gaps = popping >> height & BOTTOM_ROW
        # In each column with a gap, the subtraction sets every bit from the gap to the top.
        sinking = (gaps << _MOST_ROWS) - (gaps << height)
        a ^= (a ^ a >> UP) & sinking
        b ^= (b ^ b >> UP) & sinking
        c ^= (c ^ c >> UP) & sinking
    return a, b, c


@kernel.inline
def differing_from(planes: Planes, cell: int) -> Planes:
    """In each plane, the cells whose bit is not that of `cell`."""
    a, b, c = planes
    return ~a if a & cell else a, ~b if b & cell else b, ~c if c & cell else c


@kernel.inline
def swapped(planes: Planes, differing: Planes, pair: int) -> Planes:
    """Exchange the held orb with the other cell of `pair`: both flip wherever they differ."""
    return (
        planes[0] ^ (pair if differing[0] & pair else 0),
        planes[1] ^ (pair if differing[1] & pair else 0),
        planes[2] ^ (pair if differing[2] & pair else 0),
    )
