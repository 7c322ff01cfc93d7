"""`orbcade battle ...`"""

import argparse
import re
from dataclasses import asdict
from datetime import UTC, date, datetime
from itertools import groupby, pairwise
from typing import cast

from orbcade.api.boards import DEFENSES, result_of, solve_position
from orbcade.cli.arguments import Commands, Parser, add_command, add_group, whole_number
from orbcade.cli.output import Result, show, with_notes, with_progress
from orbcade.cli.positions import add_position_arguments, answer_positions
from orbcade.core.daily import daily_seed, day_at, day_of_seed, parse_day
from orbcade.core.errors import NotationError, OrbcadeError, SettingsError, quoted
from orbcade.core.rng import clean_seed
from orbcade.games.battle.board import Path, cascade, dragged, opening_board
from orbcade.games.battle.constants import EFFORTS, GOALS, MAX_SWAPS, MODES, Defense
from orbcade.games.battle.letters import Position
from orbcade.games.battle.notation import format_board, format_path, parse_drag
from orbcade.games.battle.positions import read_position
from orbcade.games.battle.score import no_refill_score
from orbcade.games.battle.sizes import SIZE_BY_CELLS, SIZES, Size, size_of

_UP_OR_DOWN = {-1: "up", 0: "", 1: "down"}
_LEFT_OR_RIGHT = {-1: "left", 0: "", 1: "right"}
_BALANCE_ROW = (
    "{swaps:5} {win_rate:6.1%} {mean_moves:7.1f} {mean_hp:8.0f} {mean_stages:7.1f}"
    " ({stages_p10} to {stages_p90})"
)
_swaps = whole_number(1, MAX_SWAPS)
_PATH_START = re.compile(r"[\s,;]\[?-?[0-9]")
_BEFORE_ANY_PATH = re.compile(r".*[=:]((?<=route=)[0-9]+,[0-9]*)?", re.IGNORECASE)
_LETTER = re.compile(r"[^\W\d_]")
_LINK_PATH = "link"


def register(commands: Commands) -> None:
    battle = add_group(commands, "battle", "Orb Battle: deal, resolve and solve boards")

    new = add_command(battle, "new", "deal an opening board (today's by default)", _new)
    source = new.add_mutually_exclusive_group()
    source.add_argument("--seed", metavar="TEXT", help="the board of this seed")
    source.add_argument("--date", metavar="YYYY-MM-DD", help="the daily of this date in Korea")
    source.add_argument("--at", metavar="ISO-INSTANT", help="the daily at this instant")

    resolve = add_command(battle, "resolve", "pop a board's combos, with no refills", _resolve)
    _add_board_arguments(resolve)
    resolve.add_argument(
        "--path", metavar="0,1,7", help="drag along these cells first; 'link' for the link's own"
    )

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
    add_position_arguments(
        parser, "a letter for each orb, row by row, or a Dawnglare or theory-maker link"
    )
    parser.add_argument(
        "--enemy", choices=DEFENSES, type=str.lower, help="apply its weakness and resistance"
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
    defense = DEFENSES.get(args.enemy, Defense())
    if args.batch and args.path not in (None, _LINK_PATH):
        _check_fits_some_size(args.path)

    def answer(text: str) -> Result:
        board_text, path_text = _split_off_path(text.strip())
        position = read_position(board_text)
        path = _path_on(position, path_text or args.path)
        notes = []
        if position.path and args.path is None and not path_text:
            notes.append("The link's path was not played; add --path link to play it.")
        found = result_of(position, path, defense, notes)
        totals = {"combos": found.combos, "damage": found.damage, "heal": found.heal}
        data = {**totals, **asdict(found), "path": position.path}
        return with_notes(Result(data, lambda: _describe(position, path, defense)), found.notes)

    answer_positions(args, answer)


def _check_fits_some_size(path: str) -> None:
    """A path that no board allows is refused once, and not on every line of a batch."""
    faults = []
    for size in reversed(SIZES.values()):
        try:
            parse_drag(path, size, diagonals=True)
        except OrbcadeError as fault:
            faults.append(fault)
        else:
            return
    # The size on which it gets furthest is the likeliest to be meant.
    raise max(faults, key=lambda fault: cast(int, fault.details.get("place", 0)))


def _split_off_path(text: str) -> tuple[str, str]:
    """A path may follow a board on its line. Numbers in JSON, a title or a link are no path."""
    before = _BEFORE_ANY_PATH.match(text)
    # A number with a board's worth of letters after it is part of a title.
    last_letters = [letter.start() for letter in _LETTER.finditer(text)][-min(SIZE_BY_CELLS) :]
    split = _PATH_START.search(text, max([before.end() if before else 0, *last_letters[:1]]))
    if not split or "\n" in text or text.startswith("{"):
        return text, ""
    return text[: split.start()], text[split.start() :]


def _path_on(position: Position, text: str | None) -> Path:
    if text is None:
        return ()
    if text != _LINK_PATH:
        return parse_drag(text, size_of(position.board), diagonals=True).path
    if position.path is None:
        raise NotationError(
            "battle_no_link_path",
            "--path link needs a link with a path. {doubts}",
            doubts=" ".join(map(str, position.notes)) or "This position has none.",
        )
    return position.path


def _solve(args: argparse.Namespace) -> None:
    defense = DEFENSES.get(args.enemy, Defense())

    def answer(text: str) -> Result:
        position = read_position(text)
        found = solve_position(position, args.swaps, args.goal, defense, args.effort)

        def describe() -> str:
            directions = _directions(found.path, size_of(position.board))
            return f"{directions}\n\n{_describe(position, found.path, defense)}"

        return with_notes(Result(asdict(found), describe), found.notes)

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


def _directions(path: Path, size: Size) -> str:
    row, column = divmod(path[0], size.width)
    offsets = (size.offset(here, there) for here, there in pairwise(path))
    ways = [_UP_OR_DOWN[down] + _LEFT_OR_RIGHT[right] for right, down in offsets]
    legs = ", ".join(f"{way} {len(list(steps))}" for way, steps in groupby(ways))
    return f"Path: {format_path(path)}\nFrom row {row + 1}, column {column + 1}: {legs or 'stay'}."


def _describe(position: Position, path: Path, defense: Defense) -> str:
    """In the letters that the board came in."""
    after, alphabet = dragged(position.board, path), position.alphabet
    waves = [
        f"Wave {number}: "
        + ", ".join(f"{alphabet.names[combo.orb]} {len(combo.cells)}" for combo in wave.combos)
        for number, wave in enumerate(cascade(after), 1)
    ]
    total = no_refill_score(position.board, path, defense)
    worth = f" Damage: {total.damage}. Healing: {total.heal}." if position.has_damage else ""
    drawn = format_board(alphabet.spell(after))
    return "\n".join([drawn, "", *waves, f"Combos: {total.combos}.{worth}"])
