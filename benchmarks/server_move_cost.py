"""The server's CPU time for a duel input and for a turn-based move, beside the first release's.

Both servers run at once under the same simulated players, so whatever else the machine does
weighs on both. It needs Linux, and a git checkout from which to take the release.
"""

import argparse
import asyncio
import contextlib
import sys
import tempfile
from collections.abc import Callable, Coroutine, Sequence
from pathlib import Path

from server_load import ARRIVALS_PER_SECOND, duel, puzzle
from server_players import Ledger
from server_process import RELEASE, Running, release_source, serving
from server_socket import HOST

TARGET_SHARE = 0.6
SETTLING_SECONDS = 12

Arrival = Callable[[int, int, Ledger], Coroutine[None, None, None]]


async def microseconds(
    servers: Sequence[Running], arrive: Arrival, numbers: range, kind: str, seconds: int
) -> list[float]:
    """All of each server's CPU time, its threads' included, over the moves that it answered."""
    ledgers, tasks = [Ledger() for _ in servers], []
    for number in numbers:
        for server, ledger in zip(servers, ledgers, strict=True):
            tasks.append(asyncio.create_task(arrive(server.port, number, ledger)))
        await asyncio.sleep(1 / ARRIVALS_PER_SECOND)
    await asyncio.sleep(SETTLING_SECONDS)
    for ledger in ledgers:
        ledger.reply_ms.clear()
    before = [server.cpu_seconds() for server in servers]
    await asyncio.sleep(seconds)
    if faults := [dict(ledger.faults) for ledger in ledgers if ledger.faults]:
        print(f"Faults: {faults}")
    return [
        (server.cpu_seconds() - began) / ledger.reply_ms[kind].total() * 1e6
        for server, began, ledger in zip(servers, before, ledgers, strict=True)
    ]


def measure(release: Path, arrive: Arrival, numbers: range, kind: str, seconds: int) -> list[float]:
    with contextlib.ExitStack() as stack:
        servers = []
        for source in (release, None):
            data_dir = stack.enter_context(tempfile.TemporaryDirectory())
            servers.append(stack.enter_context(serving(data_dir, "--public", HOST, source=source)))
        return asyncio.run(microseconds(servers, arrive, numbers, kind, seconds))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--duels", type=int, default=80)
    parser.add_argument("--people", type=int, default=400)
    parser.add_argument("--seconds", type=int, default=60)
    args = parser.parse_args()
    loads = {
        "duel input": (duel, range(0, 2 * args.duels, 2), "input"),
        "turn-based move": (puzzle, range(args.people), "move"),
    }
    shares = []
    print(f"{'Microseconds of CPU':20}{RELEASE:>10}{'now':>10}{'share':>10}")
    with tempfile.TemporaryDirectory() as folder:
        release = release_source(folder)
        for name, (arrive, numbers, kind) in loads.items():
            if numbers:
                before, now = measure(release, arrive, numbers, kind, args.seconds)
                shares.append(now / before)
                print(f"{name:20}{before:10.0f}{now:10.0f}{shares[-1]:10.0%}", flush=True)
    holds = max(shares) <= TARGET_SHARE
    print(
        f"Target: each within {TARGET_SHARE:.0%} of the release's. {'Met' if holds else 'MISSED'}."
    )
    return 0 if holds else 1


if __name__ == "__main__":
    sys.exit(main())
