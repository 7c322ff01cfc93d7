"""The chains within a field's reach: through given pairs, or with balls of any one color."""

from collections.abc import Sequence

from orbcade.games.chains.bot_config import Position, SearchBudget
from orbcade.games.chains.eval_weights import FIGHTING
from orbcade.games.chains.field import (
    COLORS,
    GARBAGE,
    LONGEST_CHAIN,
    PLACEMENTS,
    Field,
    Pair,
    Placement,
    is_lost,
    open_placements,
)
from orbcade.games.chains.rule_sets import RuleSet
from orbcade.games.chains.search.lookahead import Objective, look_ahead

MOST_PAIRS = 3
"""Up to so many pairs, the beam is wide enough to hold every field."""

_BY_STEPS = Objective(FIGHTING, worth_by_steps=range(LONGEST_CHAIN + 1))


def longest_chains(field: Field, pairs: Sequence[Pair], rules: RuleSet) -> dict[Placement, int]:
    """For each placement of the first pair, the most steps that one of the pairs can then fire."""
    placements = open_placements(field, rules)
    if is_lost(field) or not placements:
        return {}
    budget = SearchBudget(futures=1, width=len(PLACEMENTS) ** (len(pairs) - 1), depth=len(pairs))
    seen = look_ahead(Position(field, tuple(pairs), placements, rules=rules), budget, _BY_STEPS)
    steps = dict(zip(PLACEMENTS, seen.worth[0], strict=True))
    return {placement: round(steps[placement]) for placement in placements}


def held_chain(field: Field, rules: RuleSet) -> int:
    """The steps of the longest chain that up to three balls of one color would fire."""
    colors = sorted(set("".join(field)) & set(COLORS))
    # The search places pairs, so the third ball comes with one that links to nothing.
    reached = (longest_chains(field, (color * 2, color + GARBAGE), rules) for color in colors)
    return max((steps for chains in reached for steps in chains.values()), default=0)
