"""Boxes in a picture that may be tubes, found in two ways at several strengths of edge.

A connected outline suits a bottle of any shape. A pair of straight walls over a bottom still works
where tubes touch each other, a shelf or the scenery.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from orbcade.games.sort.screenshot.picture import Picture

NARROWEST = 10
SHORTEST = 24
_STRENGTHS = (7, 16, 36, 80)
_FILLING_EDGE = 30
_MOST_WALLS = 240
_MOST_RUNS = 25_000
"""At one strength. More than these are a texture or a photograph, and would only take long."""

_RUN = re.compile(b"\1+")
_LONG_RUN = re.compile(b"\1" * SHORTEST + b"+")


class Box(NamedTuple):
    left: int
    right: int
    top: int
    bottom: int
    is_filled: bool = False
    """Whether an edge crosses its middle, as none does in an empty tube or between two tubes."""

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    @property
    def middle(self) -> float:
        return (self.left + self.right) / 2

    @property
    def is_tube_shaped(self) -> bool:
        return (
            self.width >= NARROWEST and max(1.5 * self.width, 36) <= self.height <= 11 * self.width
        )


def outlined_boxes(picture: Picture) -> list[Box]:
    boxes = []
    for strength in _STRENGTHS:
        edges = int.from_bytes(_mask(picture.vertical_edges, strength))
        edges |= int.from_bytes(_mask(picture.horizontal_edges, strength))
        mask = edges.to_bytes(picture.width * picture.height)
        if mask.count(b"\0\1") <= _MOST_RUNS:
            found = (
                Box(left, right, top, bottom)
                for left, right, top, bottom in _components(mask, picture.width)
            )
            boxes += [_with_filling(picture, box) for box in found if box.is_tube_shaped]
    return boxes


def walled_boxes(picture: Picture) -> list[Box]:
    boxes = []
    for strength in _STRENGTHS:
        walls = _walls(picture, strength)
        floors = _columns(_mask(picture.horizontal_edges, strength), picture.width)
        for index, (left, top, end) in enumerate(walls):
            passed: list[int] = []
            for right, other_top, other_end in walls[index + 1 :]:
                if right - left > (end - top) / 1.2:
                    break
                both = max(top, other_top), min(end, other_end)
                if both[1] - both[0] > 0.7 * max(end - top, other_end - other_top):
                    box = _closed(floors, Box(left, right, *both))
                    # With a wall down its middle, it spans a tube and the gap beside it.
                    is_split = any(0.38 < (x - left) / (right - left) < 0.62 for x in passed)
                    if box and box.is_tube_shaped and not is_split:
                        boxes.append(_with_filling(picture, box))
                    passed += [right] * (right > left)
    return boxes


def _with_filling(picture: Picture, box: Box) -> Box:
    column = picture.horizontal_edges[round(box.middle) :: picture.width]
    inside = column[box.top + box.width // 2 : box.bottom - box.width // 2]
    return box._replace(is_filled=max(inside) >= _FILLING_EDGE)


def _mask(edges: bytes, strength: int) -> bytes:
    return edges.translate(bytes(strength) + b"\1" * (256 - strength))


def _columns(plane: bytes, width: int) -> list[bytes]:
    return [plane[x::width] for x in range(width)]


def _components(mask: bytes, width: int) -> Iterator[list[int]]:
    """The left, right, top and bottom of each connected part, by union-find over its runs."""
    parents: list[int] = []
    sides: list[list[int]] = []
    above: list[tuple[int, int, int]] = []
    for y in range(len(mask) // width):
        row, first = [], 0
        for run in _RUN.finditer(mask[y * width : (y + 1) * width]):
            start, end = run.span()
            part = len(parents)
            parents.append(part)
            sides.append(mine := [start, end - 1, y, y])
            while first < len(above) and above[first][1] < start:
                first += 1
            for other_start, _, other in above[first:]:
                if other_start > end:
                    break
                while parents[other] != other:
                    parents[other] = other = parents[parents[other]]
                parents[other] = part
                left, right, top, _ = sides[other]
                mine[:3] = min(mine[0], left), max(mine[1], right), min(mine[2], top)
            row.append((start, end, part))
        above = row
    return (sides[part] for part, parent in enumerate(parents) if part == parent)


def _walls(picture: Picture, strength: int) -> list[tuple[int, int, int]]:
    """Each long upright edge's x, top and end, from left to right."""
    edges = picture.vertical_edges
    runs = [
        [run.span() for run in _LONG_RUN.finditer(column.replace(b"\1\0\1", b"\1\1\1"))]
        for column in _columns(_mask(edges, strength), picture.width)
    ]

    def weight(x: int, top: int, end: int) -> int:
        return sum(edges[top * picture.width + x : end * picture.width : picture.width])

    # An edge is a few pixels thick, and only its strongest column is kept.
    walls = [
        (x, top, end)
        for x in range(1, picture.width - 1)
        for top, end in runs[x]
        if not any(
            min(end, other_end) - max(top, other_top) > 0.85 * (end - top)
            and (weight(beside, top, end), beside) > (weight(x, top, end), x)
            for beside in (x - 1, x + 1)
            for other_top, other_end in runs[beside]
        )
    ]
    return sorted(sorted(walls, key=lambda wall: wall[1] - wall[2])[:_MOST_WALLS])


def _closed(floors: list[bytes], walls: Box) -> Box | None:
    """The box down to the bottom that joins two walls, if one does."""
    if walls.width < NARROWEST:
        return None
    start, end = max(walls.bottom - walls.width // 5, 0), walls.bottom + walls.width * 2 // 3 + 2
    lowest = [
        floors[walls.left + walls.width * eighth // 8].rfind(1, start, end)
        for eighth in range(1, 8)
    ]
    return walls._replace(bottom=lowest[3]) if min(lowest) >= 0 else None
