"""How a game asks for slow work without importing the code that does it.

A game declares each kind of job once, in its `jobs.py`:

    if TYPE_CHECKING:
        from orbcade.games.sort.search import solver
    else:
        solver = LazyModule("orbcade.games.sort.search.solver")

    solve = JobSpec(solver.solve)

mypy checks `solve(tubes)` against the real function, and the conformance suite resolves every
`JobSpec`, so a wrong name or argument fails a check.
"""

import importlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Generic, Literal, ParamSpec, Protocol, TypeAlias, TypeVar, cast

Lane: TypeAlias = Literal["plain", "search", "live", "files"]
"""Which worker runs a job. A running kernel cannot be interrupted, so levels (`plain`) and bots in
play (`live`) never queue behind a hint (`search`) or the checking of an upload (`files`)."""

_Params = ParamSpec("_Params")
_Result = TypeVar("_Result")
_Result_co = TypeVar("_Result_co", covariant=True)


def resolve_target(target: str) -> Callable[..., Any]:
    module, _, name = target.partition(":")
    function: Callable[..., Any] = getattr(importlib.import_module(module), name)
    return function


class LazyModule:
    """Stands in for a module that only workers import. Its attributes are job targets."""

    def __init__(self, module: str) -> None:
        self._module = module

    def __getattr__(self, name: str) -> str:
        if name.startswith("_"):
            raise AttributeError(name)
        return f"{self._module}:{name}"


@dataclass(frozen=True, slots=True)
class Job(Generic[_Result_co]):
    """A call for a worker to make, from a `JobSpec`. Its arguments and result are pickled."""

    target: str
    """`package.module:function`"""
    args: tuple[object, ...] = ()
    lane: Lane = "search"
    kwargs: Mapping[str, object] = field(default_factory=dict)

    def in_lane(self, lane: Lane) -> "Job[_Result_co]":
        return replace(self, lane=lane)

    def run(self) -> _Result_co:
        return cast(_Result_co, resolve_target(self.target)(*self.args, **self.kwargs))


class JobSpec(Generic[_Params, _Result_co]):
    """A module-level function that workers run. Calling the spec returns a `Job`."""

    def __init__(self, function: Callable[_Params, _Result_co], lane: Lane = "search") -> None:
        given: object = function
        self.target = (
            given if isinstance(given, str) else f"{function.__module__}:{function.__name__}"
        )
        self.lane = lane

    def __call__(self, *args: _Params.args, **kwargs: _Params.kwargs) -> Job[_Result_co]:
        return Job(self.target, args, self.lane, kwargs)


class Pending(Protocol[_Result_co]):
    """A job under way. A future is one."""

    def done(self) -> bool: ...

    def result(self) -> _Result_co:
        """The job's result, once done. Raises `SearchError` if its worker failed."""

    def cancel(self) -> bool:
        """Drop the job if it has not begun."""


class Searcher(Protocol):
    def __call__(self, job: Job[_Result], /) -> Pending[_Result]: ...


class _NeverDone:
    def done(self) -> bool:
        return False

    def result(self) -> Any:
        raise RuntimeError("result() was called before done()")

    def cancel(self) -> bool:
        return True


def no_search(_job: Job[_Result], /) -> Pending[_Result]:
    """A searcher that is always late. Games never wait for search, so play goes on without it."""
    return _NeverDone()


@dataclass(frozen=True, slots=True)
class _Done(Generic[_Result_co]):
    answer: _Result_co

    def done(self) -> bool:
        return True

    def result(self) -> _Result_co:
        return self.answer

    def cancel(self) -> bool:
        return False


def search_at_once(job: Job[_Result], /) -> Pending[_Result]:
    """A searcher that is never late, so that a round is the same on every machine."""
    return _Done(job.run())
