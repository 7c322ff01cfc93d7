"""A public server under load on loopback: duels in rooms, and people in the turn-based games.

It needs Linux and two idle cores, one for the server and one for the players. `--saturate` repeats
the run at growing sizes until replies are late.
"""

import argparse
import asyncio
import gc
import resource
import sys
import tempfile
import time
from collections import Counter
from dataclasses import dataclass

from server_players import Duelist, Ledger, Puzzler
from server_process import Running, release_source, serving, stolen_seconds
from server_socket import HOST, visit

TARGET_MS = 50
TARGET_MEGABYTES = 500
LEVEL_WITHIN = 0.05
"""The second half of a run may add this share to the memory."""

TURN_BASED = ("sort", "battle")
ARRIVALS_PER_SECOND = 50
SETTLING_SECONDS = 15
GROWTH = 1.25


@dataclass
class Run:
    ledger: Ledger
    seconds: float
    server_cpu: float
    players_cpu: float
    stolen: float
    megabytes: list[float]

    @property
    def replies(self) -> Counter[int]:
        return sum(self.ledger.reply_ms.values(), Counter())

    @property
    def is_prompt(self) -> bool:
        return percentile(self.replies, 0.99) <= TARGET_MS and not self.ledger.faults

    @property
    def is_lean(self) -> bool:
        halfway, last = self.megabytes[len(self.megabytes) // 2], self.megabytes[-1]
        return max(self.megabytes) < TARGET_MEGABYTES and last <= halfway * (1 + LEVEL_WITHIN)


def percentile(counts: Counter[int], share: float) -> int:
    left = counts.total() * share
    for ms in sorted(counts):
        left -= counts[ms]
        if left <= 0:
            return ms
    raise SystemExit("Nothing was answered.")


async def duel(port: int, number: int, ledger: Ledger) -> None:
    pair = Duelist(number, ledger), Duelist(number + 1, ledger)
    for player in pair:
        await visit(player.wire, port, player.address)
    code = (await pair[0].ask("host", game="duel"))["code"]
    await asyncio.gather(*(player.play(code) for player in pair))


async def puzzle(port: int, number: int, ledger: Ledger) -> None:
    player = Puzzler(number, ledger)
    await visit(player.wire, port, player.address)
    await player.play(TURN_BASED[number % len(TURN_BASED)])


async def load(server: Running, duels: int, people: int, seconds: int) -> Run:
    ledger = Ledger()
    arrivals = [(puzzle, number) for number in range(people)]
    arrivals += [(duel, people + 2 * number) for number in range(duels)]
    tasks = []
    for arrive, number in arrivals:
        tasks.append(asyncio.create_task(arrive(server.port, number, ledger)))
        await asyncio.sleep(1 / ARRIVALS_PER_SECOND)
    await asyncio.sleep(SETTLING_SECONDS)
    # A pause to collect the players' garbage would be charged to the server.
    gc.freeze()
    ledger.reply_ms.clear()
    began, server_cpu, own_cpu = time.perf_counter(), server.cpu_seconds(), time.process_time()
    megabytes, stolen = [server.megabytes()], stolen_seconds()
    for _ in range(10):
        await asyncio.sleep(seconds / 10)
        megabytes.append(server.megabytes())
    for task in tasks:
        if task.done():
            task.result()
    used = server.cpu_seconds() - server_cpu, time.process_time() - own_cpu
    return Run(ledger, time.perf_counter() - began, *used, stolen_seconds() - stolen, megabytes)


def measure(duels: int, people: int, seconds: int, *, of_release: bool) -> Run:
    with tempfile.TemporaryDirectory() as folder:
        source = release_source(folder) if of_release else None
        with serving(folder, "--public", HOST, source=source) as server:
            run = asyncio.run(load(server, duels, people, seconds))
    print(f"\n{duels} duels and {people} people in turn-based games, for {run.seconds:.0f} s")
    print(f"{'Reply, ms':10}{'a second':>10}{'median':>8}{'99%':>8}{'99.9%':>8}{'worst':>8}")
    for kind, counts in {**run.ledger.reply_ms, "all": run.replies}.items():
        cells = "".join(f"{percentile(counts, share):8}" for share in (0.5, 0.99, 0.999, 1))
        print(f"{kind:10}{counts.total() / run.seconds:10.1f}{cells}")
    print(
        f"Server: {run.server_cpu / run.seconds:.0%} of a core,",
        f"{run.server_cpu / run.replies.total() * 1e6:.0f} microseconds a reply.",
        f"Players: {run.players_cpu / run.seconds:.0%} of a core.",
        f"Stolen by the host: {run.stolen / run.seconds:.0%} of each core.",
    )
    print("Server MB through the run:", *(f"{size:.0f}" for size in run.megabytes))
    print(f"Rounds finished: {run.ledger.rounds}. Faults: {dict(run.ledger.faults) or 'none'}.")
    return run


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--duels", type=int, default=250)
    parser.add_argument("--people", type=int, default=500)
    parser.add_argument("--seconds", type=int, default=600)
    parser.add_argument("--saturate", action="store_true")
    parser.add_argument("--release", action="store_true", help="run the first release instead")
    args = parser.parse_args()
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    duels, people = args.duels, args.people
    run = measure(duels, people, args.seconds, of_release=args.release)
    if args.saturate:
        while run.is_prompt:
            duels, people = round(duels * GROWTH), round(people * GROWTH)
            run = measure(duels, people, args.seconds, of_release=args.release)
        print(f"\nSaturated at {duels} duels and {people} people.")
        return 0
    claims = {
        f"99% of replies within {TARGET_MS} ms, and no faults": run.is_prompt,
        f"under {TARGET_MEGABYTES} MB, and level": run.is_lean,
    }
    for claim, holds in claims.items():
        print(f"Target: {claim}. {'Met' if holds else 'MISSED'}.")
    return 0 if all(claims.values()) else 1


if __name__ == "__main__":
    sys.exit(main())
