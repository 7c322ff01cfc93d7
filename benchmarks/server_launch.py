"""How soon after launch `orbcade serve` answers, beside a Starlette server with no routes."""

import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from http.client import HTTPConnection

from server_process import serving

TARGET_SECONDS = 1.0
LAUNCHES = 7

BARE_SERVER = """
import socket, uvicorn
from starlette.applications import Starlette
listener = socket.create_server(("127.0.0.1", 0))
print(listener.getsockname()[1], flush=True)
uvicorn.Server(uvicorn.Config(Starlette(), log_config=None)).run([listener])
"""


def status_of_home(port: int) -> int:
    with closing(HTTPConnection("127.0.0.1", port)) as link:
        link.request("GET", "/")
        return link.getresponse().status


def orbcade_seconds() -> float:
    with tempfile.TemporaryDirectory() as data_dir:
        began = time.perf_counter()
        with serving(data_dir) as server:
            if status_of_home(server.port) != 200:
                raise SystemExit("The home page did not load.")
            return time.perf_counter() - began


def bare_seconds() -> float:
    began = time.perf_counter()
    with subprocess.Popen([sys.executable, "-c", BARE_SERVER], stdout=subprocess.PIPE) as process:
        try:
            status_of_home(int(next(process.stdout or iter(()))))
            return time.perf_counter() - began
        finally:
            process.terminate()


def main() -> int:
    ours, bare = zip(*((orbcade_seconds(), bare_seconds()) for _ in range(LAUNCHES)), strict=True)
    print(f"{'Launch to first page, s':28}{'best':>8}{'median':>8}{'worst':>8}")
    for name, times in (("orbcade serve, new folder", ours), ("bare Starlette on uvicorn", bare)):
        print(f"{name:28}{min(times):8.2f}{statistics.median(times):8.2f}{max(times):8.2f}")
    holds = statistics.median(ours) <= TARGET_SECONDS
    print(f"Target: a median within {TARGET_SECONDS} s. {'Met' if holds else 'MISSED'}.")
    return 0 if holds else 1


if __name__ == "__main__":
    sys.exit(main())
