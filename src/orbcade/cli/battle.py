"""`orbcade battle ...`"""

import argparse
import re
from dataclasses import asdict
from datetime import UTC, date, datetime
from itertools import groupby, pairwise

from orbcade.cli.arguments import Commands, Parser, add_command, add_group, whole_number
from orbcade.cli.output import Result, show, with_progress
from orbcade.cli.positions import add_position_arguments, answer_positions
from orbcade.core.daily import daily_seed, day_at, day_of_seed, parse_day
from orbcade.core.errors import SettingsError, quoted
from orbcade.core.rng import clean_seed
from orbcade.games.battle.board import Board, Path, cascade, dragged, opening_board
from orbcade.games.battle.constants import COLS, EFFORTS, ENEMIES, GOALS, MAX_SWAPS, MODES, Defense
from orbcade.games.battle.notation import format_board, format_path, parse_board, parse_drag
from orbcade.games.battle.score import Score, no_refill_score

_DEFENSES = {enemy.kind: enemy.defense for enemy in ENEMIES}
_ORB_NAMES = {"E": "Ember", "T": "Tide", "V": "Volt", "D": "Dusk", "L": "Leaf"}
_WAYS = {-COLS: "up", COLS: "down", -1: "left", 1: "right"}
_BALANCE_ROW = (
    "{swaps:5} {win_rate:6.1%} {mean_moves:7.1f} {mean_hp:8.0f} {mean_stages:7.1f}"
    " ({stages_p10} to {stages_p90})"
)
_swaps = whole_number(1, MAX_SWAPS)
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

    solve = add_command(battle, "solve", "find a strong drag, with no refills", _solve)
    _add_board_arguments(solve)
    solve.add_argument("--swaps", type=_swaps, required=True, metavar="N", help="at most so many")
    solve.add_argument("--goal", choices=GOALS, default="combos", help="combos by default")
    solve.add_argument("--effort", choices=EFFORTS, default="normal", help="normal by default")

    balance = add_command(battle, "balance", "play whole runs with bots", _balance)
    balance.add_argument(
        "--runs", type=whole_number(1, 100_000), default=200, metavar="N", help="for each bot"
    )
    balance.add_argument(
        "--swaps",
        type=lambda text: [_swaps(length) for length in text.split(",")],
        default=[1, 2, 3, 5, 12, 20],
        metavar="1,2,3",
        help="the longest drag of each bot",
    )
    balance.add_argument("--mode", choices=MODES, default="run", help="run by default")
    balance.add_argument(
        "--jobs", type=whole_number(1, 61), metavar="N", help="processes; one a core by default"
    )


def _add_board_arguments(parser: Parser) -> None:
    add_position_arguments(parser, "36 letters of ETVDL, row by row, or a Dawnglare link")
    parser.add_argument(
        "--enemy", choices=_DEFENSES, type=str.lower, help="apply its weakness and resistance"
    )


def _new(args: argparse.Namespace) -> None:
    seed = daily_seed(_day(args)) if args.seed is None else clean_seed(args.seed)
    board = opening_board(seed)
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
        board, path = _board_and_path(text.strip(), common_path)
        total = no_refill_score(board, path, defense)
        return Result(asdict(total), lambda: _describe(board, path, total))

    answer_positions(args, answer)


def _board_and_path(text: str, common_path: Path) -> tuple[Board, Path]:
    """A path may follow a board on its line. Int32Array in JSON, or before a link, are no path."""
    split = _PATH_START.search(text, text.rfind("=") + 1)
    if not split or "\n" in text or text.startswith("{"):
        return parse_board(text), common_path
    return parse_board(text[: split.start()]), parse_drag(text[split.start() :]).path


def _solve(args: argparse.Namespace) -> None:
    defense = _DEFENSES.get(args.enemy, Defense())

    def answer(text: str) -> Result:
        board = parse_board(text)
        # Imported this late so that a mistyped board is refused without loading Numba.
        from orbcade.games.battle.search.solver import solve

        path = solve(board, args.swaps, args.goal, defense, args.effort)
        total = no_refill_score(board, path, defense)
        return Result(
            {"path": path, **asdict(total)},
            lambda: f"{_directions(path)}\n\n{_describe(board, path, total)}",
        )

    answer_positions(args, answer)


def _balance(args: argparse.Namespace) -> None:
    from orbcade.games.battle.search.balance import play_runs, summary

    runs = play_runs(args.mode, args.swaps, args.runs, args.jobs)
    results = list(with_progress(runs, "Playing", len(args.swaps) * args.runs))
    if not args.json:
        print("Swaps    Won   Moves  HP left  Stages (10% to 90%)")
    for bot, swaps in enumerate(args.swaps):
        row = summary(args.mode, swaps, results[bot * args.runs : (bot + 1) * args.runs])
        show(Result(row, _BALANCE_ROW.format_map(row).__str__), as_json=args.json)


def _directions(path: Path) -> str:
    row, column = divmod(path[0], COLS)
    ways = [_WAYS[there - here] for here, there in pairwise(path)]
    legs = ", ".join(f"{way} {len(list(steps))}" for way, steps in groupby(ways))
    return f"Path: {format_path(path)}\nFrom row {row + 1}, column {column + 1}: {legs or 'stay'}."


def _describe(board: Board, path: Path, total: Score) -> str:
    after = dragged(board, path)
    waves = [
        f"Wave {number}: "
        + ", ".join(f"{_ORB_NAMES[combo.orb]} {len(combo.cells)}" for combo in wave.combos)
        for number, wave in enumerate(cascade(after), 1)
    ]
    totals = f"Combos: {total.combos}. Damage: {total.damage}. Healing: {total.heal}."
    return "\n".join([format_board(after), "", *waves, totals])
