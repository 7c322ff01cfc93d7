"""Under Pyodide, every job gives the answer that it gives natively."""

import importlib
import pkgutil
from functools import cache

import pytest

import orbcade.games
from orbcade.core.jobs import Job, JobSpec
from orbcade.games.chains.jobs import fight_move
from orbcade.games.duel.bots.arena import ENTRANTS
from orbcade.games.sort import jobs as sort_jobs
from orbcade.games.sort.notation import parse_level
from orbcade.games.sort.rules import solves
from tests.kernels.test_warm_up import ONLY_FOR_TESTS_AND_BENCHMARKS, every_games_kernels
from tests.pyodide import job_cases, job_runner
from tests.pyodide.bundle import warm_up_jobs, write_bundle
from tests.pyodide.job_worker import JobWorker

pytestmark = pytest.mark.node

BEYOND_THE_PAGES_BUDGET = (
    "NHCM/MPJF/NGNO/LLHH/EKEI/OCLK/EMDF/PAJG/LDIB/EAKJ/ABBG/BCIA/PMHF/GFJD/CPND/OOIK/-/-/-/-"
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
    with JobWorker(bundle) as worker:
        for group in job_cases.COMMITTED:
            check_same_answers(worker, committed_jobs(group))
        called = worker.call("kernels_called")
        assert called == every_games_kernels() - ONLY_FOR_TESTS_AND_BENCHMARKS
        check_same_answers(worker, warm_up_jobs())
        heavy = {"ctypes", "llvmlite", "multiprocessing", "numba", "numpy"}
        assert worker.call("modules_imported") & heavy == set()


def test_the_committed_cases_hold_every_job_that_a_game_declares():
    declared = {
        value.target
        for module in pkgutil.walk_packages(orbcade.games.__path__, "orbcade.games.")
        for value in vars(importlib.import_module(module.name)).values()
        if isinstance(value, JobSpec)
    }
    held = {job.target for group in job_cases.COMMITTED for job in committed_jobs(group)}
    assert declared - held - {job.target for job in warm_up_jobs()} == set()


def test_the_committed_cases_hold_every_opponent():
    opponents = [each.config for each in ENTRANTS.values() if each.config]
    held = [job.args[-1] for job in committed_jobs("bot moves") if job.target == fight_move.target]
    assert len(opponents) == 24
    assert [config for config in opponents if config not in held] == []


@pytest.mark.parametrize("name", job_cases.SHARED)
def test_the_shared_cases_get_the_native_answers(shared_cases, worker, name):
    check_same_answers(worker, list(job_cases.SHARED[name](shared_cases / name)))


def test_a_call_with_types_that_were_not_built_is_refused(worker):
    job = Job("orbcade.games.battle.search.beam:_select_best", (1, 2, 3))
    assert worker.call("answers", [job]) == [("SearchError", "search_failed")]


def test_the_solvers_page_takes_less_memory_but_par_stays_the_same(bundle):
    tubes = parse_level(BEYOND_THE_PAGES_BUDGET)
    with JobWorker(bundle) as worker:
        (found,) = worker.call("answers", [sort_jobs.solve(tubes)])
        assert (found["solvable"], found["optimal"]) == (True, False)
        assert solves(tubes, [(source - 1, target - 1) for source, target in found["moves"]])
        assert worker.call("memory_bytes") < 96e6
        (for_par,) = worker.call("answers", [sort_jobs.solve_for_par(tubes)])
        assert (len(for_par["moves"]), for_par["optimal"]) == (55, True)


def test_a_worker_that_runs_out_of_memory_says_so_and_goes_on(bundle):
    tubes = parse_level(BEYOND_THE_PAGES_BUDGET)
    too_large = [sort_jobs.solve(tubes), sort_jobs.solve_for_par(tubes)]
    with JobWorker(bundle) as worker:
        worker.call("limit_memory", 48_000_000)
        assert worker.call("answers", too_large) == [("SearchError", "search_failed")] * 2
        check_same_answers(worker, warm_up_jobs())
