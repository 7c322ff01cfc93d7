"""How a worker process starts. It imports nothing of the server."""

import contextlib
import os
import signal
import threading
from typing import Protocol


class PipeReader(Protocol):
    def recv_bytes(self) -> bytes: ...


def initialize(parent_pipe: PipeReader, niceness: int) -> None:
    """Lower the priority, leave Ctrl-C to the server, and exit when the server does."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_exit_once_closed, args=(parent_pipe,), daemon=True).start()


def _exit_once_closed(pipe: PipeReader) -> None:
    with contextlib.suppress(EOFError, OSError):
        pipe.recv_bytes()
    os._exit(0)
