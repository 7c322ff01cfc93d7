"""Whether a position can still be won, decided without trying single moves.

A *border* is a place where a ball rests on another color. No move makes one, and a move that
removes none can always be taken back. So all positions with the same borders can reach each
other, and only the order of removing borders matters (Ito and others, "Sorting Balls and Water",
2022). A position is reduced to its *floors*: each mixed tube, cut just above its top border.

The balls of a color that are not under a top border are *loose*: they move freely between the
mixed tubes that show that color. If they do not all fit there, the color claims plain tubes. A
border can be removed if there are enough plain tubes once its own tube takes no loose balls.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TypeAlias

from orbcade.games.sort.rules import capacity_of

Floors: TypeAlias = tuple[str, ...]
"""For each tube, its balls up to the first above its top border; nothing if it has no border."""


def floor_of(tube: str) -> str:
    below = tube.rstrip(tube[-1:])
    return tube[: len(below) + 1] if below else ""


def floors_of(tubes: Sequence[str]) -> Floors:
    return tuple(map(floor_of, tubes))


class BorderSearch:
    """A memoized search over the positions of one level."""

    def __init__(self, tubes: Sequence[str], capacity: int | None = None) -> None:
        self._capacity = capacity or capacity_of(tubes)
        self._counts = dict(Counter("".join(tubes)))
        self._winnable: dict[Floors, bool] = {("",) * len(tubes): True}

    def is_stuck(self, floors: Floors) -> bool:
        """Whether borders remain and none can be removed, so every move is back and forth."""
        return any(floors) and not any(self._after_removals(floors))

    def can_win(self, floors: Floors) -> bool:
        known = self._winnable.get(floors)
        if known is None:
            known = self._winnable[floors] = any(map(self.can_win, self._after_removals(floors)))
        return known

    def _after_removals(self, floors: Floors) -> Iterator[Floors]:
        capacity = self._capacity
        # For each color, its loose balls minus the room for them on mixed tubes.
        overflow = self._counts.copy()
        plain_tubes = 0
        for floor in floors:
            if floor:
                for ball in floor[:-1]:
                    overflow[ball] -= 1
                overflow[floor[-1]] -= capacity + 1 - len(floor)
            else:
                plain_tubes += 1
        has_spare = plain_tubes > -sum(
            [-count // capacity for count in overflow.values() if count > 0]
        )
        for index, floor in enumerate(floors):
            if floor:
                room = capacity + 1 - len(floor)
                excess = overflow[floor[-1]]
                # The room left over on mixed tubes, or else in the last plain tube claimed.
                if has_spare or room <= (-excess if excess <= 0 else -excess % capacity):
                    yield (*floors[:index], floor_of(floor[:-1]), *floors[index + 1 :])
