"""Where the slots are: evenly spaced lines, the same in every tube, at which the color changes."""

from collections.abc import Sequence
from typing import NamedTuple

from orbcade.games.sort.rules import MAX_CAPACITY, MIN_CAPACITY
from orbcade.games.sort.screenshot.outlines import Box
from orbcade.games.sort.screenshot.picture import Picture, difference

_GRIDS_KEPT = 3
_LARGEST_STEP = 90
"""So that one bright line counts no more than a change between two colors."""
_MARK_EDGE = 60
_HALF_A_BALL = 0.5
"""At most, of a tube's width."""
_LINE_COST = 0.2
"""Of the strongest change. Without it, a grid twice as fine would score as well."""


class Grid(NamedTuple):
    slots: int
    pitch: float
    base: float
    """How far above the bottom of a tube's box its lowest slot begins."""
    share: float = 1
    """Its score, over that of the best grid for these tubes."""

    def middle_of(self, tube: Box, slot: float) -> float:
        return tube.bottom - self.base - (slot + 0.5) * self.pitch


def fit_grids(picture: Picture, tubes: Sequence[Box]) -> list[Grid]:
    """The best grid for each of a few numbers of slots, the likeliest first."""
    width, height = tubes[0].width, tubes[0].height
    changes, marks = _signals(picture, tubes)
    cost = _LINE_COST * max(changes)
    best: dict[int, tuple[float, Grid]] = {}
    pitch = max(width * 0.35, 9.0)
    while pitch < min(width * 1.6, height / 1.9):
        # Colors change on a line and not in the slot below it, and marks are the other way round.
        near, far = round(0.3 * pitch), round(0.7 * pitch)
        gains = [0.0] * far
        for y in range(far, len(changes)):
            inside = slice(y - far, y - near + 1)
            marked = sum(marks[inside]) / (far - near + 1) - marks[y]
            gains.append(changes[y] - max(changes[inside]) / 2 + 0.7 * marked - cost)
        for base in range(round(-0.3 * pitch), round(0.8 * pitch)):
            score = -3 * cost * abs(base) / pitch
            for slots in range(1, MAX_CAPACITY + 1):
                line = round(base + slots * pitch)
                if line >= len(gains):
                    break
                score += gains[line]
                fills_tube = slots >= MIN_CAPACITY and line > 0.6 * height
                if fills_tube and score > best.get(slots, (0,))[0]:
                    best[slots] = score, Grid(slots, pitch, base)
        pitch *= 1.02
    ranked = sorted(best.values(), reverse=True)[:_GRIDS_KEPT]
    grids = [grid._replace(share=score / ranked[0][0]) for score, grid in ranked]
    if grids and grids[0].slots > MIN_CAPACITY:
        # Its top slot may be the tube's mouth, or its bottom one a shelf.
        shorter = grids[0]._replace(slots=grids[0].slots - 1, share=0.9)
        grids = [grid for grid in grids if not _is_near(grid, shorter)]
        grids.insert(1, shorter)
        if shorter.base < 0:
            grids.insert(2, shorter._replace(base=shorter.base + shorter.pitch))
    if grids and grids[0].pitch < _HALF_A_BALL * width and grids[0].slots > 2 * MIN_CAPACITY:
        # Large symbols draw a line through the middle of each ball.
        fine = grids[0]
        coarse = Grid((fine.slots + 1) // 2, 2 * fine.pitch, fine.base, share=0.9)
        grids += [coarse, coarse._replace(base=fine.base + fine.pitch)]
    return grids


def _is_near(one: Grid, other: Grid) -> bool:
    drift = abs(one.base - other.base) + one.slots * abs(one.pitch - other.pitch)
    return one.slots == other.slots and drift < 0.1 * one.pitch


def _signals(picture: Picture, tubes: Sequence[Box]) -> tuple[list[float], list[float]]:
    """For each height above the bottom: how much the tubes' colors change, and how much is drawn
    on them. Marks are all that shows where one hidden slot ends and the next begins.

    A median across the tube ignores a mark, and dips to the background between two balls.
    """
    width, height = tubes[0].width, tubes[0].height
    reach = max(width // 9, 2)
    changes, marks = [0.0] * (height + width // 4), [0.0] * (height + width // 4)
    for tube in tubes:
        left, right = tube.left + 0.16 * width, min(tube.right - 0.16 * width, picture.width - 1)
        colors = [
            picture.median_along(left, right, tube.bottom - y)
            for y in range(-reach, len(changes) + reach)
        ]
        steps = [
            min(difference(below, above), _LARGEST_STEP)
            for below, above in zip(colors, colors[reach:], strict=False)
        ]
        for y in range(len(changes)):
            changes[y] += (change := steps[y] + steps[y + reach])
            if change < _LARGEST_STEP / 2 and 0 <= tube.bottom - y < picture.height:
                middle = (tube.bottom - y) * picture.width + round(tube.middle)
                edge = max(picture.vertical_edges[middle - reach : middle + reach + 1])
                marks[y] += _LARGEST_STEP * (edge > _MARK_EDGE)
    # A step gives a plateau, and smoothing puts the peak in its middle.
    return _smoothed(changes, reach // 2), _smoothed(marks, reach // 2)


def _smoothed(values: list[float], reach: int) -> list[float]:
    return [sum(values[max(y - reach, 0) : y + reach + 1]) for y in range(len(values))]
