"""`kernel`, the one way that a function is compiled.

    @kernel             Python calls it. It releases the GIL, and is cached on disk.
    @kernel.inline      Compiled into each of its callers.
    @kernel.subroutine  Compiled once a kernel: for a large part that is called from several places.

None of them can allocate, since they count no references. The caller passes the arrays, and small
scratch space comes from `stack_array`. That also keeps the code free of Numba's runtime library.

Under Pyodide nothing is compiled: a kernel calls the module that `wasm/build.py` made from it.
"""

import sys
from collections.abc import Callable
from types import FunctionType
from typing import Any, TypeVar, cast

if sys.platform == "emscripten":
    from orbcade.kernels.wasm.dispatcher import Kernel, declare_part
else:
    from orbcade.kernels.dispatcher import Kernel, declare_part

_Function = TypeVar("_Function", bound=Callable[..., Any])

KERNELS: dict[str, Kernel] = {}
"""Each kernel imported so far, by `package.module:function`. Once a game's warm-up jobs have run,
their `signatures` are all that the game will use."""


class _KernelDecorator:
    def __call__(self, function: _Function) -> _Function:
        dispatcher = Kernel(cast(FunctionType, function))
        KERNELS[f"{function.__module__}:{function.__name__}"] = dispatcher
        return cast(_Function, dispatcher)

    def inline(self, function: _Function) -> _Function:
        """A call left in a loop would stop its vectorizing."""
        declare_part(cast(FunctionType, function), inline=True)
        return function

    def subroutine(self, function: _Function) -> _Function:
        declare_part(cast(FunctionType, function), inline=False)
        return function


kernel = _KernelDecorator()
