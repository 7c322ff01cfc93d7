"""Kernels compile outside the workers: ahead of time at idle priority, or at once for a job."""

import asyncio
import dataclasses
import os
import sys
from typing import NamedTuple

import pytest

from orbcade.core.jobs import Job
from orbcade.games import GAMES
from orbcade.kernels.receipts import are_compiled
from orbcade.server import background_compiler
from orbcade.server.process_pool import ProcessPool
from orbcade.sessions.job_queue import FairJobQueue
from orbcade.sessions.limits import Limits
from tests.kernels.toy import ANSWER

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="reads POSIX priorities")

PATIENCE = 300
LOADED, COMPILED_BY_THE_WORKER = (ANSWER, False), (ANSWER, True)

JOBS = """
import os, sys, time
from pathlib import Path

HERE = Path(__file__).parent

def plain(label):
    '''Logs where it runs. In a compiler, it then waits for as long as the test holds it.'''
    is_compiler = "compile_process" in sys.argv[0]
    with open(HERE / "log", "a") as log:
        print(label, "compiler" if is_compiler else "worker", os.getpid(), os.nice(0), file=log)
    while is_compiler and (HERE / f"hold-{label}").exists():
        time.sleep(0.01)
    if is_compiler and label == "fatal":
        os._exit(1)
    return label

def compiled(label):
    plain(label)
    from toy_kernels.entry import answer
    return answer()
"""


class Run(NamedTuple):
    label: str
    place: str
    pid: int
    niceness: int


class Jobs:
    def __init__(self, folder):
        self._folder = folder
        (folder / "jobs.py").write_text(JOBS)
        (folder / "log").touch()

    def hold(self, label):
        (self._folder / f"hold-{label}").touch()

    def release(self, label):
        (self._folder / f"hold-{label}").unlink()

    def runs(self, place):
        lines = (self._folder / "log").read_text().split("\n")[:-1]
        runs = [Run(a, b, int(c), int(d)) for a, b, c, d in map(str.split, lines)]
        return [run for run in runs if run.place == place]

    def labels(self, place):
        return [run.label for run in self.runs(place)]


@pytest.fixture
def jobs(toy):
    return Jobs(toy.folder)


@pytest.fixture(autouse=True)
def compilers(monkeypatch):
    """Each compiler that starts. None is made idle, or on a busy machine a test could starve."""
    started = []

    def start(jobs, *, is_warm_up):
        started.append(real(jobs, is_warm_up=is_warm_up))
        return started[-1]

    real = background_compiler.CompileProcess
    monkeypatch.setattr(background_compiler, "CompileProcess", start)
    monkeypatch.setattr(os, "setpriority", lambda *_: None)
    monkeypatch.setattr(os, "sched_setscheduler", lambda *_: None, raising=False)
    return started


def plain(label):
    return Job("toy_kernels.jobs:plain", (label,))


def compiled(label, lane="search"):
    return Job("toy_kernels.jobs:compiled", (label,), lane)


def game_of(name, *warm_up):
    model = GAMES["sort"]
    manifest = dataclasses.replace(model.manifest, name=name)
    return dataclasses.replace(model, manifest=manifest, warm_up=warm_up)


async def until(condition):
    while not condition():
        await asyncio.sleep(0.01)


def with_pool(scenario):
    async def run():
        pool = ProcessPool(Limits())
        try:
            async with asyncio.timeout(PATIENCE):
                await scenario(pool)
        finally:
            pool.stop()

    asyncio.run(run())


def test_the_first_launch_compiles_and_a_later_one_only_preloads(jobs, compilers):
    game = game_of("toy", compiled("warm-up"))

    async def first_launch(pool):
        pool.start_compiling([game])
        await until(lambda: are_compiled(game.warm_up))
        assert jobs.labels("worker") == []

    async def later_launch(pool):
        pool.start_compiling([game])
        pool.warm_up(game)
        await pool._compiler.wait_for(game)
        assert await pool.start(compiled("hint")) == LOADED

    with_pool(first_launch)
    with_pool(later_launch)
    assert len(compilers) == 1
    assert jobs.labels("worker") == ["warm-up", "hint"]


@pytest.mark.parametrize("change", ["edited source", "lost kernel"])
def test_a_receipt_lapses_with_what_it_lists(jobs, toy, cache_folder, compilers, change):
    game = game_of("toy", compiled("warm-up"))

    async def launch(pool):
        pool.start_compiling([game])
        await until(lambda: are_compiled(game.warm_up))

    with_pool(launch)
    if change == "edited source":
        toy.edit("constants", "2", "3")
    else:
        next(cache_folder.glob("compute-*")).write_bytes(b"damaged")
    assert not are_compiled(game.warm_up)


def test_the_open_game_goes_first_and_is_preloaded_afterwards(jobs, compilers):
    first, opened = game_of("first", plain("first")), game_of("opened", compiled("opened"))
    jobs.hold("first")
    jobs.hold("opened")

    async def scenario(pool):
        pool.start_compiling([first, opened])
        await until(lambda: jobs.labels("compiler") == ["first"])
        pool.warm_up(opened)
        await until(lambda: not compilers[0].is_running())
        await until(lambda: jobs.labels("worker") and not pool.waiting("search"))
        jobs.release("opened")
        await until(lambda: jobs.labels("worker") == ["opened", "opened"])
        await until(lambda: jobs.labels("compiler") == ["first", "opened", "first"])

    with_pool(scenario)


@pytest.mark.parametrize("lane", ["search", "plain"])
def test_a_job_waits_for_no_idle_compiler_and_holds_up_no_other_job(jobs, compilers, lane):
    game = game_of("toy", compiled("warm-up"))
    jobs.hold("warm-up")
    jobs.hold("hint")

    async def scenario(pool):
        pool.start_compiling([game])
        queue = FairJobQueue(pool, most_per_profile=4)
        hints = [asyncio.create_task(queue.run(1, compiled("hint", lane))) for _ in range(2)]
        await until(lambda: sorted(jobs.labels("compiler")) == ["hint", "warm-up"])
        assert await queue.run(1, plain("another game").in_lane(lane)) == "another game"
        jobs.release("hint")
        assert await asyncio.gather(*hints) == [LOADED, LOADED]
        assert len(compilers) == 2

    with_pool(scenario)


def test_compiling_goes_on_when_its_job_is_cancelled(jobs, cache_folder):
    """A bot gives up on each search that is late."""
    jobs.hold("bot")

    async def scenario(pool):
        search = pool.start(compiled("bot", "live"))
        await until(lambda: jobs.labels("compiler"))
        search.cancel()
        await asyncio.wait([search])
        jobs.release("bot")
        await until(lambda: any(cache_folder.glob("compute-*")))

    with_pool(scenario)


def test_if_the_compiler_dies_the_worker_compiles(jobs):
    async def scenario(pool):
        assert await pool.start(compiled("fatal")) == COMPILED_BY_THE_WORKER

    with_pool(scenario)


def test_with_nowhere_to_write_the_worker_compiles(jobs, compilers, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", os.devnull)
    game = game_of("toy", compiled("warm-up"))

    async def scenario(pool):
        pool.start_compiling([game])
        await pool._compiler.wait_for(game)
        assert await pool.start(compiled("hint")) == COMPILED_BY_THE_WORKER

    with_pool(scenario)
    assert compilers == []


def test_stopping_the_pool_ends_its_compilers(jobs, compilers):
    jobs.hold("warm-up")
    jobs.hold("hint")

    async def scenario(pool):
        pool.start_compiling([game_of("toy", compiled("warm-up"))])
        pool.start(compiled("hint"))
        await until(lambda: len(jobs.labels("compiler")) == 2)
        pool.stop()
        await until(lambda: not any(process.is_running() for process in compilers))

    with_pool(scenario)
