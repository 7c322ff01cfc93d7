"""Solving puzzles by trying every sequence of placements."""

from collections.abc import Iterator, Sequence
from math import prod
from typing import NamedTuple

from orbcade.games.chains.field import (
    EMPTY,
    PLACEMENTS,
    RIGHT,
    UP,
    Field,
    Pair,
    Placement,
    open_placements,
    place,
    resolve,
)
from orbcade.games.chains.rule_sets import STANDARD, RuleSet
from orbcade.games.lab import jobs
from orbcade.games.lab.goals import Goal

BUDGET = 500_000_000
"""Placements tried. It covers every puzzle of six pairs."""

PLAIN_PAIRS = 2
"""The plain rules are quick enough for this many, so small puzzles never wait for the compiler."""


class SolutionCount(NamedTuple):
    solutions: int
    first: tuple[Placement, ...]
    nodes: int


class PuzzleSolution(NamedTuple):
    solvable: bool | None
    """None when the budget ran out."""
    placements: tuple[Placement, ...] = ()


def solve(
    field: Field, pairs: Sequence[Pair], goal: Goal, budget: int = BUDGET, rules: RuleSet = STANDARD
) -> PuzzleSolution:
    """A solution that uses the fewest pairs."""
    search = count_solutions if len(pairs) <= PLAIN_PAIRS else _compiled_count
    for used in range(1, len(pairs) + 1):
        counted = search(field, pairs[:used], goal, 1, budget, rules)
        if counted.solutions:
            return PuzzleSolution(True, counted.first)
        budget -= counted.nodes
        if budget < 0:
            return PuzzleSolution(None)
    return PuzzleSolution(False)


def count_solutions(
    field: Field,
    pairs: Sequence[Pair],
    goal: Goal,
    enough: int,
    budget: int = BUDGET,
    rules: RuleSet = STANDARD,
) -> SolutionCount:
    """Count the sequences whose last pair meets the goal, stopping at `enough`."""
    if len(pairs) <= PLAIN_PAIRS:
        return plain_count_solutions(field, pairs, goal, enough, rules)
    return _compiled_count(field, pairs, goal, enough, budget, rules)


def plain_count_solutions(
    field: Field, pairs: Sequence[Pair], goal: Goal, enough: int, rules: RuleSet = STANDARD
) -> SolutionCount:
    """The reference that the kernel is held to."""
    solutions: list[tuple[Placement, ...]] = []
    for solution in _solutions(field, pairs, goal, rules):
        solutions.append(solution)
        if len(solutions) == enough:
            break
    return SolutionCount(len(solutions), solutions[0] if solutions else (), 0)


def sequence_count(pairs: Sequence[Pair]) -> int:
    """How many sequences there are while no column is full."""
    return prod(len(_distinct(PLACEMENTS, pair)) for pair in pairs)


def warm_up() -> None:
    count_solutions(EMPTY, ("PP",) * (PLAIN_PAIRS + 1), Goal(), 1)


def _compiled_count(
    field: Field, pairs: Sequence[Pair], goal: Goal, enough: int, budget: int, rules: RuleSet
) -> SolutionCount:
    return jobs.count_solutions(field, pairs, goal, enough, budget, rules).run()


def _solutions(
    field: Field, pairs: Sequence[Pair], goal: Goal, rules: RuleSet
) -> Iterator[tuple[Placement, ...]]:
    pair, *rest = pairs
    for placement in _distinct(open_placements(field, rules), pair):
        chain = resolve(place(field, pair, placement, rules), rules)
        if rest:
            endings = _solutions(chain.field, rest, goal.after(chain.popped), rules)
            yield from ((placement, *ending) for ending in endings)
        elif goal.is_met_by(chain):
            yield (placement,)


def _distinct(placements: Sequence[Placement], pair: Pair) -> Sequence[Placement]:
    """A pair of one color looks the same turned over."""
    if pair[0] != pair[1]:
        return placements
    return [placement for placement in placements if placement.turn in (UP, RIGHT)]
