"""The arguments of `orbcade duel arena`."""

import argparse
import os
from pathlib import Path

from orbcade.cli.arguments import Commands, add_command, whole_number
from orbcade.games.chains.rule_sets import RULE_SETS, STANDARD
from orbcade.games.duel.settings import DIFFICULTIES

_AN_HOUR_MS = 3_600_000


def register(group: Commands) -> None:
    arena = add_command(group, "arena", "play bots against each other, and rate them", _arena)
    arena.add_argument(
        "bots", nargs="*", metavar="BOT", help="easy-1 to hard-8, greedy or popper; all meet all"
    )
    arena.add_argument(
        "--games",
        type=whole_number(1, 10_000),
        default=20,
        metavar="N",
        help="rounds for each pairing (default: 20)",
    )
    arena.add_argument(
        "--ladder",
        action="store_true",
        help="all 24 levels, each against its neighbors, or against your --bot",
    )
    arena.add_argument("--same-hand", action="store_true", help="give all the first bot's pace")
    arena.add_argument(
        "--rules", choices=RULE_SETS, default=STANDARD.name, help="(default: standard)"
    )
    arena.add_argument(
        "--speed",
        choices=DIFFICULTIES,
        help="(default: the harder bot's, or under tsu that rule set's)",
    )
    arena.add_argument("--seed", default="arena", metavar="TEXT")
    arena.add_argument(
        "--jobs",
        type=whole_number(1, 256),
        default=os.cpu_count() or 1,
        metavar="N",
        help="processes (default: one a core)",
    )
    arena.add_argument(
        "--replays", type=Path, metavar="DIR", help="save each round there, to open at /replay"
    )

    outside = arena.add_argument_group("your own bots (see docs/outside-bots.md)")
    outside.add_argument(
        "--bot",
        action="append",
        default=[],
        metavar="COMMAND",
        help="a program that speaks JSON lines; repeat it for several",
    )
    outside.add_argument(
        "--pace", default="hard-8", metavar="BOT", help="whose key presses (default: hard-8)"
    )
    for flag, default, what in (("--start-ms", 10_000, "a start"), ("--move-ms", 2000, "a move")):
        outside.add_argument(
            flag,
            type=whole_number(1, _AN_HOUR_MS),
            default=default,
            metavar="N",
            help=f"the time limit for {what} (default: {default})",
        )


def _arena(args: argparse.Namespace) -> None:
    # Only this command pays for importing NumPy and multiprocessing.
    from orbcade.cli.arena import command

    command.run(args)
