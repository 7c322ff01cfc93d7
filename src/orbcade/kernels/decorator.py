# mypy: disable-error-code="no-untyped-call"
"""`kernel`, the one way that a function is compiled.

    @kernel             Python calls it. It releases the GIL, and is cached on disk.
    @kernel.inline      Compiled into each of its callers.
    @kernel.subroutine  Compiled once a kernel: for a large part that is called from several places.

None of them can allocate, since they count no references. The caller passes the arrays, and small
scratch space comes from `stack_array`. That also keeps the code free of Numba's runtime library.
"""

from collections.abc import Callable
from types import FunctionType
from typing import Any, TypeVar, cast

from numba import types
from numba.core.registry import CPUDispatcher
from numba.extending import register_jitable

from orbcade.kernels.cache import KernelCache
from orbcade.kernels.cache_key import source_digest

_Function = TypeVar("_Function", bound=Callable[..., Any])

_OPTIONS = {"nopython": True, "_nrt": False, "no_cfunc_wrapper": True}


class _Kernel(CPUDispatcher):
    def __init__(self, function: FunctionType) -> None:
        super().__init__(function, targetoptions={**_OPTIONS, "nogil": True})
        self._cache = KernelCache(function)

    def get_call_template(self, args: Any, kws: Any) -> Any:
        """Called from another kernel, it would be compiled again for each constant argument."""
        return super().get_call_template(tuple(map(types.unliteral, args)), kws)


KERNELS: dict[str, CPUDispatcher] = {}
"""Each kernel imported so far, by `package.module:function`. Once a game's warm-up jobs have run,
their `signatures` are all that the game will use."""


class _KernelDecorator:
    def __call__(self, function: _Function) -> _Function:
        source_digest(function.__code__.co_filename)
        dispatcher = _Kernel(cast(FunctionType, function))
        KERNELS[f"{function.__module__}:{function.__name__}"] = dispatcher
        return cast(_Function, dispatcher)

    def inline(self, function: _Function) -> _Function:
        """A call left in a loop would stop its vectorizing."""
        return _part(function, forceinline=True)

    def subroutine(self, function: _Function) -> _Function:
        return _part(function, forceinline=False)


def _part(function: _Function, forceinline: bool) -> _Function:
    source_digest(function.__code__.co_filename)
    return register_jitable(forceinline=forceinline, **_OPTIONS)(function)


kernel = _KernelDecorator()
