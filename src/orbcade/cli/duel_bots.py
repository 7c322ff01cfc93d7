"""`orbcade duel move` and `orbcade duel arena`."""

import argparse
import os
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import combinations
from typing import Any

from orbcade.cli.arguments import Commands, UsageError, add_command, whole_number
from orbcade.cli.duel_positions import about, add_study_arguments, split_position, study_in
from orbcade.cli.output import Result, show, with_progress
from orbcade.cli.positions import answer_positions
from orbcade.core.errors import quoted
from orbcade.core.rng import clean_seed
from orbcade.games.chains.best_move import STYLES, best_move
from orbcade.games.chains.field import Field, Pair, Placement, place, resolve
from orbcade.games.chains.notation import (
    check_height,
    describe_placement,
    draw_field,
    format_field,
    parse_pairs,
)
from orbcade.games.chains.rule_sets import RULE_SETS, STANDARD, RuleSet
from orbcade.games.chains.typed_fields import Note, TypedField, read_field
from orbcade.games.duel.settings import DIFFICULTIES
from orbcade.games.lab.links import PUYOP
from orbcade.games.lab.study import Study, rules_for

_DEFAULT_ENTRANTS = ("easy-1", "easy-8", "medium-8", "hard-8", "greedy")
_BEFORE_PLACEMENTS = Note("unplaced", "The advice is for the field before the link's placements.")
_COLUMNS = "{:10} {:>6} {:>6} {:>7} {:>6} {:>11} {:>13} {:>13}"


def register(group: Commands) -> None:
    move = add_command(group, "move", "ask the best bot where a pair should go", _move)
    add_study_arguments(move, "rows from the top, or a link; a batch line is FIELD PAIRS")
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


def _move(args: argparse.Namespace) -> None:
    if args.rival is not None and args.style != "fight":
        raise UsageError("rival_unread", "Only --style fight reads the field of --rival.")
    rival = None if args.rival is None else read_field(args.rival, o_is_garbage=args.o_is_garbage)
    usual_pairs = parse_pairs(args.pairs or "")

    def answer(text: str) -> Result:
        position, typed_pairs, _ = split_position(text)
        study = _at_the_next_pair(study_in(position, args))
        if rival:
            study = _with_rival(study, rival, is_free_to_pick=args.rules is None)
        field, rules = study.fields()[study.at], study.rules
        pairs = parse_pairs(typed_pairs or "") or usual_pairs or study.pairs[study.at :]
        opposite = rival.field if rival else None
        job = best_move(field, pairs, args.style, waiting=args.waiting, rival=opposite, rules=rules)
        placement = job.run()
        data = {**describe_placement(placement), "field": format_field(field)}
        return about(study, Result(data, lambda: _describe(field, pairs[0], placement, rules)))

    answer_positions(args, answer)


def _at_the_next_pair(study: Study) -> Study:
    """A puyop link's placements are a game so far. A puzzle site's are the answer."""
    if study.site == PUYOP:
        return replace(study, at=len(study.placements))
    if study.site and study.placements:
        return replace(study, notes=(*study.notes, _BEFORE_PLACEMENTS))
    return study


def _with_rival(study: Study, rival: TypedField, *, is_free_to_pick: bool) -> Study:
    """Both fields are played by the same rules, and the rival's 13th row counts too."""
    rules = rules_for(rival.field, study.rules) if is_free_to_pick else study.rules
    check_height(rival.field, rules)
    return replace(study, rules=rules, notes=tuple(dict.fromkeys(study.notes + rival.notes)))


def _describe(field: Field, pair: Pair, placement: Placement, rules: RuleSet) -> str:
    placed = place(field, pair, placement, rules)
    chain = resolve(placed, rules)
    advice = "Put {pair} in column {column}, partner {partner}.".format(
        pair=pair, **describe_placement(placement)
    )
    if chain.steps:
        advice += f" It fires a chain of {len(chain.steps)}, for {chain.garbage:,} garbage."
    return f"{draw_field(placed, rules)}\n{advice}"


def _arena(args: argparse.Namespace) -> None:
    # Only this command pays for importing NumPy and multiprocessing.
    from orbcade.games.duel.bots import arena, ratings

    if args.ladder and args.bots:
        raise UsageError("ladder_and_bots", "--ladder picks its own bots, so name none.")
    names = [] if args.ladder else _checked(args.bots or _DEFAULT_ENTRANTS, arena.ENTRANTS)
    pairings = list(combinations(names, 2)) or arena.ladder_pairings()
    names = list(dict.fromkeys(name for pairing in pairings for name in pairing))
    rules = RULE_SETS[args.rules]
    pace = arena.entrants(rules)[names[0]].pace if args.same_hand else None
    seed = clean_seed(args.seed)
    schedule = [
        arena_round
        for pairing in pairings
        for arena_round in arena.rounds_between(*pairing, args.games, seed, args.speed, pace, rules)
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
        stats = arena.stats_of(name, rounds)._asdict()
        _show_row(row | stats | {"rules": rules.name}, as_json=args.json)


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
