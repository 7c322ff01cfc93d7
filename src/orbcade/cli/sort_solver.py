"""`orbcade sort solve` and `orbcade sort read`."""

import argparse
import sys
from contextlib import AbstractContextManager, nullcontext
from dataclasses import asdict

from orbcade.api.levels import solve_reading
from orbcade.cli.arguments import Commands, UsageError, add_command, whole_number
from orbcade.cli.output import Result, show, with_notes
from orbcade.cli.positions import add_position_arguments, answer_positions
from orbcade.core.errors import NotationError
from orbcade.games.sort.notation import draw_tubes, format_level
from orbcade.games.sort.notes import note
from orbcade.games.sort.pasting import read_text_or_link
from orbcade.games.sort.reading import Hints, Reading, read_level
from orbcade.games.sort.reading.names import hex_of, word_for
from orbcade.games.sort.rules import HIDDEN, MAX_CAPACITY, MAX_TUBES, MIN_CAPACITY
from orbcade.games.sort.screenshot.reader import Screenshot, read_screenshot
from orbcade.games.sort.view_types import SolverAnswer

_IMAGE_HELP = "a screenshot of a ball-sort or water-sort app: PNG, JPEG or WebP"


def register(group: Commands) -> None:
    solve = add_command(group, "solve", "find a shortest solution, or prove there is none", _solve)
    add_position_arguments(solve, "a level, such as ABAB/BABA/-/-, or its link", image=_IMAGE_HELP)
    solve.add_argument(
        "--pour",
        action=argparse.BooleanOptionalAction,
        help="a move pours a whole run; by default, only for a picture or a link of liquid",
    )
    solve.add_argument(
        "--top-first", action="store_true", help="each tube is written from its top down"
    )
    solve.add_argument("--columns", action="store_true", help="the tubes are upright columns")
    solve.add_argument(
        "--spare", type=whole_number(0, MAX_TUBES), default=0, metavar="N", help="add N empty tubes"
    )
    solve.add_argument(
        "--capacity",
        type=whole_number(MIN_CAPACITY, MAX_CAPACITY),
        metavar="N",
        help="a tube holds N balls; by default, as the counts imply",
    )
    read = add_command(group, "read", "read a level from a screenshot", _read)
    read.add_argument("--image", required=True, metavar="F", help=_IMAGE_HELP)


def _screenshot(path: str) -> Screenshot:
    # The other commands should not wait for Pillow to load.
    from orbcade.cli.pictures import open_picture

    return read_screenshot(open_picture(path))


def _as_reading(shot: Screenshot) -> Reading:
    names = {letter: f"{word_for(rgb)} {hex_of(rgb)}" for letter, rgb in shot.colors.items()}
    notes = [note(code) for code in shot.doubts]
    return Reading(shot.tubes, names, shot.capacity, notes, shot.is_water)


def _read(args: argparse.Namespace) -> None:
    reading = _as_reading(shot := _screenshot(args.image))
    data = {
        "level": format_level(shot.tubes),
        "capacity": shot.capacity,
        "kind": "water" if shot.is_water else "ball",
        "sure": not shot.doubts,
        "colors": {letter: hex_of(color) for letter, color in shot.colors.items()},
    }
    result = Result(data, lambda: f"{data['level']}\n\n{_drawing(reading)}")
    show(with_notes(result, [each["message"] for each in reading.notes]), as_json=args.json)


def _solve(args: argparse.Namespace) -> None:
    hints = Hints(args.top_first, args.columns, args.capacity, args.spare)
    if args.image is None:
        answer_positions(
            args, lambda text: _answer(read_text_or_link(text, hints, read_level), args.pour)
        )
        return
    if args.top_first or args.columns:
        raise UsageError("text_flags", "--top-first and --columns are for text, not --image.")
    seen = _as_reading(shot := _screenshot(args.image))
    level = format_level(shot.tubes)
    try:
        checked = read_level(level, hints._replace(capacity=args.capacity or shot.capacity))
    except NotationError as error:
        raise UsageError(
            "misread_picture",
            "The picture reads as {level}; correct that, and solve it as text. {cause}",
            level=level,
            cause=error,
        ) from None
    notes = [*seen.notes, *checked.notes, *[note("water")] * (shot.is_water and args.pour is None)]
    reading = seen._replace(tubes=checked.tubes, capacity=checked.capacity, notes=notes)
    show(_answer(reading, args.pour), as_json=args.json)


def _answer(reading: Reading, pour: bool | None) -> Result:
    with _spinner("Solving"):
        solution, found = solve_reading(reading, pour)
    data = {**asdict(solution), "moves": found["moves"]}
    result = Result(data, lambda: _describe(reading, found, "pour" if solution.pour else "move"))
    return with_notes(result, solution.notes)


def _spinner(label: str) -> AbstractContextManager[object]:
    if not sys.stderr.isatty():
        return nullcontext()
    from rich.console import Console

    return Console(stderr=True).status(label)


def _drawing(reading: Reading) -> str:
    tubes, names, capacity, *_ = reading
    if all(len(name) == 1 and name.isascii() for name in names.values()):
        return draw_tubes(tubes, capacity, names)
    legend = ", ".join(f"{letter} = {name}" for letter, name in sorted(names.items()))
    return f"{draw_tubes(tubes, capacity)}\n{legend}"


def _describe(reading: Reading, found: SolverAnswer, unit: str) -> str:
    lines = [_drawing(reading), "", _headline(found, unit)]
    for number, (source, target) in enumerate(found["moves"], 1):
        name = reading.names.get(found["positions"][number - 1][source - 1][-1], "the unseen color")
        lines.append(f"{number:3}. {source:2} -> {target:<2}  {name}")
    if tube := found["uncovers"]:
        spelled = {ord(letter): name for letter, name in reading.names.items()}
        is_short = all(len(name) == 1 for name in spelled.values())
        then = format_level(found["positions"][-1]).translate(spelled if is_short else {})
        again = "solve again with --pour" if unit == "pour" else "solve again"
        lines.append(f"Write what shows in tube {tube} for its top ?, and {again}: {then}")
    return "\n".join(lines)


def _headline(found: SolverAnswer, unit: str) -> str:
    count = len(found["moves"])
    length = f"{count} {unit}{'s' * (count > 1)}"
    if found["solvable"] is False:
        more = {True: " One more tube would do.", False: " One more tube would not do.", None: ""}
        return f"Unsolvable: no sequence of moves sorts this level.{more[found['one_more_tube']]}"
    if found["uncovers"]:
        risk = f"about {found['risk']}% risk" if found["risk"] else "no risk found"
        return f"Uncover a ball in {length}, with {risk}:" if count else "A hidden ball is on top."
    if HIDDEN in "".join(found["positions"][0]):
        return "No hidden ball can be reached from here. Start again with what you have seen."
    if found["solvable"] is None:
        return "The search ran out of budget, and could not decide whether there is a solution."
    if count == 0:
        return "Already solved."
    if found["optimal"]:
        return f"A shortest solution has {length}:"
    return f"The search ran out of budget. This solution has {length}, and is not proven shortest:"
