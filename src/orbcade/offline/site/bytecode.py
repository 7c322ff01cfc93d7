"""Compiles the modules that the workers can reach. This runs in Pyodide, under Node."""

import ast
import io
import marshal
import sys
import zipfile
from collections.abc import Iterable, Iterator
from importlib.util import MAGIC_NUMBER, resolve_name
from pathlib import Path

from orbcade.offline.preload import preload

# Python finds codecs by name. `core/text.py` asks for these, and `zipimport` for the last.
_CODECS = "ascii latin_1 utf_8_sig utf_16 utf_16_be utf_16_le utf_32 idna punycode cp437"
# C code imports these.
_IMPORTED_BY_C = "_strptime _pylong copyreg"
# Left out unless loading the workers imports them. The standard library names them for debugging,
# networks, processes, archives and command lines.
_UNUSED = """_pydatetime _pydecimal _pyrepl argparse bdb bz2 cmd compression ctypes difflib doctest
    email ftplib getopt gettext gzip http lzma multiprocessing optparse pdb pickletools plistlib
    pprint pydoc ssl statistics tarfile tomllib tracemalloc unittest urllib.request
    webbrowser xml"""
# The rest of a .pyc file's header says that there is no source to check it against.
_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def compile_bundle(folder: str, packages: Iterable[str], msgspec_core: str) -> bytes:
    """A zip file of bytecode. `folder` holds the sources of Orbcade and msgspec."""
    preload(packages, msgspec_core)
    wanted = [name for name in sys.modules if not name.startswith("orbcade.offline.site")]
    wanted += [f"encodings.{codec}" for codec in _CODECS.split()] + _IMPORTED_BY_C.split()
    sources, unused, compiled = _sources(Path(folder)), set(_UNUSED.split()), {}
    # The kernels' compilers are imported only where there is Numba, and the library by no worker.
    for name in [name for name in sources if name.startswith(("orbcade.kernels.", "orbcade.api"))]:
        if name not in sys.modules:
            del sources[name]
    while wanted:
        if (name := wanted.pop()) not in sources:
            continue
        path, source = sources.pop(name)
        tree = ast.parse(source)
        # Orbcade keeps its assertions, so that it behaves as it does on a server.
        optimize = 0 if name.startswith("orbcade") else 2
        code = compile(tree, path, "exec", dont_inherit=True, optimize=optimize)
        compiled[f"{path}c"] = _HEADER + marshal.dumps(code)
        imported = _imports(tree, path.rpartition("/")[0].replace("/", "."))
        wanted += [each for each in imported if unused.isdisjoint({each, each.split(".")[0]})]
        wanted.append(name.rpartition(".")[0])
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path, contents in compiled.items():
            archive.writestr(path, contents)
    return buffer.getvalue()


def _sources(folder: Path) -> dict[str, tuple[str, bytes]]:
    """By module name, each file's path in the bundle and its text."""
    (standard_library,) = (entry for entry in sys.path if entry.endswith(".zip"))
    with zipfile.ZipFile(standard_library) as archive:
        files = {path: archive.read(path) for path in archive.namelist() if path.endswith(".py")}
    files |= {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*.py")}
    return {
        path.removesuffix(".py").removesuffix("/__init__").replace("/", "."): (path, source)
        for path, source in files.items()
    }


def _imports(tree: ast.AST, package: str) -> Iterator[str]:
    """Every name that the module may import, inside its functions too."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and (package or not node.level):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield module
            yield from (f"{module}.{alias.name}" for alias in node.names)
