"""Which level is which. Changing a number here changes what `trail-N` deals.

Levels come in waves of five: a breather, three that climb, and a peak. Each stands on a *rung* of
one ladder of difficulty, which is how often the hasty bot should win it.
"""

from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from orbcade.core.rng import Rng
from orbcade.games.sort.levels import Level
from orbcade.games.sort.variants.levels import Aim, aimed_level
from orbcade.games.sort.variants.shape import Shape

LADDER = (100, 90, 78, 66, 55, 46, 38, 31, 25, 20, 16, 13, 10, 8, 6, 5, 4, 3, 2, 1)
WAVE = ((0, "easy"), (1, "normal"), (2, "normal"), (3, "hard"), (5, "expert"))
"""For each level of a wave, its rungs above the breather, and its difficulty's name."""


@dataclass(frozen=True, slots=True)
class Chapter:
    place: str
    breathers: tuple[int, ...]
    """The rung of each wave's first level."""
    shapes: tuple[Shape, ...]
    """Spread over the chapter's rungs, from the lowest."""

    @property
    def length(self) -> int:
        return len(self.breathers) * len(WAVE)


def _shapes(
    *sizes: int | tuple[int, int], spares: int = 2, pour: bool = False, hidden: bool = False
) -> tuple[Shape, ...]:
    """A size is a number of colors, or that and a capacity."""
    pairs = [size if isinstance(size, tuple) else (size, 4) for size in sizes]
    return tuple(Shape(colors, capacity, spares, pour, hidden) for colors, capacity in pairs)


_MIXTURES = (
    Shape(8, 5, pour=True, hidden=True),
    Shape(10, spares=1, hidden=True),
    Shape(10, 5),
    Shape(12, spares=1, pour=True),
    Shape(12, hidden=True),
    Shape(8, 6, pour=True, hidden=True),
    Shape(10, 5, spares=1),
    Shape(14, pour=True),
    Shape(10, 6),
    Shape(12, 5, pour=True, hidden=True),
)
"""From the easiest."""

CHAPTERS = (
    Chapter("meadow", (0, 2, 5), _shapes(4, 4, 4, 6, 6, 8, 8, 8, 8, 10, 10)),
    Chapter("forest", (5, 5, 6, 7), _shapes(6, 8, 8, 8, 10, 10, hidden=True)),
    Chapter("peaks", (5, 6, 7, 7), _shapes((6, 5), (6, 6), (8, 5), (8, 5), (8, 6))),
    Chapter("falls", (6, 6, 7, 8), _shapes(8, 8, 10, 10, 10, pour=True)),
    Chapter("canyon", (6, 7, 8, 8, 9), _shapes(8, 8, 10, 10, 12, spares=1)),
    Chapter("fair", (7, 8, 8, 9, 10), _shapes(12)),
    Chapter("reef", (8, 9, 10, 10, 11), _shapes(14)),
    Chapter("marsh", (8, 8, 9, 9, 10, 10), _shapes(8, 10, 10, 12, pour=True, hidden=True)),
    Chapter(
        "glacier", (9, 9, 10, 10, 11, 11), _shapes((8, 5), (8, 6), (10, 5), (10, 6), pour=True)
    ),
    Chapter("caves", (9, 10, 10, 11, 11, 12), _shapes((8, 5), (8, 6), (10, 5), hidden=True)),
    Chapter(
        "volcano", (10, 10, 11, 11, 12, 12), _shapes(10, (8, 5), 12, (10, 5), spares=1, pour=True)
    ),
    Chapter("observatory", (11, 11, 12, 12, 13, 14), _MIXTURES),
)
ENDLESS = Chapter("stars", (10, 11, 12, 13), _MIXTURES)
"""It repeats its waves for ever, and draws each level's shape."""

PLACES = tuple(chapter.place for chapter in (*CHAPTERS, ENDLESS))
FIRST_LEVELS = tuple(accumulate((chapter.length for chapter in CHAPTERS), initial=1))
"""Of each place."""
LAST_LEVEL = 999_999


class Stop(NamedTuple):
    """What the level with some number is like."""

    place: str
    shape: Shape
    rung: int
    difficulty: str

    @property
    def aim(self) -> Aim:
        return Aim(pair_percent=max(60 - 5 * self.rung, 5), hasty_percent=LADDER[self.rung])


def stop_at(number: int) -> Stop:
    index = sum(first <= number for first in FIRST_LEVELS) - 1
    chapter = (*CHAPTERS, ENDLESS)[index]
    wave, step = divmod((number - FIRST_LEVELS[index]) % chapter.length, len(WAVE))
    rise, difficulty = WAVE[step]
    rung = chapter.breathers[wave] + rise
    if chapter is ENDLESS:
        fitting = chapter.shapes[step : step + len(chapter.shapes) - len(WAVE) + 1]
        shape = Rng.named(str(number), "trail shape").choice(fitting)
    else:
        lowest, highest = min(chapter.breathers), max(chapter.breathers) + WAVE[-1][0]
        shape = chapter.shapes[(rung - lowest) * len(chapter.shapes) // (highest - lowest + 1)]
    return Stop(chapter.place, shape, rung, difficulty)


def trail_level(number: int, redeal: int = 0) -> Level:
    """`redeal` counts the other levels of the same kind that New gives in this one's place."""
    stop = stop_at(number)
    return aimed_level(f"trail-{number}{f'-{redeal}' if redeal else ''}", stop.shape, stop.aim)
