"""The rules of a position. A tube is a string, bottom to top, with one letter a color."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeAlias

from orbcade.core.errors import IllegalMoveError

Tubes: TypeAlias = tuple[str, ...]
Step: TypeAlias = tuple[int, int]
"""A source and a destination. Code counts tubes from 0; everything that people see, from 1."""

COLORS = "ABCDEFGHIJKLMNOP"
MAX_TUBES = 20
MIN_CAPACITY = 2
MAX_CAPACITY = 8


def capacity_of(tubes: Sequence[str]) -> int:
    """A tube holds as many balls as there are of each color."""
    balls = "".join(tubes)
    return balls.count(balls[0])


def top_run(tube: str) -> int:
    """How many balls of the top color lie together on top."""
    return len(tube) - len(tube.rstrip(tube[-1:]))


def is_plain(tube: str) -> bool:
    """Empty, or of one color."""
    return not tube.strip(tube[:1])


def is_finished(tube: str, capacity: int) -> bool:
    return tube == tube[:1] * capacity != ""


def is_solved(tubes: Sequence[str], capacity: int) -> bool:
    return all(tube == tube[:1] * capacity for tube in tubes)


def legal_steps(tubes: Sequence[str], capacity: int) -> Iterator[Step]:
    with_room = [(index, tube[-1:]) for index, tube in enumerate(tubes) if len(tube) < capacity]
    for source, tube in enumerate(tubes):
        if tube:
            ball = tube[-1]
            for target, top in with_room:
                if (top == ball or not top) and target != source:
                    yield source, target


def carry(tubes: Sequence[str], step: Step) -> Tubes:
    """Carry a top ball across, whether or not the rules allow it."""
    source, target = step
    after = list(tubes)
    after[target] += tubes[source][-1]
    after[source] = tubes[source][:-1]
    return tuple(after)


def move(tubes: Tubes, capacity: int, step: Step) -> Tubes:
    """Make a move, or say why it is illegal."""
    source, target = step
    for index in step:
        if not 0 <= index < len(tubes):
            raise IllegalMoveError(
                "sort_no_tube",
                "There is no tube {tube}; the tubes are 1 to {most}.",
                tube=index + 1,
                most=len(tubes),
            )
    if source == target:
        raise IllegalMoveError("sort_same_tube", "A ball must go to another tube.")
    if not tubes[source]:
        raise IllegalMoveError("sort_empty", "Tube {tube} is empty.", tube=source + 1)
    if len(tubes[target]) >= capacity:
        raise IllegalMoveError("sort_full", "Tube {tube} is full.", tube=target + 1)
    if tubes[target][-1:] not in ("", tubes[source][-1]):
        raise IllegalMoveError(
            "sort_other_color", "Tube {tube} has another color on top.", tube=target + 1
        )
    return carry(tubes, step)


def solves(tubes: Tubes, steps: Iterable[Step]) -> bool:
    """Whether every step is legal and the last one leaves the level solved."""
    capacity = capacity_of(tubes)
    try:
        for step in steps:
            tubes = move(tubes, capacity, step)
    except IllegalMoveError:
        return False
    return is_solved(tubes, capacity)
