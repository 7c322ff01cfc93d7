"""A game's warm-up jobs compile every kernel that it uses, with the types that it uses."""

import importlib
import multiprocessing
import pkgutil
from concurrent.futures import ProcessPoolExecutor

import orbcade.games
from orbcade.games import GAMES
from orbcade.kernels.decorator import KERNELS
from tests.kernels.workloads import kernels_first_used_after_warm_up

ONLY_FOR_TESTS_AND_BENCHMARKS = {"orbcade.games.chains.search.resolver:resolve_all"}


def every_games_kernels():
    for module in pkgutil.walk_packages(orbcade.games.__path__, "orbcade.games."):
        importlib.import_module(module.name)
    return {target for target in KERNELS if target.startswith("orbcade.games.")}


def test_no_job_needs_a_kernel_that_its_games_warm_up_left_out():
    names = [game.name for game in GAMES if game.warm_up]
    spawn = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(1, spawn, max_tasks_per_child=1) as pool:
        late, warmed_up = zip(*pool.map(kernels_first_used_after_warm_up, names), strict=True)
    assert dict(zip(names, late, strict=True)) == {name: set() for name in names}
    assert set().union(*warmed_up) == every_games_kernels() - ONLY_FOR_TESTS_AND_BENCHMARKS
