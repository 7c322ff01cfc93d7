"""Ball Sort's journey and twists: the difficulty curve, and the time to make a level.

python benchmarks/sort_journey.py [--levels 340] [--games 20] [--plot docs/sort-journey.svg]
"""

import argparse
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby, pairwise, product
from pathlib import Path
from statistics import mean

from orbcade.core.rng import Rng
from orbcade.games.sort.grading import random_bot_wins
from orbcade.games.sort.journey.chapters import FIRST_LEVELS, PLACES, WAVE, stop_at, trail_level
from orbcade.games.sort.levels import Level
from orbcade.games.sort.selftest import variant_claims
from orbcade.games.sort.variants.hasty_bot import hasty_wins
from orbcade.games.sort.variants.levels import AIMS, variant_level
from orbcade.games.sort.variants.shape import (
    CAPACITIES,
    COLOR_COUNTS,
    MAX_BALLS,
    SPARE_COUNTS,
    Shape,
)

MOST_MS = 1000
HASTY_GAMES = 400
HARD_FROM = 10
"""From this level on, the random bot should fail most."""


@dataclass
class Measured:
    place: str
    par: int
    hasty: float
    random: float
    ms: float
    is_sound: bool


def measure(place: str, shape: Shape, make: Callable[[], Level], games: int) -> Measured:
    """The bots play with other seeds than those that chose the level."""
    began = time.process_time()
    level = make()
    ms = (time.process_time() - began) * 1000
    rng = Rng.named(level.id, "survey")
    return Measured(
        place,
        level.par,
        hasty_wins(level.tubes, shape.capacity, HASTY_GAMES, rng) / HASTY_GAMES,
        sum(random_bot_wins(level.tubes, rng, pour=shape.pour) for _ in range(games)) / games,
        ms,
        all(variant_claims(shape, level).values()),
    )


def print_table(heading: str, levels: Sequence[Measured]) -> None:
    print(f"| {heading} | Levels | Par | Hasty bot wins | Random bot wins | Slowest |")
    print("|---" * 6 + "|")
    for place, group in groupby(levels, key=lambda level: level.place):
        some = list(group)
        pars = [level.par for level in some]
        print(
            f"| {place.title()} | {len(some)} | {min(pars)}-{max(pars)}"
            f" | {mean(level.hasty for level in some):.0%}"
            f" | {mean(level.random for level in some):.0%}"
            f" | {max(level.ms for level in some):.0f} ms |"
        )
    print()


def journey_misses(levels: Sequence[Measured]) -> list[str]:
    size, later = len(WAVE), levels[HARD_FROM - 1 :]
    peaks = list(zip(levels[size - 1 :: size], levels[size::size], strict=False))
    relieved = sum(breather.hasty > peak.hasty for peak, breather in peaks)
    failed = sum(level.random < 0.5 for level in later)
    print(
        f"From level {HARD_FROM}, the random bot loses most of its games on {failed} of"
        f" {len(later)} levels, and wins {mean(level.random for level in later):.1%} of all."
        f" The level after a peak is easier {relieved} times in {len(peaks)}.\n"
    )
    checks = {
        "the random bot wins too many levels": failed >= 0.95 * len(later),
        "a peak has no breather after it": relieved == len(peaks),
    }
    return [name for name, holds in checks.items() if not holds]


def free_play(games: int) -> list[Measured]:
    """One level of every shape and difficulty."""
    shapes = [
        Shape(*fields)
        for fields in product(COLOR_COUNTS, CAPACITIES, SPARE_COUNTS, (False, True), (False, True))
        if fields[0] * fields[1] <= MAX_BALLS
    ]
    return [
        measure(difficulty, shape, partial(variant_level, shape, difficulty, "0"), games)
        for difficulty in AIMS
        for shape in shapes
        if not shape.is_standard
    ]


def plot(levels: Sequence[Measured]) -> str:
    left, top, width, height = 48, 92, 880, 240

    def x(number: float) -> float:
        return round(left + width * (number - 0.5) / len(levels), 1)

    def y(share: float) -> float:
        """A square-root scale, upside down, so that harder is higher and 2% differs from 8%."""
        return round(top + height * float(share**0.5), 1)

    def text(at_x: float, at_y: float, words: object, more: str = "") -> str:
        return f'<text x="{at_x}" y="{at_y}" {more}>{words}</text>'

    parts = []
    bounds = pairwise([*(first for first in FIRST_LEVELS if first <= len(levels)), len(levels) + 1])
    for index, (first, end) in enumerate(bounds):
        start, span = x(first - 0.5), round(x(end) - x(first), 1)
        shade = "#e9edfb" if index % 2 else "#f7f8fe"
        parts += [
            f'<rect x="{start}" y="{top}" width="{span}" height="{height}" fill="{shade}"/>',
            text(start + 2, top - 8, PLACES[index].title(), 'font-size="11"'),
            text(start, top + height + 16, first),
        ]
    for percent in (0, 5, 20, 50, 100):
        parts += [
            f'<path d="M{left} {y(percent / 100)}h{width}" stroke="#c3c9e6"/>',
            text(left - 6, y(percent / 100) + 4, f"{percent}%", 'text-anchor="end"'),
        ]
    numbered = list(enumerate(levels, 1))
    curve = " ".join(f"{x(number)},{y(level.hasty)}" for number, level in numbered)
    dots = "".join(f"M{x(number)} {y(level.random)}h0" for number, level in numbered)
    parts += [
        f'<path d="{dots}" stroke="#d9640e" stroke-width="3" stroke-linecap="round"/>',
        f'<polyline points="{curve}" fill="none" stroke="#1259c9" stroke-width="1.4"/>',
        text(left, 28, "Games that a bot wins, by level. Harder is higher.", 'font-size="16"'),
        text(left, 52, "Line: the hasty bot", 'fill="#1259c9"'),
        text(left + 140, 52, "Dots: the random bot", 'fill="#b34e05"'),
    ]
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 940 364" font-size="12"'
        ' font-family="sans-serif" fill="#171c48"><title>The difficulty of the journey</title>\n'
        '<rect width="940" height="364" fill="#fff"/>\n' + "\n".join(parts) + "\n</svg>\n"
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--levels", type=int, default=340)
    parser.add_argument("--games", type=int, default=20, help="of the random bot, a level")
    parser.add_argument("--plot", type=Path, help="write the curve to this SVG file")
    parser.add_argument("--journey-only", action="store_true")
    args = parser.parse_args()
    journey = [
        measure(stop.place, stop.shape, partial(trail_level, number), args.games)
        for number in range(1, args.levels + 1)
        for stop in [stop_at(number)]
    ]
    print_table("Chapter", journey)
    missed = journey_misses(journey)
    if args.plot:
        args.plot.write_text(plot(journey), "utf-8", newline="\n")
    free = [] if args.journey_only else free_play(games=2)
    if free:
        print_table("Free play", free)
    if max(level.ms for level in journey + free) >= MOST_MS:
        missed.append(f"a level took over {MOST_MS} ms")
    if not all(level.is_sound for level in journey + free):
        missed.append("a level fails the self-test's claims")
    for miss in missed:
        print("MISSED", miss)
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
