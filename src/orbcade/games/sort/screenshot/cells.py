"""What each slot of a tube looks like, and which slots hold nothing."""

from typing import NamedTuple

from orbcade.games.sort.screenshot.grid import Grid
from orbcade.games.sort.screenshot.outlines import Box
from orbcade.games.sort.screenshot.picture import Color, Picture, difference, median_color

_STEPS = range(-4, 5)
_DISC = [(x / 4, y / 4) for y in _STEPS for x in _STEPS if x * x + y * y <= 18]
_RIM = [index for index, (x, y) in enumerate(_DISC) if x * x + y * y > 0.55]
_ROWS = [[index for index, (_, y) in enumerate(_DISC) if y == row / 4] for row in _STEPS[1:-1]]
_MARK_CONTRAST = 90
_GLASS_TINT = 60
"""The most that glass is taken to change the background."""


class Cell(NamedTuple):
    color: Color
    pattern: list[float]
    """How far each sampled point is from that color."""
    is_marked: bool
    """Whether a symbol, such as a question mark, is drawn in the middle."""
    is_round: bool
    contrast: float
    """With the background beside the tube."""
    clearness: float
    """How far it is from what an empty slot would look like there."""

    @property
    def may_be_glass(self) -> bool:
        return self.contrast < _GLASS_TINT and not (self.is_marked or self.is_round)

    @property
    def is_split(self) -> bool:
        """Whether another color fills its top or its bottom, as if the slots were misplaced."""
        ends = (_ROWS[:2], _ROWS[-2:])
        return any(all(self.pattern[i] > _GLASS_TINT for row in end for i in row) for end in ends)

    @property
    def is_dim(self) -> bool:
        return self.contrast < 2 * _GLASS_TINT and not self.is_round


def cells_of(picture: Picture, tube: Box, grid: Grid) -> list[Cell]:
    """From the bottom up."""
    x, across, up = tube.middle, 0.27 * min(tube.width, 1.25 * grid.pitch), 0.3 * grid.pitch
    inside = x - across, min(x + across, picture.width - 1)
    above = picture.median_along(*inside, grid.middle_of(tube, grid.slots - 0.25))
    cells = []
    for slot in reversed(range(grid.slots)):
        y = grid.middle_of(tube, slot)
        points = [picture.at(x + dx * across, y + dy * up) for dx, dy in _DISC]
        color = median_color([points[index] for index in _RIM])
        beside = [
            median_color([picture.at(x + side * reach, y + dy * up) for dy in (-1, 0, 1)])
            for side in (-1, 1)
            for reach in (tube.width / 2 + 3, tube.width * 0.7)
        ]
        # A ball is wide in its middle and narrow at its ends, while a streak of light is straight.
        narrowings = [
            difference(picture.at(edge, y), picture.at(edge, y + end * grid.pitch))
            for edge in (x - 1.15 * across, x + 1.15 * across)
            for end in (-0.42, 0.42)
        ]
        pattern = [difference(point, color) for point in points]
        contrast = difference(color, median_color(beside))
        clearness = min(difference(color, above), contrast)
        cells.append(
            Cell(
                color,
                pattern,
                is_marked=_has_mark(pattern),
                is_round=sum(narrowing > 40 for narrowing in narrowings) >= 3,
                contrast=contrast,
                # Glass is drawn thicker at the bottom.
                clearness=clearness if slot else 0.65 * clearness,
            )
        )
        above = color
    return cells[::-1]


def _has_mark(pattern: list[float]) -> bool:
    """A line right across the slot is part of the tube, and no mark."""
    marked = 0
    for row in _ROWS:
        stands_out = [pattern[index] > _MARK_CONTRAST for index in row]
        edge = (len(row) - 5) // 2
        marked += sum(stands_out[edge : edge + 5]) * (sum(stands_out) < len(row) - 1)
    return marked >= 3


def mark_offset(picture: Picture, tube: Box, grid: Grid, slot: int, color: Color) -> float:
    """How far a slot's mark is above its middle, in slots."""
    offsets = [
        step / 20
        for step in range(-9, 10)
        for dx in (-0.12, -0.06, 0, 0.06, 0.12)
        if difference(
            picture.at(tube.middle + dx * tube.width, grid.middle_of(tube, slot + step / 20)), color
        )
        > 1.5 * _MARK_CONTRAST
    ]
    return sum(offsets) / (len(offsets) or 1)


def is_faint(cells: list[Cell], tints: float = 1) -> bool:
    """Whether the slots may show only tinted glass."""
    return all(
        cell.contrast < tints * _GLASS_TINT
        and difference(cell.color, cells[-1].color) < 0.6 * tints * _GLASS_TINT
        and not (cell.is_marked or cell.is_round)
        for cell in cells[1:]
    )


def without_room(cells: list[Cell], tolerance: float) -> list[Cell]:
    """Room is at the top, and looks like the background or like the glass above it."""
    if is_faint(cells) and not cells[0].is_marked:
        cells = cells[: int(cells[0].clearness > 0.7 * _GLASS_TINT)]
    count = len(cells)
    while count and cells[count - 1].clearness < tolerance and not cells[count - 1].is_marked:
        count -= 1
    return cells[:count]
