"""What compiling costs on a first run: CPU time, and the wait for each game's first search.

Every figure starts from an empty kernel cache. The wait runs from opening the game's page to the
answer, at once after launch and again after some time on the home page. Linux and macOS only.
"""

import argparse
import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from typing import Any

from server_process import serving
from websockets.sync.client import connect
from websockets.typing import Origin

TARGET_SECONDS = 3.0
"""For a first search after the time on the home page."""

_FIELD = "YY,B,BB,G,,"
SEARCHES: dict[str, dict[str, Any]] = {
    "battle": {"game": "battle", "name": "solve", "args": {"board": "ETVDLTVDLEET" * 3}},
    # A duel has no hint. This is the search that its bots wait for.
    "duel": {"game": "lab", "name": "bot", "args": {"columns": _FIELD, "pairs": "PB,GY"}},
    "sort": {"game": "sort", "name": "solve", "args": {"level": "ABAB/BABA/-/-"}},
    "lab": {
        "game": "lab",
        "name": "solve",
        "args": {"columns": _FIELD, "pairs": "YB,YB,GG", "goal": "chain:2"},
    },
}
WARM_UP = "from orbcade.games import GAMES\nfor job in GAMES[{!r}].warm_up: job.run()"


@contextmanager
def empty_cache() -> Iterator[None]:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        os.environ["NUMBA_CACHE_DIR"] = folder
        yield


def compile_cpu_seconds(game: str) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run([sys.executable, "-c", WARM_UP.format(game)], check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def open_page(port: int, path: str, cookie: str = "") -> str:
    """Returns the cookie."""
    with closing(HTTPConnection("127.0.0.1", port)) as link:
        link.request("GET", path, headers={"Cookie": cookie})
        return link.getresponse().getheader("Set-Cookie", cookie).partition(";")[0]


def first_search_seconds(game: str, seconds_at_home: float) -> float:
    with empty_cache(), tempfile.TemporaryDirectory() as data_dir, serving(data_dir) as server:
        cookie = open_page(server.port, "/")
        time.sleep(seconds_at_home)
        began = time.perf_counter()
        open_page(server.port, f"/{game}", cookie)
        host = f"127.0.0.1:{server.port}"
        with connect(
            f"ws://{host}/ws",
            origin=Origin(f"http://{host}"),
            additional_headers={"Cookie": cookie},
            proxy=None,
        ) as socket:
            socket.send(json.dumps({"type": "tool", "ref": 1, **SEARCHES[game]}))
            reply = next(each for each in map(json.loads, socket) if each.get("ref") == 1)
        if reply["type"] == "error":
            raise SystemExit(f"{game}: {reply['message']}")
        return time.perf_counter() - began


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--home", type=float, default=30, help="seconds on the home page")
    seconds_at_home = parser.parse_args().home
    # One cache for all, as on a real first run: a kernel that two games share is compiled once.
    with empty_cache():
        cpu = {game: compile_cpu_seconds(game) for game in SEARCHES}
    print(f"{'Seconds':10}{'compiling, CPU':>16}{'wait at once':>16}{'wait after home':>18}")
    worst = 0.0
    for game in SEARCHES:
        at_once, later = (first_search_seconds(game, delay) for delay in (0, seconds_at_home))
        worst = max(worst, later)
        print(f"{game:10}{cpu[game]:16.1f}{at_once:16.1f}{later:18.1f}", flush=True)
    print(f"{'all':10}{sum(cpu.values()):16.1f}")
    holds = worst <= TARGET_SECONDS
    print(f"Target: within {TARGET_SECONDS} s after the home page. {'Met' if holds else 'MISSED'}.")
    return 0 if holds else 1


if __name__ == "__main__":
    sys.exit(main())
