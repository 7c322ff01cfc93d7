"""Chain Duel's bots against their targets.

    python benchmarks/duel_bots.py [build] [baseline] [ladder] [--games N] [--jobs N]

Exits 1 if a target is missed. All three parts take about half an hour on one core.
"""

import argparse
import os
import statistics
import sys
import time
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from orbcade.core.rng import Rng
from orbcade.games.chains.best_move import best_move
from orbcade.games.chains.bot_config import Position
from orbcade.games.chains.field import COLORS, EMPTY, is_lost, open_placements, place, resolve
from orbcade.games.chains.rule_sets import STANDARD, RuleSet
from orbcade.games.duel.bots import arena
from orbcade.games.duel.bots.heuristics import greedy_move
from orbcade.games.duel.bots.ratings import ratings_of
from orbcade.games.duel.settings import DIFFICULTIES

SEED = "held out"
"""Nothing is tuned on these deals."""
MOST_PAIRS = 50
ENDING_CHAIN = 8


class Claim(NamedTuple):
    what: str
    measured: str
    target: str
    holds: bool


class Built(NamedTuple):
    largest_chain: int
    died: bool
    moves: int


def dealt(seed: str, count: int) -> list[str]:
    rng = Rng.named(seed, "pairs")
    return [rng.choice(COLORS) + rng.choice(COLORS) for _ in range(count)]


def building_game(seed: str) -> Built:
    """The current and next pair are known. It ends after 50 pairs, or the first chain of 8."""
    field, largest = EMPTY, 0
    for moves, pairs in enumerate(pairwise(dealt(seed, MOST_PAIRS + 1)), 1):
        chain = resolve(place(field, pairs[0], best_move(field, pairs, "build").run()))
        field, largest = chain.field, max(largest, len(chain.steps))
        if is_lost(field) or largest >= ENDING_CHAIN:
            return Built(largest, is_lost(field), moves)
    return Built(largest, False, MOST_PAIRS)


def build(games: int, _jobs: int) -> Iterator[Claim]:
    best_move(EMPTY, ("PB",)).run()
    began = time.process_time()
    built = [building_game(f"{SEED}/{game}") for game in range(games)]
    move_ms = 1000 * (time.process_time() - began) / sum(game.moves for game in built)
    chains = [game.largest_chain for game in built]
    mean, error = statistics.mean(chains), 1.96 * statistics.stdev(chains) / games**0.5
    deaths = sum(game.died for game in built) / games
    yield Claim("Mean largest chain", f"{mean:.2f} +- {error:.2f}", "11 or more", mean >= 11)
    yield Claim("Deaths while building", f"{deaths:.1%}", "under 2%", deaths < 0.02)
    yield Claim("CPU time a move", f"{move_ms:.1f} ms", "50 or less", move_ms <= 50)


def greedy_garbage(pairs: list[str]) -> int:
    field, garbage = EMPTY, 0
    for pair in pairs:
        placement = greedy_move(Position(field, (pair,), open_placements(field)))
        chain = resolve(place(field, pair, placement))
        field = EMPTY if is_lost(chain.field) else chain.field
        garbage += chain.garbage
    return garbage


def wins_of(name: str, schedule: Iterator[arena.ArenaRound], jobs: int) -> int:
    rounds = arena.play_all(list(schedule), jobs)
    return sum(played.winner == played.names.index(name) for played in rounds)


def baseline(games: int, jobs: int) -> Iterator[Claim]:
    rate = statistics.mean(greedy_garbage(dealt(f"{SEED}/{n}", 200)) / 2 for n in range(games))
    yield Claim("greedy alone, a 100 pairs", f"{rate:.0f}", "100 to 120", 100 <= rate <= 120)
    for owner in ("hard-8", "greedy"):
        pace = arena.ENTRANTS[owner].pace
        wins = wins_of(
            "hard-8", arena.rounds_between("hard-8", "greedy", games, SEED, pace=pace), jobs
        )
        what = f"hard-8 beats greedy, both with {owner}'s pace"
        yield Claim(what, f"{wins} of {games}", "95% or more", wins >= 0.95 * games)
    wins = wins_of("popper", arena.rounds_between("popper", "easy-1", games, SEED), jobs)
    yield Claim("popper beats easy-1", f"{wins} of {games}", "90% or more", wins >= 0.9 * games)


def ladder(games: int, jobs: int, rules: RuleSet = STANDARD) -> Iterator[Claim]:
    pairings = arena.ladder_pairings()
    schedule = [
        arena_round
        for pairing in pairings
        for arena_round in arena.rounds_between(*pairing, games, SEED, rules=rules)
    ]
    rounds = list(arena.play_all(schedule, jobs))
    names = [name for name in arena.ENTRANTS if name.startswith(tuple(DIFFICULTIES))]
    ratings = ratings_of(names, rounds)
    for weaker, stronger in pairings:
        wins = arena.stats_of(stronger, rounds).wins[weaker]
        low, high = ratings[weaker], ratings[stronger]
        what = f"{stronger} ({high}) beats {weaker} ({low})"
        holds = high.elo > low.elo and wins > games / 2
        yield Claim(what, f"{wins} of {games}", "over half", holds)


def report(claims: Iterable[Claim]) -> int:
    """Print each claim as it is measured, and give the exit status."""
    all_hold = True
    for what, measured, target, holds in claims:
        print(f"{what:56} {measured:14} {target:12} {'ok' if holds else 'MISSED'}", flush=True)
        all_hold &= holds
    return 0 if all_hold else 1


def main() -> int:
    parts = {part.__name__: part for part in (build, baseline, ladder)}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", help=", ".join(parts))
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    args = parser.parse_args()
    names = args.parts or parts
    return report(claim for name in names for claim in parts[name](args.games, args.jobs))


if __name__ == "__main__":
    sys.exit(main())
