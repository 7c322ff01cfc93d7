"""The Orb Battle solver's combos and CPU time, beside FireII's.

`--peer` names a build of FireII (koduma/puzzdra_solver, 6 by 6, width 10,000, one thread) that
takes the number of swaps as its argument, reads one board a line, and prints for each its combos
and the milliseconds of CPU time spent. Without it, FireII's combos come from the boards' file, and
the target on time is not checked.
"""

import argparse
import json
import subprocess
import sys
import time
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from orbcade.games.battle.constants import EFFORTS, Defense
from orbcade.games.battle.score import no_refill_score
from orbcade.games.battle.search.solver import solve

BOARDS = Path(__file__).parent.parent / "tests" / "battle" / "boards.jsonl"
LENGTHS = (20, 30)
FAST_MS = 5
DEEP_COMBOS = 9.25
SPEED_UP = 8


class Figures(NamedTuple):
    combos: float
    mean_ms: float
    worst_ms: float

    @classmethod
    def of(cls, answers: list[tuple[int, float]]) -> "Figures":
        combos, times = zip(*answers, strict=True)
        return cls(mean(combos), mean(times), max(times))


def ours(boards: list[str], swaps: int, effort: str) -> Figures:
    answers = []
    for board in boards:
        began = time.process_time()
        path = solve(board, swaps, "combos", Defense(), effort)
        combos = no_refill_score(board, path, Defense()).combos
        answers.append((combos, (time.process_time() - began) * 1000))
    return Figures.of(answers)


def peers(program: str, boards: list[str], swaps: int) -> Figures:
    lines = subprocess.check_output([program, str(swaps)], input="\n".join(boards), text=True)
    return Figures.of([(int(n), float(ms)) for n, ms in map(str.split, lines.splitlines())])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", metavar="PATH")
    peer_program = parser.parse_args().peer
    cases = [json.loads(line) for line in BOARDS.read_text("utf-8").splitlines()]
    boards = [case["board"] for case in cases]
    ours(boards[:1], 5, "fast")

    targets = {}
    print("Swaps  Solver   Combos  Mean ms  Worst ms")
    for swaps in LENGTHS:
        rows = {effort: ours(boards, swaps, effort) for effort in EFFORTS}
        peer_combos = mean(case["peer_combos"][str(swaps)] for case in cases)
        if peer_program:
            rows["FireII"] = peer = peers(peer_program, boards, swaps)
            peer_combos = max(peer_combos, peer.combos)
            ratio = peer.mean_ms / rows["normal"].mean_ms
            targets[f"normal is {SPEED_UP}x as fast as FireII at {swaps} ({ratio:.1f}x)"] = (
                ratio >= SPEED_UP
            )
        for name, row in rows.items():
            print(f"{swaps:5}  {name:7} {row.combos:7.2f} {row.mean_ms:8.1f} {row.worst_ms:9.1f}")
        targets[f"normal finds FireII's {peer_combos:.2f} combos at {swaps}"] = (
            rows["normal"].combos >= peer_combos
        )
        targets[f"fast answers within {FAST_MS} ms at {swaps}"] = rows["fast"].worst_ms <= FAST_MS
        if swaps == LENGTHS[0]:
            targets[f"deep finds {DEEP_COMBOS} at {swaps}"] = rows["deep"].combos >= DEEP_COMBOS
    for target, met in targets.items():
        print("ok    " if met else "MISSED", target)
    return 0 if all(targets.values()) else 1


if __name__ == "__main__":
    sys.exit(main())
