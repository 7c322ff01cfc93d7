"""The building bot: alone, it builds the best chain that it can fire without dying."""

from functools import lru_cache
from typing import NamedTuple

from orbcade.games.chains.bot_config import Position, SearchBudget
from orbcade.games.chains.eval_weights import BUILDING, TSU_BUILDING, EvalWeights
from orbcade.games.chains.field import LONGEST_CHAIN, Placement
from orbcade.games.chains.rule_sets import STANDARD, TSU
from orbcade.games.chains.search.beam import POINTS_AN_ENTRY
from orbcade.games.chains.search.lookahead import Objective, best_placement, look_ahead
from orbcade.games.chains.search.power import power


class BuilderConfig(NamedTuple):
    budget: SearchBudget
    weights: EvalWeights

    # Passed on to the search's `Objective`.
    discount: float
    risk: float
    safe_balls: int
    drought: int

    # Passed on to the search's `best_placement`.
    min_worth_share: float
    heuristic_weight: float

    target_points: int = 0
    """The score that it builds for. With none, a chain is worth its steps."""
    progress_exponent: float = 1.0
    """A chain that scores a share of the target is worth that share to this power."""
    target_bonus: float = 0.0
    """What reaching the target adds."""
    overshoot_weight: float = 0.0
    """A small linear term, so that a chain past the target still beats one that just meets it."""


BUILDERS = {
    STANDARD.name: BuilderConfig(
        SearchBudget(futures=12, width=180, depth=10),
        BUILDING,
        discount=0.998,
        risk=0.012,
        safe_balls=58,
        drought=6,
        min_worth_share=0.6,
        heuristic_weight=1e-6,
    ),
    TSU.name: BuilderConfig(
        SearchBudget(futures=10, width=130, depth=12),
        TSU_BUILDING,
        discount=0.998,
        risk=0.007,
        safe_balls=64,
        drought=4,
        min_worth_share=0.6,
        heuristic_weight=1e-7,
        target_points=100_000,
        progress_exponent=1.0,
        target_bonus=0.3,
        overshoot_weight=0.3,
    ),
}


@lru_cache(maxsize=8)
def _worth_by_points(config: BuilderConfig) -> tuple[float, ...]:
    scores = range(0, 2 * config.target_points, POINTS_AN_ENTRY)
    shares = (points / config.target_points for points in scores)
    return tuple(
        (power(share, config.progress_exponent) if share < 1 else 1 + config.target_bonus)
        + config.overshoot_weight * share
        for share in shares
    )


def _objective(config: BuilderConfig) -> Objective:
    objective = Objective(
        weights=config.weights,
        discount=config.discount,
        risk=config.risk,
        safe_balls=config.safe_balls,
        drought=config.drought,
    )
    if config.target_points:
        return objective._replace(worth_by_points=_worth_by_points(config))
    return objective._replace(worth_by_steps=range(LONGEST_CHAIN + 1))


def choose(position: Position, config: BuilderConfig | None = None) -> Placement:
    config = config or BUILDERS[position.rules.name]
    seen = look_ahead(position, config.budget, _objective(config))
    return best_placement(position, seen, config.min_worth_share, config.heuristic_weight)
