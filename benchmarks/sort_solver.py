"""Ball Sort's solver: CPU time on shuffled levels beside a peer, and memory at its budget.

    python benchmarks/sort_solver.py [--peer PATH]

PATH is a release build of diogotr7/ballsort-rs, which solves the `big.txt` in its working folder.
Without it, the baseline is the plain Python search that grades levels, and no ratio is required.
"""

import argparse
import re
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import mean

from orbcade.core.rng import Rng
from orbcade.games.sort.grading import par_of
from orbcade.games.sort.rules import COLORS, Tubes, solves
from orbcade.games.sort.search.solver import solve, warm_up

LEVELS = 30
SIZES = (10, 12, 14)
LEAST_RATIO_AT_14 = 10
MOST_MEGABYTES = 1000
PEER_COLORS = str.maketrans(COLORS, "123456789ABCDEFG")
SECONDS = {"s": 1, "ms": 1e-3, "µs": 1e-6, "ns": 1e-9}
LARGE = ((16, 4, 2), (16, 4, 4), (12, 5, 2), (16, 8, 2), (16, 6, 3), (16, 8, 4))
"""Colors, capacity and spare tubes."""


def shuffled(colors: int, capacity: int, spares: int, number: int) -> Tubes:
    balls = "".join(Rng.named(str(number), "shuffle").shuffled(COLORS[:colors] * capacity))
    return (*(balls[i : i + capacity] for i in range(0, len(balls), capacity)), *[""] * spares)


def timed(solver: Callable[[Tubes], object], tubes: Tubes) -> float:
    began = time.process_time()
    solver(tubes)
    return time.process_time() - began


def solve_exactly(tubes: Tubes) -> None:
    found = solve(tubes)
    if not found.optimal and found.solvable is not False:
        sys.exit("MISSED a level of the usual kind was not solved within the budget")


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def timed_peer(program: Path, tubes: Tubes) -> float:
    """The lesser of its CPU time and its own stopwatch, which leaves out starting and ending."""
    with tempfile.TemporaryDirectory() as folder:
        top_first = [tube[::-1].translate(PEER_COLORS).rjust(4, "_") for tube in tubes]
        Path(folder, "big.txt").write_text("\n".join(top_first))
        began = children_seconds()
        run = subprocess.run([program], cwd=folder, capture_output=True, check=True)
    amount, unit = re.findall(r"Elapsed: ([\d.]+)(\w+)", run.stdout.decode())[0]
    return min(children_seconds() - began, float(amount) * SECONDS[unit])


def compare(time_baseline: Callable[[Tubes], float], name: str) -> float:
    """Print the table, and return the ratio at the largest size."""
    print(f"| Colors | Orbcade | {name} | Ratio |\n" + "|---" * 4 + "|")
    for colors in SIZES:
        levels = [shuffled(colors, 4, 2, number) for number in range(LEVELS)]
        runs = [(timed(solve_exactly, level), time_baseline(level)) for level in levels]
        ours, theirs = (mean(times) * 1000 for times in zip(*runs, strict=True))
        print(f"| {colors} | {ours:.1f} ms | {theirs:.0f} ms | {theirs / ours:.0f}x |", flush=True)
    return theirs / ours


def large_levels() -> int:
    """Print how the largest levels end, and return the peak memory in megabytes."""
    print("\n| Colors | Capacity | Spare tubes | Answer | Time |\n" + "|---" * 5 + "|")
    for colors, capacity, spares in LARGE:
        began = time.process_time()
        found = solve(tubes := shuffled(colors, capacity, spares, 0))
        if found.solvable and not solves(tubes, found.steps):
            sys.exit("MISSED a solution does not solve its level")
        proof = "shortest" if found.optimal else "not proven shortest"
        answers = {True: f"{len(found.steps)} moves, {proof}", False: "unsolvable"}
        answer = "undecided" if found.solvable is None else answers[found.solvable]
        seconds = time.process_time() - began
        print(f"| {colors} | {capacity} | {spares} | {answer} | {seconds:.2f} s |", flush=True)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak // (1_000_000 if sys.platform == "darwin" else 1000)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", type=Path, metavar="PATH")
    peer = parser.parse_args().peer
    warm_up()
    missed = []
    if peer is None:
        compare(partial(timed, partial(par_of, most=200)), "Plain Python")
    elif compare(partial(timed_peer, peer.resolve()), "ballsort-rs") < LEAST_RATIO_AT_14:
        missed.append(f"under {LEAST_RATIO_AT_14}x the peer at 14 colors")
    print(f"\nPeak memory: {(megabytes := large_levels())} MB")
    if megabytes >= MOST_MEGABYTES:
        missed.append(f"over {MOST_MEGABYTES} MB")
    for miss in missed:
        print("MISSED", miss)
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
