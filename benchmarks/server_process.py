"""For the server's benchmarks: the real server in a process of its own, and what it uses."""

import contextlib
import os
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple


class Running(NamedTuple):
    port: int
    pid: int

    def cpu_seconds(self) -> float:
        """Linux only, as is `megabytes`."""
        fields = Path(f"/proc/{self.pid}/stat").read_text().rpartition(")")[2].split()
        user, system = fields[11:13]
        return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")

    def megabytes(self) -> float:
        resident_pages = int(Path(f"/proc/{self.pid}/statm").read_text().split()[1])
        return resident_pages * os.sysconf("SC_PAGE_SIZE") / 1e6


@contextlib.contextmanager
def serving(data_dir: str | Path, *flags: str, source: Path | None = None) -> Iterator[Running]:
    """`source` is the `src` folder of another version, to run in place of this one."""
    environment = os.environ | ({"PYTHONPATH": str(source)} if source else {})
    command = [sys.executable, "-m", "orbcade", "serve", "--port", "0", "--no-browser", *flags]
    with subprocess.Popen(
        [*command, "--data-dir", str(data_dir)], stdout=subprocess.PIPE, text=True, env=environment
    ) as process:
        try:
            greeting = ""
            for line in process.stdout or ():
                greeting += line
                if "Ctrl-C" in line:
                    break
            address = re.search(r"127\.0\.0\.1:(\d+)", greeting)
            if address is None:
                raise SystemExit("The server did not start.")
            yield Running(int(address[1]), process.pid)
        finally:
            process.terminate()
