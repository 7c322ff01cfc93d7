"""A chain's steps, as the page receives them."""

from collections.abc import Sequence
from typing import TypedDict

from orbcade.games.chains.field import Cell, Chain, Field


class GroupView(TypedDict):
    color: str
    cells: Sequence[Cell]


class StepView(TypedDict):
    groups: list[GroupView]
    cleared: Sequence[Cell]
    garbage: int
    field: Field
    """Once the rest has fallen."""


def step_views(chain: Chain) -> list[StepView]:
    return [
        {
            "groups": [{"color": color, "cells": cells} for color, cells in step.groups],
            "cleared": step.cleared,
            "garbage": step.garbage,
            "field": step.field,
        }
        for step in chain.steps
    ]
