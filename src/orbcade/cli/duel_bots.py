"""`orbcade duel move`"""

import argparse
from dataclasses import replace

from orbcade.cli.arguments import Commands, UsageError, add_command, whole_number
from orbcade.cli.duel_positions import about, add_study_arguments, split_position, study_in
from orbcade.cli.output import Result
from orbcade.cli.positions import answer_positions
from orbcade.games.chains.best_move import STYLES, best_move
from orbcade.games.chains.field import Field, Pair, Placement, place, resolve
from orbcade.games.chains.notation import (
    check_height,
    describe_placement,
    draw_field,
    format_field,
    parse_pairs,
)
from orbcade.games.chains.rule_sets import RuleSet
from orbcade.games.chains.typed_fields import Note, TypedField, read_field
from orbcade.games.lab.links import PUYOP
from orbcade.games.lab.study import Study, rules_for

_BEFORE_PLACEMENTS = Note("unplaced", "The advice is for the field before the link's placements.")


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
