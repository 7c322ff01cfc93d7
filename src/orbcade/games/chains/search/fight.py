"""The fighting bot: it sets a goal from both fields, and takes the quickest way there."""

import numpy as np

from orbcade.games.chains.bot_config import Mind, Position, Sight
from orbcade.games.chains.eval_weights import FIGHTING
from orbcade.games.chains.field import ENTRY_COLUMN, HEIGHT, WIDTH, Placement
from orbcade.games.chains.search.lookahead import Wishes, best_placement, foresee

_MOST_GARBAGE = 160
_EVERY_AMOUNT = np.arange(_MOST_GARBAGE + 1.0)
_GLANCE = Sight(futures=2, width=6, depth=4)
"""About as many pairs as the rival can place while a chain plays out."""


def ready_garbage(position: Position) -> float:
    """What a player could answer with, within the next few pairs."""
    wishes = Wishes(FIGHTING, worth_by_garbage=_EVERY_AMOUNT)
    return float(foresee(position, _GLANCE, wishes).worth.max(axis=1).mean())


def _goal(position: Position, rival: Position | None, mind: Mind) -> float:
    """The garbage to fire for: enough to cancel what is coming, and then to hurt or to finish."""
    if not mind.watchful:
        return position.waiting + mind.aim
    threat = position.waiting + position.coming
    if rival is None:
        return threat + mind.aim
    to_finish = WIDTH * (HEIGHT - len(rival.field[ENTRY_COLUMN])) - rival.waiting
    answer = ready_garbage(rival._replace(waiting=0))
    return threat + max(min(mind.aim, to_finish) + mind.respect * answer, 1)


def choose(position: Position, rival: Position | None, mind: Mind) -> Placement:
    if not mind.watchful:
        position = position._replace(coming=0)
    progress = _EVERY_AMOUNT / _goal(position, rival, mind)
    wishes = Wishes(
        habit=mind.habit,
        worth_by_garbage=np.minimum(progress, 1) ** mind.greed + mind.spare * progress,
        patience=mind.patience,
        risk=mind.risk,
        safe_balls=mind.safe_balls,
        drizzle=mind.drizzle,
    )
    return best_placement(position, foresee(position, mind.sight, wishes), mind.floor, mind.faith)
