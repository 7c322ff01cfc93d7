"""The building bot: alone, it builds the longest chain that it can fire without dying."""

import numpy as np

from orbcade.games.chains.bot_config import Position, Sight
from orbcade.games.chains.eval_weights import BUILDING
from orbcade.games.chains.field import Placement
from orbcade.games.chains.search.lookahead import MAX_STEPS, Wishes, best_placement, foresee

SIGHT = Sight(futures=12, width=180, depth=10)
WISHES = Wishes(
    habit=BUILDING,
    worth_by_steps=np.arange(MAX_STEPS + 1.0),
    patience=0.998,
    risk=0.012,
    safe_balls=58,
    drought=6,
)
FLOOR = 0.6
FAITH = 1e-6


def choose(position: Position, sight: Sight = SIGHT) -> Placement:
    return best_placement(position, foresee(position, sight, WISHES), FLOOR, FAITH)
