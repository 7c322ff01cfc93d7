"""Chain Duel's bots under Tsu rules, against their targets.

    python -m benchmarks.duel_tsu [build] [ladder] [rounds] [--games N] [--jobs N] [--peer PROGRAM]

`build` measures a peer on the same deals, and `rounds` plays `hard-8` against it, or without one
against `greedy`, both at `hard-8`'s pace. Exits 1 if a target is missed.

A peer answers each line of its input with `COLUMN TURN CPU_SECONDS`. Columns and turns count from
0, and the turns are up, right, down and left. A line is one of:

    build SIDE
    fight SIDE SIDE COMING PAIRS_TO_COUNTER TARGET_POINTS

A side, the peer's own first, is `FIELD PAIRS WAITING ALL_CLEAR`: `.G..../PB#... PB,GY,YY 0 0`.
"""

import argparse
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from contextlib import ExitStack
from pathlib import Path
from typing import Any, NamedTuple

from benchmarks.duel_bots import ENDING_CHAIN, MOST_PAIRS, SEED, Claim, ladder, report
from orbcade.core.jobs import Job, search_at_once
from orbcade.core.rng import Stream
from orbcade.games.chains.bot_config import Position
from orbcade.games.chains.dealing import dealt_pairs, palette_for
from orbcade.games.chains.field import (
    EMPTY,
    PLACEMENTS,
    Placement,
    is_lost,
    open_placements,
    place,
    resolve,
)
from orbcade.games.chains.notation import format_field
from orbcade.games.chains.rule_sets import TSU
from orbcade.games.chains.search import build
from orbcade.games.chains.search.lookahead import beam_rules
from orbcade.games.duel.bots import arena

GOAL_POINTS = 100_000
GOAL_SHARE = 0.8
MOST_MOVE_MS = 100


class Built(NamedTuple):
    points: int
    """Of its best chain."""
    died: bool
    moves: int


class Peer:
    def __init__(self, process: "subprocess.Popen[str]") -> None:
        self._process = process
        self.cpu_seconds = 0.0
        self.moves = 0

    def build(self, position: Position) -> Placement:
        return self._ask(position, "build", _side(position))

    def search(self, job: Job[Any]) -> Future[Any]:
        """Stands in for a fighter's search."""
        position, rival, _ = job.args
        assert isinstance(position, Position)
        assert isinstance(rival, Position | None)
        clock = position.coming, position.pairs_to_counter, beam_rules(position).target_points
        answer: Future[Placement] = Future()
        answer.set_result(
            self._ask(position, "fight", _side(position), _side(rival or position), *clock)
        )
        return answer

    def _ask(self, position: Position, *words: object) -> Placement:
        """A placement that the peer's hand cannot reach in time becomes the nearest that it can."""
        assert self._process.stdout
        print(*words, file=self._process.stdin, flush=True)
        column, turn, seconds = self._process.stdout.readline().split()
        self.cpu_seconds += float(seconds)
        self.moves += 1
        return min(
            position.placements,
            key=lambda each: (abs(each.column - int(column)), each.turn != int(turn)),
        )


def _side(position: Position) -> str:
    field, pairs = format_field(position.field), ",".join(position.pairs)
    return f"{field} {pairs} {position.waiting} {position.has_all_clear:d}"


def building_game(seed: str, choose: Callable[[Position], Placement]) -> Built:
    """It sees three pairs. It ends after 50, at the first chain of 8 or more, or in death."""
    assert TSU.deck
    palette, stream = palette_for(TSU.deck), Stream.named(seed, "pairs")
    field, best = EMPTY, 0
    for placed in range(MOST_PAIRS):
        pairs = dealt_pairs(TSU.deck, palette, stream, placed, 1 + TSU.deck.preview)
        position = Position(field, pairs, open_placements(field, TSU), palette=palette, rules=TSU)
        chain = resolve(place(field, pairs[0], choose(position), TSU), TSU)
        field, best = chain.field, max(best, chain.points)
        if is_lost(field) or len(chain.steps) >= ENDING_CHAIN:
            break
    return Built(best, is_lost(field), placed + 1)


def _successes(built: Sequence[Built]) -> int:
    return sum(game.points >= GOAL_POINTS for game in built)


def _summary(built: Sequence[Built]) -> str:
    median, deaths = statistics.median(game.points for game in built), sum(g.died for g in built)
    return f"median {median:,.0f}, {deaths} died"


def building(games: int, peer: Peer | None) -> Iterator[Claim]:
    build.choose(Position(EMPTY, ("PB",), PLACEMENTS, rules=TSU))
    seeds = [f"{SEED}/{game}" for game in range(games)]
    began = time.process_time()
    built = [building_game(seed, build.choose) for seed in seeds]
    move_ms = 1000 * (time.process_time() - began) / sum(game.moves for game in built)
    own = _successes(built)
    what = f"A chain of {GOAL_POINTS:,} ({_summary(built)})"
    yield Claim(what, f"{own} of {games}", "80% or more", own >= GOAL_SHARE * games)
    yield Claim("CPU time a move", f"{move_ms:.1f} ms", "100 or less", move_ms <= MOST_MOVE_MS)
    if peer:
        built = [building_game(seed, peer.build) for seed in seeds]
        what = f"The peer ({_summary(built)}, {_time_a_move(peer)})"
        yield Claim(what, f"{_successes(built)} of {games}", "no more", _successes(built) <= own)


def rounds(games: int, peer: Peer | None) -> Iterator[Claim]:
    best = arena.entrants(TSU)["hard-8"]
    wins = 0
    for dealt in arena.rounds_between("hard-8", "greedy", games, SEED, pace=best.pace, rules=TSU):
        own = dealt.names.index("hard-8")
        # A peer takes the searches of a second `hard-8`, whose hand then plays its answers.
        meeting = dealt._replace(characters=(best, best)) if peer else dealt
        searchers = [peer.search if peer and seat != own else search_at_once for seat in (0, 1)]
        wins += arena.play(meeting, searchers).winner == own
    if peer:
        what = f"hard-8 beats the peer ({_time_a_move(peer)})"
        yield Claim(what, f"{wins} of {games}", "over half", wins > games / 2)
    else:
        yield Claim(
            "hard-8 beats greedy", f"{wins} of {games}", "95% or more", wins >= 0.95 * games
        )


def _time_a_move(peer: Peer) -> str:
    return f"{1000 * peer.cpu_seconds / peer.moves:,.0f} ms a move"


def measured(part: str, args: argparse.Namespace) -> Iterator[Claim]:
    if part == "ladder":
        yield from ladder(args.games, args.jobs, TSU)
        return
    with ExitStack() as stack:
        peer = None
        if args.peer:
            pipe = subprocess.PIPE
            process = subprocess.Popen([args.peer.resolve()], stdin=pipe, stdout=pipe, text=True)
            peer = Peer(stack.enter_context(process))
        yield from {"build": building, "rounds": rounds}[part](args.games, peer)


def main() -> int:
    parts = ("build", "ladder", "rounds")
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", help=", ".join(parts))
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="for the ladder")
    parser.add_argument("--peer", type=Path, metavar="PROGRAM")
    args = parser.parse_args()
    return report(claim for part in args.parts or parts for claim in measured(part, args))


if __name__ == "__main__":
    sys.exit(main())
