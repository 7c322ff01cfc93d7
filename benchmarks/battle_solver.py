"""The Orb Battle solver's combos and CPU time, beside FireII's.

`--peer` and `--peer-6x5` name builds of FireII (koduma/puzzdra_solver, width 10,000, one thread):
one for 6 by 6 with the letters ETVDL, and one for 6 by 5 with ETVDLS. Each takes the number of
swaps as its argument, reads one board a line, and prints for each its combos and the milliseconds
of CPU time spent. Without the first, FireII's combos come from the boards' file, and its time is
not checked. Without the second, nothing is compared on 6 by 5.
"""

import argparse
import json
import subprocess
import sys
import time
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from orbcade.games.battle.board import opening_board
from orbcade.games.battle.constants import EFFORTS, SIX_COLORS, Defense
from orbcade.games.battle.score import count_combos
from orbcade.games.battle.search.solver import solve, upper_bound
from orbcade.games.battle.sizes import SIZES

BOARDS = Path(__file__).parent.parent / "tests" / "battle" / "boards.jsonl"
LENGTHS = (20, 30)
FAST_MS = 5
DEEP_COMBOS = 9.25
SPEED_UP = 8
SPEED_UP_6X5 = 10
BOARDS_6X5 = 300
LONG_DRAG = 50
LONG_DRAG_BOARDS = 100
LONG_DRAG_SHARE = 0.95

Targets = dict[str, bool]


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
        combos = count_combos(board, path)
        answers.append((combos, (time.process_time() - began) * 1000))
    return Figures.of(answers)


def peers(program: str, boards: list[str], swaps: int) -> Figures:
    lines = subprocess.check_output([program, str(swaps)], input="\n".join(boards), text=True)
    return Figures.of([(int(n), float(ms)) for n, ms in map(str.split, lines.splitlines())])


def six_color_boards(size: str, count: int) -> list[str]:
    return [opening_board(f"benchmark-{n}", SIZES[size], SIX_COLORS) for n in range(count)]


def print_rows(size: str, swaps: int, rows: dict[str, Figures]) -> None:
    for name, (combos, mean_ms, worst_ms) in rows.items():
        print(f"{size:5} {swaps:5}  {name:7} {combos:7.2f} {mean_ms:8.1f} {worst_ms:9.1f}")


def on_6x6(peer_program: str | None) -> Targets:
    cases = [json.loads(line) for line in BOARDS.read_text("utf-8").splitlines()]
    boards = [case["board"] for case in cases]
    targets = {}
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
        print_rows("6x6", swaps, rows)
        targets[f"normal finds FireII's {peer_combos:.2f} combos at {swaps}"] = (
            rows["normal"].combos >= peer_combos
        )
        targets[f"fast answers within {FAST_MS} ms at {swaps}"] = rows["fast"].worst_ms <= FAST_MS
        if swaps == LENGTHS[0]:
            targets[f"deep finds {DEEP_COMBOS} at {swaps}"] = rows["deep"].combos >= DEEP_COMBOS
    return {f"6x6: {target}": met for target, met in targets.items()}


def on_6x5(peer_program: str | None) -> Targets:
    boards = six_color_boards("6x5", BOARDS_6X5)
    targets = {}
    for swaps in LENGTHS:
        rows = {"normal": (normal := ours(boards, swaps, "normal"))}
        if peer_program:
            rows["FireII"] = peer = peers(peer_program, boards, swaps)
            ratio = peer.mean_ms / normal.mean_ms
            targets[f"6x5: normal is {SPEED_UP_6X5}x as fast at {swaps} ({ratio:.1f}x)"] = (
                ratio >= SPEED_UP_6X5
            )
            targets[f"6x5: normal finds FireII's {peer.combos:.2f} combos at {swaps}"] = (
                normal.combos >= peer.combos
            )
        print_rows("6x5", swaps, rows)
    return targets


def long_drags() -> Targets:
    """Against the combos that the counts of the six colors allow."""
    targets = {}
    for size in SIZES:
        boards = six_color_boards(size, LONG_DRAG_BOARDS)
        normal = ours(boards, LONG_DRAG, "normal")
        share = normal.combos / mean(upper_bound(board, "combos", Defense()) for board in boards)
        print_rows(size, LONG_DRAG, {"normal": normal})
        target = f"{size}: {LONG_DRAG} swaps reach {LONG_DRAG_SHARE:.0%} of the most ({share:.1%})"
        targets[target] = share >= LONG_DRAG_SHARE
    return targets


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", metavar="PATH")
    parser.add_argument("--peer-6x5", metavar="PATH")
    args = parser.parse_args()
    ours([opening_board("warm-up")], 5, "fast")

    print("Size  Swaps  Solver   Combos  Mean ms  Worst ms")
    targets = on_6x6(args.peer) | on_6x5(args.peer_6x5) | long_drags()
    for target, met in targets.items():
        print("ok    " if met else "MISSED", target)
    return 0 if all(targets.values()) else 1


if __name__ == "__main__":
    sys.exit(main())
