"""Whether anything pops, for all colors at once. Most placements pop nothing, and stop here.

The field becomes one number, with a byte for each cell and a bit of that byte for each color:

    column 0, from the floor up, padded to 16 bytes | column 1 | ... | column 5

Shifted by a byte, each ball lines up with the one above or below it, and by 16, with the one beside
it. A bit survives an AND only where the two have the same color.
"""

from collections.abc import Sequence

_COLUMN_BYTES = 16
_ROW, _COLUMN = 8, 8 * _COLUMN_BYTES


def color_bits(colors: str) -> bytes:
    """A table for `bytes.translate`. Garbage and padding become 0, and so touch nothing."""
    return bytes(1 << colors.index(chr(code)) if chr(code) in colors else 0 for code in range(256))


def has_group_of_four(columns: Sequence[str], bits: bytes) -> bool:
    text = "".join([balls.ljust(_COLUMN_BYTES) for balls in columns])
    balls = int.from_bytes(text.encode().translate(bits))
    up, down = balls & balls << _ROW, balls & balls >> _ROW
    left, right = balls & balls >> _COLUMN, balls & balls << _COLUMN
    upright, level = up | down, left | right
    has_two_neighbors = up & down | left & right | upright & level
    has_three_neighbors = up & down & level | left & right & upright
    # Any group of four has a ball with three neighbors, or two that touch and have two each.
    beside_two = has_two_neighbors << _ROW | has_two_neighbors << _COLUMN
    return bool(has_three_neighbors or has_two_neighbors & beside_two)
