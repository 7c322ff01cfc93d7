"""How many positions a second Chain Duel's kernel resolves, beside a peer or the plain rules.

    python benchmarks/duel_kernel.py [--peer PROGRAM]...

A peer is run as `PROGRAM PASSES`. It reads one field a line in our notation, resolves a fresh copy
of each in every pass, and prints the steps of one pass and the CPU seconds of all. Fields have four
colors, which is all that citrus610/ama knows. Exits 1 unless the kernel is 1.5 times as fast.
"""

import argparse
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice
from pathlib import Path

import numpy as np

from orbcade.core.rng import Rng
from orbcade.games.chains.bot_config import Position, SearchBudget
from orbcade.games.chains.field import (
    COLORS,
    EMPTY,
    Field,
    Placement,
    is_lost,
    open_placements,
    place,
    resolve,
)
from orbcade.games.chains.notation import format_field
from orbcade.games.chains.rule_sets import STANDARD
from orbcade.games.chains.search import build
from orbcade.games.chains.search.planes import STEPS, pack
from orbcade.games.chains.search.resolver import resolve_all

TARGET_RATIO = 1.5
PALETTE = COLORS[:4]
POSITIONS = 8000
LONG_CHAINS = 400
PASSES = 100
TRIES = 5

Measure = Callable[[Sequence[Field]], tuple[int, float]]
"""Gives the steps of one pass, and the CPU seconds that a pass takes."""


def positions_in_play(
    choose: Callable[[Position], Placement], rng: Rng
) -> Iterator[tuple[Position, Field]]:
    """Each position, and its field as the pair lands in it, game after game."""
    field = EMPTY
    while True:
        pair = rng.choice(PALETTE) + rng.choice(PALETTE)
        position = Position(field, (pair,), open_placements(field), palette=PALETTE)
        placed = place(field, pair, choose(position))
        yield position, placed
        field = resolve(placed).field
        field = EMPTY if is_lost(field) else field


def from_random_play(rng: Rng) -> list[Field]:
    played = positions_in_play(lambda position: rng.choice(position.placements), rng)
    return [field for _, field in islice(played, POSITIONS)]


def long_chains(rng: Rng) -> list[Field]:
    """Chains of 8 to 10 that the building bot could have fired, at most one from each position."""
    chains: list[Field] = []
    config = build.BUILDERS[STANDARD.name]._replace(budget=SearchBudget(2, 8, 8))
    for position, _ in positions_in_play(partial(build.choose, config=config), rng):
        fields = [place(position.field, position.pairs[0], each) for each in position.placements]
        rows = pack(fields)
        resolve_all(rows, *np.zeros((2, len(fields)), np.int64))
        chains += [field for field, row in zip(fields, rows, strict=True) if 8 <= row[STEPS] <= 10][
            :1
        ]
        if len(chains) == LONG_CHAINS:
            break
    return [rng.choice(chains)[:: rng.choice((1, -1))] for _ in range(POSITIONS)]


def measure_kernel(fields: Sequence[Field]) -> tuple[int, float]:
    packed = pack(fields)
    rows = packed.copy()
    queue, garbage = np.zeros((2, len(fields)), np.int64)
    resolve_all(rows, queue, garbage)
    began = time.process_time()
    for _ in range(PASSES):
        rows[:] = packed
        resolve_all(rows, queue, garbage)
    return int(rows[:, STEPS].sum()), (time.process_time() - began) / PASSES


def measure_plain_rules(fields: Sequence[Field]) -> tuple[int, float]:
    began = time.process_time()
    return sum(len(resolve(field).steps) for field in fields), time.process_time() - began


def measure_peer(program: Path, fields: Sequence[Field]) -> tuple[int, float]:
    lines = "".join(f"{format_field(field)}\n" for field in fields)
    command = [program.resolve(), str(PASSES)]
    answer = subprocess.run(command, input=lines, text=True, capture_output=True, check=True)
    steps, seconds = answer.stdout.split()
    return int(steps), float(seconds) / PASSES


def best_of(measure: Measure, fields: Sequence[Field], tries: int) -> tuple[int, float]:
    """The steps found, and millions of positions a second."""
    steps, seconds = min(measure(fields) for _ in range(tries))
    return steps, len(fields) / seconds / 1e6


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--peer", type=Path, action="append", default=[], metavar="PROGRAM")
    peers = parser.parse_args().peer
    others: dict[str, Measure] = {peer.name: partial(measure_peer, peer) for peer in peers}
    rng = Rng.named("benchmark", "duel kernel")
    all_met = True
    print(
        f"{'Positions':14} {'Resolver':16} {'Mean steps':>10} {'Million/s':>10} {'Kernel is':>10}"
    )
    for kind, fields in (("random play", from_random_play(rng)), ("long chains", long_chains(rng))):
        steps, speed = best_of(measure_kernel, fields, TRIES)
        print(f"{kind:14} {'kernel':16} {steps / len(fields):10.2f} {speed:10.3f}")
        for name, measure in (others or {"plain rules": measure_plain_rules}).items():
            other_steps, other_speed = best_of(measure, fields, TRIES if peers else 1)
            is_met = other_steps == steps and speed >= TARGET_RATIO * other_speed
            all_met &= is_met
            print(
                f"{kind:14} {name:16} {other_steps / len(fields):10.2f} {other_speed:10.3f}"
                f" {speed / other_speed:9.1f}x{'' if is_met else '  MISSED'}"
            )
    return 0 if all_met else 1


if __name__ == "__main__":
    sys.exit(main())
