"""The fighting bot: it sets a goal from both fields, and takes the quickest way there."""

from functools import lru_cache
from math import ceil, fsum

from orbcade.games.chains.bot_config import BotConfig, Position, SearchBudget
from orbcade.games.chains.eval_weights import FIGHTING
from orbcade.games.chains.field import ENTRY_COLUMN, HEIGHT, WIDTH, Placement
from orbcade.games.chains.search.lookahead import Objective, best_placement, look_ahead
from orbcade.games.chains.search.power import power

_ENTRIES = 160
_EVERY_AMOUNT = range(_ENTRIES + 1)
_LARGEST_LIKELY_POINTS = 110_000


def _garbage_an_entry(position: Position, most: float) -> int:
    """Points can earn thousands of garbage, so a table of worth then takes several at a time."""
    return ceil(most / _ENTRIES) if position.rules.scoring else 1


def ready_garbage(position: Position, budget: SearchBudget) -> float:
    """What a player could answer with, within the next few pairs."""
    scoring = position.rules.scoring
    target = scoring.margin.target_at(position.round_ms) if scoring else 1
    unit = _garbage_an_entry(position, _LARGEST_LIKELY_POINTS / target)
    objective = Objective(FIGHTING, worth_by_garbage=_EVERY_AMOUNT, garbage_an_entry=unit)
    worth = look_ahead(position, budget, objective).worth
    return unit * fsum(map(max, worth)) / len(worth)


def goal_for(position: Position, rival: Position | None, config: BotConfig) -> float:
    """The garbage to fire for: enough to cancel what is coming, and then to hurt or to finish."""
    if not config.reads_rival:
        return position.waiting + config.target_garbage
    threat = position.waiting + position.coming
    if rival is None:
        return threat + config.target_garbage
    to_finish = WIDTH * (HEIGHT - len(rival.field[ENTRY_COLUMN])) - rival.waiting
    answer = ready_garbage(rival._replace(waiting=0), config.rival_budget)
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


def objective_for(position: Position, goal: float, config: BotConfig) -> Objective:
    unit = _garbage_an_entry(position, 2 * goal)
    worth = _worth_by_garbage(goal / unit, config.progress_exponent, config.overshoot_weight)
    return Objective(
        weights=config.weights,
        worth_by_garbage=worth,
        garbage_an_entry=unit,
        discount=config.discount,
        risk=config.risk,
        safe_balls=config.safe_balls,
        assumed_garbage=config.assumed_garbage,
    )


def choose(position: Position, rival: Position | None, config: BotConfig) -> Placement:
    if not config.reads_rival:
        position = position._replace(coming=0)
    objective = objective_for(position, goal_for(position, rival, config), config)
    seen = look_ahead(position, config.budget, objective)
    return best_placement(position, seen, config.min_worth_share, config.heuristic_weight)
