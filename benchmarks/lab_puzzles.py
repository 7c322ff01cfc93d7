"""The Chain Lab's puzzles: the time to make one, its proofs, and the solver beside the plain rules.

python benchmarks/lab_puzzles.py [--puzzles 200]
"""

import argparse
import sys
import time
from collections.abc import Callable
from statistics import mean, median
from typing import TypeVar

from orbcade.games.lab import solver
from orbcade.games.lab.preparing import spelled
from orbcade.games.lab.puzzles import KINDS, RECIPES, Puzzle, make_puzzle
from orbcade.games.lab.rated import puzzle_rating

MOST_MS = 1000
MOST_SHARE = 0.10
MOST_SHARE_OF_ONE_PAIR = 0.20
EVERY = sys.maxsize
PUZZLES_RACED = 10

T = TypeVar("T")


def timed(work: Callable[..., T], *args: object) -> tuple[T, float]:
    began = time.process_time()
    result = work(*args)
    return result, (time.process_time() - began) * 1000


def share_that_solves(puzzle: Puzzle) -> float:
    field, pairs, goal, _ = puzzle
    return solver.count_solutions(field, pairs, goal, EVERY).solutions / solver.sequence_count(
        pairs
    )


def report(difficulty: str, kind: str, count: int) -> list[str]:
    """Print a row of the table, and return what it misses."""
    made = (timed(make_puzzle, difficulty, kind, f"benchmark {n}") for n in range(count))
    puzzles, making = zip(*made, strict=True)
    solutions, solving = zip(*(timed(solver.solve, *each[:3]) for each in puzzles), strict=True)
    shares = [share_that_solves(puzzle) for puzzle in puzzles]
    ratings = [puzzle_rating(spelled(*puzzle[:3])) for puzzle in puzzles]
    sizes = sorted({len(puzzle.pairs) for puzzle in puzzles})
    print(
        f"| {difficulty.title()} | {kind} | {' or '.join(map(str, sizes))}"
        f" | {median(shares) * 100:.2g}% | {max(shares) * 100:.2g}%"
        f" | {median(making):.0f} ms | {max(making):.0f} ms | {mean(solving):.1f} ms"
        f" | {median(ratings):.0f} ({min(ratings)} to {max(ratings)}) |",
        flush=True,
    )
    checks = {
        f"slower than {MOST_MS} ms": max(making) < MOST_MS,
        "unsolvable, or solvable with fewer pairs": all(
            len(found.placements) == len(puzzle.pairs)
            for found, puzzle in zip(solutions, puzzles, strict=True)
        ),
        "too many solutions": max(shares)
        < (MOST_SHARE if sizes != [1] else MOST_SHARE_OF_ONE_PAIR),
    }
    return [f"{difficulty} {kind}: {name}" for name, holds in checks.items() if not holds]


def race() -> list[str]:
    """Count every solution of some three-pair puzzles, with the kernel and with the plain rules."""
    puzzles = [make_puzzle("hard", "any", f"race {n}")[:3] for n in range(PUZZLES_RACED)]

    def count_with(count_solutions: Callable[..., solver.SolutionCount]) -> list[int]:
        return [count_solutions(*puzzle, EVERY).solutions for puzzle in puzzles]

    fast, fast_ms = timed(count_with, solver.count_solutions)
    plain, plain_ms = timed(count_with, solver.plain_count_solutions)
    print(
        f"\nCounting the solutions of {PUZZLES_RACED} Hard puzzles: kernel {fast_ms:.1f} ms,"
        f" plain rules {plain_ms:.0f} ms, {plain_ms / fast_ms:.0f} times as long."
    )
    return [] if fast == plain else ["the kernel and the plain rules count differently"]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--puzzles", type=int, default=200, help="for each row")
    args = parser.parse_args()
    _, loading = timed(solver.warm_up)
    print(f"The kernel was ready in {loading:.0f} ms.\n")
    print(
        "| Difficulty | Goal | Pairs | Sequences that solve it, median | Most"
        " | Made in, median | Slowest | Solved in, mean | Rating, median |\n" + "|---" * 9 + "|"
    )
    rows = [(difficulty, kind) for difficulty in RECIPES for kind in KINDS]
    missed = [miss for row in rows for miss in report(*row, args.puzzles)] + race()
    for miss in missed:
        print("MISSED", miss)
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
