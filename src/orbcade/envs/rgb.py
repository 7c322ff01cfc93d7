"""A picture as an array of pixels, for `render_mode="rgb_array"`."""

from functools import cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from orbcade.api.pictures import CELL, GROUND, INK, TEXT_SIZE, Ball, Box, Picture

_SUPERSAMPLING = 4


def rgb_of(picture: Picture) -> NDArray[np.uint8]:
    """Rows, columns and then red, green and blue."""
    image = Image.new("RGB", (picture.width, picture.height), GROUND)
    pen = ImageDraw.Draw(image)
    for shape in picture.shapes:
        if isinstance(shape, Box):
            left, top, width, height, color = shape
            pen.rounded_rectangle((left, top, left + width - 1, top + height - 1), 8, color)
        elif isinstance(shape, Ball):
            sprite = _sprite(shape._replace(left=0, top=0))
            image.paste(sprite, (shape.left, shape.top), sprite)
        else:
            pen.text((shape.x, shape.y), shape.text, INK, _font(TEXT_SIZE), anchor="mm")
    return np.array(image)


@cache
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size)


@cache
def _sprite(ball: Ball) -> Image.Image:
    """Drawn large and shrunk, since Pillow does not smooth a circle's edge."""
    size, gap = CELL * _SUPERSAMPLING, _SUPERSAMPLING
    image = Image.new("RGBA", (size, size))
    pen = ImageDraw.Draw(image)
    pen.ellipse((gap, gap, size - gap - 1, size - gap - 1), ball.color)
    pen.text((size // 2, size // 2), ball.letter, ball.ink, _font(size // 2), anchor="mm")
    return image.reduce(_SUPERSAMPLING)
