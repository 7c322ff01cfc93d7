"""Building a site, step by step."""

from collections.abc import Callable
from pathlib import Path
from urllib.parse import urlsplit

from orbcade.core.errors import quoted
from orbcade.core.registry import Registry
from orbcade.offline.site.bundle import python_bundle
from orbcade.offline.site.contents import Files, site_files
from orbcade.offline.site.errors import SiteError
from orbcade.offline.site.folder import check_folder, write_site
from orbcade.offline.site.toolchain import fetch_toolchain


def build_site(
    games: Registry, folder: Path, server: str | None, report: Callable[[str], None]
) -> Files:
    """`server` is where rooms and leaderboards are. `report` hears of each slow step."""
    origin = None if server is None else _origin(server)
    try:
        check_folder(folder)
        folder.mkdir(parents=True, exist_ok=True)
        toolchain = fetch_toolchain(report)
        files = site_files(games, toolchain, python_bundle(games, toolchain, report), origin)
        write_site(folder, files)
    except OSError as error:
        path, why = str(error.filename or folder), error.strerror or str(error)
        raise SiteError(
            "site_unwritten", "Cannot write {path}: {why}.", path=path, why=why
        ) from error
    return files


def _origin(server: str) -> str:
    """A bare host name means HTTPS, as it does for `serve --public`."""
    typed = server.strip()
    try:
        url = urlsplit(typed if "://" in typed else f"https://{typed}")
        is_plain = url.port != 0 and "@" not in url.netloc and len(url.netloc.split()) == 1
        has_more = url.path.strip("/") or url.query or url.fragment
        if url.scheme in ("http", "https") and url.hostname and is_plain and not has_more:
            return f"{url.scheme}://{url.netloc}"
    except ValueError:
        pass
    message = "--server takes an address such as https://play.example.org, not {given}."
    raise SiteError("site_bad_server", message, given=quoted(server))
