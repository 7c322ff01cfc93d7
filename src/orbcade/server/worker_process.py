"""How a worker process behaves. It imports nothing of the server."""

import contextlib
import os
import signal
import threading
from typing import Protocol


class Lifeline(Protocol):
    def recv_bytes(self) -> bytes: ...


def settle_in(lifeline: Lifeline, niceness: int) -> None:
    """Give way to the server, leave Ctrl-C to it, and end when it does, however it ends."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_exit_when_cut, args=(lifeline,), daemon=True).start()


def _exit_when_cut(lifeline: Lifeline) -> None:
    with contextlib.suppress(EOFError, OSError):
        lifeline.recv_bytes()
    os._exit(0)
