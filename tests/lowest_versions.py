"""Test what uses the dependencies, with each at its floor: python -m tests.lowest_versions

Further arguments go to pytest. It needs the oldest supported Python, for which the floors have
wheels. The test tools keep their pins.
"""

import os
import re
import subprocess
import sys
import tempfile
import tomllib
from importlib.metadata import version
from pathlib import Path

from run import QUICK

ROOT = Path(__file__).parents[1]

# The other tests are of plain rules and generators, or repeat the kernels that these reach.
USING_DEPENDENCIES = (
    "tests/kernels",
    "tests/library",
    "tests/released",
    "tests/server",
    "tests/sessions",
    "tests/storage",
    "tests/conformance/test_jobs.py",
    "tests/**/test_commands.py",
    "tests/*/test_kernel.py",
    "tests/*/test_solver.py",
    "tests/sort/test_screenshots.py",
)


def requirements():
    """Each floor exactly, so that one which cannot be installed fails rather than moving up."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    needed = [*project["dependencies"], *project["optional-dependencies"]["envs"]]
    floors = [re.sub(r">=([\d.]+)[^;]*", r"==\1", each) for each in needed]
    pinned = {each.partition("==")[0] for each in floors}
    floorless = {re.match(r"[\w.-]+", each)[0] for each in floors} - pinned
    assert not floorless, f"pyproject.toml gives no floor for {floorless}"
    tools = project["optional-dependencies"]["test"]
    return [*floors, *(f"{tool}=={version(tool)}" for tool in tools)]


def selection():
    found = [sorted(ROOT.glob(pattern)) for pattern in USING_DEPENDENCIES]
    assert all(found), "A pattern in USING_DEPENDENCIES matches nothing."
    paths = [path for matches in found for path in matches]
    return [path for path in paths if path.parent not in paths]


def uv(*arguments):
    command = [sys.executable, "-m", "uv", "--quiet", "--no-python-downloads", *arguments]
    subprocess.run(command, check=True)


def main():
    with tempfile.TemporaryDirectory() as place:
        python = Path(place, "Scripts/python.exe" if os.name == "nt" else "bin/python")
        uv("venv", "--python", sys.executable, place)
        uv("pip", "install", "--python", python, "--only-binary=:all:", *requirements())
        uv("pip", "install", "--python", python, "--no-deps", "--editable", ROOT)
        # One worker, since each would compile the same kernels.
        given = sys.argv[1:] or ["-q", *selection()]
        return subprocess.run([python, "-m", "pytest", "-m", QUICK, *given], cwd=ROOT).returncode


if __name__ == "__main__":
    sys.exit(main())
