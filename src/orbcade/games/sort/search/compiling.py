"""How the solver's kernels are compiled."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from numba import njit

_Function = TypeVar("_Function", bound=Callable[..., Any])

_OPTIONS: dict[str, Any] = {"cache": True, "nogil": True, "forceinline": True, "_nrt": False}


def kernel(function: _Function) -> _Function:
    """Kernels allocate nothing, so they do without counting references to each array they pass."""
    return cast("_Function", njit(**_OPTIONS)(function))
