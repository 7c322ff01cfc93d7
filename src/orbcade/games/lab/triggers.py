"""What chain a field holds, and where to set it off."""

from collections.abc import Iterator
from itertools import combinations_with_replacement
from typing import NamedTuple

from orbcade.games.chains.field import (
    COLORS,
    HEIGHT,
    POP_SIZE,
    UP,
    Cell,
    Chain,
    Field,
    open_placements,
    resolve,
)
from orbcade.games.chains.rule_sets import STANDARD, RuleSet


class Trigger(NamedTuple):
    color: str
    cells: tuple[Cell, ...]
    """The balls to add. There are none if the field pops as it stands."""
    field: Field
    """With them added."""
    chain: Chain


def best_trigger(field: Field, rules: RuleSet = STANDARD) -> Trigger | None:
    """The longest chain that up to three balls of one color set off, with the fewest balls."""
    if (chain := resolve(field, rules)).steps:
        return Trigger("", (), field, chain)
    return max(_triggers(field, rules), key=_worth, default=None)


def _worth(trigger: Trigger) -> tuple[int, int, int]:
    return len(trigger.chain.steps), -len(trigger.cells), trigger.chain.garbage


def _triggers(field: Field, rules: RuleSet) -> Iterator[Trigger]:
    reachable = [column for column, turn in open_placements(field, rules) if turn == UP]
    for color in COLORS:
        in_field = sum(balls.count(color) for balls in field)
        for count in range(max(1, POP_SIZE - in_field), POP_SIZE):
            for columns in combinations_with_replacement(reachable, count):
                filled, cells = list(field), []
                for column in columns:
                    cells.append((column, len(filled[column])))
                    filled[column] += color
                if any(row >= HEIGHT for _, row in cells):
                    continue
                if (chain := resolve(tuple(filled), rules)).steps:
                    yield Trigger(color, tuple(cells), tuple(filled), chain)
