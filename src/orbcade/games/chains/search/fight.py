"""The fighting bot: it sets a goal from both fields, and takes the quickest way there."""

from functools import lru_cache
from math import fsum

from orbcade.games.chains.bot_config import BotConfig, Position, SearchBudget
from orbcade.games.chains.eval_weights import FIGHTING
from orbcade.games.chains.field import ENTRY_COLUMN, HEIGHT, WIDTH, Placement
from orbcade.games.chains.search.lookahead import Objective, best_placement, look_ahead
from orbcade.games.chains.search.power import power

_MOST_GARBAGE = 160
_EVERY_AMOUNT = range(_MOST_GARBAGE + 1)
_RIVAL_BUDGET = SearchBudget(futures=2, width=6, depth=4)
"""About as many pairs as the rival can place while a chain plays out."""


def ready_garbage(position: Position) -> float:
    """What a player could answer with, within the next few pairs."""
    objective = Objective(FIGHTING, worth_by_garbage=_EVERY_AMOUNT)
    worth = look_ahead(position, _RIVAL_BUDGET, objective).worth
    return fsum(map(max, worth)) / len(worth)


def _goal(position: Position, rival: Position | None, config: BotConfig) -> float:
    """The garbage to fire for: enough to cancel what is coming, and then to hurt or to finish."""
    if not config.reads_rival:
        return position.waiting + config.target_garbage
    threat = position.waiting + position.coming
    if rival is None:
        return threat + config.target_garbage
    to_finish = WIDTH * (HEIGHT - len(rival.field[ENTRY_COLUMN])) - rival.waiting
    answer = ready_garbage(rival._replace(waiting=0))
    return threat + max(min(config.target_garbage, to_finish) + config.counter_share * answer, 1)


@lru_cache(maxsize=8)
def _powers(exponent: float) -> list[float]:
    return [power(amount, exponent) for amount in _EVERY_AMOUNT]


@lru_cache(maxsize=256)
def _worth_by_garbage(goal: float, exponent: float, overshoot_weight: float) -> tuple[float, ...]:
    """The share of the goal that each amount reaches, to the exponent, plus a linear term."""
    powers, whole = _powers(exponent), power(goal, exponent)
    return tuple(
        (powers[amount] / whole if amount < goal else 1) + overshoot_weight * (amount / goal)
        for amount in _EVERY_AMOUNT
    )


def choose(position: Position, rival: Position | None, config: BotConfig) -> Placement:
    if not config.reads_rival:
        position = position._replace(coming=0)
    goal = _goal(position, rival, config)
    objective = Objective(
        weights=config.weights,
        worth_by_garbage=_worth_by_garbage(goal, config.progress_exponent, config.overshoot_weight),
        discount=config.discount,
        risk=config.risk,
        safe_balls=config.safe_balls,
        assumed_garbage=config.assumed_garbage,
    )
    seen = look_ahead(position, config.budget, objective)
    return best_placement(position, seen, config.min_worth_share, config.heuristic_weight)
