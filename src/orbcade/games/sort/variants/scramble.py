"""A scramble for any shape, by reverse steps that are also reverse pours.

A reverse pour lifts part of a top run, or a whole plain tube, onto another color or into an empty
tube. Read backward, it is one legal pour, and also a legal move for each of its balls.

Each tube has a number of top balls that it is to keep. Any more in its top run are *surplus*, and
are dealt onto tubes that have none. Spares keep nothing, so they end empty and the rest full.
"""

from orbcade.core.rng import Rng
from orbcade.games.sort.rules import COLORS, Step, carry, top_run
from orbcade.games.sort.scramble import Scramble
from orbcade.games.sort.variants.shape import Shape

_DUG_AT_ONCE = 2
"""Room is scarce, and a tube with a surplus takes no balls."""
_EMPTIED_PERCENT = 25
"""Of tubes, those that give up their own color altogether, as about a third do in a shuffle."""
_EARLY_SPARE_PERCENT = 15
_RELAYED_PERCENT = 20
"""Of steps, those that carry a surplus along, so that more colors are being dealt at a time."""


def scramble(shape: Shape, pair_percent: int, rng: Rng) -> Scramble | None:
    """`pair_percent` is how often a ball stays on its own color. None if the steps ran out."""
    return _Dealer(shape, pair_percent, rng).run()


class _Dealer:
    def __init__(self, shape: Shape, pair_percent: int, rng: Rng) -> None:
        self._shape, self._pair_percent, self._rng = shape, pair_percent, rng
        full = [color * shape.capacity for color in rng.shuffled(COLORS[: shape.colors])]
        # A spare may begin full, as it may end a game full.
        swapped = min(rng.below(2 * shape.spares + 1), shape.spares)
        level = rng.shuffled([*full[swapped:], *[""] * swapped])
        self._tubes = (*level, *full[:swapped], *[""] * (shape.spares - swapped))
        self._keep = [0 if self._chance(_EMPTIED_PERCENT) else self._run_length() for _ in level]
        self._keep += [0] * shape.spares
        self._undone: list[Step] = []

    def run(self) -> Scramble | None:
        while sources := [tube for tube in range(len(self._tubes)) if self._surplus(tube) > 0]:
            if not self._step(sources):
                return None
        return Scramble(self._tubes, tuple(reversed(self._undone)))

    def _step(self, sources: list[int]) -> bool:
        tubes, rng, colors = self._tubes, self._rng, self._shape.colors
        holes = [tube for tube in range(colors) if self._room(tube) and tube not in sources]
        closed = [tube for tube in sources if tube < colors and not self._room(tube)]
        opened = [tube for tube in sources if tube not in closed]
        digging = [tube for tube in opened if tube < colors]
        if closed and len(digging) < _DUG_AT_ONCE:
            opened.append(rng.choice(closed))
        deals = [
            (source, hole)
            for source in opened
            for hole in holes
            if tubes[hole][-1:] != tubes[source][-1]
        ]
        # Balls in the spares are what leaves room in the other tubes, so they go last, mostly.
        if not self._chance(_EARLY_SPARE_PERCENT):
            deals = [deal for deal in deals if deal[0] < colors] or deals
        parks = [
            (source, spare)
            for source in opened
            for spare in range(colors, len(tubes))
            if source < colors and not tubes[spare] and len(tubes[source]) > 1
        ]
        if parks and (not deals or len(closed) > 1):
            source, spare = rng.choice(parks)
            # Moving a whole tube to an empty one would be an idle step.
            self._lift(source, spare, min(self._surplus(source), len(tubes[source]) - 1))
        elif deals:
            self._deal(*rng.choice(deals))
        elif digging:
            self._keep[digging[0]] = top_run(tubes[digging[0]])
        else:
            return False
        return True

    def _deal(self, source: int, hole: int) -> None:
        most = min(self._surplus(source), self._room(hole))
        if not self._tubes[hole]:
            most = min(most, max(len(self._tubes[source]) - 1, 1))
        self._keep[hole] = count = min(self._run_length(), most)
        if most > count and self._chance(_RELAYED_PERCENT):
            count += 1 + self._rng.below(most - count)
        self._lift(source, hole, count)

    def _lift(self, source: int, target: int, count: int) -> None:
        self._tubes = carry(self._tubes, (source, target), count)
        self._undone += [(target, source)] * (1 if self._shape.pour else count)

    def _run_length(self) -> int:
        length = 1
        while length < self._shape.capacity - 1 and self._chance(self._pair_percent):
            length += 1
        return length

    def _surplus(self, tube: int) -> int:
        return top_run(self._tubes[tube]) - self._keep[tube]

    def _room(self, tube: int) -> int:
        return self._shape.capacity - len(self._tubes[tube])

    def _chance(self, percent: int) -> bool:
        return self._rng.below(100) < percent
