"""The rules of a position. A tube is a string, bottom to top, with one letter a color."""

from collections.abc import Iterable, Iterator, Sequence
from math import gcd
from typing import TypeAlias

from orbcade.core.errors import IllegalMoveError

Tubes: TypeAlias = tuple[str, ...]
Step: TypeAlias = tuple[int, int]
"""A source and a destination. Code counts tubes from 0; everything that people see, from 1."""

COLORS = "ABCDEFGHIJKLMNOP"
HIDDEN = "?"
"""A ball that has not been seen yet. It is never on top: a ball shows when it gets there."""
MAX_TUBES = 20
MIN_CAPACITY = 2
MAX_CAPACITY = 8


def capacity_of(tubes: Sequence[str]) -> int:
    """The most balls that a tube can hold, given that each color fills one tube or several."""
    balls = "".join(tubes)
    return gcd(*map(balls.count, set(balls)))


def top_run(tube: str) -> int:
    """How many balls of the top color lie together on top."""
    return len(tube) - len(tube.rstrip(tube[-1:]))


def is_plain(tube: str) -> bool:
    """Empty, or of one color."""
    return not tube.strip(tube[:1])


def is_finished(tube: str, capacity: int) -> bool:
    return tube == tube[:1] * capacity != "" and tube[0] != HIDDEN


def is_solved(tubes: Sequence[str], capacity: int) -> bool:
    return all(tube == tube[:1] * capacity and tube[:1] != HIDDEN for tube in tubes)


def legal_steps(tubes: Sequence[str], capacity: int) -> Iterator[Step]:
    with_room = [(index, tube[-1:]) for index, tube in enumerate(tubes) if len(tube) < capacity]
    for source, tube in enumerate(tubes):
        if tube:
            ball = tube[-1]
            for target, top in with_room:
                if (top == ball or not top) and target != source:
                    yield source, target


def run_that_fits(tubes: Sequence[str], capacity: int, step: Step) -> int:
    """How many balls a pour takes: the source's top run, or as much of it as there is room for."""
    source, target = step
    return min(top_run(tubes[source]), capacity - len(tubes[target]))


def carry(tubes: Sequence[str], step: Step, count: int = 1) -> Tubes:
    """Carry so many top balls across, whether or not the rules allow it."""
    source, target = step
    after = list(tubes)
    after[target] += tubes[source][-count:]
    after[source] = tubes[source][:-count]
    return tuple(after)


def move(tubes: Tubes, capacity: int, step: Step, *, pour: bool = False) -> Tubes:
    """Make a move, or say why it is illegal. A pour is legal exactly when one ball's move is."""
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
    return carry(tubes, step, run_that_fits(tubes, capacity, step) if pour else 1)


def solves(
    tubes: Tubes, steps: Iterable[Step], *, pour: bool = False, capacity: int | None = None
) -> bool:
    """Whether every step is legal and the last one leaves the level solved."""
    capacity = capacity or capacity_of(tubes)
    try:
        for step in steps:
            tubes = move(tubes, capacity, step, pour=pour)
    except IllegalMoveError:
        return False
    return is_solved(tubes, capacity)


def under_top_run(tube: str) -> int:
    """How many balls lie under the top run: the most that can be hidden in this tube."""
    return len(tube) - top_run(tube)


def masked(tubes: Sequence[str], hidden: Sequence[int]) -> Tubes:
    """What a player sees when so many balls at the bottom of each tube are hidden."""
    return tuple(HIDDEN * count + tube[count:] for tube, count in zip(tubes, hidden, strict=True))
