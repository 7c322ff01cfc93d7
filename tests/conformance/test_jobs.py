"""Every job that a game names leads to a function, which takes the arguments that it is given."""

import ast
import importlib
import inspect
from importlib import resources
from pathlib import Path

import pytest

from orbcade.core.jobs import Job, JobSpec, LazyModule, resolve_target
from orbcade.games import GAMES
from tests.support.jobs import check_job

PACKAGES = sorted({each for game in GAMES for each in (game.package, *game.shared_packages)})
SOURCE = Path(str(resources.files("orbcade")))


def specs_in(package):
    module = importlib.import_module(f"{package}.jobs")
    return [value for value in vars(module).values() if isinstance(value, JobSpec)]


def files_that_call(name):
    return {
        path.relative_to(SOURCE).as_posix()
        for path in SOURCE.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Call) and getattr(node.func, "id", None) == name
    }


@pytest.mark.parametrize("package", PACKAGES)
def test_every_job_spec_names_a_function(package):
    specs = specs_in(package)
    assert specs
    assert all(inspect.isfunction(resolve_target(spec.target)) for spec in specs)


def test_jobs_come_only_from_specs_and_a_games_specs_only_from_its_jobs_module():
    """Otherwise the test above would miss some."""
    assert files_that_call("Job") == {"core/jobs.py"}
    in_games = {path for path in files_that_call("JobSpec") if path.startswith("games/")}
    # A package inside a game's, such as the trainer, takes its specs from that game.
    assert in_games == {f"games/{package.split('.')[2]}/jobs.py" for package in PACKAGES}


@pytest.mark.parametrize("game", list(GAMES), ids=lambda game: game.name)
def test_warm_up_jobs_fit_their_functions(game):
    assert [check_job(job) for job in game.warm_up]


@pytest.mark.parametrize(
    ("job", "error"),
    [
        (JobSpec(LazyModule("orbcade.core.rng").clean_sead)("1"), AttributeError),
        (JobSpec(LazyModule("orbcade.core.rnj").clean_seed)("1"), ImportError),
        (Job("orbcade.core.rng:clean_seed", ("1", "2")), TypeError),
    ],
    ids=["function", "module", "arguments"],
)
def test_a_misspelled_job_is_caught(job, error):
    with pytest.raises(error):
        check_job(job)
