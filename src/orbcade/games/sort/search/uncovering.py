"""Advice with hidden balls: the way to the next one that risks the least.

Every way to uncover a ball with the known ones is listed. The roomiest are then tried on deals of
the hidden balls that fit the counts, and a way's risk is the share of winnable deals that it loses.
"""

from collections.abc import Iterator
from math import factorial, prod
from typing import NamedTuple

from orbcade.core.rng import Rng
from orbcade.games.sort.hidden import filled_in, missing_balls
from orbcade.games.sort.rules import HIDDEN, Step, Tubes, is_plain, legal_steps, move
from orbcade.games.sort.search.solver import HINT_BUDGET, is_lost, solve

_MOST_POSITIONS = 1500
_WAYS_TRIED = 12
_DEALS = 24
_NOISE = 1
"""Ways that differ by this many deals are equally safe."""


class Uncovering(NamedTuple):
    steps: tuple[Step, ...] = ()
    tube: int | None = None
    """Where a hidden ball is on top after the steps. None if none can get there."""
    risk: int = 0
    """In percent."""
    is_lost: bool = False
    """Whatever the hidden balls are."""


class Way(NamedTuple):
    tubes: Tubes
    steps: tuple[Step, ...]


def uncover(tubes: Tubes, capacity: int, *, pour: bool) -> Uncovering:
    deals, has_every_deal = _deals(missing_balls(tubes, capacity))
    winnable = [deal for deal in deals if not is_lost(filled_in(tubes, deal), capacity=capacity)]
    is_certain = has_every_deal and not winnable
    for index, tube in enumerate(tubes):
        if tube.endswith(HIDDEN):
            return Uncovering((), index, is_lost=is_certain)
    ways, has_every_way = ways_to_uncover(tubes, capacity, pour)
    if not ways and not has_every_way and winnable:
        ways = list(_along_solution(tubes, winnable[0], capacity, pour))
    if not ways:
        return Uncovering(is_lost=is_certain or (has_every_way and not winnable))
    ways = _roomiest(ways)

    def losses(way: Way) -> int:
        return sum(is_lost(filled_in(way.tubes, deal), capacity=capacity) for deal in winnable)

    lost: list[int] = []
    for way in ways:
        lost.append(losses(way))
        if lost[-1] == 0:
            break
    noise = 0 if has_every_deal else _NOISE
    best = next(index for index, count in enumerate(lost) if count <= min(lost) + noise)
    steps, risk = ways[best].steps, 100 * lost[best] // len(winnable) if winnable else 100
    return Uncovering(steps, steps[-1][0], risk, is_certain)


def _deals(balls: str) -> tuple[list[str], bool]:
    """Orders of the hidden balls, and whether they are all that there are."""
    orders = factorial(len(balls)) // prod(factorial(balls.count(color)) for color in set(balls))
    if orders <= 5 * _DEALS:
        return list(_orders(balls)), True
    rng = Rng.named(balls, "hidden balls")
    return ["".join(rng.shuffled(balls)) for _ in range(_DEALS)], False


def _orders(balls: str) -> Iterator[str]:
    for color in sorted(set(balls)):
        rest = balls.replace(color, "", 1)
        yield from (color + order for order in (_orders(rest) if rest else [""]))


def ways_to_uncover(start: Tubes, capacity: int, pour: bool) -> tuple[list[Way], bool]:
    """The shortest way to each position with a hidden ball on top, and whether that is all."""
    queue, seen = [Way(start, ())], {tuple(sorted(start))}
    ways: list[Way] = []
    for visited, (tubes, steps) in enumerate(queue):
        if visited >= _MOST_POSITIONS:
            return ways, False
        for step in legal_steps(tubes, capacity):
            after = move(tubes, capacity, step, pour=pour)
            if (key := tuple(sorted(after))) not in seen:
                seen.add(key)
                uncovers = after[step[0]].endswith(HIDDEN)
                (ways if uncovers else queue).append(Way(after, (*steps, step)))
    return ways, True


def _along_solution(tubes: Tubes, deal: str, capacity: int, pour: bool) -> Iterator[Way]:
    """For a hidden ball too deep to list the ways to: the start of one deal's solution."""
    steps = solve(filled_in(tubes, deal), HINT_BUDGET, pour=pour, capacity=capacity).steps
    for made, step in enumerate(steps, 1):
        tubes = move(tubes, capacity, step, pour=pour)
        if tubes[step[0]].endswith(HIDDEN):
            yield Way(tubes, steps[:made])
            return


def _roomiest(ways: list[Way]) -> list[Way]:
    """The best few, with at most two for a tube."""

    def crowding(way: Way) -> tuple[int, int, int, int]:
        source = way.tubes[way.steps[-1][0]]
        mixed = sum(HIDDEN in tube or not is_plain(tube) for tube in way.tubes)
        return -way.tubes.count(""), mixed, len(source), len(way.steps)

    kept: list[Way] = []
    for way in sorted(ways, key=crowding):
        if sum(other.steps[-1][0] == way.steps[-1][0] for other in kept) < 2:
            kept.append(way)
    return kept[:_WAYS_TRIED]
