"""Writing a site into a folder, which may hold an earlier one and the publisher's own files."""

import re
import shutil
from collections.abc import Mapping
from pathlib import Path

from orbcade.offline.site.errors import SiteError

_VERSIONED = re.compile(r"(app|runtime)-[0-9a-f]{12}")
# The page names the folders, and the service worker checks the page, so these two go last.
_WRITTEN_LAST = ("index.html", "service-worker.js")


def check_folder(folder: Path) -> None:
    """Refuse one in which the site would replace somebody's page."""
    if folder.exists() and not folder.is_dir():
        raise SiteError("site_not_folder", "{path} is a file; name a folder.", path=str(folder))
    if not _versioned_folders(folder) and any((folder / name).exists() for name in _WRITTEN_LAST):
        message = "{path} already holds another site; name a new folder, or one inside it."
        raise SiteError("site_folder_taken", message, path=str(folder))


def write_site(folder: Path, files: Mapping[str, bytes]) -> None:
    """Only an earlier site's files are replaced or removed."""
    for name in (*(name for name in files if name not in _WRITTEN_LAST), *_WRITTEN_LAST):
        path = folder / name
        if not (path.is_file() and path.read_bytes() == files[name]):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(files[name])
    current = {name.partition("/")[0] for name in files}
    for old in _versioned_folders(folder):
        if old.name not in current:
            shutil.rmtree(old)


def _versioned_folders(folder: Path) -> list[Path]:
    return [path for path in folder.glob("*-*") if _VERSIONED.fullmatch(path.name)]
