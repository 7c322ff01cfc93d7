"""Runs the beam search on a position, and picks a move from its result."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple, TypeAlias

from orbcade.core.rng import Rng
from orbcade.games.chains.bot_config import Position, SearchBudget
from orbcade.games.chains.eval_weights import EvalWeights
from orbcade.games.chains.field import LONGEST_CHAIN, PLACEMENTS, Placement
from orbcade.games.chains.search.beam import BeamQuery, BeamRules, Numbers, explore, new_workspace
from orbcade.games.chains.search.moves import MOVES
from orbcade.games.chains.search.planes import BALLS, pack
from orbcade.games.chains.search.points import bonuses_of
from orbcade.games.chains.search.power import power
from orbcade.games.chains.search.weights import weights_of
from orbcade.kernels.arrays import array_of, full, int64, zeros

Floats: TypeAlias = Sequence[float]
Table: TypeAlias = tuple[float, ...] | range

_SHORTLIST_PER_SLOT = 7
_FIXED_POINT = 1000
_UNSEEN = -(10**9)
_NO_LIMIT = 10**9

_workspace_for = cache(new_workspace)


class Objective(NamedTuple):
    """What a search maximizes."""

    weights: EvalWeights
    worth_by_steps: Table = (0,) * (LONGEST_CHAIN + 1)
    worth_by_points: Table = (0,)
    worth_by_garbage: Table = (0,)
    garbage_an_entry: int = 1
    discount: float = 1.0
    """Multiplies a chain's worth, once for each pair placed before it fires."""
    risk: float = 0.0
    """What a chain that needs an unknown pair loses of its worth, for each ball past `safe_balls`.

    The search knows its invented futures in advance, so it would otherwise overfill the field.
    """
    safe_balls: int = 0
    drought: int = 0
    """For how many pairs it should be able to do without any one color."""
    assumed_garbage: float = 0.0
    """How much unseen garbage is assumed to fall with each pair after the first."""


class Lookahead(NamedTuple):
    """For each of `PLACEMENTS`."""

    worth: Sequence[Floats]
    """Of the best chain that it led to, a row for each future."""
    heuristic: Floats
    """Of the best field that it led to with the known pairs."""
    survives: Sequence[bool]


def _even_deal(rng: Rng, colors: Sequence[int], balls: int) -> list[int]:
    """Every color comes once before any comes again, so that no future is a lucky one."""
    return [color for _ in range(balls) for color in rng.shuffled(colors)][:balls]


@cache
def invented_futures(futures: int, depth: int, palette: str, drought: int) -> list[list[list[int]]]:
    """The first few futures, one for each color, begin with `drought` pairs that lack it."""
    rng = Rng.named("", "duel futures")
    colors = [BALLS.index(color) for color in palette]
    deals = []
    for future in range(futures):
        dry_balls = 2 * min(drought, depth) if future < len(colors) else 0
        dry = _even_deal(rng, colors[:future] + colors[future + 1 :], dry_balls)
        deals.append(dry + _even_deal(rng, colors, 2 * depth - dry_balls))
    return [[deal[ball : ball + 2] for ball in range(0, len(deal), 2)] for deal in deals]


def _discount_by_depth(position: Position, known: int, depth: int, objective: Objective) -> Table:
    balls = sum(map(len, position.field))
    discounts = []
    for waits in range(depth):
        excess = max(balls + 2 * waits - objective.safe_balls, 0) if waits >= known else 0
        # Some worth is always left, so that a crowded field still looks for a way out.
        chance = max(1 - objective.risk * excess, 0.1)
        discounts.append(power(objective.discount, waits) * chance)
    return tuple(discounts)


def _due_by_depth(position: Position, depth: int, assumed_garbage: float) -> Numbers:
    due = []
    for waits in range(depth):
        seen = position.waiting + position.coming * (waits >= position.pairs_to_counter - 1)
        due.append(int(seen + waits * assumed_garbage))
    return array_of(due, int64)


@lru_cache(maxsize=64)
def _fixed(values: Table) -> Numbers:
    return array_of([int(value * _FIXED_POINT) for value in values], int64)


def beam_rules(position: Position) -> BeamRules:
    rules, scoring = position.rules, position.rules.scoring
    all_clear = scoring.all_clear if scoring else 0
    return BeamRules(
        hidden_rows=rules.hidden_rows,
        most_dropped=rules.most_dropped or _NO_LIMIT,
        target_points=scoring.margin.target_at(position.round_ms) if scoring else 0,
        bonuses=bonuses_of(scoring.table if scoring else None),
        all_clear=all_clear,
        held_bonus=all_clear if position.has_all_clear else 0,
    )


def look_ahead(position: Position, budget: SearchBudget, objective: Objective) -> Lookahead:
    pairs = [[BALLS.index(color) for color in pair] for pair in position.pairs[: budget.depth]]
    known = len(pairs)
    futures = invented_futures(
        budget.futures, budget.depth - known, position.palette, objective.drought
    )
    query = BeamQuery(
        rules=beam_rules(position),
        root=pack([position.field]),
        first_moves=_as_bits(position.placements),
        futures=array_of([pairs + future for future in futures], int64),
        known=known,
        width=budget.width,
        shortlist=_SHORTLIST_PER_SLOT * budget.width,
        weights=weights_of(objective.weights),
        worth_by_steps=_fixed(objective.worth_by_steps),
        worth_by_points=_fixed(objective.worth_by_points),
        worth_by_garbage=_fixed(objective.worth_by_garbage),
        garbage_an_entry=objective.garbage_an_entry,
        discount=_fixed(_discount_by_depth(position, known, budget.depth, objective)),
        due=_due_by_depth(position, budget.depth, objective.assumed_garbage),
        cycle=position.cycle,
    )
    best = zeros((budget.futures, MOVES), int64)
    best_heuristic = full((known, MOVES), _UNSEEN, int64)
    explore(query, _workspace_for(budget.width), best, best_heuristic)
    layers = best_heuristic.tolist()
    return Lookahead(
        worth=[[worth / _FIXED_POINT**2 for worth in future] for future in best.tolist()],
        heuristic=_last_heuristic(layers),
        survives=[heuristic != _UNSEEN for heuristic in layers[0]],
    )


def _last_heuristic(layers: Sequence[Sequence[int]]) -> Floats:
    """A move that dropped out of the beam ranks under all that stayed in."""
    heuristic = layers[0]
    for layer in layers[1:]:
        if stayed := [value for value in layer if value != _UNSEEN]:
            under_all = min(stayed) - 1
            heuristic = [
                min(before, under_all) if value == _UNSEEN else value
                for before, value in zip(heuristic, layer, strict=True)
            ]
    return heuristic


def _as_bits(placements: Sequence[Placement]) -> int:
    return sum(1 << move for move, placement in enumerate(PLACEMENTS) if placement in placements)


def best_placement(
    position: Position, seen: Lookahead, min_worth_share: float, heuristic_weight: float
) -> Placement:
    """The move with the most worth over all futures, plus `heuristic_weight` times its heuristic.

    A move that a beam dropped early found nothing there, which does not make it worthless. So in
    each future a move counts for at least `min_worth_share` of the best one.
    """
    moves = [move for move, survives in enumerate(seen.survives) if survives]
    if not moves:
        return position.placements[0]
    # Not `sum`, which rounds floats differently from Python 3.12 on.
    totals = [0.0] * MOVES
    for future in seen.worth:
        least = min_worth_share * max(future)
        for move in moves:
            totals[move] += future[move] if future[move] > least else least

    def score(move: int) -> float:
        return totals[move] / len(seen.worth) + heuristic_weight * seen.heuristic[move]

    return PLACEMENTS[max(moves, key=score)]
