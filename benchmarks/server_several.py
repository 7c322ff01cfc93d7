"""The CPU time of a move on PostgreSQL, with 1, 2 and 4 servers behind the manual's nginx block.

The players use TLS and answer heartbeats, as pages do, and PostgreSQL waits for the disk. It needs
Linux, nginx, PostgreSQL and the extra `postgres`. It checks nothing but that play has no faults:
its figures are for sizing a site.
"""

import argparse
import asyncio
import contextlib
import sys
import tempfile
from collections.abc import Callable, Coroutine, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from server_load import ARRIVALS_PER_SECOND, SETTLING_SECONDS, TURN_BASED, percentile
from server_players import Duelist, Ledger, Person, Puzzler
from server_process import cpu_seconds_with_children, serving
from server_socket import get_cookie, open_socket

sys.path.insert(0, str(Path(__file__).parents[1]))

from tests.support.client import PUBLIC_HOST
from tests.support.nginx import Nginx
from tests.support.postgres import Postgres

Meters = Mapping[str, Callable[[], float]]


class ThroughNginx:
    def __init__(self, nginx: Nginx) -> None:
        self.host = f"{PUBLIC_HOST}:{nginx.port}"
        self._nginx = nginx

    def dial(self, address: str) -> dict[str, Any]:
        """nginx believes no header, so each player dials from a loopback address of its own."""
        source = "127.1." + address.split(".", 2)[2]
        tls = {"ssl": self._nginx.tls, "server_hostname": PUBLIC_HOST}
        return {"host": "127.0.0.1", "port": self._nginx.port, "local_addr": (source, 0), **tls}


async def connect(player: Person, entrance: ThroughNginx, query: str = "") -> None:
    cookie = await get_cookie(entrance, player.address)
    await open_socket(player.wire, entrance, player.address, cookie, f"?heartbeat{query}")


async def duel(entrance: ThroughNginx, number: int, ledger: Ledger) -> None:
    host = Person(2 * number, Ledger())
    await connect(host, entrance)
    code = (await host.ask("host", game="duel"))["code"]
    host.wire.transport.close()
    pair = Duelist(2 * number, ledger), Duelist(2 * number + 1, ledger)
    for player in pair:
        await connect(player, entrance, f"&room={code}")
    await asyncio.gather(*(player.play(code) for player in pair))


async def puzzle(entrance: ThroughNginx, number: int, ledger: Ledger) -> None:
    player = Puzzler(number, ledger)
    await connect(player, entrance)
    await player.play(TURN_BASED[number % len(TURN_BASED)])


Arrival = Callable[[ThroughNginx, int, Ledger], Coroutine[None, None, None]]


@contextlib.contextmanager
def site(postgres: Postgres, count: int) -> Iterator[tuple[ThroughNginx, Meters, Sequence[Any]]]:
    with contextlib.ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        nginx = stack.enter_context(Nginx(folder))
        flags = ("--public", nginx.site, "--database", postgres.new_database())
        servers = [
            stack.enter_context(serving(folder, *flags, "--log-level", "warning"))
            for _ in range(count)
        ]
        nginx.start([server.port for server in servers])
        meters = {
            "Orbcade": lambda: sum(server.cpu_seconds() for server in servers),
            "PostgreSQL": lambda: cpu_seconds_with_children(postgres.pid),
            "nginx": lambda: cpu_seconds_with_children(nginx.process.pid),
        }
        yield ThroughNginx(nginx), meters, servers


async def play(
    entrance: ThroughNginx, meters: Meters, arrive: Arrival, count: int, seconds: int
) -> tuple[Ledger, dict[str, float]]:
    """Returns the CPU seconds that each meter counted."""
    ledger, tasks = Ledger(), []
    for number in range(count):
        tasks.append(asyncio.create_task(arrive(entrance, number, ledger)))
        await asyncio.sleep(2 / ARRIVALS_PER_SECOND)
    await asyncio.sleep(SETTLING_SECONDS)
    ledger.reply_ms.clear()
    before = {name: read() for name, read in meters.items()}
    await asyncio.sleep(seconds)
    for task in tasks:
        if task.done():
            task.result()
    return ledger, {name: read() - before[name] for name, read in meters.items()}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--servers", type=int, nargs="+", default=[1, 2, 4])
    parser.add_argument("--duels", type=int, default=60)
    parser.add_argument("--people", type=int, default=200)
    parser.add_argument("--seconds", type=int, default=30)
    args = parser.parse_args()
    loads = (("input", duel, args.duels), ("move", puzzle, args.people))
    is_faultless = True
    print("Microseconds of CPU for each duel input, and for each turn-based move")
    with Postgres(is_durable=True) as postgres:
        for kind, arrive, players in loads:
            for count in args.servers if players else ():
                with site(postgres, count) as (entrance, meters, servers):
                    ledger, used = asyncio.run(
                        play(entrance, meters, arrive, players, args.seconds)
                    )
                    megabytes = max(server.megabytes() for server in servers)
                replies = ledger.reply_ms[kind]
                costs = (f"{name} {cpu / replies.total() * 1e6:.0f}" for name, cpu in used.items())
                print(
                    f"{kind}, {count} servers: {', '.join(costs)}.",
                    f"PostgreSQL's share {used['PostgreSQL'] / sum(used.values()):.0%}.",
                    f"{replies.total() / args.seconds:.0f} a second,",
                    f"99% within {percentile(replies, 0.99)} ms. At most {megabytes:.0f} MB.",
                    f"Faults: {dict(ledger.faults) or 'none'}.",
                    flush=True,
                )
                is_faultless &= not ledger.faults
    return 0 if is_faultless else 1


if __name__ == "__main__":
    sys.exit(main())
