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
from orbcade.games.sort.rules import COLORS, Tubes
from orbcade.games.sort.search.solver import solve, warm_up

LEVELS = 30
SIZES = (10, 12, 14)
LEAST_RATIO_AT_14 = 10
MOST_MEGABYTES = 1000
PEER_COLORS = str.maketrans(COLORS, "123456789ABCDEFG")
LARGE = ((16, 4, 2), (16, 4, 4), (12, 5, 2), (16, 8, 2), (16, 6, 3), (16, 8, 4))
"""Colors, capacity and spare tubes."""


def shuffled(colors: int, capacity: int, spares: int, number: int) -> Tubes:
    balls = "".join(Rng.named(str(number), "shuffle").shuffled(COLORS[:colors] * capacity))
    return (*(balls[i : i + capacity] for i in range(0, len(balls), capacity)), *[""] * spares)


def cpu_seconds(who: int) -> float:
    usage = resource.getrusage(who)
    return usage.ru_utime + usage.ru_stime


def timed(solver: Callable[[Tubes], int | None], tubes: Tubes) -> tuple[int | None, float]:
    began = time.process_time() + cpu_seconds(resource.RUSAGE_CHILDREN)
    par = solver(tubes)
    return par, (time.process_time() + cpu_seconds(resource.RUSAGE_CHILDREN) - began) * 1000


def our_par(tubes: Tubes) -> int | None:
    solution = solve(tubes)
    return len(solution.steps) if solution.optimal else None


def peer_par(program: Path, tubes: Tubes) -> int | None:
    with tempfile.TemporaryDirectory() as folder:
        top_first = [tube[::-1].translate(PEER_COLORS).rjust(4, "_") for tube in tubes]
        Path(folder, "big.txt").write_text("\n".join(top_first))
        output = subprocess.run([program], cwd=folder, capture_output=True, text=True, check=True)
    return int(re.findall(r"Moves: (\d+)", output.stdout)[0]) or None


def compare(baseline: Callable[[Tubes], int | None], name: str) -> float:
    """Print the table, and return the ratio at the largest size."""
    print(
        f"| Colors | Orbcade | {name} | Ratio | Ours shorter | Ours longer |\n" + "|---" * 6 + "|"
    )
    for colors in SIZES:
        levels = [shuffled(colors, 4, 2, number) for number in range(LEVELS)]
        runs = [(timed(our_par, level), timed(baseline, level)) for level in levels]
        ours, theirs = (mean(run[side][1] for run in runs) for side in (0, 1))
        gaps = [(our[0] or sys.maxsize) - (their[0] or sys.maxsize) for our, their in runs]
        print(
            f"| {colors} | {ours:.1f} ms | {theirs:.0f} ms | {theirs / ours:.0f}x"
            f" | {sum(gap < 0 for gap in gaps)} | {sum(gap > 0 for gap in gaps)} |",
            flush=True,
        )
        if max(gaps) > 0:
            sys.exit("MISSED the baseline found a shorter solution")
    return theirs / ours


def large_levels() -> int:
    """Print how the largest levels end, and return the peak memory in megabytes."""
    print("\n| Colors | Capacity | Spare tubes | Answer | Time |\n" + "|---" * 5 + "|")
    for colors, capacity, spares in LARGE:
        began = time.process_time()
        found = solve(shuffled(colors, capacity, spares, 0))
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
        compare(partial(par_of, most=200), "Plain Python")
    elif compare(partial(peer_par, peer.resolve()), "ballsort-rs") < LEAST_RATIO_AT_14:
        missed.append(f"under {LEAST_RATIO_AT_14}x the peer at 14 colors")
    print(f"\nPeak memory: {(megabytes := large_levels())} MB")
    if megabytes >= MOST_MEGABYTES:
        missed.append(f"over {MOST_MEGABYTES} MB")
    for miss in missed:
        print("MISSED", miss)
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
