"""For the server's benchmarks: the real server in a process of its own, and what it uses."""

import contextlib
import os
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

RELEASE = "f5cd63d"


def _cpu_times(pid: int) -> list[float]:
    """Seconds: user and system, and then the same for its children that have ended."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return [int(ticks) / os.sysconf("SC_CLK_TCK") for ticks in fields[11:15]]


def stolen_seconds() -> float:
    """For which this virtual machine's cores, on average, were ready and its host ran others."""
    steal = int(Path("/proc/stat").read_text().split()[8])
    return steal / os.sysconf("SC_CLK_TCK") / (os.cpu_count() or 1)


def release_source(folder: str) -> Path:
    """It needs a git checkout."""
    root = Path(__file__).parents[1]
    archive = subprocess.check_output(["git", "archive", RELEASE, "src"], cwd=root)
    subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
    return Path(folder, "src")


def cpu_seconds_with_children(pid: int) -> float:
    children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    return sum(sum(_cpu_times(int(each))) for each in (pid, *children))


class Running(NamedTuple):
    port: int
    pid: int

    def cpu_seconds(self) -> float:
        """Linux only, as is `megabytes`."""
        return sum(_cpu_times(self.pid)[:2])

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
