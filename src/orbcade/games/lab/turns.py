"""Placing one pair with no clock, and describing the result for the page."""

import re
from collections.abc import Iterable, Iterator

from orbcade.core.errors import IllegalMoveError, NotationError, quoted
from orbcade.games.chains.field import (
    FURTHER_GROUP_BONUS,
    FURTHER_STEP_BONUS,
    PLACEMENTS,
    POP_SIZE,
    Chain,
    Field,
    Pair,
    Placement,
    Step,
    is_lost,
    landing_cells,
    open_placements,
    place,
    point_factors,
    resolve,
)
from orbcade.games.chains.notation import PARTNER_NAMES
from orbcade.games.chains.rule_sets import STANDARD, RuleSet
from orbcade.games.lab.view_types import ChainView, PlacementView, ScoredStep, StepPoints, TurnView

_TURN_OF = {
    spelling: turn for turn, name in enumerate(PARTNER_NAMES) for spelling in (name, name[0])
}


def check_entry(field: Field) -> None:
    if is_lost(field):
        raise IllegalMoveError("field_lost", "Column 3 is full, so no pair can enter this field.")


def check_open(field: Field, placement: Placement, rules: RuleSet) -> None:
    check_entry(field)
    if placement not in open_placements(field, rules):
        raise IllegalMoveError("lab_walled", "A full column is in the way.")


def parse_placement(text: str) -> Placement:
    """Read `3 up`, or `3u` for short."""
    found = re.fullmatch(r"([1-6]) ?([a-z]+)", text.strip().lower())
    if found and found[2] in _TURN_OF:
        placement = Placement(int(found[1]) - 1, _TURN_OF[found[2]])
        if placement in PLACEMENTS:
            return placement
    raise NotationError(
        "lab_placement",
        "{text} is not a placement inside the field, such as '3 up' or '5 right'.",
        text=quoted(text),
    )


def format_placement(placement: Placement) -> str:
    return f"{placement.column + 1} {PARTNER_NAMES[placement.turn]}"


def played(
    field: Field, pairs: Iterable[Pair], placements: Iterable[Placement], rules: RuleSet = STANDARD
) -> Iterator[Chain]:
    """The chain that each placement sets off, which may have no steps."""
    for pair, placement in zip(pairs, placements, strict=False):
        chain = resolve(place(field, pair, placement, rules), rules)
        field = chain.field
        yield chain


def placement_view(placement: Placement) -> PlacementView:
    return {"column": placement.column, "turn": placement.turn}


def describe_turn(
    field: Field, pair: Pair, placement: Placement, chain: Chain, rules: RuleSet
) -> TurnView:
    return {
        "colors": pair,
        "placement": placement_view(placement),
        "cells": landing_cells(field, placement),
        **describe_chain(place(field, pair, placement, rules), chain, rules),
    }


def describe_chain(field: Field, chain: Chain, rules: RuleSet) -> ChainView:
    return {
        "field": field,
        "steps": [_describe_step(step, n, rules) for n, step in enumerate(chain.steps, 1)],
        "garbage": chain.garbage,
        "points": chain.points if rules.scoring else None,
        "after": chain.field,
    }


def _describe_step(step: Step, number: int, rules: RuleSet) -> ScoredStep:
    points: StepPoints | None = None
    if rules.scoring:
        of_balls, multiplier = point_factors(step.groups, number, rules.scoring.table)
        points = {"of_balls": of_balls, "multiplier": multiplier}
    return {
        "groups": [
            {"color": color, "cells": cells, "garbage": len(cells) - (POP_SIZE - 1)}
            for color, cells in step.groups
        ],
        "group_bonus": FURTHER_GROUP_BONUS * (len(step.groups) - 1),
        "step_bonus": FURTHER_STEP_BONUS if number > 1 else 0,
        "points": points,
        "garbage": step.garbage,
        "cleared": step.cleared,
        "field": step.field,
    }
