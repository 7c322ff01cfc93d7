"""Every tube that a level can ever hold, numbered, so that a kernel moves a ball by lookup.

A ball lands only on its own color, so a tube is always one of its starting floors with some
balls of the floor's top color added, or else plain. For `ABBC`, with four balls a color:

    number  0           the empty tube          } shared by all tubes, so that
            1 2 3 4     A AA AAA AAAA           } plain tubes are interchangeable
            5 ... 12    the same for B and C    }
            13 14 15    AB ABB ABBB             this tube with one border
            16          ABBC                    and with two

Adding a ball to a tube that is not empty adds one to its number.

The lower bound on the moves left is the sum of the tubes' costs, less the best gains of each color:
one gain for each tube that the color will fill.

| Rule | A tube's cost | Its gain, if it ends up holding its bottom color |
| Ball | Its balls     | `grading.gain_of`                                |
| Pour | Its runs      | 1, since its bottom run never moves              |
"""

from collections import Counter
from typing import NamedTuple, TypeAlias

from orbcade.core.rng import Rng
from orbcade.games.sort.grading import gain_of
from orbcade.games.sort.rules import Tubes, capacity_of, top_run
from orbcade.kernels.arrays import Array, array_of, int16, int64

Ints: TypeAlias = Array[int64]
Position: TypeAlias = Array[int16]
"""The number of the tube in each place."""

EMPTY = 0
NO_COLOR = -1


class TubeTable(NamedTuple):
    """Each array but `start` and `fills` is indexed by a tube's number."""

    start: Position
    capacity: int
    colors: int
    pour: bool
    fills: Ints
    """For each color, how many tubes it fills."""
    size: Ints
    top: Ints
    bottom: Ints
    popped: Ints
    """The tube without its top ball."""
    moving: Ints
    """How many balls a move takes from the tube, if there is room for them."""
    cost: Ints
    gain: Ints
    code: Ints
    """A Zobrist key. A position's hash is the sum of these, whatever the order of its tubes."""
    floor: Ints
    """The tube cut just above its top border, or `EMPTY` if it is plain."""
    floor_key: Ints
    """The tube's borders as one digit of a mixed-radix number, whose sum names floors exactly."""


def tube_table(tubes: Tubes, *, pour: bool = False, capacity: int | None = None) -> TubeTable:
    capacity = capacity or capacity_of(tubes)
    fills = {color: count // capacity for color, count in sorted(Counter("".join(tubes)).items())}
    color_of = {color: index for index, color in enumerate(fills)}
    rows = [(0, NO_COLOR, NO_COLOR, EMPTY, int(not pour), 0, 0, EMPTY, 0)]

    def gain(tube: str) -> int:
        # With a second tube to go to, a ball of the bottom color need not come back.
        return gain_of(tube) if fills[tube[0]] == 1 else top_run(tube[::-1])

    def add_tubes(beneath: str, popped: int, color: str, runs: int, floor_key: int) -> None:
        """Those with one ball of the color or more on `beneath`, whose number is `popped`."""
        top, bottom = color_of[color], color_of[beneath[:1] or color]
        floor = len(rows) if beneath else EMPTY
        for run, size in enumerate(range(len(beneath) + 1, capacity + 1), 1):
            tube = beneath + color * run
            moving, cost, gained = (run, runs, 1) if pour else (1, size, gain(tube))
            rows.append((size, top, bottom, popped, moving, cost, gained, floor, floor_key))
            popped = len(rows) - 1

    for color in fills:
        add_tubes("", EMPTY, color, runs=1, floor_key=0)
    start, radix = [], 1
    for tube in tubes:
        number, borders = color_of[tube[0]] * capacity + 1 if tube else EMPTY, 0
        for height in range(1, len(tube)):
            if tube[height] == tube[height - 1]:
                number += 1
            else:
                under, number, borders = number, len(rows), borders + 1
                add_tubes(tube[:height], under, tube[height], borders + 1, borders * radix)
        start.append(number)
        radix *= borders + 1
    size, top, bottom, popped, moving, cost, gains, floor, floor_key = (
        array_of(list(column), int64) for column in zip(*rows, strict=True)
    )
    return TubeTable(
        start=array_of(start, int16),
        capacity=capacity,
        colors=len(fills),
        pour=pour,
        fills=array_of(list(fills.values()), int64),
        size=size,
        top=top,
        bottom=bottom,
        popped=popped,
        moving=moving,
        cost=cost,
        gain=gains,
        code=_CODES,
        floor=floor,
        floor_key=floor_key,
    )


def _random_codes(count: int) -> Ints:
    rng = Rng.named("sort", "tube codes")
    # Short enough that a sum over every tube cannot overflow.
    return array_of([rng.next64() >> 8 for _ in range(count)], int64)


_CODES = _random_codes(1024)
"""More than the tubes of the largest level: 129 plain ones, and under 28 for each of 21 places."""
