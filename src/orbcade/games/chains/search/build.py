"""The building bot: alone, it builds the longest chain that it can fire without dying."""

from orbcade.games.chains.bot_config import Position, SearchBudget
from orbcade.games.chains.eval_weights import BUILDING
from orbcade.games.chains.field import LONGEST_CHAIN, Placement
from orbcade.games.chains.search.lookahead import Objective, best_placement, look_ahead

BUDGET = SearchBudget(futures=12, width=180, depth=10)
OBJECTIVE = Objective(
    weights=BUILDING,
    worth_by_steps=range(LONGEST_CHAIN + 1),
    discount=0.998,
    risk=0.012,
    safe_balls=58,
    drought=6,
)
MIN_WORTH_SHARE = 0.6
HEURISTIC_WEIGHT = 1e-6


def choose(position: Position, budget: SearchBudget = BUDGET) -> Placement:
    return best_placement(
        position, look_ahead(position, budget, OBJECTIVE), MIN_WORTH_SHARE, HEURISTIC_WEIGHT
    )
