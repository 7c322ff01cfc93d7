"""`orbcade serve` and `orbcade backup`. The server is imported only when one of them runs."""

import argparse
import os
from datetime import datetime
from functools import partial
from pathlib import Path

from orbcade.cli.arguments import Commands, Parser, add_command, whole_number
from orbcade.cli.output import Result, show
from orbcade.core.registry import Registry

SERVE_FLAGS = ("--port", "--no-browser", "--data-dir", "--lan", "--public")


def register(commands: Commands, games: Registry) -> None:
    summary = "serve the games and open the browser (the default)"
    serve = commands.add_parser("serve", help=summary, description=summary)
    serve.add_argument(
        "--port", type=whole_number(0, 65535), metavar="N", help="this port exactly; 0 for any"
    )
    serve.add_argument("--no-browser", action="store_true", help="only print the address")
    _add_data_dir(serve)
    audience = serve.add_mutually_exclusive_group()
    audience.add_argument(
        "--lan", action="store_true", help="let phones and guests on this network in"
    )
    audience.add_argument("--public", metavar="HOST", help="serve https://HOST behind a TLS proxy")
    serve.set_defaults(handler=partial(_serve, games))

    backup = add_command(commands, "backup", "copy the saved games, even while serving", _backup)
    backup.add_argument(
        "target", nargs="?", default=".", metavar="FILE", help="a new file, or a folder/"
    )
    _add_data_dir(backup)


def _add_data_dir(parser: Parser) -> None:
    parser.add_argument("--data-dir", type=Path, metavar="DIR", help="where games are kept")


def _serve(games: Registry, args: argparse.Namespace) -> None:
    from orbcade.server.access import Access, Lan, Local, Public
    from orbcade.server.network import lan_address
    from orbcade.server.serve import serve

    access: Access = Lan(lan_address()) if args.lan else Local()
    if args.public is not None:
        access = Public(args.public)
    serve(games, access, port=args.port, data_dir=args.data_dir, open_browser=not args.no_browser)


def _backup(args: argparse.Namespace) -> None:
    from orbcade.storage.backup import back_up
    from orbcade.storage.data_folder import DATABASE_NAME, DataFolder

    target = Path(os.path.expanduser(args.target))
    # A `Path` drops the last slash of `nightly/`, so this reads what was typed.
    is_folder = os.path.basename(args.target) in ("", ".") or os.path.isdir(target)
    if is_folder:
        target /= f"orbcade-{datetime.now().astimezone():%Y%m%d-%H%M%S}.sqlite3"
    back_up(DataFolder(args.data_dir).path / DATABASE_NAME, target, makes_folder=is_folder)
    data = {"path": str(target), "bytes": target.stat().st_size}
    show(Result(data, lambda: f"The copy is {target}"), as_json=args.json)
