"""Gets kernels compiled in processes of their own, so that compiling never holds a worker.

One process at a time works through the games at idle priority. An unprivileged process cannot
raise its priority again, so a job that needs a kernel now gets a second one at normal priority, and
goes on as soon as either has put the kernel in the cache.
"""

import asyncio
import logging
from collections.abc import Iterable, Sequence
from typing import Any

from orbcade.core.game import Game
from orbcade.core.jobs import Job
from orbcade.kernels import cache_files
from orbcade.kernels.compile_process import CompileProcess
from orbcade.kernels.policy import NotCompiledError
from orbcade.kernels.receipts import are_compiled

log = logging.getLogger(__name__)

_POLL_SECONDS = 0.05
_LAUNCH_SECONDS = 0.5
"""Left to the launch and the first page before anything is checked or compiled."""


class BackgroundCompiler:
    def __init__(self) -> None:
        self._games: dict[str, Game[Any]] = {}
        """Those not yet known to be compiled, in the order of their turns."""
        self._opened: list[str] = []
        """The latest first."""
        self._finished: dict[str, asyncio.Event] = {}
        self._task: asyncio.Task[None] | None = None
        self._idle_process: CompileProcess | None = None
        self._urgent_processes: dict[str, CompileProcess] = {}
        """By the package of the kernel that was missed, since a job often needs its neighbors."""

    def start(self, games: Iterable[Game[Any]]) -> None:
        """Compile whichever of these games need it, in this order."""
        for game in games:
            if game.name not in self._finished:
                self._finished[game.name] = asyncio.Event()
                self._games[game.name] = game
        if self._games and (self._task is None or self._task.done()):
            self._task = asyncio.create_task(self._work())

    def put_first(self, game: Game[Any]) -> None:
        """Ahead of every other game."""
        self._opened = [game.name, *(name for name in self._opened if name != game.name)]
        self.start([game])

    async def wait_for(self, game: Game[Any]) -> None:
        """Until the game's turn is over, however it went. At idle priority, that may be long."""
        await self._finished[game.name].wait()

    async def compile_now(self, job: Job[object], missed: NotCompiledError) -> bool:
        """Wait for the kernel that a job missed. Returns whether it reached the cache."""
        if not await asyncio.to_thread(cache_files.is_writable):
            return False
        package = missed.module.rpartition(".")[0]
        has_tried = False
        while True:
            # Asked before the file is, or a process could store it and end between the two.
            process = self._urgent_processes.get(package)
            was_running = process is not None and process.is_running()
            if cache_files.read(missed.entry) is not None:
                return True
            if not was_running:
                if has_tried or (process := _spawn([job], is_warm_up=False)) is None:
                    return False
                self._urgent_processes[package], has_tried = process, True
            await asyncio.sleep(_POLL_SECONDS)

    def stop(self) -> None:
        if self._task is not None:
            self._task.cancel()
        for process in (self._idle_process, *self._urgent_processes.values()):
            if process is not None:
                process.kill()

    def _finish(self, game: Game[Any]) -> None:
        del self._games[game.name]
        self._finished[game.name].set()

    def _next_game(self) -> Game[Any] | None:
        names = [name for name in (*self._opened, *self._games) if name in self._games]
        return self._games[names[0]] if names else None

    async def _work(self) -> None:
        await asyncio.sleep(_LAUNCH_SECONDS)
        # All are checked first, so that opening a compiled game interrupts nothing.
        for game in list(self._games.values()):
            if not await asyncio.to_thread(_needs_compiling, game):
                self._finish(game)
        while (first := self._next_game()) is not None:
            if not await asyncio.to_thread(_needs_compiling, first) or await self._compile(first):
                self._finish(first)

    async def _compile(self, game: Game[Any]) -> bool:
        """Returns False if it gave way to a game that was opened meanwhile."""
        self._idle_process = process = _spawn(game.warm_up, is_warm_up=True)
        while process is not None and process.is_running():
            if self._next_game() is not game:
                process.kill()
                return False
            await asyncio.sleep(_POLL_SECONDS)
        return True


def _needs_compiling(game: Game[Any]) -> bool:
    """With nowhere to keep a kernel, compiling it ahead would help no worker."""
    return bool(game.warm_up) and not are_compiled(game.warm_up) and cache_files.is_writable()


def _spawn(jobs: Sequence[Job[object]], *, is_warm_up: bool) -> CompileProcess | None:
    try:
        return CompileProcess(jobs, is_warm_up=is_warm_up)
    except OSError:
        log.exception("No process could be started to compile kernels.")
        return None
