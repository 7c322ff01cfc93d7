"""Receipts, which tell the server without importing Numba that a game's kernels are cached.

A receipt lists the cache files that some jobs used, and a digest of each source file that was
loaded. It only saves work: a wrong one delays compiling or starts a needless process, and cannot
make a stale kernel run.
"""

import hashlib
import json
import os
import platform
import sys
from collections.abc import Sequence
from pathlib import Path

from orbcade.core.jobs import Job
from orbcade.kernels import cache_files, policy

_VERSION_MODULES = ("llvmlite._version", "numba._version", "numpy.version")


def write_receipt(jobs: Sequence[Job[object]]) -> None:
    """For a process that has just run these jobs and nothing else."""
    packages = {"orbcade", *(job.target.partition(":")[0].partition(".")[0] for job in jobs)}
    paths = [
        getattr(module, "__file__", None)
        for name, module in list(sys.modules.items())
        if name.partition(".")[0] in packages or name in _VERSION_MODULES
    ]
    receipt = {
        "sources": {path: _digest(path) for path in paths if path},
        "entries": sorted(policy.entries_used),
    }
    cache_files.write(_name(jobs), json.dumps(receipt).encode())


def are_compiled(jobs: Sequence[Job[object]]) -> bool:
    if (content := cache_files.read(_name(jobs))) is None:
        return False
    receipt = json.loads(content)
    return all(_digest(path) == digest for path, digest in receipt["sources"].items()) and all(
        cache_files.read(entry) is not None for entry in receipt["entries"]
    )


def _name(jobs: Sequence[Job[object]]) -> str:
    """The host's name stands for its processor, which only LLVM can identify."""
    settings = sorted(item for item in os.environ.items() if item[0].startswith("NUMBA_"))
    facts = [job.target for job in jobs], __file__, sys.prefix, sys.version, platform.node()
    return f"receipt-{hashlib.sha256(repr((facts, settings)).encode()).hexdigest()[:32]}"


def _digest(path: str) -> str | None:
    try:
        return hashlib.sha256(Path(path).read_bytes()).hexdigest()
    except OSError:
        return None
