"""`orbcade site`. The builder is imported only when it runs."""

import argparse
import os
import sys
from functools import partial
from pathlib import Path

from orbcade.cli.arguments import Commands, add_command
from orbcade.cli.output import Result, show
from orbcade.core.registry import Registry

_DONE = """The site is in {path}: {files} files, {megabytes:.1f} MB.
Put that folder on any file host that has HTTPS. To try it here, run this in the folder,
and open http://localhost:8000
  python3 -m http.server --bind 127.0.0.1"""


def register(commands: Commands, games: Registry) -> None:
    summary = "write the offline edition, as a folder for any file host"
    site = add_command(commands, "site", summary, partial(_site, games))
    site.add_argument("folder", metavar="DIR", help="a new folder, or an earlier site's")
    site.add_argument("--server", metavar="URL", help="where rooms and leaderboards are")


def _site(games: Registry, args: argparse.Namespace) -> None:
    from orbcade.offline.site.build import build_site

    folder = Path(os.path.expanduser(args.folder))
    files = build_site(games, folder, args.server, partial(print, file=sys.stderr, flush=True))
    size = sum(map(len, files.values()))
    text = _DONE.format(path=folder, files=len(files), megabytes=size / 1e6)
    data = {"path": str(folder), "files": len(files), "bytes": size}
    show(Result(data, lambda: text), as_json=args.json)
