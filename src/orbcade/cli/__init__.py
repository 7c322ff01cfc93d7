"""The `orbcade` command: the platform's own commands, and each game's."""

import argparse
import io
import os
import sys
from collections.abc import Sequence

from orbcade import __version__
from orbcade.api.play import load
from orbcade.cli import battle, duel, serving, site, sort
from orbcade.cli.arguments import BAD_INPUT, Parser, add_command
from orbcade.cli.output import Result, show
from orbcade.cli.positions import read_file
from orbcade.core.errors import OrbcadeError
from orbcade.core.record import MAX_RECORD_BYTES, Record
from orbcade.games import GAMES

_INTERRUPTED = 130


def _selftest(args: argparse.Namespace) -> int:
    all_hold = True
    for game in GAMES:
        for claim, holds in game.selftest().items():
            line = f"{'ok' if holds else 'FAILED':6} {game.name}: {claim}"
            data = {"game": game.name, "claim": claim, "holds": holds}
            show(Result(data, line.__str__), as_json=args.json)
            all_hold &= holds
    return 0 if all_hold else 1


def _replay(args: argparse.Namespace) -> None:
    record = Record.from_json(read_file(args.file, MAX_RECORD_BYTES))
    play = load(record)
    outcome = play.outcome.result if play.outcome else "unfinished"
    data = {
        "game": record.game,
        "moves": len(record.moves),
        "outcome": outcome,
        "measures": dict(play.outcome.measures) if play.outcome else {},
    }
    summary = f"Game: {record.game}. Moves in the record: {len(record.moves)}. Outcome: {outcome}."
    show(Result(data, lambda: f"{play}\n\n{summary}"), as_json=args.json)


def build_parser() -> Parser:
    parser = Parser(prog="orbcade", description="Three color-orb games, played in a browser.")
    parser.add_argument("--version", action="version", version=f"orbcade {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    serving.register(commands, GAMES)
    site.register(commands, GAMES)
    add_command(commands, "selftest", "check each game's own claims", _selftest)
    replay = add_command(commands, "replay", "replay a record and show how it ends", _replay)
    replay.add_argument("file", metavar="FILE")
    for game_commands in (battle, duel, sort):
        game_commands.register(commands)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if argv is None else argv)
    if not arguments or arguments[0].startswith(serving.SERVE_FLAGS):
        arguments.insert(0, "serve")
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A seed or a color's name may hold letters that the terminal's encoding lacks.
        sys.stdout.reconfigure(errors="backslashreplace")
    args = build_parser().parse_args(arguments)
    try:
        return args.handler(args) or 0
    except OrbcadeError as error:
        print(f"orbcade: {error}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        # The reader has all it wants. Without this, Python's last flush would fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
