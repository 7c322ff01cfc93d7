"""How a game asks for slow work without importing the code that does it."""

import importlib
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal, Protocol, TypeAlias

Lane: TypeAlias = Literal["plain", "search", "live"]
"""Which worker runs a job. A running kernel cannot be interrupted, so levels (`plain`) and bots in
play (`live`) never queue behind a hint (`search`)."""


@dataclass(frozen=True, slots=True)
class Job:
    """A call to make in a worker process. Its arguments and its result are pickled."""

    target: str
    """`package.module:function`"""
    args: tuple[object, ...] = ()
    lane: Lane = "search"

    def run(self) -> Any:
        module, _, function = self.target.partition(":")
        return getattr(importlib.import_module(module), function)(*self.args)


class Pending(Protocol):
    """A job under way. A future is one."""

    def done(self) -> bool: ...

    def result(self) -> Any:
        """The job's result, once done. Raises `SearchError` if its worker failed."""

    def cancel(self) -> bool:
        """Drop the job if it has not begun."""


Searcher: TypeAlias = Callable[[Job], Pending]


class _NeverDone:
    def done(self) -> bool:
        return False

    def result(self) -> Any:
        raise RuntimeError("result() was called before done()")

    def cancel(self) -> bool:
        return True


def no_search(_job: Job) -> Pending:
    """A searcher that is always late. Games never wait for search, so play goes on without it."""
    return _NeverDone()
