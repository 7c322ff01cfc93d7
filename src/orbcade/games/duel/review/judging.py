"""What one placement cost, beside the one that the strongest bot would make from the same view."""

from functools import lru_cache
from math import fsum
from typing import NamedTuple

from orbcade.games.chains.bot_config import STRONGEST, Position, SearchBudget
from orbcade.games.chains.field import (
    PLACEMENTS,
    Chain,
    Field,
    Placement,
    drop_garbage,
    is_lost,
    place,
    resolve,
)
from orbcade.games.chains.search import fight, reach
from orbcade.games.chains.search.lookahead import Objective, best_placement, look_ahead
from orbcade.games.chains.search.power import power
from orbcade.games.duel.review.moments import Moment
from orbcade.games.duel.review.view_types import Grade

LEAST_COSTS: dict[Grade, int] = {"blunder": 15, "mistake": 10, "inaccuracy": 5, "good": 0}
"""In points of cost."""
EVEN_CHANCE = 50

_FUTURES, _WIDTH = 12, 16
_WORTH_OF_LIVING = 0.15
"""Added to a chain's worth, so that a field with little in reach has little to lose."""
_ODDS_EXPONENT = 1.5
_OPENING_BALLS = 20
"""With fewer, the search's findings turn on its invented pairs, and count for less."""
_EMPTY_FIELD_SHARE = 0.4
_ODDS_A_STEP = 1.14
"""The search expects no attack, so it would see no harm in a chain that cannot be fired for now."""

held_chain = lru_cache(maxsize=1024)(reach.held_chain)


class Consequence(NamedTuple):
    """What a placement is seen to lead to."""

    placement: Placement
    landed: Field
    chain: Chain
    dropped: int
    field: Field
    """Once the garbage in sight has fallen."""
    held: int

    @property
    def steps(self) -> int:
        return len(self.chain.steps)


class Judgement(NamedTuple):
    moment: Moment
    held: int
    """Before the placement."""
    played: Consequence
    best: Consequence
    cost: int

    @property
    def verdict(self) -> Grade:
        return next(grade for grade, least in LEAST_COSTS.items() if self.cost >= least)


def garbage_due(position: Position) -> int:
    """What falls after this pair, unless it is cancelled."""
    return position.waiting + position.coming * (position.pairs_to_counter <= 1)


def consequence_of(position: Position, placement: Placement) -> Consequence:
    rules = position.rules
    landed = place(position.field, position.pairs[0], placement, rules)
    chain = resolve(landed, rules)
    earned = chain.garbage
    if rules.scoring and chain.steps:
        earned = chain.points // rules.scoring.margin.target_at(position.round_ms)
        earned += rules.scoring.all_clear * position.has_all_clear
    due = max(garbage_due(position) - earned, 0)
    dropped = min(due, rules.most_dropped or due)
    field, _ = drop_garbage(chain.field, dropped, position.cycle, rules)
    return Consequence(placement, landed, chain, dropped, field, held_chain(field, rules))


def judge(moment: Moment) -> Judgement:
    position = moment.position
    config = STRONGEST[position.rules.name]
    objective = fight.objective_for(
        position, fight.goal_for(position, moment.rival, config), config
    )
    seen = look_ahead(position, config.budget, objective)
    advised = best_placement(position, seen, config.min_worth_share, config.heuristic_weight)
    played, best = (consequence_of(position, each) for each in (moment.played, advised))
    held = held_chain(position.field, position.rules)
    if played.landed != best.landed:
        budget = SearchBudget(_FUTURES, _WIDTH, config.budget.depth)
        own, other = (_odds(position, each, held, budget, objective) for each in (played, best))
        if other > own and (cost := round(EVEN_CHANCE - 100 * own / (own + other))):
            return Judgement(moment, held, played, best, cost)
    return Judgement(moment, held, played, played, 0)


def _odds(
    position: Position, after: Consequence, held: int, budget: SearchBudget, objective: Objective
) -> float:
    """Of winning, up to a factor. Each placement gets a whole search, through the same futures."""
    seen = look_ahead(position._replace(placements=(after.placement,)), budget, objective)
    move = PLACEMENTS.index(after.placement)
    if is_lost(after.field) and not seen.survives[move]:
        return 0
    worth = fsum(future[move] for future in seen.worth) / budget.futures
    steps_kept = min(max(after.steps, after.held), held)
    built = min(sum(map(len, position.field)) / _OPENING_BALLS, 1)
    exponent = _ODDS_EXPONENT * (_EMPTY_FIELD_SHARE + (1 - _EMPTY_FIELD_SHARE) * built)
    return power(_WORTH_OF_LIVING + worth, exponent) * power(_ODDS_A_STEP, steps_kept)
