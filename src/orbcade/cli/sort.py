"""`orbcade sort new` and `orbcade sort solve`."""

import argparse
import sys
import textwrap
from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext

from orbcade.cli.arguments import Commands, UsageError, add_command, add_group, whole_number
from orbcade.cli.output import Result, show, with_progress
from orbcade.cli.positions import add_position_arguments, answer_positions
from orbcade.core.rng import fresh_seed
from orbcade.games.sort.journey.chapters import LAST_LEVEL, stop_at, trail_level
from orbcade.games.sort.levels import DEPTHS, Level
from orbcade.games.sort.notation import counted_from_one, draw_tubes, format_level, format_step
from orbcade.games.sort.preparing import free_level
from orbcade.games.sort.reading import Reading, read_level
from orbcade.games.sort.rules import Step, capacity_of, carry
from orbcade.games.sort.variants.shape import CAPACITIES, COLOR_COUNTS, SPARE_COUNTS, Shape

LAST_VARIANT = 2**32 - 1
MAX_COUNT = 1_000_000
_SET_BY_TRAIL = ("colors", "difficulty", "classic", "capacity", "spare", "pour", "hidden")


def register(commands: Commands) -> None:
    group = add_group(commands, "sort", "Ball Sort: make levels and solve them")
    new = add_command(group, "new", "make levels, each with its par and a solution", _new)
    new.add_argument("--colors", type=int, choices=COLOR_COUNTS, help="6 by default")
    new.add_argument("--difficulty", type=str.lower, choices=DEPTHS, help="normal by default")
    which = new.add_mutually_exclusive_group()
    which.add_argument(
        "--trail", type=whole_number(1, LAST_LEVEL), metavar="K", help="a level of the journey"
    )
    which.add_argument(
        "--variant",
        type=whole_number(0, LAST_VARIANT),
        metavar="K",
        help="which level of this setting; any by default",
    )
    new.add_argument(
        "--count",
        type=whole_number(1, MAX_COUNT),
        default=1,
        metavar="M",
        help="make levels K to K+M-1",
    )
    new.add_argument("--classic", action="store_true", help="use the plain random scramble")
    new.add_argument("--capacity", type=int, choices=CAPACITIES, help="balls a tube; 4 by default")
    new.add_argument("--spare", type=int, choices=SPARE_COUNTS, help="empty tubes; 2 by default")
    new.add_argument("--pour", action="store_true", help="a move takes a whole run")
    new.add_argument("--hidden", action="store_true", help="a ball shows when it reaches the top")
    solve = add_command(group, "solve", "find a shortest solution, or prove there is none", _solve)
    add_position_arguments(solve, "a level, such as ABAB/BABA/-/-")
    solve.add_argument(
        "--top-first", action="store_true", help="each tube is written from its top down"
    )


def _new(args: argparse.Namespace) -> None:
    if args.trail and (given := [name for name in _SET_BY_TRAIL if getattr(args, name)]):
        raise UsageError(
            "trail_with_kind",
            "--trail sets the kind of level, so it takes no --{flag}.",
            flag=given[0],
        )
    free = Shape(args.colors or 6, args.capacity or 4, args.spare or 2, args.pour, args.hidden)
    first = args.trail or (int(fresh_seed()) if args.variant is None else args.variant)
    for number in with_progress(range(first, first + args.count), "Making levels", args.count):
        if args.trail:
            shape, level = stop_at(number).shape, trail_level(number)
        else:
            difficulty = args.difficulty or "normal"
            shape, level = free, free_level(free, difficulty, str(number), classic=args.classic)
        show(_level_result(shape, level), as_json=args.json)


def _level_result(shape: Shape, level: Level) -> Result:
    notation = format_level(level.tubes)
    solution = counted_from_one(level.solution)

    def describe() -> str:
        goal = f"three stars in {level.par}" if shape.hidden else f"par {level.par}"
        length = f"{len(solution)} {'pours' if shape.pour else 'moves'}"
        kept = textwrap.fill(
            f"Kept solution, {length}: {' '.join(map(format_step, level.solution))}",
            break_on_hyphens=False,
        )
        board = draw_tubes(level.tubes, shape.capacity)
        return f"Level {level.id}, {goal}\n{notation}\n\n{board}\n\n{kept}\n"

    data: dict[str, object] = {
        "id": level.id,
        "level": notation,
        "solution": solution,
        "par": level.par,
    }
    if shape.pour:
        data["pour"] = True
    if shape.hidden:
        data |= {"par": None, "three_stars": level.par}
    return Result(data, describe)


def _solve(args: argparse.Namespace) -> None:
    def answer(text: str) -> Result:
        reading = read_level(text, top_first=args.top_first)
        # Loading Numba takes a moment, which bad input and the other commands should not pay.
        from orbcade.games.sort.search.answers import solution_view
        from orbcade.games.sort.search.solver import solve

        with _spinner("Solving"):
            found = solve(reading.tubes)
        headline = _headline(found.solvable, found.optimal, len(found.steps))
        return Result(
            solution_view(found), lambda: _describe_solution(reading, headline, found.steps)
        )

    answer_positions(args, answer)


def _spinner(label: str) -> AbstractContextManager[object]:
    if not sys.stderr.isatty():
        return nullcontext()
    from rich.console import Console

    return Console(stderr=True).status(label)


def _headline(solvable: bool | None, optimal: bool, moves: int) -> str:
    if solvable is None:
        return "The search ran out of budget, and could not decide whether there is a solution."
    if not solvable:
        return "Unsolvable: no sequence of moves sorts this level."
    if moves == 0:
        return "Already solved."
    length = f"{moves} move{'s' * (moves > 1)}"
    if optimal:
        return f"A shortest solution has {length}:"
    return f"The search ran out of budget. This solution has {length}, and is not proven shortest:"


def _describe_solution(reading: Reading, headline: str, steps: Sequence[Step]) -> str:
    tubes, names = reading
    fits_board = all(len(name) == 1 and name.isascii() for name in names.values())
    lines = [draw_tubes(tubes, capacity_of(tubes), names if fits_board else None)]
    if not fits_board:
        lines.append(", ".join(f"{letter} = {name}" for letter, name in sorted(names.items())))
    lines += ["", headline]
    for number, (source, target) in enumerate(steps, 1):
        lines.append(f"{number:3}. {source + 1:2} -> {target + 1:<2}  {names[tubes[source][-1]]}")
        tubes = carry(tubes, (source, target))
    return "\n".join(lines)
