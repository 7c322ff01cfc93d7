"""The answers that take some work, and so run in a worker."""

from collections.abc import Sequence

from orbcade.core.jobs import Job
from orbcade.core.moves import Move
from orbcade.games.chains.field import PLACEMENTS, Field, Pair, Placement
from orbcade.games.chains.rule_sets import RuleSet
from orbcade.games.chains.view_types import rule_set_view
from orbcade.games.lab import solver
from orbcade.games.lab.goals import Goal
from orbcade.games.lab.play import Attempt, apply
from orbcade.games.lab.study import Study
from orbcade.games.lab.triggers import best_trigger
from orbcade.games.lab.turns import (
    describe_chain,
    describe_turn,
    format_placement,
    placement_view,
    played,
)
from orbcade.games.lab.view_types import (
    JudgedTurn,
    PlacementView,
    PuzzleHint,
    PuzzleSolutionView,
    StudyView,
    TriggerView,
)

PAGE_BUDGET = solver.BUDGET // 4


def describe_turns(
    field: Field,
    pairs: Sequence[Pair],
    placements: Sequence[Placement],
    goal: Goal | None,
    rules: RuleSet,
) -> list[JudgedTurn]:
    turns: list[JudgedTurn] = []
    chains = played(field, pairs, placements, rules)
    for pair, placement, chain in zip(pairs, placements, chains, strict=False):
        turn = describe_turn(field, pair, placement, chain, rules)
        field = chain.field
        turns.append({**turn, "meets_goal": goal is not None and goal.is_met_by(chain)})
        goal = goal and goal.after(chain.popped)
    return turns


def describe_study(study: Study) -> StudyView:
    return {
        "rules": rule_set_view(study.rules),
        "field": study.field,
        "pairs": study.pairs,
        "goal": study.goal.for_page() if study.goal else None,
        "seed": study.seed,
        "skip": study.skip,
        "palette": study.palette,
        "turns": describe_turns(
            study.field, study.pairs, study.placements, study.goal, study.rules
        ),
        "at": study.at,
        "first_overflow": study.first_overflow(),
        "notes": [note.code for note in study.notes],
    }


def trigger(field: Field, rules: RuleSet) -> TriggerView | None:
    found = best_trigger(field, rules)
    if found is None:
        return None
    chain = describe_chain(found.field, found.chain, rules)
    return {"color": found.color, "cells": found.cells, **chain}


def bot_move(choice: Job[Placement]) -> PlacementView:
    return placement_view(choice.run())


def solution(field: Field, pairs: Sequence[Pair], goal: Goal, rules: RuleSet) -> PuzzleSolutionView:
    solvable, placements = solver.solve(field, pairs, goal, PAGE_BUDGET, rules)
    return {"solvable": solvable, "turns": describe_turns(field, pairs, placements, goal, rules)}


def hint(attempt: Attempt) -> PuzzleHint | None:
    """The next placement of a solution, after taking back as few pairs as possible."""
    for placed in reversed(range(attempt.placed + 1)):
        solvable, placements = _solve_from(attempt, placed)
        # With more pairs to place, the search would only run out of budget again.
        if solvable is None:
            return None
        if solvable:
            return {"back": attempt.placed - placed, "placement": placement_view(placements[0])}
    return None


def _solve_from(attempt: Attempt, placed: int) -> solver.PuzzleSolution:
    if attempt.waiting and not placed:
        return _solve_under_garbage(attempt._replace(fields=attempt.fields[:1], popped=()))
    field, pairs, goal = attempt.fields[placed], attempt.pairs[placed:], attempt.goal_after(placed)
    return solver.solve(field, pairs, goal, PAGE_BUDGET, attempt.rules)


def _solve_under_garbage(opening: Attempt) -> solver.PuzzleSolution:
    """The solver knows nothing of the garbage that falls after the first pair."""
    budget = PAGE_BUDGET // len(PLACEMENTS)
    for placement in opening.choices:
        after, _ = apply(opening, Move(format_placement(placement)))
        if after.result:
            return solver.PuzzleSolution(True, (placement,))
        field, pairs, goal = after.fields[1], after.pairs[1:], after.goal_after(1)
        solvable, rest = solver.solve(field, pairs, goal, budget, after.rules)
        if solvable is not False:
            return solver.PuzzleSolution(solvable, (placement, *rest))
    return solver.PuzzleSolution(False)
