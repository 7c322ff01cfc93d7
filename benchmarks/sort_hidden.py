"""Advice with hidden balls: the restarts that following it takes, beside the nearest hidden ball.

    python benchmarks/sort_hidden.py

A player restarts when the solver sees no way on, and keeps what has been seen.
"""

import sys
from collections.abc import Callable, Sequence
from functools import partial
from statistics import mean

from sort_solver import shuffled

from orbcade.games.sort.hidden import deduced
from orbcade.games.sort.rules import HIDDEN, Step, Tubes, masked, move, under_top_run
from orbcade.games.sort.search.solver import is_lost
from orbcade.games.sort.search.uncovering import uncover, ways_to_uncover

LEVELS = 40
SIZES = (7, 9, 12)
CAPACITY = 4


def advised(seen: Tubes) -> Sequence[Step]:
    way = uncover(seen, CAPACITY, pour=True)
    return () if way.is_lost else way.steps


def nearest(seen: Tubes) -> Sequence[Step]:
    ways, _ = ways_to_uncover(seen, CAPACITY, pour=True)
    return ways[0].steps if ways else advised(seen)


def restarts(choose: Callable[[Tubes], Sequence[Step]], start: Tubes) -> int:
    tubes, hidden, count = start, [under_top_run(tube) for tube in start], 0
    while HIDDEN in "".join(seen := deduced(masked(tubes, hidden), CAPACITY)):
        if not (steps := choose(seen)):
            if tubes == start:
                sys.exit("MISSED no advice at the start of a solvable level")
            tubes, count = start, count + 1
        for step in steps:
            tubes = move(tubes, CAPACITY, step, pour=True)
        hidden = list(map(min, hidden, map(under_top_run, tubes))) if steps else hidden
    return count + is_lost(tubes)


def main() -> int:
    print("| Colors | Advice | Nearest ball |\n" + "|---" * 3 + "|")
    for colors in SIZES:
        levels = [shuffled(colors, CAPACITY, 2, number) for number in range(LEVELS)]
        solvable = [level for level in levels if not is_lost(level)]
        ours, plain = (mean(map(partial(restarts, way), solvable)) for way in (advised, nearest))
        print(f"| {colors} | {ours:.2f} | {plain:.2f} |", flush=True)
        if ours > plain:
            sys.exit("MISSED the advice takes more restarts than the nearest ball")
    return 0


if __name__ == "__main__":
    sys.exit(main())
