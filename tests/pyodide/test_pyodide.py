import shutil
import subprocess
import sys
from importlib.metadata import version

import pytest

from tests.support.server import ROOT

# These two belong to the Pyodide of package.json.
PLATFORM, PYTHON = "pyemscripten_2026_0_wasm32", "3.14"


@pytest.mark.node
def test_the_rules_and_the_sessions_run_under_pyodide(tmp_path):
    download = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--dest", tmp_path]
    target = ["--only-binary=:all:", "--platform", PLATFORM, "--python-version", PYTHON]
    subprocess.run([*download, *target, f"msgspec=={version('msgspec')}"], check=True)
    (wheel,) = tmp_path.glob("*.whl")
    command = [shutil.which("node"), ROOT / "tests/pyodide/run.js", sys.executable, wheel]
    run = subprocess.run(command, capture_output=True, text=True, timeout=900)
    assert (run.returncode, run.stdout.count("was won")) == (0, 2), run.stdout + run.stderr
