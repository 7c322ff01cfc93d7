"""Under Pyodide, every job gives the answer that it gives natively."""

import importlib
from functools import cache

import pytest

from orbcade.core.jobs import JobSpec
from orbcade.games import GAMES
from orbcade.games.sort import jobs as sort_jobs
from orbcade.games.sort.notation import parse_level
from orbcade.games.sort.rules import solves
from tests.kernels.test_warm_up import ONLY_FOR_TESTS_AND_BENCHMARKS, every_games_kernels
from tests.pyodide import job_cases, job_runner
from tests.pyodide.bundle import write_bundle
from tests.pyodide.job_worker import JobWorker

pytestmark = pytest.mark.node

LARGEST_LEVEL = (
    "OFDBNLJG/MOPDAIFP/IALKJILN/GJHCLBBO/POKIEBHN/OEINNEKP/DAKOBDCD/GHELCAHA/BGJCMFKM/"
    "OHKEHCOF/DIMHKHBD/FCJFGNJG/NMGJFMLC/ELKMCAPM/JPINBEGP/ALEAFIDP/-/-/-/-"
)


@pytest.fixture(scope="module")
def bundle(tmp_path_factory):
    return write_bundle(tmp_path_factory.mktemp("pyodide") / "bundle.zip")


@pytest.fixture(scope="module")
def worker(bundle):
    with JobWorker(bundle) as running:
        yield running


@cache
def committed_jobs(group):
    return list(job_cases.COMMITTED[group]())


def check_same_answers(worker, jobs):
    assert jobs
    for job, answer in zip(jobs, worker.call("answers", jobs), strict=True):
        # As text, since 1 equals True, and a NumPy integer equals a plain one.
        assert repr(answer) == repr(job_runner.answer(job)), job


def test_the_committed_cases_reach_every_kernel_and_get_the_native_answers(bundle):
    """The warm-up jobs come last, so that they cannot be all that calls a kernel."""
    *groups, warm_ups = sorted(job_cases.COMMITTED, key=lambda group: group == "warm-ups")
    with JobWorker(bundle) as worker:
        for group in groups:
            check_same_answers(worker, committed_jobs(group))
        called = worker.call("kernels_called")
        assert called == every_games_kernels() - ONLY_FOR_TESTS_AND_BENCHMARKS
        check_same_answers(worker, committed_jobs(warm_ups))
        heavy = {"ctypes", "llvmlite", "multiprocessing", "numba", "numpy"}
        assert worker.call("modules_imported") & heavy == set()


def test_the_committed_cases_hold_every_job_that_a_game_declares():
    packages = {each for game in GAMES for each in (game.package, *game.shared_packages)}
    declared = {
        value.target
        for package in packages
        for value in vars(importlib.import_module(f"{package}.jobs")).values()
        if isinstance(value, JobSpec)
    }
    held = {job.target for group in job_cases.COMMITTED for job in committed_jobs(group)}
    assert declared - held == set()


@pytest.mark.parametrize("name", job_cases.SHARED)
def test_the_shared_cases_get_the_native_answers(shared_cases, worker, name):
    check_same_answers(worker, list(job_cases.SHARED[name](shared_cases / name)))


def test_a_level_too_large_for_a_browser_is_not_called_shortest(worker):
    tubes = parse_level(LARGEST_LEVEL)
    (found,) = worker.call("answers", [sort_jobs.solve(tubes)])
    assert (found["solvable"], found["optimal"]) == (True, False)
    assert solves(tubes, [(source - 1, target - 1) for source, target in found["moves"]])
    assert worker.call("memory_bytes") < 160e6


@pytest.mark.parametrize("items", [1 << 29, 1 << 40])
def test_a_failed_allocation_is_a_search_error(worker, items):
    script = f"""
from orbcade.core.errors import SearchError
from orbcade.kernels.arrays import int64, zeros
try:
    zeros({items}, int64)
except SearchError as error:
    result = error.code
"""
    assert worker.call("evaluate", script) == "search_failed"
    check_same_answers(worker, committed_jobs("warm-ups"))
