"""Fetching what a site is built from, once, into the user's cache: Pyodide, and msgspec for it."""

import importlib.util
import shutil
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import platformdirs

from orbcade.offline.site.errors import SiteError

# Pinned, since snapshots are a private API. package.json has the same version, for its types.
PYODIDE_VERSION = "314.0.8"
MSGSPEC_VERSION = "0.23.0"
_WHEEL_TARGET = ("--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14")
_OLDEST_NODE = 20
_OUTPUT_LINES_SHOWN = 12


@dataclass(frozen=True, slots=True)
class Toolchain:
    node: str
    pyodide: Path
    """The npm package's folder."""
    msgspec: Path
    """The wheel, unpacked."""

    @property
    def msgspec_core(self) -> Path:
        (path,) = self.msgspec.glob("msgspec/_core.*.so")
        return path


def cache_folder() -> Path:
    return platformdirs.user_cache_path("orbcade", appauthor=False) / "site"


def fetch_toolchain(report: Callable[[str], None]) -> Toolchain:
    node = _find_node()
    pyodide = _fetched(f"pyodide-{PYODIDE_VERSION}", _install_pyodide, report)
    msgspec = _fetched(f"msgspec-{MSGSPEC_VERSION}", _unpack_msgspec, report)
    return Toolchain(node, pyodide / "node_modules" / "pyodide", msgspec)


def run_tool(purpose: str, *command: object) -> str:
    """Its standard output. `purpose` completes "Could not ..."."""
    words = [str(word) for word in command]
    done = subprocess.run(words, capture_output=True, text=True, errors="replace")
    if done.returncode:
        output = "\n".join((done.stdout + done.stderr).splitlines()[-_OUTPUT_LINES_SHOWN:])
        message = "Could not {purpose}.\n{output}"
        raise SiteError("site_tool_failed", message, purpose=purpose, output=output)
    return done.stdout


def _find_node() -> str:
    node = shutil.which("node")
    version = run_tool("run Node.js", node, "--version") if node else "v0"
    if node is None or int(version.lstrip("v").partition(".")[0]) < _OLDEST_NODE:
        raise _missing(f"Node.js {_OLDEST_NODE} or later, from nodejs.org")
    return node


def _fetched(name: str, fetch: Callable[[Path], None], report: Callable[[str], None]) -> Path:
    """The folder appears only when whole, so an interrupted download is simply made again."""
    folder = cache_folder() / name
    if not folder.is_dir():
        report(f"Fetching {name}, once.")
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            partial = Path(scratch, name)
            partial.mkdir()
            fetch(partial)
            if not folder.is_dir():
                partial.rename(folder)
    return folder


def _install_pyodide(folder: Path) -> None:
    npm = shutil.which("npm")
    if npm is None:
        raise _missing("npm, which comes with Node.js")
    flags = ("--ignore-scripts", "--no-audit", "--no-fund", "--fetch-retries=0")
    purpose = "fetch Pyodide from the npm registry. Check the network, and any proxy"
    run_tool(purpose, npm, "install", "--prefix", folder, *flags, f"pyodide@{PYODIDE_VERSION}")


def _unpack_msgspec(folder: Path) -> None:
    flags = ("--quiet", "--no-deps", "--only-binary=:all:", "--retries=1", *_WHEEL_TARGET)
    purpose = "fetch msgspec from the Python package index. Check the network, and any proxy"
    run_tool(purpose, *_pip(), "download", "--dest", folder, *flags, f"msgspec=={MSGSPEC_VERSION}")
    (wheel,) = folder.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(folder)
    wheel.unlink()


def _pip() -> tuple[str, ...]:
    """pipx and uv install none beside Orbcade, but any Python's will do for a download."""
    if importlib.util.find_spec("pip"):
        return sys.executable, "-m", "pip"
    if pip := shutil.which("pip3") or shutil.which("pip"):
        return (pip,)
    raise _missing("pip")


def _missing(tool: str) -> SiteError:
    message = "Building the site needs {tool}. Install it, and run this again."
    return SiteError("site_tool_missing", message, tool=tool)
