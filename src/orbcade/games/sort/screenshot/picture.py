"""A picture's pixels and edges.

Pyodide has no NumPy, so whole planes are worked on as bytes: `translate` maps every pixel, and one
subtraction of two long integers compares every pair.
"""

import base64
import binascii
import zlib
from collections.abc import Sequence
from functools import cached_property
from math import hypot
from typing import TypeAlias

from orbcade.core.errors import NotationError

Color: TypeAlias = tuple[int, int, int]

WORKING_PIXELS = 320_000
"""A picture is shrunk to this many pixels before it is read. The page does the same."""
LONGEST_SIDE = 2000
MAX_PACKED_LENGTH = 900_000

_HALF = bytes(value >> 1 for value in range(256))
_HALF_PLUS_128 = bytes(value | 128 for value in _HALF)
_DISTANCE_FROM_128 = bytes(min(abs(value - 128), 85) for value in range(256))


class Picture:
    def __init__(self, width: int, height: int, rgb: bytes) -> None:
        self.width, self.height = width, height
        self.planes = rgb[0::3], rgb[1::3], rgb[2::3]

    @cached_property
    def vertical_edges(self) -> bytes:
        """For each pixel, how much its left and right neighbors differ, from 0 to 255."""
        return self._edges(1)

    @cached_property
    def horizontal_edges(self) -> bytes:
        return self._edges(self.width)

    def _edges(self, step: int) -> bytes:
        size, total = self.width * self.height - 2 * step, 0
        for plane in self.planes:
            # With the top bit set on one side, no byte borrows from the next.
            after = int.from_bytes(plane[2 * step :].translate(_HALF_PLUS_128))
            before = int.from_bytes(plane[:size].translate(_HALF))
            total += int.from_bytes((after - before).to_bytes(size).translate(_DISTANCE_FROM_128))
        return bytes(step) + total.to_bytes(size) + bytes(step)

    def at(self, x: float, y: float) -> Color:
        """The nearest pixel inside the picture."""
        index = self._row(y) + min(max(round(x), 0), self.width - 1)
        red, green, blue = self.planes
        return red[index], green[index], blue[index]

    def median_along(self, left: float, right: float, y: float) -> Color:
        row = self._row(y)
        start, end = row + round(left), row + round(right) + 1
        red, green, blue = (sorted(plane[start:end]) for plane in self.planes)
        middle = len(red) // 2
        return red[middle], green[middle], blue[middle]

    def _row(self, y: float) -> int:
        return min(max(round(y), 0), self.height - 1) * self.width


def working_size(width: int, height: int) -> tuple[int, int]:
    scale = min(1, (WORKING_PIXELS / (width * height)) ** 0.5, LONGEST_SIDE / max(width, height))
    return max(int(width * scale), 1), max(int(height * scale), 1)


def unpack(width: int, height: int, packed: str) -> Picture:
    """From the page: rows of red, green and blue bytes, deflated, in base 64."""
    size = 3 * width * height
    try:
        if width * height <= WORKING_PIXELS:
            rgb = zlib.decompressobj().decompress(base64.b64decode(packed), size + 1)
            if len(rgb) == size:
                return Picture(width, height, rgb)
    except (binascii.Error, zlib.error, ValueError):
        pass
    raise NotationError("sort_picture_damaged", "The picture is damaged.")


def difference(one: Color, other: Color) -> float:
    return hypot(one[0] - other[0], one[1] - other[1], one[2] - other[2])


def median_color(colors: Sequence[Color]) -> Color:
    red, green, blue = (sorted(values)[len(colors) // 2] for values in zip(*colors, strict=True))
    return red, green, blue


def chroma(color: Color) -> int:
    return max(color) - min(color)
