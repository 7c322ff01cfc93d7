"""Set up Orbcade in .venv, then play it, test it or check it.

python3 run.py          start Orbcade and open the browser
python3 run.py test     run the tests; further arguments go to pytest
  ... test --quick      run the tests that need no browser
  ... test --offline    build the offline edition, and run the browser tests against it
  ... test --engines    play each game in Firefox and WebKit, as Debian packages them
  ... test --postgres   test the storage and several servers on PostgreSQL, behind nginx
python3 run.py site DIR write the offline edition, as a folder for any file host
python3 run.py check    run the linters, the type checkers, and the slow and Node tests
python3 run.py ...      anything else is an orbcade command, such as: sort new --colors 6
"""

import hashlib
import os
import platform
import re
import shutil
import signal
import subprocess
import sys
import sysconfig
import tempfile
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

SELECTIONS = ("--quick", "--offline", "--engines", "--postgres")
POSTGRES_TESTS = ("tests/cluster", "tests/released", "tests/sessions", "tests/storage")
QUICK = "not browser and not node and not engines and not offline and not postgres"
SLOW = "(slow or node) and not offline"
# One more worker than a small machine has cores, since a browser test also waits.
IN_PARALLEL = ("-n", "3", "--dist", "loadfile", "--no-loadscope-reorder")

NO_VENV = """Python could not make a virtual environment.
On Debian or Ubuntu, run:  sudo apt install python3-venv
Then run this again."""

NO_WHEEL = """{package} has no ready-made build for Python {python} on {system}.
Run this again with another Python. Limits, in README.md, says which each system can use."""

# What pip prints, and what it means. Without a network pip also finds no wheel, so order matters.
CAUSES = (
    (r"No space left|Errno 28|Disk quota", "The disk is full."),
    (r"Permission denied|Access is denied|Read-only file", "A file or folder cannot be written."),
    (
        r"CERTIFICATE_VERIFY_FAILED|SSLError|ssl module",
        "pip could not make a secure connection. Check Python's certificates, and any proxy's.",
    ),
    (
        r"Retrying \(|ConnectionError|ProxyError|timed out|HTTP error|too many 5\d\d",
        "pip could not reach the package index. Check the network, and any proxy.",
    ),
    (
        r"No matching distribution found for (?:hatchling|editables)",
        "The package index lacks even the commonest packages. See: pip config list",
    ),
)


def succeeds(*command: object) -> bool:
    return subprocess.run([str(word) for word in command], cwd=ROOT).returncode == 0


def install_once(stamp: Path, sources: "list[str]", install: "Callable[[], None]") -> None:
    """Run an installer, unless it has already run for these files in this place."""
    contents = b"".join((ROOT / source).read_bytes() for source in sources)
    digest = hashlib.sha256(os.fsencode(ROOT) + contents).hexdigest()
    if stamp.exists() and stamp.read_text() == digest:
        return
    print("Installing what Orbcade needs. This takes a minute, once.", flush=True)
    install()
    stamp.write_text(digest)


def pip_failure(*arguments: str) -> "str | None":
    """What pip printed, if it failed. It takes only wheels, since building Numba needs LLVM."""
    command = [str(PYTHON), "-m", "pip", "install", "--quiet", "--only-binary=:all:", *arguments]
    pip = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, errors="replace")
    return pip.stdout + pip.stderr if pip.returncode else None


def machine_fault(failure: str) -> "str | None":
    return next((cause for sign, cause in CAUSES if re.search(sign, failure)), None)


def missing_wheel(failure: str) -> "str | None":
    missing = re.search(r"No matching distribution found for ([\w.-]+)", failure)
    if not (missing or "ResolutionImpossible" in failure):
        return None
    return NO_WHEEL.format(
        package=missing[1] if missing else "A package",
        python=platform.python_version(),
        system=sysconfig.get_platform(),
    )


def install_python_packages(extra: str) -> None:
    package = f".[{extra}]" if extra else "."
    failure = pip_failure("-c", "constraints.txt", "-e", package)
    if failure and not machine_fault(failure) and missing_wheel(failure):
        print("The pinned versions do not fit this system. Trying others.", flush=True)
        failure = pip_failure("-e", package)
    if failure is not None:
        cause = machine_fault(failure) or missing_wheel(failure) or "The reason is above."
        sys.exit(f"{failure}\nInstalling failed. {cause}")


def install_node_packages(npm: str) -> None:
    if not succeeds(npm, "ci"):
        sys.exit("Installing failed. The reason is above.")


def set_up(extra: str = "") -> None:
    stamp = VENV / f"installed-{extra or 'play'}"
    # One in which nothing could be installed is made again, since this may be another Python.
    is_usable = PYTHON.exists() and any(VENV.glob("installed-*"))
    if not (is_usable or succeeds(sys.executable, "-m", "venv", "--clear", VENV)):
        sys.exit(NO_VENV if os.access(ROOT, os.W_OK) else f"{ROOT} cannot be written.")
    sources = ["pyproject.toml", "constraints.txt"]
    install_once(stamp, sources, lambda: install_python_packages(extra))


def set_up_node() -> str:
    """Returns the path of npm."""
    npm = shutil.which("npm")
    if npm is None:
        sys.exit("This needs Node.js 20 or later, with npm. Playing and `test` alone do not.")
    stamp = ROOT / "node_modules" / ".installed"
    install_once(stamp, ["package-lock.json"], lambda: install_node_packages(npm))
    return npm


def hand_over(*arguments: str, cwd: "Path | None" = None) -> int:
    """Become the environment's Python, so that Ctrl-C and kill reach it directly."""
    command = [str(PYTHON), *arguments]
    os.chdir(cwd or Path.cwd())
    if os.name != "nt":
        os.execv(PYTHON, command)
    with subprocess.Popen(command) as child:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        return child.wait()


def test(arguments: "list[str]") -> int:
    extras = [extra for extra in ("engines", "postgres") if f"--{extra}" in arguments]
    set_up(",".join(["test", "envs", *extras]))
    given = [argument for argument in arguments if argument not in SELECTIONS]
    if "--engines" in arguments:
        selection = ["-m", "engines"]
        # One worker, since each would start both browsers.
        given = given or ["tests/engines"]
    elif "--postgres" in arguments:
        selection = ["-m", "postgres"]
        given = given or [*IN_PARALLEL, *POSTGRES_TESTS]
    elif "--quick" in arguments:
        selection = ["-m", QUICK]
    else:
        selection = ["-m", "offline"] if "--offline" in arguments else []
        if selection:
            set_up_node()
        if not succeeds(PYTHON, "-m", "tests.support.chromium"):
            print("There is no browser, so the browser tests will fail.", flush=True)
    given = given or [*IN_PARALLEL]
    return hand_over("-m", "pytest", *selection, *given, cwd=ROOT)


def check() -> int:
    npm = set_up_node()
    set_up("test,envs,check")
    succeeds(PYTHON, "-m", "tests.support.chromium")
    checks = {
        "ruff check": (PYTHON, "-m", "ruff", "check"),
        "ruff format": (PYTHON, "-m", "ruff", "format", "--check"),
        "mypy": (PYTHON, "-m", "mypy"),
        "import rules": (PYTHON.with_name("lint-imports"), "--no-logo"),
        "tsc": (npm, "run", "--silent", "types"),
        "biome": (npm, "run", "--silent", "lint"),
    }
    slow_tests = [str(PYTHON), "-m", "pytest", "-q", *IN_PARALLEL, "-m", SLOW]
    failed = []
    # Each linter uses one core, so the tests run beside them, and print afterwards.
    with tempfile.TemporaryFile() as printed:
        with subprocess.Popen(slow_tests, cwd=ROOT, stdout=printed, stderr=printed) as tests:
            for name, command in checks.items():
                print(f"\n== {name}", flush=True)
                if not succeeds(*command):
                    failed.append(name)
            print("\n== slow and Node tests", flush=True)
        printed.seek(0)
        shutil.copyfileobj(printed, sys.stdout.buffer)
    if tests.returncode:
        failed.append("slow and Node tests")
    print(f"\nFailed: {', '.join(failed)}" if failed else "\nEvery check passed.")
    return 1 if failed else 0


def main(arguments: "list[str]") -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (this file must start on any Python 3)
        sys.exit("Orbcade needs Python 3.11 or later.")
    if arguments[:1] == ["test"]:
        return test(arguments[1:])
    if arguments == ["check"]:
        return check()
    if arguments in (["-h"], ["--help"]):
        print(__doc__)
        return 0
    set_up()
    return hand_over("-m", "orbcade", *arguments)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
