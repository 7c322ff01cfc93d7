"""What runs in a worker process around its jobs. It imports nothing of the server."""

import contextlib
import importlib
import math
import os
import signal
import threading
import time
from collections.abc import Callable
from typing import Protocol, TypeVar

_Result = TypeVar("_Result")

_call_began_at = math.inf
"""In CPU time."""


class PipeReader(Protocol):
    def recv(self) -> float: ...


def initialize(parent_pipe: PipeReader, niceness: int) -> None:
    """Lower the priority, leave Ctrl-C to the server, and exit when the server does."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_exit_when_told, args=(parent_pipe,), daemon=True).start()


def load_module(name: str) -> None:
    importlib.import_module(name)


def run_call(call: Callable[[], _Result]) -> _Result:
    global _call_began_at
    _call_began_at = time.process_time()
    try:
        return call()
    finally:
        _call_began_at = math.inf


def _exit_when_told(pipe: PipeReader) -> None:
    """When the pipe closes, or names fewer seconds than the call under way has used."""
    with contextlib.suppress(EOFError, OSError):
        while pipe.recv() > time.process_time() - _call_began_at:
            pass
    os._exit(0)
