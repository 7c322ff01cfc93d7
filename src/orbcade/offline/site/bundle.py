"""`python.zip`: the standard library, msgspec and Orbcade as bytecode, and the games' kernels."""

import hashlib
import io
import json
import tempfile
import zipfile
from collections.abc import Callable, Mapping
from pathlib import Path

from orbcade.core.registry import Registry
from orbcade.kernels.wasm.build import BuildError, compile_modules
from orbcade.offline.site.errors import SiteError
from orbcade.offline.site.toolchain import (
    MSGSPEC_VERSION,
    PYODIDE_VERSION,
    Toolchain,
    cache_folder,
    run_tool,
)

_HERE = Path(__file__).parent
_PACKAGE = _HERE.parents[1]
_BYTECODE_FILES_KEPT = 4


def python_bundle(games: Registry, toolchain: Toolchain, report: Callable[[str], None]) -> bytes:
    report("Compiling the solvers and bots to WebAssembly. The first time takes a minute.")
    try:
        kernels = compile_modules(job for game in games for job in game.warm_up)
    except BuildError as error:
        raise SiteError("site_kernel_failed", "{why}", why=str(error)) from error
    report("Compiling the Python.")
    with zipfile.ZipFile(_bytecode([game.package for game in games], toolchain)) as bytecode:
        modules = {name: bytecode.read(name) for name in bytecode.namelist()}
    return _zipped(modules | kernels)


def _bytecode(packages: list[str], toolchain: Toolchain) -> Path:
    """Only Pyodide's own Python can write its bytecode, and that is slow enough to cache."""
    key = hashlib.sha256(repr((packages, PYODIDE_VERSION, MSGSPEC_VERSION)).encode())
    for path in sorted(_PACKAGE.rglob("*.py")):
        key.update(path.relative_to(_PACKAGE).as_posix().encode() + path.read_bytes())
    cached = cache_folder() / f"bytecode-{key.hexdigest()[:16]}.zip"
    if not cached.exists():
        with tempfile.TemporaryDirectory(dir=cached.parent) as scratch:
            plan = {
                "pyodide": (toolchain.pyodide / "pyodide.mjs").as_uri(),
                "folders": {
                    "/sources/orbcade": str(_PACKAGE),
                    "/sources/msgspec": str(toolchain.msgspec / "msgspec"),
                },
                "core": f"/sources/msgspec/{toolchain.msgspec_core.name}",
                "packages": packages,
                "output": str(written := Path(scratch, cached.name)),
            }
            script = _HERE / "bytecode.mjs"
            run_tool("compile the Python for Pyodide", toolchain.node, script, json.dumps(plan))
            written.replace(cached)
        by_age = sorted(cached.parent.glob("bytecode-*.zip"), key=lambda old: old.stat().st_mtime)
        for old in by_age[:-_BYTECODE_FILES_KEPT]:
            old.unlink(missing_ok=True)
    return cached


def _zipped(files: Mapping[str, bytes]) -> bytes:
    """With no dates in it, so that the same sources give the same site."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, contents in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), contents, zipfile.ZIP_DEFLATED, 9)
    return buffer.getvalue()
