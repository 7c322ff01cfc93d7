"""The real `orbcade serve`, in a process of its own."""

import contextlib
import io
import multiprocessing
import re
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

from orbcade import cli
from tests.support.client import PATIENCE, eventually
from tests.toys import TOYS

ROOT = Path(__file__).parents[2]


class Server:
    """`module` is `orbcade`, or `tests.fourth_game` for the same with a fourth game."""

    def __init__(self, data_dir, *flags, module="orbcade"):
        self.data_dir = data_dir
        self.port = 0
        self._command = [sys.executable, "-m", module, "serve", "--no-browser", *flags]

    def start(self):
        """Start, or start again on the same port and data."""
        self.process = subprocess.Popen(
            [*self._command, "--port", str(self.port), "--data-dir", str(self.data_dir)],
            cwd=ROOT,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )
        self.greeting = ""
        for line in self.process.stdout:
            self.greeting += line
            if "Ctrl-C" in line:
                break
        address = re.search(r"http://127\.0\.0\.1:(\d+)", self.greeting)
        assert address, f"The server did not start: {self.greeting!r}"
        self.port = int(address[1])
        self.url = f"http://127.0.0.1:{self.port}"
        return self

    def kill(self):
        self.process.kill()
        self._wait()

    def stop(self):
        self.process.terminate()
        self._wait()

    def _wait(self):
        self.process.wait(PATIENCE)
        self.process.stdout.close()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()


def _serve_toys(data_dir):
    sys.stdout = io.StringIO()
    cli.GAMES = TOYS
    cli.main(["serve", "--no-browser", "--port", "0", "--data-dir", str(data_dir)])


@contextlib.contextmanager
def forked_toy_server(data_dir):
    """Yields the process and its port. Its imports are made once, for a test that starts many."""
    context = multiprocessing.get_context("spawn" if sys.platform == "win32" else "forkserver")
    multiprocessing.set_forkserver_preload([__name__, "orbcade.server.serve", "pytest"])
    address = data_dir / "address"
    address.unlink(missing_ok=True)
    process = context.Process(target=_serve_toys, args=(data_dir,))
    process.start()
    try:
        eventually(address.exists)
        yield process, urlsplit(address.read_text("utf-8")).port
    finally:
        process.kill()
        process.join()
