# mypy: disable-error-code="no-untyped-call"
"""Builds a WebAssembly module for each kernel that some jobs call. This runs natively."""

import contextlib
import hashlib
import os
import pickle
import subprocess
import sys
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from types import FunctionType
from typing import Any, NamedTuple, cast
from unittest import mock

from orbcade.core.jobs import Job
from orbcade.kernels import cache_files
from orbcade.kernels.cache_key import entry_name
from orbcade.kernels.dispatcher import Kernel
from orbcade.kernels.wasm import calling

_MOST_PROCESSES = 4


class BuildError(Exception):
    """A kernel could not be compiled to WebAssembly."""


class _Module(NamedTuple):
    target: str
    argument_types: tuple[Any, ...]
    cache_entry: str


def compile_modules(jobs: Iterable[Job[object]]) -> dict[str, bytes]:
    """Run the jobs, and compile each kernel that they call, for the types that they call it with.

    Returns files by their path in the Python bundle, such as `orbcade/kernels/wasm/modules/X.wasm`.
    They are kept in the kernel cache. Raises `BuildError`.
    """
    modules = _modules_called(jobs)
    code = {module: cache_files.read(module.cache_entry) for module in modules.values()}
    code |= _emit_all([module for module, cached in code.items() if cached is None])
    folder = calling.PACKAGE.replace(".", "/")
    return {f"{folder}/{path}": cast(bytes, code[modules[path]]) for path in sorted(modules)}


@contextlib.contextmanager
def intercepting(
    handle: Callable[[Kernel, tuple[Any, ...], Callable[[], Any]], Any],
) -> Iterator[None]:
    """Send each call that Python makes to a kernel through `handle(kernel, arguments, proceed)`."""
    original = Kernel.__call__

    def call(kernel: Kernel, *arguments: Any) -> Any:
        return handle(kernel, arguments, partial(original, kernel, *arguments))

    with mock.patch.object(Kernel, "__call__", call):
        yield


def _modules_called(jobs: Iterable[Job[object]]) -> dict[str, _Module]:
    modules: dict[str, _Module] = {}
    sources = sorted(Path(__file__).parent.glob("*.py"))
    emitter = hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()

    def note(kernel: Kernel, arguments: tuple[Any, ...], proceed: Callable[[], Any]) -> Any:
        function = cast(FunctionType, kernel.py_func)
        target = f"{function.__module__}:{function.__name__}"
        path = calling.module_path(target, calling.signature_of(arguments, []))
        if path not in modules:
            kinds = tuple(map(kernel.typeof_pyval, arguments))
            modules[path] = _Module(target, kinds, entry_name(function, kinds, ("wasm", emitter)))
        return proceed()

    with intercepting(note):
        for job in jobs:
            job.run()
    return modules


def _emit_all(modules: Sequence[_Module]) -> dict[_Module, bytes]:
    """The kernels of one package share parts, which one process then compiles only once."""
    packages = defaultdict(list)
    for module in modules:
        packages[module.target.rpartition(".")[0]].append(module)
    with ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_PROCESSES)) as pool:
        return dict(pair for pairs in pool.map(_emit, packages.values()) for pair in pairs)


def _emit(modules: Sequence[_Module]) -> list[tuple[_Module, bytes]]:
    process = subprocess.run(
        [sys.executable, "-P", "-m", "orbcade.kernels.wasm.emit"],
        input=pickle.dumps([(module.target, module.argument_types) for module in modules]),
        capture_output=True,
        env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
    )
    if process.returncode:
        targets = ", ".join(module.target for module in modules)
        reason = process.stderr.decode(errors="replace")
        raise BuildError(f"Compiling {targets} to WebAssembly failed:\n{reason}")
    emitted = list(zip(modules, pickle.loads(process.stdout), strict=True))
    for module, code in emitted:
        cache_files.write(module.cache_entry, code)
    return emitted
