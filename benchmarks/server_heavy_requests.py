"""Ordinary players' replies while one visitor sends the heaviest requests that the limits allow.

The cases of `server_visitor.py` run in turn, between two quiet spells. It needs Linux and two idle
cores.
"""

import argparse
import asyncio
import gc
import multiprocessing
import os
import re
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace
from server_load import ARRIVALS_PER_SECOND, SETTLING_SECONDS, duel, percentile, puzzle
from server_players import Ledger, Person
from server_process import Running, serving
from server_socket import HOST, visit
from server_visitor import CASES, Visitor, repeat

from orbcade.core.daily import day_at
from orbcade.core.rng import Rng
from orbcade.core.timeline import new_record
from orbcade.games import GAMES
from orbcade.sessions.summary import GameSummary
from orbcade.storage import rows
from orbcade.storage.data_folder import DATABASE_NAME
from orbcade.storage.opening import open_database

TARGET_TIMES = 2
ON_THE_BOARD = 20_000
STEPS_A_MS = 10
HINT_SECONDS = 0.5
VISITORS_NICENESS = 19


class Spell(NamedTuple):
    replies: Counter[int]
    hints: Counter[int]
    megabytes: float

    def row(self, name: str, note: str = "") -> str:
        cells = [percentile(self.replies, share) for share in (0.5, 0.99, 1)]
        cells.append(max(self.hints, default=0))
        times = "".join(f"{steps / STEPS_A_MS:9.1f}" for steps in cells)
        return f"{name:38}{times}{self.megabytes:7.0f}  {note}"


def together(spells: Sequence[Spell]) -> Spell:
    replies, hints, megabytes = zip(*spells, strict=True)
    return Spell(sum(replies, Counter()), sum(hints, Counter()), max(megabytes))


def fill_board(path: Path) -> None:
    """Summaries only, which is all that a ranking reads."""
    game, rng = GAMES["sort"], Rng.named("board", "attempts")
    dealt = new_record(game, {}, "1")
    model = replace(
        GameSummary.opening(game, dealt.settings, "1", profile=1, kind="played", now=0),
        daily=day_at(datetime.now(UTC)).isoformat(),
        counted=True,
        result="won",
    )
    with closing(open_database(path)) as sql, sql:
        for profile in range(2, 2 + ON_THE_BOARD):
            sql.execute("INSERT INTO profiles (nickname, seen_at) VALUES (?, 0)", (str(profile),))
            measures = {"moves": 30 + rng.below(50), "time_ms": rng.below(600_000)}
            attempt = replace(model, id=f"g{profile}", profile=profile, measures=measures)
            rows.insert_game(sql, attempt)


async def ask_for_hints(port: int, number: int, ledger: Ledger) -> None:
    player = Person(number, ledger)
    await visit(player.wire, port, player.address)
    await player.ask("new", game="sort")
    while True:
        await player.ask("advice", name="solution")
        await asyncio.sleep(HINT_SECONDS)


async def watch(server: Running, ledger: Ledger, until: Awaitable[object]) -> Spell:
    ledger.reply_ms.clear()
    megabytes, ended = [server.megabytes()], asyncio.ensure_future(until)
    while not (await asyncio.wait([ended], timeout=0.2))[0]:
        megabytes.append(server.megabytes())
    hints = ledger.reply_ms.get("advice", Counter()).copy()
    return Spell(sum(ledger.reply_ms.values(), Counter()), hints, max(megabytes))


async def measure(
    server: Running, cases: Sequence[Callable[[Visitor], None]], args: argparse.Namespace
) -> tuple[Spell, Spell, Ledger]:
    ledger, tasks = Ledger(STEPS_A_MS), []
    arrivals = [(ask_for_hints, 0), *((puzzle, 1 + number) for number in range(args.people))]
    arrivals += [(duel, 1 + args.people + 2 * number) for number in range(args.duels)]
    for arrive, number in arrivals:
        tasks.append(asyncio.create_task(arrive(server.port, number, ledger)))
        await asyncio.sleep(1 / ARRIVALS_PER_SECOND)
    await asyncio.sleep(SETTLING_SECONDS)
    # On a first run, the solver compiles.
    while not ledger.reply_ms["advice"]:
        await asyncio.sleep(1)
    gc.freeze()
    print(f"{'Others, ms':38}{'median':>9}{'99%':>9}{'worst':>9}{'a hint':>9}{'MB':>7}")
    quiet = [await watch(server, ledger, asyncio.sleep(args.seconds))]
    print(quiet[-1].row("quiet"), flush=True)
    loop, spawn, busy = asyncio.get_running_loop(), multiprocessing.get_context("spawn"), []
    with ProcessPoolExecutor(1, spawn, os.nice, (VISITORS_NICENESS,)) as visitor:
        for number, case in enumerate(cases, 1):
            call, began = (case, server.port, f"198.19.0.{number}", args.seconds), time.monotonic()
            rounds = loop.run_in_executor(visitor, repeat, *call)
            busy.append(await watch(server, ledger, rounds))
            note = f"{rounds.result()} in {time.monotonic() - began:.0f} s"
            print(busy[-1].row(case.__name__.replace("_", " "), note), flush=True)
    quiet.append(await watch(server, ledger, asyncio.sleep(args.seconds)))
    print(quiet[-1].row("quiet"))
    for task in tasks:
        if task.done():
            task.result()
    worst = max(busy, key=lambda spell: percentile(spell.replies, 0.99))
    return together(quiet), worst, ledger


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--duels", type=int, default=50)
    parser.add_argument("--people", type=int, default=100)
    parser.add_argument("--seconds", type=int, default=20, help="the least for each case")
    parser.add_argument("--only", default="", help="the cases whose names match this pattern")
    args = parser.parse_args()
    cases = [case for case in CASES if re.search(args.only, case.__name__)]
    with tempfile.TemporaryDirectory() as data_dir:
        fill_board(Path(data_dir, DATABASE_NAME))
        with serving(data_dir, "--public", HOST) as server:
            quiet, worst, ledger = asyncio.run(measure(server, cases, args))
    times = percentile(worst.replies, 0.99) / percentile(quiet.replies, 0.99)
    holds = times <= TARGET_TIMES and not ledger.faults
    print(f"Faults among the others: {dict(ledger.faults) or 'none'}.")
    print(
        f"Target: in each case, 99% of replies within {TARGET_TIMES} times the quiet figure.",
        f"The worst is {times:.1f} times. {'Met' if holds else 'MISSED'}.",
    )
    return 0 if holds else 1


if __name__ == "__main__":
    sys.exit(main())
