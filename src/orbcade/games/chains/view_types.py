"""A rule set and a chain's steps, as the page receives them."""

from collections.abc import Sequence
from typing import TypedDict

from orbcade.games.chains.field import Cell, Chain, Field
from orbcade.games.chains.rule_sets import RuleSet


class MarginView(TypedDict):
    targets: Sequence[int]
    starts_ms: int
    every_ms: int


class RuleSetView(TypedDict):
    """What the page reads of a `RuleSet`."""

    name: str
    hidden_rows: int
    margin: MarginView | None
    """Only for a rule set that scores points."""
    has_deck: bool
    has_timing: bool
    has_handicap: bool


class GroupView(TypedDict):
    color: str
    cells: Sequence[Cell]


class StepView(TypedDict):
    groups: list[GroupView]
    cleared: Sequence[Cell]
    garbage: int
    points: int
    field: Field
    """Once the rest has fallen."""


def rule_set_view(rules: RuleSet) -> RuleSetView:
    margin: MarginView | None = None
    if rules.scoring:
        targets, starts_ms, every_ms = rules.scoring.margin
        margin = {"targets": targets, "starts_ms": starts_ms, "every_ms": every_ms}
    return {
        "name": rules.name,
        "hidden_rows": rules.hidden_rows,
        "margin": margin,
        "has_deck": rules.deck is not None,
        "has_timing": rules.timing is not None,
        "has_handicap": rules.has_handicap,
    }


def step_views(chain: Chain) -> list[StepView]:
    return [
        {
            "groups": [{"color": color, "cells": cells} for color, cells in step.groups],
            "cleared": step.cleared,
            "garbage": step.garbage,
            "points": step.points,
            "field": step.field,
        }
        for step in chain.steps
    ]
