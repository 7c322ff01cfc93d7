"""Running jobs: the runner that the sessions are handed, and fairness between profiles."""

import asyncio
from typing import Any, Protocol, TypeVar

from orbcade.core.game import Game
from orbcade.core.jobs import Job, Lane
from orbcade.protocol.errors import search_busy
from orbcade.sessions.locks import KeyedLocks
from orbcade.sessions.throttling import ConcurrencyLimit

_Result = TypeVar("_Result")


class JobRunner(Protocol):
    """Processes on a server, or workers in a browser."""

    def start(
        self, job: Job[_Result], /, lock: asyncio.Lock | None = None
    ) -> asyncio.Future[_Result]:
        """The future gives the job's result, or raises a named error.

        The job holds the lock while it is queued or running, but not while a kernel compiles.
        """

    def waiting(self, lane: Lane, /) -> int:
        """How many jobs, queued or running, would come before one more in a lane."""

    def warm_up(self, game: Game[Any], /) -> None:
        """A page has opened this game, so its kernels will be wanted soon."""


class FairJobQueue:
    """Each profile has one job at a time in a lane, so one who asks much delays others little."""

    def __init__(self, runner: JobRunner, most_per_profile: int) -> None:
        self._runner = runner
        self._queued = ConcurrencyLimit(most_per_profile, None, search_busy)
        self._locks = KeyedLocks()

    async def run(self, profile: int, job: Job[_Result]) -> _Result:
        with self._queued.held_by(profile):
            return await self._runner.start(job, self._locks[profile, job.lane])

    async def settle(self, profile: int, answer: object) -> object:
        """A game's answer to a query, run first if it is a job."""
        return await self.run(profile, answer) if isinstance(answer, Job) else answer
