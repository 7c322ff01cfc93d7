"""Screenshots of made-up apps: each seed draws another level in another skin."""

import colorsys
import io
from random import Random
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFilter, ImageFont

from orbcade.games.sort.rules import COLORS, legal_steps, move, under_top_run

WIDTH, HEIGHT = 720, 1440
WATER_SEED = 4
"""A solvable level of liquid, with nothing hidden."""


class Shot(NamedTuple):
    image: Image.Image
    tubes: tuple[str, ...]
    capacity: int
    is_water: bool


def relettered(tubes):
    """With the colors lettered in order of appearance."""
    order = list(dict.fromkeys("".join(tubes).replace("?", "")))
    return tuple(tube.translate(dict(zip(map(ord, order), COLORS, strict=False))) for tube in tubes)


def _rgb(hue, saturation, value):
    return tuple(round(255 * part) for part in colorsys.hsv_to_rgb(hue % 1, saturation, value))


def _mixed(one, other, share):
    return tuple(round(a + (b - a) * share) for a, b in zip(one, other, strict=True))


def _level(rng, capacity, is_water):
    colors = rng.randint(3, 12)
    balls = rng.sample(COLORS[:colors] * capacity, colors * capacity)
    tubes = (*("".join(balls[n::colors]) for n in range(colors)), *[""] * rng.choice([1, 2, 2, 2]))
    hidden = [under_top_run(tube) for tube in tubes] if rng.random() < 0.25 else [0] * len(tubes)
    for _ in range(rng.choice([0, 0, 5])):
        if steps := list(legal_steps(tubes, capacity)):
            tubes = move(tubes, capacity, rng.choice(steps), pour=is_water)
            hidden = list(map(min, hidden, map(under_top_run, tubes)))
    return tuple("?" * count + tube[count:] for tube, count in zip(tubes, hidden, strict=True))


def _palette(rng, letters):
    start, shades = rng.random(), [(0.85, 0.95), (0.45, 1), (0.9, 0.6)]
    return {
        letter: _rgb(start + number / len(letters), *shades[number % 3])
        for number, letter in enumerate(letters)
    }


def scenery(rng, is_light):
    """A background with buttons and a title, but no level."""
    ends = [_rgb(rng.random(), *((0.15, 0.95) if is_light else (0.5, 0.2))) for _ in range(2)]
    sky = Image.new("RGB", (1, 2))
    sky.putdata(ends)
    image = sky.resize((WIDTH // 4, HEIGHT // 4), Image.Resampling.BILINEAR)
    draw = ImageDraw.Draw(image, "RGBA")
    for _ in range(rng.choice([0, 0, 12, 40])):
        where = rng.randrange(WIDTH // 4), rng.randrange(HEIGHT // 4), rng.randint(4, 40)
        draw.regular_polygon(where, rng.randint(3, 9), fill=(*_rgb(rng.random(), 0.5, 0.6), 36))
    image = image.filter(ImageFilter.GaussianBlur(rng.choice([0, 2]))).resize((WIDTH, HEIGHT))
    draw = ImageDraw.Draw(image)
    for left in range(40, WIDTH - 100, 170):
        draw.rounded_rectangle((left, 40, left + 120, 120), 20, _rgb(rng.random(), 0.7, 0.9))
    draw.text((WIDTH / 2, 180), "LEVEL 1011", "gray", ImageFont.load_default(56), anchor="mm")
    return image


class _Skin:
    def __init__(self, rng, is_water, is_light, width, pitch):
        self.is_water, self.width, self.pitch = is_water, width, pitch
        self.ink = _rgb(
            rng.random(), 0.2, rng.uniform(0.2, 0.55) if is_light else rng.uniform(0.5, 1)
        )
        self.wall = rng.randint(2, 5)
        self.radius = width * rng.choice([0.15, 0.3, 0.46])
        self.tint = rng.choice([0, 0, 16, 30])
        self.mouth = rng.choice(["open", "lip", "neck", "closed"])
        self.is_glossy, self.has_symbols = rng.random() < 0.5, rng.random() < 0.2
        self.headroom = pitch * rng.uniform(0.25, 0.8)
        self.unknown = _rgb(rng.random(), 0.1, rng.uniform(0.25, 0.5))

    def tube(self, balls, capacity, palette):
        width, wall, neck = self.width, self.wall, self.width // 3
        height = round(capacity * self.pitch + self.headroom + wall + neck)
        layer = Image.new("RGBA", (width + 12, height + 1), (*self.ink, 0))
        draw, glass = ImageDraw.Draw(layer), (6, neck, 6 + width, height)
        corners = (self.mouth in ("neck", "closed"),) * 2 + (True, True)
        draw.rounded_rectangle(glass, self.radius, (*self.ink, self.tint), corners=corners)
        inside = layer.copy()
        for slot, ball in enumerate(balls):
            middle = 6 + width / 2, height - wall - (slot + 0.5) * self.pitch
            self._ball(ImageDraw.Draw(inside), middle, ball, palette.get(ball, self.unknown))
        mask = Image.new("L", layer.size)
        ImageDraw.Draw(mask).rounded_rectangle(glass, self.radius, 255, corners=corners)
        layer.paste(inside, mask=mask)
        draw.rounded_rectangle(glass, self.radius, None, self.ink, wall, corners=corners)
        if self.mouth == "open":
            draw.rectangle((6 + wall, neck, 6 + width - wall, neck + wall), (*self.ink, self.tint))
        elif self.mouth == "lip":
            draw.rounded_rectangle((0, neck - 6, width + 11, neck + 4), 4, self.ink)
        elif self.mouth == "neck":
            draw.rectangle((6 + neck, 0, 6 + width - neck, neck + wall), None, self.ink, wall)
        return layer

    def _ball(self, draw, middle, ball, color):
        (x, y), reach = middle, self.pitch / 2
        if self.is_water:
            draw.rectangle((x - self.width, y - reach, x + self.width, y + reach + 0.5), color)
            if self.is_glossy:
                streak = x - 0.33 * self.width, y - reach, x - 0.23 * self.width, y + reach
                draw.rectangle(streak, _mixed(color, (255, 255, 255), 0.4))
        else:
            for ring in range(10 if self.is_glossy else 1):
                shade = _mixed(_mixed(color, (0, 0, 0), 0.25), (255, 255, 255), ring**2 / 170)
                center = x - ring * reach / 28, y - ring * reach / 28
                draw.circle(center, reach * (1 - ring / 10.5), shade if self.is_glossy else color)
        if ball == "?" or self.has_symbols:
            font = ImageFont.load_default(0.6 * min(self.pitch, self.width))
            draw.text(middle, ball, "white", font, anchor="mm", stroke_width=1)


def draw_shot(seed):
    rng = Random(seed)
    is_water, is_light, capacity = (
        rng.random() < 0.5,
        rng.random() < 0.35,
        rng.choice([3, 4, 4, 4, 5, 6]),
    )
    tubes = _level(rng, capacity, is_water)
    rows = 1 if len(tubes) < 6 else 3 if len(tubes) > 9 and rng.random() < 0.3 else 2
    across = -(-len(tubes) // rows)
    cell, shelf = min(WIDTH * rng.uniform(0.85, 0.98) / across, 150), 1100 / max(rows, 2)
    width = int(min(cell * rng.uniform(0.55, 0.8), shelf / (capacity + 1.8)))
    pitch = width * (rng.uniform(0.6, 1) if is_water else rng.uniform(0.78, 0.88))
    skin = _Skin(rng, is_water, is_light, width, pitch)
    image, palette = scenery(rng, is_light), _palette(rng, sorted(set("".join(tubes)) - {"?"}))
    has_shelves = rng.random() < 0.25
    for row in range(rows):
        in_row, bottom = tubes[row * across : (row + 1) * across], round(230 + (row + 1) * shelf)
        if has_shelves:
            ImageDraw.Draw(image).rectangle((8, bottom - 1, WIDTH - 8, bottom + 16), (140, 95, 50))
        for place, balls in enumerate(in_row):
            layer = skin.tube(balls, capacity, palette)
            x = WIDTH / 2 + (place - (len(in_row) - 1) / 2) * cell - layer.width / 2
            image.paste(layer, (round(x), bottom - layer.height), layer)
    return Shot(image, relettered(tubes), capacity, is_water)


def as_shared(image, seed):
    """The file as a messenger passes it on: perhaps cropped, then rescaled and recompressed."""
    rng = Random(seed)
    if rng.random() < 0.4:
        image = image.crop((0, rng.randint(130, 225), WIDTH, HEIGHT - rng.randint(0, 85)))
    scale = rng.uniform(0.55, 1.5)
    image = image.resize((round(image.width * scale), round(image.height * scale)))
    file = io.BytesIO()
    kind = rng.choice(["JPEG", "JPEG", "WEBP", "PNG"])
    image.save(file, kind, quality=rng.randint(50, 92), compress_level=1, method=0)
    return file.getvalue()
