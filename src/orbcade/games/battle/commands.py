"""`orbcade battle ...`"""

import argparse
import re
from dataclasses import asdict
from datetime import UTC, date, datetime

from orbcade.core.daily import daily_seed, day_at, day_of_seed, parse_day
from orbcade.core.errors import SettingsError, quoted
from orbcade.core.rng import Rng, clean_seed
from orbcade.games.battle.board import Board, Path, cascade, dragged, opening_board
from orbcade.games.battle.constants import ENEMIES, Defense
from orbcade.games.battle.notation import format_board, parse_board, parse_drag
from orbcade.games.battle.score import Score, sure_score
from orbcade.terminal.arguments import Commands, Parser, add_command, add_group
from orbcade.terminal.output import Result, show
from orbcade.terminal.positions import add_position_arguments, answer_positions

_DEFENSES = {enemy.kind: enemy.defense for enemy in ENEMIES}
_ORB_NAMES = {"E": "Ember", "T": "Tide", "V": "Volt", "D": "Dusk", "L": "Leaf"}
_PATH_START = re.compile(r"[\s,;]\[?-?[0-9]")


def register(commands: Commands) -> None:
    battle = add_group(commands, "battle", "Orb Battle: deal, resolve and solve boards")

    new = add_command(battle, "new", "deal an opening board (today's by default)", _new)
    source = new.add_mutually_exclusive_group()
    source.add_argument("--seed", metavar="TEXT", help="the board of this seed")
    source.add_argument("--date", metavar="YYYY-MM-DD", help="the daily of this date in Korea")
    source.add_argument("--at", metavar="ISO-INSTANT", help="the daily at this instant")

    resolve = add_command(battle, "resolve", "pop a board's combos, with no refills", _resolve)
    _add_board_arguments(resolve)
    resolve.add_argument("--path", metavar="0,1,7", help="drag along these cells first")


def _add_board_arguments(parser: Parser) -> None:
    add_position_arguments(parser, "36 letters of ETVDL, row by row, or a Dawnglare link")
    parser.add_argument(
        "--enemy", choices=_DEFENSES, type=str.lower, help="apply its weakness and resistance"
    )


def _new(args: argparse.Namespace) -> None:
    seed = daily_seed(_day(args)) if args.seed is None else clean_seed(args.seed)
    board = opening_board(Rng.named(seed, "opening"))
    day = day_of_seed(seed)
    data = {"seed": seed, "board": board, "date": day.isoformat() if day else None}
    show(Result(data, lambda: f"Seed: {seed}\n\n{format_board(board)}"), as_json=args.json)


def _day(args: argparse.Namespace) -> date:
    if args.date is not None:
        return parse_day(args.date)
    if args.at is None:
        return day_at(datetime.now(UTC))
    try:
        instant = datetime.fromisoformat(args.at.strip().upper())
        if instant.tzinfo:
            return day_at(instant)
    except (ValueError, OverflowError):
        pass
    raise SettingsError(
        "battle_bad_instant",
        "{text} is not an instant with a time zone, such as 2030-01-31T15:00:00Z.",
        text=quoted(args.at),
    )


def _resolve(args: argparse.Namespace) -> None:
    defense = _DEFENSES.get(args.enemy, Defense())
    common_path = () if args.path is None else parse_drag(args.path).path

    def answer(text: str) -> Result:
        if args.batch and (split := _PATH_START.search(text)):
            board, path = parse_board(text[: split.start()]), parse_drag(text[split.start() :]).path
        else:
            board, path = parse_board(text), common_path
        total = sure_score(board, path, defense)
        return Result(asdict(total), lambda: _describe(board, path, total))

    answer_positions(args, answer)


def _describe(board: Board, path: Path, total: Score) -> str:
    after = dragged(board, path)
    waves = [
        f"Wave {number}: "
        + ", ".join(f"{_ORB_NAMES[combo.orb]} {len(combo.cells)}" for combo in wave.combos)
        for number, wave in enumerate(cascade(after), 1)
    ]
    totals = f"Combos: {total.combos}. Damage: {total.damage}. Healing: {total.heal}."
    return "\n".join([format_board(after), "", *waves, totals])
