"""Whether this process may compile a kernel that is not cached, and which ones it has used."""

from collections.abc import Callable
from contextvars import ContextVar
from typing import TypeVar

_Result = TypeVar("_Result")

_may_compile = ContextVar("may_compile", default=True)

entries_used: set[str] = set()
"""The name of each cache file that this process has loaded a kernel from, or compiled one for."""


class NotCompiledError(Exception):
    """A kernel would have to be compiled first."""

    def __init__(self, module: str, entry: str) -> None:
        super().__init__(module, entry)
        self.module = module
        self.entry = entry
        """The name of the cache file that would hold it."""


def without_compiling(call: Callable[[], _Result]) -> _Result:
    """Make the call, raising `NotCompiledError` where it would otherwise start the compiler."""
    token = _may_compile.set(False)
    try:
        return call()
    finally:
        _may_compile.reset(token)


def check_may_compile(module: str, entry: str) -> None:
    if not _may_compile.get():
        raise NotCompiledError(module, entry)
