"""Ball Sort's solver under the pour rule: CPU time on shuffled levels beside a peer.

    python benchmarks/sort_pouring.py --peer PATH [--levels FILE]

PATH is a build of the `solver` command of octo/watersort. FILE adds levels of up to 13 colors, as
lines of JSON with a `level` in our notation. The peer takes only those with two spare tubes.
The target holds for 12 colors and for the file.
"""

import argparse
import json
import os
import subprocess
import sys
import time
from pathlib import Path

from sort_solver import children_seconds, shuffled

from orbcade.games.sort.notation import parse_level
from orbcade.games.sort.rules import COLORS, Tubes, capacity_of, solves
from orbcade.games.sort.search.solver import solve, warm_up

LEVELS = 20
SIZES = (10, 12)
LEAST_RATIO = 10
PEER_COLORS = (
    "Blue Brown DarkBlue DarkGreen Gray Green LightBlue LightGreen Orange Pink Purple Red Yellow"
)


def run_peer(program: Path, tubes: Tubes) -> tuple[float, int]:
    """Its CPU time on one thread, and its number of pours, which is 0 if it found no solution."""
    names, capacity = dict(zip(COLORS, PEER_COLORS.split(), strict=False)), capacity_of(tubes)
    level = [[names.get(ball, "Empty") for ball in tube.ljust(capacity)] for tube in tubes]
    began = children_seconds()
    run = subprocess.run(
        [program],
        input=json.dumps(level),
        env=os.environ | {"GOMAXPROCS": "1"},
        capture_output=True,
        text=True,
        check=False,
    )
    return children_seconds() - began, run.stdout.count("Step")


def compare(name: str, levels: list[Tubes], peer: Path) -> float:
    """Print a row of the table, and return its ratio."""
    starting = min(run_peer(peer, ("AB", "BA", "", ""))[0] for _ in range(5))
    ours = theirs = 0.0
    for tubes in levels:
        began = time.process_time()
        found = solve(tubes, pour=True)
        ours += time.process_time() - began
        seconds, pours = run_peer(peer, tubes)
        theirs += seconds - starting
        is_right = found.optimal and solves(tubes, found.steps, pour=True)
        if len(found.steps) != pours or (pours and not is_right):
            sys.exit(f"MISSED the peer has {pours} pours for {tubes}")
    means = (f"{1000 * total / len(levels):.1f} ms" for total in (ours, theirs))
    print(f"| {name} | {' | '.join(means)} | {theirs / ours:.0f}x |", flush=True)
    return theirs / ours


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", type=Path, metavar="PATH", required=True)
    parser.add_argument("--levels", type=Path, metavar="FILE")
    args = parser.parse_args()
    sets = {f"{size} colors": [shuffled(size, 4, 2, n) for n in range(LEVELS)] for size in SIZES}
    if args.levels:
        lines = args.levels.read_text().splitlines()
        levels = (parse_level(json.loads(line)["level"]) for line in lines)
        sets[args.levels.name] = [tubes for tubes in levels if tubes.count("") == 2]
    warm_up()
    print("| Levels | Orbcade | watersort | Ratio |\n" + "|---" * 4 + "|")
    ratios = [compare(name, levels, args.peer.resolve()) for name, levels in sets.items()]
    if missed := min(ratios[len(SIZES) - 1 :]) < LEAST_RATIO:
        print(f"MISSED under {LEAST_RATIO}x the peer")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
