"""The answers that take some work, and so run in a worker."""

from collections.abc import Sequence

from orbcade.core.jobs import Job
from orbcade.games.chains.field import Field, Pair, Placement
from orbcade.games.chains.rule_sets import RuleSet
from orbcade.games.chains.view_types import rule_set_view
from orbcade.games.lab import solver
from orbcade.games.lab.goals import Goal
from orbcade.games.lab.play import Attempt
from orbcade.games.lab.study import Study
from orbcade.games.lab.triggers import best_trigger
from orbcade.games.lab.turns import describe_chain, describe_turn, placement_view, played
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
        field, pairs = attempt.fields[placed], attempt.pairs[placed:]
        goal = attempt.goal_after(placed)
        solvable, placements = solver.solve(field, pairs, goal, PAGE_BUDGET, attempt.rules)
        # With more pairs to place, the search would only run out of budget again.
        if solvable is None:
            return None
        if solvable:
            return {"back": attempt.placed - placed, "placement": placement_view(placements[0])}
    return None
