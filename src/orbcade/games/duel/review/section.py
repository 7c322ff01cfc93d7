"""The job that reviews one section of a record: a round, or a part of a long one."""

from collections import Counter
from collections.abc import Sequence
from math import fsum

from orbcade.core.review import Section
from orbcade.games.chains.field import landing_cells
from orbcade.games.chains.search.power import power
from orbcade.games.chains.view_types import rule_set_view, step_views
from orbcade.games.duel.match import Match
from orbcade.games.duel.review.judging import LEAST_COSTS, Consequence, Judgement, held_chain, judge
from orbcade.games.duel.review.moments import History, Turn
from orbcade.games.duel.review.practice import puzzle_of, retry_options
from orbcade.games.duel.review.reasons import reason_for
from orbcade.games.duel.review.view_types import (
    MistakeView,
    OptionView,
    PointView,
    SeatReviewView,
    SectionReview,
)

COSTLIEST = 3
_ACCURACY_A_POINT = 0.92
"""Multiplies a placement's accuracy for each point that it cost."""


def judged_seats(section: Section[Match]) -> Sequence[int]:
    return section.seats or range(len(section.state.sides))


def accuracy_of(costs: Sequence[int]) -> float:
    """From 0 to 100, for one placement or more."""
    return 100 * fsum(power(_ACCURACY_A_POINT, cost) for cost in costs) / len(costs)


def review(section: Section[Match]) -> SectionReview:
    history, first = History(section), section.state
    graph = [[_point(turn, history) for turn in turns] for turns in history.turns]
    began_at = min(side.appeared_at for side in first.sides)
    verdict = history.end.verdict
    is_from_start = all(side.appeared_at == side.round_at for side in first.sides)
    return {
        "round": first.round,
        "level": first.level,
        "rules": rule_set_view(first.rules.rule_set),
        "round_at": first.sides[0].round_at,
        "began_at": began_at,
        "ended_at": max(
            [
                began_at,
                verdict.at if verdict else 0,
                *(point["settled_at"] for line in graph for point in line),
            ]
        ),
        "is_from_start": is_from_start,
        "graph": graph,
        "seats": [_seat_review(history, seat) for seat in judged_seats(section) if graph[seat]],
    }


def _point(turn: Turn, history: History) -> PointView:
    side, lock, settle = turn
    return {
        "appeared_at": side.appeared_at,
        "at": lock["at"],
        "held": held_chain(side.field, history.rules.rule_set),
        "fired": len(lock["steps"]),
        "sent": settle["sent"] if settle else 0,
        "dropped": settle["dropped"] if settle else 0,
        "settled_at": (settle or lock)["at"],
    }


def _seat_review(history: History, seat: int) -> SeatReviewView:
    judgements = [judge(moment) for moment in history.moments(seat)]
    counts = Counter(each.verdict for each in judgements)
    flagged = [place for place, each in enumerate(judgements) if each.verdict != "good"]
    costly = [place for place, each in enumerate(judgements) if each.cost]
    costliest = sorted(costly, key=lambda place: -judgements[place].cost)[:COSTLIEST]
    return {
        "seat": seat,
        "accuracy": round(accuracy_of([each.cost for each in judgements])),
        "counts": {grade: counts[grade] for grade in reversed(LEAST_COSTS)},
        "flags": [
            {"at": judgements[place].moment.locked_at, "verdict": judgements[place].verdict}
            for place in flagged
        ],
        "costliest": [
            _mistake(history, history.turns[seat][place], judgements[place]) for place in costliest
        ],
    }


def _mistake(history: History, turn: Turn, judgement: Judgement) -> MistakeView:
    moment, reason = judgement.moment, reason_for(judgement)
    position = moment.position

    def option(after: Consequence) -> OptionView:
        return {
            "cells": landing_cells(position.field, after.placement),
            "landed": after.landed,
            "steps": step_views(after.chain),
            "held": after.held,
        }

    return {
        "appeared_at": moment.appeared_at,
        "at": moment.locked_at,
        "verdict": judgement.verdict,
        "cost": judgement.cost,
        "reason": {
            "kind": reason.kind,
            "had": reason.had,
            "could": reason.could,
            "garbage": reason.garbage,
        },
        "field": position.field,
        "pairs": position.pairs,
        "threat": position.waiting + position.coming,
        "played": option(judgement.played),
        "best": option(judgement.best),
        "retry": retry_options(history, turn.side, position),
        "puzzle": None if judgement.verdict == "good" else puzzle_of(judgement),
    }
