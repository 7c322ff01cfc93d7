"""Runs jobs the same way in a native Python and under Pyodide, so the two can be compared."""

import pickle
import sys
import time
from collections import Counter
from typing import NamedTuple

from orbcade.core.errors import OrbcadeError
from orbcade.kernels.decorator import KERNELS, Kernel


class Timing(NamedTuple):
    answer: object
    seconds: float
    kernel_seconds: Counter
    """By kernel's target, from Python's call to its return."""


def answer(job):
    try:
        return job.run()
    except OrbcadeError as error:
        return type(error).__name__, error.code


def answers(jobs):
    return [answer(job) for job in jobs]


def timings(jobs):
    call = Kernel.__call__
    in_kernels = Counter()

    def timed_call(kernel, *arguments):
        began = time.perf_counter()
        result = call(kernel, *arguments)
        seconds = time.perf_counter() - began
        in_kernels[f"{kernel.py_func.__module__}:{kernel.py_func.__name__}"] += seconds
        return result

    def timing(job):
        in_kernels.clear()
        began = time.perf_counter()
        return Timing(answer(job), time.perf_counter() - began, in_kernels.copy())

    Kernel.__call__ = timed_call
    try:
        return [timing(job) for job in jobs]
    finally:
        Kernel.__call__ = call


def kernels_called():
    return {target for target, kernel in KERNELS.items() if kernel.signatures}


def modules_imported():
    return set(sys.modules)


def memory_bytes():
    """Pyodide's memory never shrinks, so this is its peak."""
    import pyodide_js

    return pyodide_js._module.HEAP8.length


def limit_memory(most_bytes):
    """From now on, growing past this fails as it does in a browser that has no more to give."""
    import pyodide_js
    from pyodide.code import run_js

    run_js("""(memory, most) => {
      const grow = memory.grow.bind(memory);
      memory.grow = (pages) => {
        if (memory.buffer.byteLength + pages * 65536 > most) throw new RangeError("Out of memory");
        return grow(pages);
      };
    }""")(pyodide_js._module.memory, most_bytes)


def serve(request):
    """Takes a function's name and its arguments, and gives its result. Both are pickles in hex."""
    name, arguments = pickle.loads(bytes.fromhex(request))
    return pickle.dumps(globals()[name](*arguments)).hex()
