"""The real `orbcade serve`, in a process of its own."""

import re
import subprocess
import sys
from pathlib import Path

from tests.support.client import PATIENCE

ROOT = Path(__file__).parents[2]


class Server:
    """`module` is `orbcade`, or `tests.fourth_game` for the same with a fourth game."""

    def __init__(self, data_dir, *flags, module="orbcade"):
        self.data_dir = data_dir
        self.port = 0
        self._module = module
        self._flags = flags

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def start(self):
        """Start, or start again on the same port and data."""
        self.process = subprocess.Popen(
            [sys.executable, "-m", self._module, *self._arguments()],
            cwd=ROOT,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )
        greeting = ""
        for line in self.process.stdout:
            greeting += line
            if "Ctrl-C" in line:
                break
        return self._greeted(greeting)

    def _greeted(self, greeting):
        self.greeting = greeting
        address = re.search(r"http://127\.0\.0\.1:(\d+)", self.greeting)
        assert address, f"The server did not start: {self.greeting!r}"
        self.port = int(address[1])
        return self

    def kill(self):
        self.process.kill()
        self._wait()

    def stop(self):
        self.process.terminate()
        self._wait()

    def _arguments(self):
        place = "--port", str(self.port), "--data-dir", str(self.data_dir)
        return ["serve", "--no-browser", *self._flags, *place]

    def _wait(self):
        self.process.wait(PATIENCE)
        self.process.stdout.close()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
