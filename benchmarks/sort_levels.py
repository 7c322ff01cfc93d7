"""Ball Sort's levels: par, variety, the random bot's win rate, and the time to make one.

python benchmarks/sort_levels.py [--levels 1000] [--classic-levels 300] [--colors 6 8]
"""

import argparse
import sys
import time
from dataclasses import dataclass, replace
from itertools import pairwise
from statistics import mean, quantiles

from orbcade.core.rng import Rng
from orbcade.games.sort.canonical import canonical_form
from orbcade.games.sort.grading import random_bot_wins
from orbcade.games.sort.levels import RECIPES, SIZES, Recipe, make_level

MOST_MS = 400
RANDOM_BOT_GAMES = 2
VARIED_FROM = 6


@dataclass
class Survey:
    pars: list[int]
    distinct: int
    random_bot_rate: float
    ms_95: float


def survey(recipe: Recipe, count: int) -> Survey:
    levels, times = [], []
    for variant in range(count):
        began = time.process_time()
        levels.append(make_level(recipe, str(variant)))
        times.append((time.process_time() - began) * 1000)
    rng = Rng.named(recipe.level_id("survey"), "careless")
    wins = [random_bot_wins(level.tubes, rng) for level in levels * RANDOM_BOT_GAMES]
    return Survey(
        pars=[level.par for level in levels],
        distinct=len({canonical_form(level.tubes) for level in levels}),
        random_bot_rate=mean(wins),
        ms_95=quantiles(times, n=20)[-1],
    )


def misses(recipe: Recipe, found: Survey) -> list[str]:
    least, most, *_ = recipe.criteria
    share = 0.75 if recipe == Recipe(6, "easy") else 0.95
    checks = {
        "par outside its band": all(least <= par <= most for par in found.pars),
        f"slower than {MOST_MS} ms": found.ms_95 < MOST_MS,
        "too few distinct levels": recipe.colors < VARIED_FROM
        or found.distinct >= share * len(found.pars),
    }
    return [f"{recipe.level_id('*')}: {name}" for name, holds in checks.items() if not holds]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--levels", type=int, default=1000)
    parser.add_argument("--classic-levels", type=int, default=300)
    parser.add_argument("--colors", type=int, nargs="+", choices=SIZES, default=SIZES)
    args = parser.parse_args()
    print(
        "| Colors | Difficulty | Par | Mean par | Random bot wins | Distinct | 95% made within"
        " | Classic: mean par | Classic: random bot wins |\n" + "|---" * 9 + "|"
    )
    missed = []
    for colors in args.colors:
        rates = []
        for recipe in (recipe for recipe in RECIPES if recipe.colors == colors):
            found = survey(recipe, args.levels)
            classic = survey(replace(recipe, classic=True), args.classic_levels)
            print(
                f"| {colors} | {recipe.difficulty.title()} | {min(found.pars)}-{max(found.pars)}"
                f" | {mean(found.pars):.1f} | {found.random_bot_rate:.0%} | {found.distinct}"
                f" | {found.ms_95:.0f} ms | {mean(classic.pars):.1f}"
                f" | {classic.random_bot_rate:.0%} |",
                flush=True,
            )
            missed += misses(recipe, found)
            rates.append(found.random_bot_rate)
        if colors >= VARIED_FROM and any(easier <= harder for easier, harder in pairwise(rates)):
            missed.append(f"{colors} colors: the random bot's rate does not fall at every step")
    for miss in missed:
        print("MISSED", miss)
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
