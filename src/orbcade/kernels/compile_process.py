"""A process that runs jobs only to put their kernels in the cache. This is both of its ends."""

import contextlib
import gc
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Sequence
from typing import IO, cast

from orbcade.core.errors import OrbcadeError
from orbcade.core.jobs import Job
from orbcade.kernels.receipts import write_receipt

_IDLE_NICENESS = 19


class CompileProcess:
    """It ends when its input closes, so it cannot outlive its parent, however that ends.

    It is no `multiprocessing` child, since Python waits for those as it exits, and a process at
    idle priority can take long even to die.
    """

    def __init__(self, jobs: Sequence[Job[object]], *, is_warm_up: bool) -> None:
        """A warm-up runs at idle priority and leaves a receipt. Anything else is being waited for.

        Raises `OSError` if the process cannot start.
        """
        flags = 0
        if sys.platform == "win32":
            flags = subprocess.IDLE_PRIORITY_CLASS if is_warm_up else 0
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            # A job that fails here is run again by a worker, which reports it.
            stderr=subprocess.DEVNULL,
            env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
            creationflags=flags,
        )
        self.pid = self._process.pid
        _lower_priority(self.pid, is_idle=is_warm_up)
        request = pickle.dumps((tuple(jobs), is_warm_up))
        self._thread = threading.Thread(target=self._attend, args=(request,), daemon=True)
        self._thread.start()

    def is_running(self) -> bool:
        return self._thread.is_alive()

    def kill(self) -> None:
        self._process.kill()

    def _attend(self, request: bytes) -> None:
        with contextlib.suppress(OSError), cast(IO[bytes], self._process.stdin) as pipe:
            pipe.write(request)
            pipe.flush()
            self._process.wait()
        self._process.wait()


def _lower_priority(pid: int, *, is_idle: bool) -> None:
    """Done by the parent, so that not even the child's imports compete with it."""
    with contextlib.suppress(OSError):
        if sys.platform != "win32":
            os.setpriority(os.PRIO_PROCESS, pid, _IDLE_NICENESS if is_idle else os.nice(0) + 1)
        if sys.platform == "linux" and is_idle:
            os.sched_setscheduler(pid, os.SCHED_IDLE, os.sched_param(0))


def _exit_when_closed(descriptor: int) -> None:
    with contextlib.suppress(OSError):
        os.read(descriptor, 1)
    os._exit(0)


def _main() -> None:
    jobs, is_warm_up = pickle.load(sys.stdin.buffer)
    # On Windows, a thread that waits on standard input itself blocks the loading of NumPy's DLLs.
    pipe = os.dup(0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    threading.Thread(target=_exit_when_closed, args=(pipe,), daemon=True).start()
    # The compiler makes millions of objects that live to its end, and collecting finds few.
    gc.set_threshold(100_000)
    for job in jobs:
        with contextlib.suppress(OrbcadeError):
            job.run()
    if is_warm_up:
        write_receipt(jobs)
    os._exit(0)


if __name__ == "__main__":
    _main()
