"""`orbcade duel review`"""

import argparse
from collections.abc import Iterator
from itertools import groupby
from typing import TYPE_CHECKING

from orbcade.cli.arguments import Commands, add_command, whole_number
from orbcade.cli.output import Result, show
from orbcade.cli.positions import read_file
from orbcade.core.record import MAX_RECORD_BYTES, Record
from orbcade.games.chains.field import Placement, place
from orbcade.games.chains.notation import describe_placement, draw_field, format_field

if TYPE_CHECKING:
    from orbcade.games.duel.review.record import ReviewedPlacement, SeatReview

_GRAPH_WIDTH = 60
_STEP_MARKS = ".123456789ABCDEFGHIJ"
_FIELD_WIDTH = 20


def register(group: Commands) -> None:
    parser = add_command(group, "review", "judge each placement in a record", _review)
    parser.add_argument("file", metavar="FILE")
    parser.add_argument(
        "--seat", type=whole_number(0, 1), metavar="N", help="0 or 1 (default: each person's)"
    )


def _review(args: argparse.Namespace) -> None:
    record = Record.from_json(read_file(args.file, MAX_RECORD_BYTES))
    # The search loads Numba, which the other commands should not wait for.
    from orbcade.games.duel.review.record import review_record

    for review in review_record(record, None if args.seat is None else [args.seat]):
        show(_result(review), as_json=args.json)


def _result(review: "SeatReview") -> Result:
    data = {
        "seat": review.seat,
        "rules": review.rules.name,
        "accuracy": review.accuracy,
        "placements": [_placement_data(placement) for placement in review.placements],
        "costliest": [review.placements.index(placement) for placement in review.costliest],
    }
    return Result(data, lambda: "\n".join(_lines(review)))


def _placement_data(placement: "ReviewedPlacement") -> dict[str, object]:
    return placement._asdict() | {
        "field": format_field(placement.field),
        "played": describe_placement(placement.played),
        "best": describe_placement(placement.best),
        "reason": placement.reason and placement.reason.kind,
        "explanation": placement.reason and str(placement.reason),
    }


def _lines(review: "SeatReview") -> Iterator[str]:
    if review.accuracy is None:
        yield f"Seat {review.seat} placed no pair."
        return
    yield f"Seat {review.seat}: accuracy {review.accuracy:.0f}%. Pairs: {len(review.placements)}."
    verdicts = [placement.verdict for placement in review.placements]
    counts = (verdicts.count(verdict) for verdict in ("inaccuracy", "mistake", "blunder"))
    yield "Inaccuracies: {}. Mistakes: {}. Blunders: {}.".format(*counts)
    for number, in_round in groupby(review.placements, lambda placement: placement.round):
        placements = list(in_round)
        yield f"\nRound {number}. Garbage sent: {sum(each.sent for each in placements):,}."
        for first in range(0, len(placements), _GRAPH_WIDTH):
            yield from _graph(placements[first : first + _GRAPH_WIDTH])
    for placement in review.costliest:
        yield from _comparison(review, placement)
    yield ""


def _graph(placements: "list[ReviewedPlacement]") -> Iterator[str]:
    """A character for each pair."""
    yield "  Chain held   " + "".join(_STEP_MARKS[each.held] for each in placements)
    yield "  Chain fired  " + "".join(_STEP_MARKS[each.fired] for each in placements)
    marks = ("." if each.verdict == "good" else each.verdict[0] for each in placements)
    yield "  Verdict      " + "".join(marks)


def _comparison(review: "SeatReview", placement: "ReviewedPlacement") -> Iterator[str]:
    minutes, seconds = divmod(placement.at // 1000, 60)
    pair, rules = placement.pairs[0], review.rules
    yield (
        f"\nRound {placement.round} at {minutes}:{seconds:02}, pair {pair}: "
        f"{placement.verdict}, -{placement.cost}. {placement.reason}"
    )

    def panel(label: str, where: Placement) -> list[str]:
        heading = "{}: {column} {partner}".format(label, **describe_placement(where))
        return [heading, *draw_field(place(placement.field, pair, where, rules), rules).split("\n")]

    rows = zip(panel("Played", placement.played), panel("Better", placement.best), strict=True)
    yield from (f"{left:{_FIELD_WIDTH}}{right}".rstrip() for left, right in rows)
