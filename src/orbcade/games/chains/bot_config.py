"""A search's arguments. The server builds them, so this module imports no numba or numpy."""

from typing import Any, NamedTuple

from orbcade.games.chains.eval_weights import FIGHTING, EvalWeights
from orbcade.games.chains.field import (
    COLORS,
    Field,
    Pair,
    Placement,
)
from orbcade.games.chains.rule_sets import STANDARD, TSU, RuleSet


class Position(NamedTuple):
    """One field as its player sees it."""

    field: Field
    pairs: tuple[Pair, ...]
    """The pair to place, and those shown after it."""
    placements: tuple[Placement, ...]
    """Where that pair can go. Never empty."""
    waiting: int = 0
    """Garbage that falls after this pair."""
    coming: int = 0
    """Garbage from a chain that is still playing out opposite."""
    pairs_to_counter: int = 1
    """How many pairs, this one included, can still cancel what is coming."""
    cycle: int = 0
    palette: str = COLORS
    """The colors that pairs may bring."""
    rules: RuleSet = STANDARD
    round_ms: int = 0
    """How long the round has lasted, which counts in margin time."""
    has_all_clear: bool = False


class SearchBudget(NamedTuple):
    """A search's budget, in nodes: about `futures` x `width` x `depth` x 22."""

    futures: int
    width: int
    depth: int
    """In pairs, the known ones included."""


class BotConfig(NamedTuple):
    """The parameters of a fighting bot's search."""

    budget: SearchBudget
    target_garbage: int
    """How much it tries to send with one chain."""
    weights: EvalWeights = FIGHTING
    reads_rival: bool = False
    """Whether the other field and its running chain change the target."""
    counter_share: float = 0.65
    """The share of the rival's possible counterattack that is then added to the target."""
    rival_budget: SearchBudget = SearchBudget(futures=2, width=6, depth=4)
    """For finding that counterattack, through as many pairs as a chain leaves time to place."""
    progress_exponent: float = 0.9
    """A chain that sends a share of the target is worth that share to this power."""
    overshoot_weight: float = 0.035
    """A small linear term, so that a chain past the target still beats one that just meets it."""

    # Passed on to the search's `Objective`.
    discount: float = 0.92
    risk: float = 0.014
    safe_balls: int = 45
    assumed_garbage: float = 0.3

    # Passed on to the search's `best_placement`.
    min_worth_share: float = 0.55
    heuristic_weight: float = 2e-6


USUAL = {
    STANDARD.name: BotConfig(SearchBudget(8, 32, 9), target_garbage=43),
    # A long chain plays out for ten pairs or more, and earns with the square of its steps.
    TSU.name: BotConfig(
        SearchBudget(6, 32, 11),
        target_garbage=120,
        rival_budget=SearchBudget(futures=2, width=8, depth=9),
        discount=0.96,
        risk=0.01,
        safe_balls=56,
        assumed_garbage=0.1,
    ),
}
"""By rule set, the numbers that every opponent starts from."""

TSU_PATIENCE: dict[str, Any] = {
    "counter_share": 2.0,
    "progress_exponent": 1.3,
    "discount": 0.982,
    "risk": 0.008,
    "safe_balls": 62,
}
"""Between two good builders the later and longer chain wins, so the best one is slow to fire."""

STRONGEST = {
    STANDARD.name: USUAL[STANDARD.name]._replace(reads_rival=True),
    TSU.name: USUAL[TSU.name]._replace(reads_rival=True, **TSU_PATIENCE),
}
"""By rule set, the search of the duel's last opponent, which also gives advice."""
