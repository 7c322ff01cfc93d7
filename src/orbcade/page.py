"""The one HTML page and its folders of static files, for the server and the site builder."""

import base64
import hashlib
import json
from functools import cache
from importlib import resources
from pathlib import Path
from string import Template

import msgspec

from orbcade.core.registry import Registry
from orbcade.protocol.replies import Boot

SHELL = Path(__file__).parent / "web"


def web_folder(package: str) -> Path:
    return Path(str(resources.files(package))) / "web"


def web_folders(games: Registry) -> dict[str, Path]:
    """Each game's, and each shared package's, by its name under `games/`."""
    shared = {package for game in games for package in game.shared_packages}
    packages = {game.name: game.package for game in games}
    packages |= {package.rpartition(".")[2]: package for package in sorted(shared)}
    return {name: web_folder(package) for name, package in packages.items()}


def import_map(root: str, *, offline: bool = False) -> str:
    """`line` is the one module that differs between the editions."""
    imports = {folder: root + folder for folder in ("shell/", "games/", "offline/")}
    line = "offline/worker-line.js" if offline else "shell/socket-line.js"
    return json.dumps({"imports": imports | {"line": root + line}})


def csp_hash(inline: str) -> str:
    """The source by which a Content Security Policy allows an inline script or style."""
    return f"'sha256-{base64.b64encode(hashlib.sha256(inline.encode()).digest()).decode()}'"


def render_page(boot: Boot, *, manifest: str, head: str = "") -> str:
    """`manifest` is the URL of the web app manifest, and `head` goes before any script."""
    # Set here because a script would come too late for the first paint.
    theme = {'"light"': "light", '"dark"': "dark"}.get(boot.preferences.get("theme", ""), "auto")
    early_script = f'<script type="module" src="{boot.root}offline/sessions-worker.js"></script>'
    return _template().substitute(
        # Without a "<", no stored text can close the element that it sits in.
        boot=msgspec.json.encode(boot).decode().replace("<", "\\u003c"),
        import_map=import_map(boot.root, offline=boot.offline is not None),
        edition=" data-offline" if boot.offline else "",
        early_script=early_script if boot.offline else "",
        head=head,
        manifest=manifest,
        root=boot.root,
        theme=theme,
    )


@cache
def _template() -> Template:
    return Template((SHELL / "index.html").read_text("utf-8"))
