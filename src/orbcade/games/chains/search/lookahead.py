"""Runs the beam search on a position, and picks a move from its result."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from orbcade.core.rng import Rng
from orbcade.games.chains.bot_config import Position, SearchBudget
from orbcade.games.chains.eval_weights import EvalWeights
from orbcade.games.chains.field import HEIGHT, PLACEMENTS, WIDTH, Placement
from orbcade.games.chains.search.beam import BeamQuery, Numbers, explore, new_workspace
from orbcade.games.chains.search.moves import MOVES
from orbcade.games.chains.search.planes import BALLS, pack
from orbcade.games.chains.search.weights import weights_of

Floats: TypeAlias = NDArray[np.float64]

MAX_STEPS = WIDTH * HEIGHT // 4

_SHORTLIST_PER_SLOT = 7
_FIXED_POINT = 1000
_UNSEEN = -(10**9)

_workspace_for = cache(new_workspace)


class Objective(NamedTuple):
    """What a search maximizes."""

    weights: EvalWeights
    worth_by_steps: Floats = np.zeros(MAX_STEPS + 1)
    worth_by_garbage: Floats = np.zeros(1)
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

    worth: Floats
    """Of the best chain that it led to, a row for each future."""
    heuristic: Floats
    """Of the best field that it led to with the known pairs."""
    survives: NDArray[np.bool_]


def _even_deal(rng: Rng, colors: Sequence[int], balls: int) -> list[int]:
    """Every color comes once before any comes again, so that no future is a lucky one."""
    return [color for _ in range(balls) for color in rng.shuffled(colors)][:balls]


@cache
def invented_futures(futures: int, depth: int, colors: int, drought: int) -> Numbers:
    """The first few futures, one for each color, begin with `drought` pairs that lack it."""
    rng = Rng.named("", "duel futures")
    palette = range(1, colors + 1)
    deals = []
    for missing in range(1, futures + 1):
        dry_balls = 2 * min(drought, depth) if missing in palette else 0
        dry = _even_deal(rng, [color for color in palette if color != missing], dry_balls)
        deals.append(dry + _even_deal(rng, palette, 2 * depth - dry_balls))
    return np.array(deals, np.int64).reshape(futures, depth, 2)


def _discount_by_depth(position: Position, known: int, depth: int, objective: Objective) -> Floats:
    waits = np.arange(depth)
    balls = sum(map(len, position.field)) + 2 * waits
    chance = 1 - objective.risk * np.maximum(balls - objective.safe_balls, 0) * (waits >= known)
    # Some worth is always left, so that a crowded field still looks for a way out.
    return np.asarray(objective.discount**waits * np.maximum(chance, 0.1))


def _due_by_depth(position: Position, depth: int, assumed_garbage: float) -> Numbers:
    waits = np.arange(depth)
    seen = position.waiting + position.coming * (waits >= position.pairs_to_counter - 1)
    return np.asarray(seen + waits * assumed_garbage, np.int64)


def _fixed(values: Floats) -> Numbers:
    return (values * _FIXED_POINT).astype(np.int64)


def look_ahead(position: Position, budget: SearchBudget, objective: Objective) -> Lookahead:
    pairs = position.pairs[: budget.depth]
    known = len(pairs)
    futures = np.empty((budget.futures, budget.depth, 2), np.int64)
    futures[:, :known] = [[BALLS.index(color) for color in pair] for pair in pairs]
    futures[:, known:] = invented_futures(
        budget.futures, budget.depth - known, position.colors, objective.drought
    )
    query = BeamQuery(
        root=pack([position.field]),
        first_moves=_as_bits(position.placements),
        futures=futures,
        known=known,
        width=budget.width,
        shortlist=_SHORTLIST_PER_SLOT * budget.width,
        weights=weights_of(objective.weights),
        worth_by_steps=_fixed(objective.worth_by_steps),
        worth_by_garbage=_fixed(objective.worth_by_garbage),
        discount=_fixed(_discount_by_depth(position, known, budget.depth, objective)),
        due=_due_by_depth(position, budget.depth, objective.assumed_garbage),
        cycle=position.cycle,
    )
    best = np.zeros((budget.futures, MOVES), np.int64)
    best_heuristic = np.full((known, MOVES), _UNSEEN)
    explore(query, _workspace_for(budget.width), best, best_heuristic)
    return Lookahead(
        best / _FIXED_POINT**2, _last_heuristic(best_heuristic), best_heuristic[0] != _UNSEEN
    )


def _last_heuristic(best_heuristic: Numbers) -> Floats:
    """A move that dropped out of the beam ranks under all that stayed in."""
    heuristic: Floats = best_heuristic[0].astype(np.float64)
    for layer in best_heuristic[1:]:
        stayed = layer != _UNSEEN
        if stayed.any():
            heuristic = np.where(stayed, layer, np.minimum(heuristic, layer[stayed].min() - 1))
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
    if not seen.survives.any():
        return position.placements[0]
    least = min_worth_share * seen.worth.max(axis=1, keepdims=True)
    scores = np.maximum(seen.worth, least).mean(axis=0) + heuristic_weight * seen.heuristic
    return PLACEMENTS[int(np.where(seen.survives, scores, -np.inf).argmax())]
