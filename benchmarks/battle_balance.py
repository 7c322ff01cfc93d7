"""Orb Battle's balance: print the tables of docs/balance.md, and draw its plot.

It exits with 1 unless the Gauntlet's bots fall at clearly different depths: each bot's 90th
percentile must be below the 10th percentile of the next stronger one.
"""

import argparse
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from statistics import mean, quantiles
from typing import TypeAlias

from orbcade.games.battle.constants import ENEMIES
from orbcade.games.battle.search.balance import play_runs, summary
from orbcade.games.battle.state import RunResult

Results: TypeAlias = Mapping[int, Sequence[RunResult]]
"""Each bot's runs, by the length of its drags."""

RUN_BOTS = (1, 2, 3, 5, 8, 12, 20)
GAUNTLET_BOTS = {5: "#5cb8ff", 12: "#ffb340", 20: "#ff7a9c"}
"""With the color of each one's curve."""

GROUND, GRID, INK, BAR = "#10153a", "#2d3570", "#e8ebff", "#ffb340"
PANEL_WIDTH, LEFT, TOP, WIDTH, HEIGHT = 440, 56, 56, 360, 220


@dataclass(frozen=True)
class Panel:
    """One chart, whose axes run from 0 to `right` and to `top`."""

    right: float
    top: float

    def at(self, x: float, y: float) -> tuple[float, float]:
        return round(LEFT + WIDTH * x / self.right, 1), round(TOP + HEIGHT * (1 - y / self.top), 1)

    def text(self, x: float, y: float, words: object, dx: int = 0, dy: int = 0) -> str:
        across, down = self.at(x, y)
        return f'<text x="{across + dx}" y="{down + dy}">{words}</text>'

    def line(self, points: Sequence[tuple[float, float]], color: str, width: int) -> str:
        corners = " ".join("{},{}".format(*self.at(*point)) for point in points)
        return f'<polyline points="{corners}" fill="none" stroke="{color}" stroke-width="{width}"/>'

    def frame(self, title: str, x_name: str, y_step: int, unit: str = "") -> list[str]:
        heading = self.text(self.right / 2, self.top, title, dy=-28)
        parts = [
            f'<g font-size="15" font-weight="700">{heading}</g>',
            self.text(self.right / 2, 0, x_name, dy=42),
        ]
        for y in range(0, int(self.top) + 1, y_step):
            parts += [
                self.line([(0, y), (self.right, y)], GRID, 1),
                self.text(0, y, f"{y}{unit}", dx=-24, dy=4),
            ]
        return parts


def played(mode: str, bots: Sequence[int], runs: int, jobs: int | None) -> Results:
    results = list(play_runs(mode, bots, runs, jobs))
    return {swaps: results[bot * runs : (bot + 1) * runs] for bot, swaps in enumerate(bots)}


def run_chart(results: Results) -> list[str]:
    moves = {swaps: mean(result.moves for result in runs) for swaps, runs in results.items()}
    panel = Panel(len(results), max(moves.values()) * 1.1)
    parts = panel.frame("The run: mean moves, and share won", "Swaps in the longest drag", 10)
    for place, (swaps, runs) in enumerate(results.items()):
        x, won = place + 0.5, mean(result.stages == len(ENEMIES) for result in runs)
        parts += [
            panel.line([(x, 0), (x, moves[swaps])], BAR, 30),
            panel.text(x, moves[swaps], f"{won:.0%}", dy=-7),
            panel.text(x, 0, swaps, dy=20),
        ]
    return parts


def gauntlet_chart(results: Results) -> list[str]:
    depths = range(max(result.stages for runs in results.values() for result in runs) + 2)
    panel = Panel(depths[-1], 100)
    parts = panel.frame("The Gauntlet: share of runs that get so far", "Stages cleared", 25, "%")
    parts += [panel.text(depth, 0, depth, dy=20) for depth in depths[::5]]
    for swaps, runs in results.items():
        curve = [(depth, 100 * mean(result.stages >= depth for result in runs)) for depth in depths]
        middle = next(depth for depth, share in curve if share < 50)
        parts += [
            panel.line(curve, GAUNTLET_BOTS[swaps], 3),
            panel.text(middle, 55, f"{swaps} swaps", dx=28),
        ]
    return parts


def plot(*charts: list[str]) -> str:
    size = f"{PANEL_WIDTH * len(charts)} {2 * TOP + HEIGHT}"
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {size}" fill="{INK}"'
        ' font-family="sans-serif" font-size="12" text-anchor="middle">',
        "<title>Orb Battle's balance</title>",
        f'<rect width="100%" height="100%" rx="12" fill="{GROUND}"/>',
    ]
    for place, chart in enumerate(charts):
        lines += [f'<g transform="translate({PANEL_WIDTH * place})">', *chart, "</g>"]
    return "\n".join([*lines, "</svg>\n"])


def print_table(mode: str, results: Results, columns: Mapping[str, str]) -> None:
    rows = [summary(mode, swaps, runs) for swaps, runs in results.items()]
    cells = [[pattern.format_map(row) for pattern in columns.values()] for row in rows]
    for line in [list(columns), ["--:"] * len(columns), *cells]:
        print("|", " | ".join(line), "|")
    print()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=200, metavar="N", help="for each bot")
    parser.add_argument("--jobs", type=int, metavar="N", help="processes; one a core by default")
    parser.add_argument("--plot", type=Path, metavar="FILE.svg")
    args = parser.parse_args()

    run = played("run", RUN_BOTS, args.runs, args.jobs)
    gauntlet = played("gauntlet", list(GAUNTLET_BOTS), args.runs, args.jobs)
    swaps, moves = {"Swaps": "{swaps}"}, {"Moves": "{mean_moves:.1f}"}
    stages = {"Stages": "{mean_stages:.1f}", "10% to 90%": "{stages_p10} to {stages_p90}"}
    print_table("run", run, {**swaps, "Won": "{win_rate:.1%}", **moves, "HP left": "{mean_hp:.0f}"})
    print_table("gauntlet", gauntlet, {**swaps, **stages, **moves})
    if args.plot:
        args.plot.write_text(plot(run_chart(run), gauntlet_chart(gauntlet)), "utf-8")

    deciles = [quantiles([result.stages for result in runs], n=10) for runs in gauntlet.values()]
    apart = all(weak[-1] < strong[0] for weak, strong in pairwise(deciles))
    print("ok    " if apart else "MISSED", "the Gauntlet's bots fall at clearly different depths")
    return 0 if apart else 1


if __name__ == "__main__":
    sys.exit(main())
