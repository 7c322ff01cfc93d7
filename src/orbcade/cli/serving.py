"""`orbcade serve`, `backup` and `migrate`. The server is imported only when one of them runs."""

import argparse
import ipaddress
import os
from datetime import datetime
from functools import partial
from pathlib import Path

from orbcade import __version__
from orbcade.cli.arguments import Commands, Parser, UsageError, add_command, whole_number
from orbcade.cli.output import Result, show
from orbcade.core.errors import quoted
from orbcade.core.registry import Registry

SERVE_FLAGS = (
    "--port",
    "--no-browser",
    "--data-dir",
    "--lan",
    "--public",
    "--database",
    "--listen",
    "--proxy",
    "--metrics-port",
    "--log-level",
)
DATABASE_VARIABLE = "ORBCADE_DATABASE"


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
    _add_database(serve, "with --public: keep games in PostgreSQL, which servers can share")
    serve.add_argument(
        "--listen",
        type=_private_address,
        metavar="ADDRESS",
        help="with --public: instead of 127.0.0.1",
    )
    serve.add_argument(
        "--proxy",
        type=_network,
        action="append",
        default=[],
        metavar="ADDRESS",
        help="with --listen: a proxy's address or block, whose X-Forwarded-For is believed",
    )
    serve.add_argument(
        "--metrics-port", type=whole_number(0, 65535), metavar="N", help="serve Prometheus metrics"
    )
    serve.add_argument("--log-level", choices=("debug", "info", "warning", "error"))
    serve.set_defaults(handler=partial(_serve, games))

    backup = add_command(commands, "backup", "copy the saved games, even while serving", _backup)
    backup.add_argument(
        "target", nargs="?", default=".", metavar="FILE", help="a new file, or a folder/"
    )
    _add_data_dir(backup)

    migrate = add_command(commands, "migrate", "copy a stopped site into PostgreSQL", _migrate)
    _add_database(migrate, "an empty PostgreSQL database")
    _add_data_dir(migrate)


def _add_database(parser: Parser, summary: str) -> None:
    parser.add_argument("--database", metavar="URL", help=f"{summary}; or set {DATABASE_VARIABLE}")


def _database_url(args: argparse.Namespace) -> str | None:
    if args.database == "":
        raise UsageError("empty_database", "--database is empty; give it a PostgreSQL URL.")
    return args.database or os.environ.get(DATABASE_VARIABLE) or None


def _network(text: str) -> ipaddress.IPv4Network | ipaddress.IPv6Network:
    try:
        return ipaddress.ip_network(text, strict=False)
    except ValueError:
        raise argparse.ArgumentTypeError(f"must be an IP address, not {quoted(text)}") from None


def _private_address(text: str) -> str:
    """Traffic from the proxy is plain http, and the metrics are served there too."""
    network = _network(text)
    address = network.network_address
    if network.num_addresses > 1 or address.is_global or address.is_unspecified:
        raise argparse.ArgumentTypeError(
            f"must be this machine's address on a private network, not {quoted(text)}"
        )
    return str(address)


def _add_data_dir(parser: Parser) -> None:
    parser.add_argument("--data-dir", type=Path, metavar="DIR", help="where games are kept")


def _serve(games: Registry, args: argparse.Namespace) -> None:
    from orbcade.server.access import LOOPBACK, Access, Lan, Local, Public
    from orbcade.server.network import lan_address
    from orbcade.server.serve import Launch, serve

    database_url = _database_url(args)
    if args.public is None and (database_url or args.listen or args.proxy):
        raise UsageError(
            "needs_public",
            "--database, {name}, --listen and --proxy go only with --public HOST.",
            name=DATABASE_VARIABLE,
        )
    if args.listen not in (None, LOOPBACK) and not args.proxy:
        raise UsageError(
            "needs_proxy", "--listen needs --proxy, or all visitors would share the proxy's limits."
        )
    access: Access = Lan(lan_address()) if args.lan else Local()
    if args.public is not None:
        access = Public(args.public, args.listen or LOOPBACK, args.proxy)
    launch = Launch(
        access=access,
        version=__version__,
        port=args.port,
        data_dir=args.data_dir,
        open_browser=not args.no_browser,
        database_url=database_url,
        metrics_port=args.metrics_port,
        log_level=args.log_level,
    )
    serve(games, launch)


def _migrate(args: argparse.Namespace) -> None:
    from orbcade.server.errors import needs_postgres_extra
    from orbcade.storage.data_folder import DATABASE_NAME, DataFolder

    try:
        from orbcade.storage.postgres.moving import move_site
    except ImportError as error:
        raise needs_postgres_extra() from error

    url, folder = _database_url(args), DataFolder(args.data_dir)
    if url is None:
        raise UsageError("no_database", "Name the PostgreSQL database with --database URL.")
    if not (folder.path / DATABASE_NAME).is_file():
        raise UsageError("no_site", "There are no games in {path}.", path=str(folder.path))
    if not folder.claim():
        raise UsageError(
            "site_running", "Stop the server that is using {path} first.", path=str(folder.path)
        )
    try:
        counts = move_site(folder.path / DATABASE_NAME, url)
    finally:
        folder.release()
    data = {"profiles": counts["profiles"], "games": counts["games"]}
    summary = f"Copied. Profiles: {data['profiles']}. Games: {data['games']}."
    show(Result(data, summary.__str__), as_json=args.json)


def _backup(args: argparse.Namespace) -> None:
    from orbcade.storage.backup import back_up
    from orbcade.storage.data_folder import DATABASE_NAME, DataFolder

    if os.environ.get(DATABASE_VARIABLE) and args.data_dir is None:
        raise UsageError(
            "backup_of_postgres",
            "{name} is set, so the games are in PostgreSQL; back them up with pg_dump.",
            name=DATABASE_VARIABLE,
        )
    target = Path(os.path.expanduser(args.target))
    # A `Path` drops the last slash of `nightly/`, so this reads what was typed.
    is_folder = os.path.basename(args.target) in ("", ".") or os.path.isdir(target)
    if is_folder:
        target /= f"orbcade-{datetime.now().astimezone():%Y%m%d-%H%M%S}.sqlite3"
    back_up(DataFolder(args.data_dir).path / DATABASE_NAME, target, makes_folder=is_folder)
    data = {"path": str(target), "bytes": target.stat().st_size}
    show(Result(data, lambda: f"The copy is {target}"), as_json=args.json)
