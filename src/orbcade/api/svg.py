"""A picture as SVG, which notebooks show."""

from html import escape

from orbcade.api.pictures import CELL, GROUND, INK, TEXT_SIZE, Ball, Box, Picture, Shape
from orbcade.games.sort.reading.names import Rgb, hex_of


def svg_of(picture: Picture) -> str:
    width, height, shapes = picture
    elements = "".join(map(_element, (Box(0, 0, width, height, GROUND), *shapes)))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="{TEXT_SIZE}" '
        f'text-anchor="middle">{elements}</svg>'
    )


def _element(shape: Shape) -> str:
    if isinstance(shape, Box):
        left, top, width, height, color = shape
        place = f'x="{left}" y="{top}" width="{width}" height="{height}"'
        return f'<rect {place} rx="8" fill="{hex_of(color)}"/>'
    if isinstance(shape, Ball):
        x, y, radius = shape.left + CELL // 2, shape.top + CELL // 2, CELL // 2 - 1
        circle = f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{hex_of(shape.color)}"/>'
        return circle + _text(x, y, shape.letter, shape.ink)
    return _text(*shape, INK)


def _text(x: int, y: int, text: str, color: Rgb) -> str:
    return f'<text x="{x}" y="{y}" dy=".35em" fill="{hex_of(color)}">{escape(text)}</text>'
