"""`run.py` installs what it can, and otherwise names the true cause."""

import platform
import socket
import sys
from pathlib import Path

import pytest

import run

# What pip prints, shortened.
NO_WHEEL = """ERROR: Could not find a version that satisfies the requirement numba<0.69,>=0.61
ERROR: No matching distribution found for numba<0.69,>=0.61"""
PIN_WITHOUT_WHEEL = """ERROR: Cannot install orbcade because these package versions have conflicting
ERROR: ResolutionImpossible: for help visit"""
NO_INDEX = "ERROR: No matching distribution found for hatchling>=1.27"
RETRYING = "WARNING: Retrying (Retry(total=4)) after connection broken by"


@pytest.fixture
def pip(monkeypatch):
    """Give it each call's failure. It returns a list that notes whether each call was pinned."""

    def answer(*failures):
        pinned = []

        def pip_failure(*arguments):
            pinned.append("constraints.txt" in arguments)
            return failures[len(pinned) - 1]

        monkeypatch.setattr(run, "pip_failure", pip_failure)
        return pinned

    return answer


def advice():
    with pytest.raises(SystemExit) as stop:
        run.install_python_packages("")
    return stop.value.code.rpartition("Installing failed. ")[2]


def test_pins_that_have_no_wheels_give_way(pip):
    pinned = pip(PIN_WITHOUT_WHEEL, None)
    run.install_python_packages("")
    assert pinned == [True, False]


def test_a_package_with_no_wheel_is_named_and_the_network_is_not_blamed(pip):
    pip(PIN_WITHOUT_WHEEL, NO_WHEEL)
    assert advice().startswith(
        f"numba has no ready-made build for Python {platform.python_version()} on "
    )


@pytest.mark.parametrize(
    ("failure", "cause"),
    [
        (f"{RETRYING} 'NewConnectionError'\n{NO_WHEEL}", "Check the network"),
        (f"{RETRYING} 'SSLError(CERTIFICATE_VERIFY_FAILED)'\n{NO_INDEX}", "certificates"),
        (NO_INDEX, "pip config list"),
        ("OSError: [Errno 28] No space left on device", "disk is full"),
        ("OSError: [Errno 13] Permission denied: 'numba'", "cannot be written"),
        ("Killed", "The reason is above"),
        ("", "The reason is above"),
    ],
)
def test_any_other_failure_is_named_and_keeps_the_pins(pip, failure, cause):
    pinned = pip(failure)
    assert cause in advice()
    assert pinned == [True]


def test_the_real_pip_with_no_network_is_understood(monkeypatch):
    pytest.importorskip("pip")
    monkeypatch.setattr(run, "PYTHON", Path(sys.executable))
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        index = f"http://127.0.0.1:{not_listening.getsockname()[1]}"
        only_there = ("--isolated", "--index-url", index, "--extra-index-url", index)
        failure = run.pip_failure(*only_there, "--retries=1", "--dry-run", "-I", "numba")
    assert "Check the network" in run.machine_fault(failure)


def test_an_environment_is_made_again_until_something_is_installed_in_it(
    pip, monkeypatch, tmp_path
):
    made = []

    def make_environment(*command):
        made.append(command)
        run.PYTHON.touch()
        return True

    monkeypatch.setattr(run, "VENV", tmp_path)
    monkeypatch.setattr(run, "PYTHON", tmp_path / "python")
    monkeypatch.setattr(run, "succeeds", make_environment)
    pinned = pip(NO_WHEEL, NO_WHEEL, None)
    with pytest.raises(SystemExit):
        run.set_up()
    run.set_up()
    run.set_up()
    assert (len(made), len(pinned)) == (2, 3)
