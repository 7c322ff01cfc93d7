"""Scrambles: reverse steps away from a sorted level, so that the way back is a solution."""

from collections import Counter
from dataclasses import dataclass

from orbcade.core.rng import Rng
from orbcade.games.sort.rules import COLORS, Step, Tubes, carry, is_solved

CAPACITY = 4
SPARES = 2

_DUG_AT_ONCE = 2
"""Room is scarce, and a tube takes no balls while it is being dug, so few are dug at a time."""


@dataclass(frozen=True, slots=True)
class Scramble:
    tubes: Tubes
    solution: tuple[Step, ...] = ()

    @classmethod
    def sorted_level(cls, colors: int, rng: Rng) -> "Scramble":
        full = [color * CAPACITY for color in rng.shuffled(COLORS[:colors])]
        return cls((*full, *[""] * SPARES))

    def after(self, step: Step) -> "Scramble":
        source, target = step
        return Scramble(carry(self.tubes, step), ((target, source), *self.solution))


def can_lift(tube: str) -> bool:
    """A reverse step takes only a ball that has nothing, or its own color, beneath it."""
    return bool(tube) and tube[-2:-1] in ("", tube[-1])


def classic_scramble(colors: int, depth: int, rng: Rng) -> Scramble:
    """Take random reverse steps, all `depth` of them unless no ball can move any more."""
    scramble = Scramble.sorted_level(colors, rng)
    for _ in range(depth):
        tubes = scramble.tubes
        steps = [
            (source, target)
            for source, tube in enumerate(tubes)
            if can_lift(tube)
            for target, other in enumerate(tubes)
            if target != source and len(other) < CAPACITY
            # Play ends at the first solved position, so a solution must not pass through one.
            if not is_solved(carry(tubes, (source, target)), CAPACITY)
        ]
        if not steps:
            break
        scramble = scramble.after(rng.choice(steps))
    return scramble


def steered_scramble(colors: int, balls_to_move: int, rng: Rng) -> Scramble:
    """Dig about so many balls out of the sorted tubes, at least one from each, and refill them.

    A tube takes no ball until it has been dug to its planned depth, which is what keeps the
    scramble from getting stuck. The last two tubes are the level's spares. They may begin full, and
    hold one color at a time, so they can always be emptied.
    """
    full_spares = rng.below(SPARES + 1)
    full = Scramble.sorted_level(colors, rng).tubes
    tubes = (*rng.shuffled(full[full_spares : colors + full_spares]), *full[:full_spares])
    scramble = Scramble((*tubes, *[""] * (SPARES - full_spares)))
    queue = rng.shuffled([index for index in range(colors) if tubes[index]])
    to_dig = _plan(queue, balls_to_move - full_spares * CAPACITY, rng)
    while queue or any(scramble.tubes[colors:]):
        steps = _best_steps(scramble.tubes, queue)
        if not steps:
            # No other tube has room, so stop digging this one and let it take balls.
            del queue[0]
            continue
        source, target = rng.choice(steps)
        scramble = scramble.after((source, target))
        if source in queue:
            to_dig[source] -= 1
            if not to_dig[source]:
                queue.remove(source)
    return scramble


def _plan(tubes: list[int], balls: int, rng: Rng) -> Counter[int]:
    """How many balls to dig out of each tube."""
    further = rng.shuffled(tubes * (CAPACITY - 1))[: max(balls - len(tubes), 0)]
    return Counter(tubes + further)


def _best_steps(tubes: Tubes, queue: list[int]) -> list[Step]:
    """The steps that put a ball on another color; failing those, in a spare; or else on its own."""
    spares = range(len(tubes) - SPARES, len(tubes))
    holes = [i for i in range(spares.start) if len(tubes[i]) < CAPACITY and i not in queue]
    digging = queue[:_DUG_AT_ONCE]
    sources = [*digging, *[spare for spare in spares if tubes[spare]]]
    refills = [(source, hole) for source in sources for hole in holes]
    return (
        [(source, hole) for source, hole in refills if tubes[hole][-1:] != tubes[source][-1]]
        or [
            (source, spare)
            for source in digging
            for spare in spares
            if tubes[spare][-1:] in ("", tubes[source][-1])
        ]
        or refills
    )
