"""`orbcade sort`, and its command `new`."""

import argparse
import textwrap

from orbcade.cli import sort_solver
from orbcade.cli.arguments import Commands, UsageError, add_command, add_group, whole_number
from orbcade.cli.output import Result, show, with_progress
from orbcade.core.rng import fresh_seed
from orbcade.games.sort.journey.chapters import LAST_LEVEL, stop_at, trail_level
from orbcade.games.sort.levels import DEPTHS, Level
from orbcade.games.sort.notation import counted_from_one, draw_tubes, format_level, format_step
from orbcade.games.sort.preparing import free_level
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
    sort_solver.register(group)


def _new(args: argparse.Namespace) -> None:
    if args.trail and (given := [name for name in _SET_BY_TRAIL if getattr(args, name)]):
        raise UsageError(
            "trail_with_kind",
            "--trail sets the kind of level, so it takes no --{flag}.",
            flag=given[0],
        )
    if args.trail and args.trail + args.count - 1 > LAST_LEVEL:
        raise UsageError("past_the_trail", "The journey ends at level {last}.", last=LAST_LEVEL)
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
