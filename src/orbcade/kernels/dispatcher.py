# mypy: disable-error-code="no-untyped-call"
"""A kernel as Numba compiles and calls it. `wasm/dispatcher.py` takes its place under Pyodide."""

from types import FunctionType
from typing import Any

from numba import types
from numba.core.registry import CPUDispatcher
from numba.extending import register_jitable

from orbcade.kernels import llvm  # noqa: F401 (importing it teaches Numba `lanes.py`)
from orbcade.kernels.cache import KernelCache
from orbcade.kernels.cache_key import source_digest

_OPTIONS = {"nopython": True, "_nrt": False, "no_cfunc_wrapper": True}


class Kernel(CPUDispatcher):
    def __init__(self, function: FunctionType) -> None:
        source_digest(function.__code__.co_filename)
        super().__init__(function, targetoptions={**_OPTIONS, "nogil": True})
        self._cache = KernelCache(function)

    def get_call_template(self, args: Any, kws: Any) -> Any:
        """Called from another kernel, it would be compiled again for each constant argument."""
        return super().get_call_template(tuple(map(types.unliteral, args)), kws)


def declare_part(function: FunctionType, *, inline: bool) -> None:
    source_digest(function.__code__.co_filename)
    register_jitable(forceinline=inline, **_OPTIONS)(function)
