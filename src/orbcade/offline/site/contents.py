"""Every file of a site, by its path.

    index.html, service-worker.js, ...   the few files whose names never change
    app-DIGEST/                          the page's files, and python.zip
    runtime-DIGEST/                      Pyodide and msgspec, which most updates leave alone

A folder's name changes with anything in it, so no cache can mix two versions.
"""

import hashlib
import json
from collections.abc import Mapping
from pathlib import Path
from typing import TypeAlias

from msgspec.structs import replace

from orbcade.core.registry import Registry
from orbcade.offline.site.toolchain import MSGSPEC_VERSION, PYODIDE_VERSION, Toolchain
from orbcade.page import SHELL, csp_hash, import_map, render_page, web_folder, web_folders
from orbcade.protocol.replies import Boot, OfflineSite, ProfileInfo, SiteFile

Files: TypeAlias = dict[str, bytes]

_OFFLINE = web_folder("orbcade.offline")
_SERVICE_WORKER = "service-worker.js"
_MANIFEST = "manifest.webmanifest"
_NOT_IN_APP = ("index.html", "refusal.html", "socket-line.js", _MANIFEST, _SERVICE_WORKER)

# Workers are not bound by it, so it need not allow WebAssembly.
_POLICY = (
    "default-src 'none'; script-src 'self' {import_map}; style-src 'self'; img-src 'self' data:; "
    "font-src 'self'; connect-src 'self'; manifest-src 'self'; worker-src 'self'; "
    "base-uri 'none'; form-action 'none'"
)

_NOTICES = """This site includes, besides Orbcade:

- Pyodide {pyodide}, under the Mozilla Public License 2.0. Its source and its license are at
  https://github.com/pyodide/pyodide
- Python and its standard library, as Pyodide builds them. They and the libraries built into
  them are under the terms at https://docs.python.org/3/license.html
- msgspec {msgspec}, under this license:

{license}"""


def site_files(games: Registry, toolchain: Toolchain, python: bytes, server: str | None) -> Files:
    app_folder, app = _versioned("app", _page_files(games) | {"python.zip": python})
    runtime_folder, runtime = _versioned("runtime", _runtime_files(toolchain))
    files = app | runtime
    site = OfflineSite(
        version="",
        server=server,
        packages=[game.package for game in games],
        runtime=f"{runtime_folder}/",
        downloads={
            name: SiteFile(path, len(files[path]), hashlib.sha256(files[path]).hexdigest())
            for path in files
            if (name := path.rpartition("/")[2]).endswith((".wasm", ".zip"))
        },
    )
    files[_MANIFEST] = (SHELL / _MANIFEST).read_bytes().replace(b'"shell/', _shell_in(app_folder))
    files["licenses.txt"] = _notices(toolchain)
    # These two hold the version, so it is taken from them as they are without it.
    root = f"./{app_folder}/"
    drafts = {"index.html": _page(games, root, site), _SERVICE_WORKER: _service_worker("", {})}
    site = replace(site, version=_digest(files | drafts))
    files["index.html"] = _page(games, root, site)
    # GitHub Pages would otherwise run the folder through Jekyll.
    return files | {_SERVICE_WORKER: _service_worker(site.version, files), ".nojekyll": b""}


def _page_files(games: Registry) -> Files:
    folders = {f"games/{name}": folder for name, folder in web_folders(games).items()}
    return {
        f"{prefix}/{path.relative_to(folder).as_posix()}": path.read_bytes()
        for prefix, folder in ({"shell": SHELL, "offline": _OFFLINE} | folders).items()
        for path in sorted(folder.rglob("*"))
        if _belongs_in_app(path)
    }


def _belongs_in_app(path: Path) -> bool:
    is_left_out = path.name in _NOT_IN_APP or path.name.startswith(".") or path.suffix == ".ts"
    return path.is_file() and not is_left_out


def _runtime_files(toolchain: Toolchain) -> Files:
    """Renamed to endings that every file host knows."""
    sources = {
        "pyodide.js": toolchain.pyodide / "pyodide.mjs",
        "pyodide.asm.js": toolchain.pyodide / "pyodide.asm.mjs",
        "pyodide.asm.wasm": toolchain.pyodide / "pyodide.asm.wasm",
        "msgspec.wasm": toolchain.msgspec_core,
    }
    lock = json.loads((toolchain.pyodide / "pyodide-lock.json").read_bytes())
    no_packages = f"export default {json.dumps({'info': lock['info'], 'packages': {}})};"
    files = {name: path.read_bytes() for name, path in sources.items()}
    return files | {"pyodide-lock.js": no_packages.encode()}


def _versioned(name: str, files: Files) -> tuple[str, Files]:
    folder = f"{name}-{_digest(files)}"
    return folder, {f"{folder}/{path}": contents for path, contents in files.items()}


def _digest(files: Mapping[str, bytes]) -> str:
    return hashlib.sha256(json.dumps(_hashes(files)).encode()).hexdigest()[:12]


def _hashes(files: Mapping[str, bytes]) -> dict[str, str]:
    return {path: hashlib.sha256(contents).hexdigest() for path, contents in sorted(files.items())}


def _shell_in(app_folder: str) -> bytes:
    return f'"{app_folder}/shell/'.encode()


def _page(games: Registry, root: str, site: OfflineSite) -> bytes:
    boot = Boot(
        root=root,
        games=[game.manifest for game in games],
        folders=list(web_folders(games)),
        preferences={},
        access="local",
        site="",
        profile=ProfileInfo("", owner=True),
        was_signed_out=False,
        offline=site,
    )
    policy = _POLICY.format(import_map=csp_hash(import_map(root, offline=True)))
    head = (
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">\n'
        f'    <link rel="stylesheet" href="{root}offline/style.css">'
    )
    return render_page(boot, manifest=_MANIFEST, head=head).encode()


def _service_worker(version: str, files: Files) -> bytes:
    """A browser updates when this file's bytes change, which they do with any other's."""
    site = json.dumps({"version": version, "files": _hashes(files)})
    source = (_OFFLINE / _SERVICE_WORKER).read_text("utf-8")
    return source.replace('"The builder writes this."', json.dumps(site)).encode()


def _notices(toolchain: Toolchain) -> bytes:
    (text,) = toolchain.msgspec.glob("*.dist-info/licenses/LICENSE")
    versions = {"pyodide": PYODIDE_VERSION, "msgspec": MSGSPEC_VERSION}
    return _NOTICES.format(**versions, license=text.read_text("utf-8")).encode()
