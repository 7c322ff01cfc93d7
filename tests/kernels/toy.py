"""A tiny package of kernels, written to a temporary folder so that a test can edit its source."""

import importlib
import os
import subprocess
import sys

from orbcade.kernels.cache_key import source_digest

SOURCES = {
    "__init__": "",
    "constants": "FACTOR = 2\n",
    "settings": "OFFSET = 10\n",
    "unrelated": "NAME = 'one'\n",
    "shapes": """
from typing import NamedTuple

class Span(NamedTuple):
    low: int
    high: int
""",
    "inner": """
import numpy as np
from orbcade.kernels.decorator import kernel
from toy_kernels.constants import FACTOR

TABLE = np.array([0, 100])

@kernel.subroutine
def scaled(number):
    return number * FACTOR + TABLE[1]
""",
    "outer": """
from orbcade.kernels.decorator import kernel
from toy_kernels import settings
from toy_kernels.inner import scaled

@kernel.inline
def shifted(number):
    return scaled(number) + settings.OFFSET
""",
    "entry": """
from orbcade.kernels.decorator import kernel
from toy_kernels import unrelated
from toy_kernels.outer import shifted
from toy_kernels.shapes import Span

@kernel
def compute(span):
    return shifted(span.high - span.low)

def answer():
    \"\"\"The kernel's result, and whether this process had to compile it.\"\"\"
    return compute(Span(1, 4)), bool(compute.stats.cache_misses)
""",
}
ANSWER = 3 * 2 + 100 + 10


class Toy:
    def __init__(self, root):
        self.root = root
        self.folder = root / "toy_kernels"
        self.folder.mkdir(parents=True)
        for name, source in SOURCES.items():
            (self.folder / f"{name}.py").write_text(source)

    def edit(self, name, old, new):
        """Keeps the file's times, which must not be what the cache goes by."""
        path = self.folder / f"{name}.py"
        before, source = path.stat(), path.read_text()
        assert old in source
        path.write_text(source.replace(old, new))
        os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))

    def forget(self):
        source_digest.cache_clear()
        for name in [name for name in sys.modules if name.startswith("toy_kernels")]:
            del sys.modules[name]

    def answer(self):
        """As a new process would give it, without the cost of importing Numba again."""
        self.forget()
        return importlib.import_module("toy_kernels.entry").answer()

    def start_process(self, *, prelude="", paths=(), **variables):
        """A variable that is None is unset."""
        program = f"{prelude}\nfrom toy_kernels.entry import answer\nprint(*answer())"
        path = os.pathsep.join(map(str, (*paths, *sys.path)))
        merged = {**os.environ, "PYTHONPATH": path, **variables}
        return subprocess.Popen(
            [sys.executable, "-B", "-c", program],
            env={name: str(value) for name, value in merged.items() if value is not None},
            cwd=self.root,
            stdout=subprocess.PIPE,
            text=True,
        )


def answer_of(process):
    output, _ = process.communicate()
    assert process.returncode == 0
    result, was_compiled = output.split()
    return int(result), was_compiled == "True"
