"""Set up Orbcade in .venv, then play it, test it or check it.

python3 run.py          start Orbcade and open the browser
python3 run.py test     run every test; further arguments go to pytest
  ... test --quick      run the tests that need no browser
python3 run.py check    run the linters, the type checkers, Pyodide and the accessibility audit
python3 run.py ...      anything else is an orbcade command, such as: sort new --colors 6
"""

import hashlib
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

NO_VENV = """Python could not make a virtual environment.
On Debian or Ubuntu, run:  sudo apt install python3-venv
Then run this again."""


def succeeds(*command: object) -> bool:
    return subprocess.run([str(word) for word in command], cwd=ROOT).returncode == 0


def install_once(stamp: Path, sources: "list[str]", *command: object) -> None:
    """Run an installer, unless it has already run for these files in this place."""
    contents = b"".join((ROOT / source).read_bytes() for source in sources)
    digest = hashlib.sha256(os.fsencode(ROOT) + contents).hexdigest()
    if stamp.exists() and stamp.read_text() == digest:
        return
    print("Installing what Orbcade needs. This takes a minute, once.", flush=True)
    if not succeeds(*command):
        sys.exit("Installing failed; the reason is above. It needs the network.")
    stamp.write_text(digest)


def set_up(extra: str = "") -> None:
    made = VENV / "made"
    if not (made.exists() and PYTHON.exists()):
        if not succeeds(sys.executable, "-m", "venv", "--clear", VENV):
            sys.exit(NO_VENV)
        made.touch()
    package = f".[{extra}]" if extra else "."
    pip = (PYTHON, "-m", "pip", "install", "--quiet", "-c", "constraints.txt", "-e", package)
    install_once(VENV / f"installed-{extra or 'play'}", ["pyproject.toml", "constraints.txt"], *pip)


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
    set_up("test")
    given = [argument for argument in arguments if argument != "--quick"]
    if given != arguments:
        selection = ["-m", "not browser and not node"]
    else:
        selection = []
        if not succeeds(PYTHON, "-m", "tests.support.chromium"):
            print("There is no browser, so the browser tests will fail.", flush=True)
    given = given or ["-n", "2", "--dist", "loadfile"]
    return hand_over("-m", "pytest", *selection, *given, cwd=ROOT)


def check() -> int:
    npm = shutil.which("npm")
    if npm is None:
        sys.exit("The checks need Node.js 20 or later, with npm. Playing and testing do not.")
    set_up("test,check")
    succeeds(PYTHON, "-m", "tests.support.chromium")
    install_once(ROOT / "node_modules" / ".installed", ["package-lock.json"], npm, "ci")
    checks = {
        "ruff check": (PYTHON, "-m", "ruff", "check"),
        "ruff format": (PYTHON, "-m", "ruff", "format", "--check"),
        "mypy": (PYTHON, "-m", "mypy"),
        "import rules": (PYTHON.with_name("lint-imports"), "--no-logo"),
        "tsc": (npm, "run", "--silent", "types"),
        "biome": (npm, "run", "--silent", "lint"),
        "tests that need Node": (PYTHON, "-m", "pytest", "-q", "-n", "2", "-m", "node"),
    }
    failed = []
    for name, command in checks.items():
        print(f"\n== {name}", flush=True)
        if not succeeds(*command):
            failed.append(name)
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
