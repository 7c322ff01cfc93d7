"""Solving puzzles by trying every sequence of placements."""

from collections.abc import Iterator, Sequence
from math import prod
from typing import NamedTuple

from orbcade.core.jobs import Job
from orbcade.games.chains.bot_config import open_placements
from orbcade.games.chains.field import (
    EMPTY,
    PLACEMENTS,
    RIGHT,
    UP,
    Field,
    Pair,
    Placement,
    place,
    resolve,
)
from orbcade.games.lab.goals import Goal

BUDGET = 500_000_000
"""Placements tried. It covers every puzzle of six pairs."""

PLAIN_PAIRS = 2
"""The plain rules are quick enough for this many, so small puzzles never wait for the compiler."""

_SURVEY = "orbcade.games.lab.search.sequences:survey"


class Census(NamedTuple):
    solutions: int
    first: tuple[Placement, ...]
    nodes: int


class Solution(NamedTuple):
    solvable: bool | None
    """None when the budget ran out."""
    placements: tuple[Placement, ...] = ()


def solve(field: Field, pairs: Sequence[Pair], goal: Goal, budget: int = BUDGET) -> Solution:
    """A solution that uses the fewest pairs."""
    search = survey if len(pairs) <= PLAIN_PAIRS else _compiled_survey
    for used in range(1, len(pairs) + 1):
        census = search(field, pairs[:used], goal, 1, budget)
        if census.solutions:
            return Solution(True, census.first)
        budget -= census.nodes
        if budget < 0:
            return Solution(None)
    return Solution(False)


def survey(
    field: Field, pairs: Sequence[Pair], goal: Goal, enough: int, budget: int = BUDGET
) -> Census:
    """Count the sequences whose last pair meets the goal, stopping at `enough`."""
    if len(pairs) <= PLAIN_PAIRS:
        return plain_survey(field, pairs, goal, enough)
    return _compiled_survey(field, pairs, goal, enough, budget)


def plain_survey(field: Field, pairs: Sequence[Pair], goal: Goal, enough: int) -> Census:
    """The reference that the kernel is held to."""
    solutions: list[tuple[Placement, ...]] = []
    for solution in _solutions(field, pairs, goal):
        solutions.append(solution)
        if len(solutions) == enough:
            break
    return Census(len(solutions), solutions[0] if solutions else (), 0)


def sequence_count(pairs: Sequence[Pair]) -> int:
    """How many sequences there are while no column is full."""
    return prod(len(_distinct(PLACEMENTS, pair)) for pair in pairs)


def warm_up() -> None:
    survey(EMPTY, ("PP",) * (PLAIN_PAIRS + 1), Goal(), 1)


def _compiled_survey(
    field: Field, pairs: Sequence[Pair], goal: Goal, enough: int, budget: int
) -> Census:
    census: Census = Job(_SURVEY, (field, pairs, goal, enough, budget)).run()
    return census


def _solutions(field: Field, pairs: Sequence[Pair], goal: Goal) -> Iterator[tuple[Placement, ...]]:
    pair, *rest = pairs
    for placement in _distinct(open_placements(field), pair):
        chain = resolve(place(field, pair, placement))
        if rest:
            yield from ((placement, *ending) for ending in _solutions(chain.field, rest, goal))
        elif goal.is_met_by(chain):
            yield (placement,)


def _distinct(placements: Sequence[Placement], pair: Pair) -> Sequence[Placement]:
    """A pair of one color looks the same turned over."""
    if pair[0] != pair[1]:
        return placements
    return [placement for placement in placements if placement.turn in (UP, RIGHT)]
