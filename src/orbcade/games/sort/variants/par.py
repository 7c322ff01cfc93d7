"""The par of a level of any shape, within a budget that keeps dealing quick."""

from functools import lru_cache
from itertools import pairwise

from orbcade.games.sort.grading import lower_bound
from orbcade.games.sort.rules import Tubes, carry, is_plain, legal_steps, run_that_fits


@lru_cache(maxsize=1 << 14)
def borders_in(tube: str) -> int:
    return sum(lower != upper for lower, upper in pairwise(tube))


def pour_bound(tubes: Tubes) -> int:
    """A pour removes at most one border, or else joins two bottom runs of one color."""
    bottoms = [tube[0] for tube in tubes if tube]
    return sum(map(borders_in, tubes)) + len(bottoms) - len(set(bottoms))


def par_within(tubes: Tubes, capacity: int, pour: bool, budget: int) -> int | None:
    """The length of a shortest solution, or None if finding it visits over `budget` positions.

    A* with one stack for each estimate of the whole length.
    """
    bound = pour_bound if pour else lower_bound
    fewest_moves = {tubes: 0}
    waiting = {bound(tubes): [(tubes, 0)]}
    while waiting and len(fewest_moves) < budget:
        estimate = min(waiting)
        position, moves = waiting[estimate].pop()
        if not waiting[estimate]:
            del waiting[estimate]
        if moves == estimate:
            return moves
        for step in legal_steps(position, capacity):
            if is_plain(position[step[0]]) and not position[step[1]]:
                continue
            count = run_that_fits(position, capacity, step) if pour else 1
            after = tuple(sorted(carry(position, step, count)))
            if moves + 1 < fewest_moves.get(after, moves + 2):
                fewest_moves[after] = moves + 1
                whole = max(moves + 1 + bound(after), estimate)
                waiting.setdefault(whole, []).append((after, moves + 1))
    return None
