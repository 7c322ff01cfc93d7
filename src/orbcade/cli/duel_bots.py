"""`orbcade duel move` and `orbcade duel arena`."""

import argparse
import os
import re
from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import Any

from orbcade.cli.arguments import Commands, UsageError, add_command, whole_number
from orbcade.cli.lab import split_position
from orbcade.cli.output import Result, show, with_progress
from orbcade.cli.positions import add_position_arguments, answer_positions
from orbcade.core.errors import quoted
from orbcade.core.rng import clean_seed
from orbcade.games.chains.best_move import STYLES, best_move
from orbcade.games.chains.field import Field, Pair, Placement, place, resolve
from orbcade.games.chains.notation import describe_placement, draw_field, parse_field, parse_pairs
from orbcade.games.duel.settings import DIFFICULTIES
from orbcade.games.lab.links import is_link, read_study

_DEFAULT_ENTRANTS = ("easy-1", "easy-8", "medium-8", "hard-8", "greedy")
_ROW_THEN_PAIRS = re.compile(r"(?:\s*-|(?:\s*\S){6})\s+(\S{2}.*)")
_COLUMNS = "{:10} {:>6} {:>6} {:>7} {:>6} {:>11} {:>13} {:>13}"


def register(group: Commands) -> None:
    move = add_command(group, "move", "ask the best bot where a pair should go", _move)
    add_position_arguments(move, "rows from the top, or a link; a batch line is FIELD PAIRS")
    move.add_argument("--pairs", metavar="PB,GY", help="the pair to place, then any after it")
    move.add_argument("--style", choices=STYLES, default="build", help="(default: build)")
    move.add_argument(
        "--waiting",
        type=whole_number(0, 999),
        default=0,
        metavar="N",
        help="garbage that falls after this pair",
    )
    move.add_argument("--rival", metavar="FIELD", help="the other field, for --style fight")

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
        "--ladder", action="store_true", help="all 24 levels, each against its neighbors"
    )
    arena.add_argument("--same-hand", action="store_true", help="give all the first bot's pace")
    arena.add_argument("--speed", choices=DIFFICULTIES, help="(default: the harder bot's)")
    arena.add_argument("--seed", default="arena", metavar="TEXT")
    arena.add_argument(
        "--jobs",
        type=whole_number(1, 256),
        default=os.cpu_count() or 1,
        metavar="N",
        help="processes (default: one a core)",
    )


def _move(args: argparse.Namespace) -> None:
    if args.rival is not None and args.style != "fight":
        raise UsageError("rival_unread", "Only --style fight reads the field of --rival.")
    rival = None if args.rival is None else parse_field(args.rival)
    usual_pairs = parse_pairs(args.pairs or "")

    def answer(text: str) -> Result:
        field, pairs = _field_and_pairs(text, usual_pairs)
        placement = best_move(field, pairs, args.style, waiting=args.waiting, rival=rival).run()
        return Result(describe_placement(placement), lambda: _describe(field, pairs[0], placement))

    answer_positions(args, answer)


def _field_and_pairs(text: str, usual_pairs: tuple[Pair, ...]) -> tuple[Field, tuple[Pair, ...]]:
    """Pairs may follow a field. They begin at the first word that comes after a whole row."""
    text = text.strip()
    if is_link(text):
        link, typed_pairs, _ = split_position(text)
        study = read_study(link)
        pairs = parse_pairs(typed_pairs or "") or usual_pairs or study.pairs[study.at :]
        return study.fields()[study.at], pairs
    last_row = max(text.rfind("/"), text.rfind("\n")) + 1
    found = _ROW_THEN_PAIRS.fullmatch(text, last_row)
    if not found:
        return parse_field(text), usual_pairs
    return parse_field(text[: found.start(1)]), parse_pairs(found[1])


def _describe(field: Field, pair: Pair, placement: Placement) -> str:
    placed = place(field, pair, placement)
    chain = resolve(placed)
    advice = "Put {pair} in column {column}, partner {partner}.".format(
        pair=pair, **describe_placement(placement)
    )
    if chain.steps:
        advice += f" It fires a chain of {len(chain.steps)}, for {chain.garbage} garbage."
    return f"{draw_field(placed)}\n{advice}"


def _arena(args: argparse.Namespace) -> None:
    # Only this command pays for importing NumPy and multiprocessing.
    from orbcade.games.duel.bots import arena, ratings

    if args.ladder and args.bots:
        raise UsageError("ladder_and_bots", "--ladder picks its own bots, so name none.")
    names = [] if args.ladder else _checked(args.bots or _DEFAULT_ENTRANTS, arena.ENTRANTS)
    pairings = list(combinations(names, 2)) or arena.ladder_pairings()
    names = list(dict.fromkeys(name for pairing in pairings for name in pairing))
    pace = arena.ENTRANTS[names[0]].pace if args.same_hand else None
    seed = clean_seed(args.seed)
    schedule = [
        arena_round
        for pairing in pairings
        for arena_round in arena.rounds_between(*pairing, args.games, seed, args.speed, pace)
    ]
    rounds = list(with_progress(arena.play_all(schedule, args.jobs), "Rounds", len(schedule)))
    if not args.json:
        print(
            _COLUMNS.format(
                "Bot", "Rating", "95%", "Rounds", "Won", "Best chain", "Garbage/min", "Pairs/min"
            )
        )
    for name, rating in ratings.ratings_of(names, rounds).items():
        row = {"bot": name, "rating": round(rating.elo), "error": round(rating.error)}
        _show_row(row | arena.stats_of(name, rounds)._asdict(), as_json=args.json)


def _checked(typed: Sequence[str], known: Mapping[str, object]) -> list[str]:
    names = list(dict.fromkeys(name.lower() for name in typed))
    for name in names:
        if name not in known:
            raise UsageError(
                "unknown_bot",
                "There is no bot {name}: pick from easy-1 to hard-8, greedy and popper.",
                name=quoted(name),
            )
    if len(names) < 2:
        raise UsageError("too_few_bots", "An arena needs at least two different bots.")
    return names


def _show_row(row: Mapping[str, Any], *, as_json: bool) -> None:
    line = _COLUMNS.format(
        row["bot"],
        row["rating"],
        f"+-{row['error']}",
        row["rounds"],
        f"{row['win_rate']:.0%}",
        row["mean_best_chain"],
        row["garbage_a_minute"],
        row["pairs_a_minute"],
    )
    show(Result(row, line.__str__), as_json=as_json)
