"""The four sizes of board. No two have as many cells, so a board's length gives its size."""

from dataclasses import dataclass
from functools import cached_property

from orbcade.games.battle.constants import COLS, LINE, ROWS


@dataclass(frozen=True)
class Size:
    width: int
    height: int

    def __str__(self) -> str:
        return f"{self.width}x{self.height}"

    @property
    def cells(self) -> int:
        return self.width * self.height

    def offset(self, here: int, there: int) -> tuple[int, int]:
        """The columns to the right and the rows down, from one cell to another."""
        return there % self.width - here % self.width, there // self.width - here // self.width

    @cached_property
    def neighbors(self) -> tuple[tuple[int, ...], ...]:
        cells = range(self.cells)
        return tuple(
            tuple(other for other in cells if sum(map(abs, self.offset(cell, other))) == 1)
            for cell in cells
        )

    @cached_property
    def lines(self) -> tuple[tuple[int, ...], ...]:
        """Every three cells in a row or a column."""
        width, cells = self.width, range(self.cells)
        across = [range(cell, cell + LINE) for cell in cells if cell % width <= width - LINE]
        down = [range(cell, cell + LINE * width, width) for cell in cells[: (1 - LINE) * width]]
        return tuple(tuple(line) for line in across + down)


RUN_SIZE = Size(COLS, ROWS)
SIZES = {str(size): size for size in (Size(5, 4), Size(6, 5), RUN_SIZE, Size(7, 6))}
SIZE_BY_CELLS = {size.cells: size for size in SIZES.values()}


def size_of(board: str) -> Size:
    return SIZE_BY_CELLS[len(board)]
