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
from orbcade.games.sort.borders import floor_of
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
    fills = {color: count // capacity for color, count in Counter("".join(tubes)).items()}
    colors = sorted(fills)
    plain = ["", *(color * size for color in colors for size in range(1, capacity + 1))]
    # A mixed tube belongs to its place in the level. Plain ones are listed under place -1.
    floor_keys = dict.fromkeys(((-1, tube) for tube in plain), 0)
    radix = 1
    for place, tube in enumerate(tubes):
        floors = _floors_upward(tube)
        for borders, floor in enumerate(floors, 1):
            for extra in range(capacity + 1 - len(floor)):
                floor_keys[place, floor + floor[-1] * extra] = borders * radix
        radix *= len(floors) + 1
    numbers = {entry: number for number, entry in enumerate(floor_keys)}

    def number_of(place: int, tube: str) -> int:
        return numbers.get((place, tube)) or numbers[-1, tube]

    def column(values: list[int]) -> Ints:
        return array_of(values, int64)

    def gain(tube: str) -> int:
        if pour or not tube:
            return len(tube[:1])
        # With a second tube to go to, a ball of the bottom color need not come back.
        return gain_of(tube) if fills[tube[0]] == 1 else top_run(tube[::-1])

    color_of = {"": NO_COLOR} | {color: index for index, color in enumerate(colors)}
    return TubeTable(
        start=array_of([number_of(*placed) for placed in enumerate(tubes)], int16),
        capacity=capacity,
        colors=len(colors),
        pour=pour,
        fills=column([fills[color] for color in colors]),
        size=column([len(tube) for _, tube in numbers]),
        top=column([color_of[tube[-1:]] for _, tube in numbers]),
        bottom=column([color_of[tube[:1]] for _, tube in numbers]),
        popped=column([number_of(place, tube[:-1]) for place, tube in numbers]),
        moving=column([top_run(tube) if pour else 1 for _, tube in numbers]),
        cost=column([_runs(tube) if pour else len(tube) for _, tube in numbers]),
        gain=column([gain(tube) for _, tube in numbers]),
        code=_CODES,
        floor=column([number_of(place, floor_of(tube)) for place, tube in numbers]),
        floor_key=column(list(floor_keys.values())),
    )


def _runs(tube: str) -> int:
    return len(tube[:1]) + sum(map(str.__ne__, tube, tube[1:]))


def _floors_upward(tube: str) -> list[str]:
    return [
        tube[: height + 1] for height in range(1, len(tube)) if tube[height] != tube[height - 1]
    ]


def _random_codes(count: int) -> Ints:
    rng = Rng.named("sort", "tube codes")
    # Short enough that a sum over every tube cannot overflow.
    return array_of([rng.next64() >> 8 for _ in range(count)], int64)


_CODES = _random_codes(1024)
"""More than the tubes of the largest level: 129 plain ones, and under 28 for each of 21 places."""
