"""A chain's steps, as the page receives them."""

from collections.abc import Sequence
from typing import TypedDict

from orbcade.games.chains.field import Cell, Field


class GroupView(TypedDict):
    color: str
    cells: Sequence[Cell]


class StepView(TypedDict):
    groups: list[GroupView]
    cleared: Sequence[Cell]
    garbage: int
    field: Field
    """Once the rest has fallen."""
