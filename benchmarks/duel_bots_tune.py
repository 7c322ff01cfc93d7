"""Tune Chain Duel's bots, starting from the numbers in use, and print better ones.

    python benchmarks/duel_bots_tune.py build     # the BUILDING weights
    python benchmarks/duel_bots_tune.py fight     # the FIGHTING weights, and the top bot's config

Each trial nudges every number at random, plays the nudge against its opposite on the same pairs,
and steps toward the better one (SPSA). The seeds are never those of the benchmarks.
"""

import argparse
from collections.abc import Callable, Iterator
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from orbcade.games.chains.bot_config import BotConfig, Position, SearchBudget
from orbcade.games.chains.eval_weights import BUILDING, EvalWeights
from orbcade.games.chains.field import EMPTY, LONGEST_CHAIN
from orbcade.games.chains.search.beam import BeamQuery, explore, new_workspace
from orbcade.games.chains.search.lookahead import beam_rules
from orbcade.games.chains.search.moves import MOVES
from orbcade.games.chains.search.planes import pack
from orbcade.games.chains.search.weights import weights_of
from orbcade.games.duel.bots.arena import ENTRANTS, ArenaRound, play
from orbcade.games.duel.bots.controller import Character

Floats: TypeAlias = NDArray[np.float64]
Values: TypeAlias = dict[str, Any]
Contest: TypeAlias = Callable[[Values, Values, int], float]
"""How much better the first values did than the second, on one seed."""

WEIGHT_NUDGES = dict.fromkeys(EvalWeights._fields, 12.0) | {
    "tall": 35,
    "ledge": 8,
    "trigger_column": 40,
    "second_key": 35,
    "step": 0,
}
FIGHT_NUDGES = WEIGHT_NUDGES | {
    "tall": 60,
    "garbage": 50,
    "waste": 30,
    "trigger_height": 25,
    "target_garbage": 8,
    "counter_share": 0.3,
    "discount": 0.025,
    "progress_exponent": 0.25,
    "overshoot_weight": 0.05,
    "risk": 0.008,
    "safe_balls": 6,
    "assumed_garbage": 0.35,
    "min_worth_share": 0.1,
    "heuristic_weight": 2e-5,
}

TOP = ENTRANTS["hard-8"]
TUNING_BUDGET = SearchBudget(futures=6, width=12, depth=7)


def longest_chains(weights: EvalWeights, seed: int) -> float:
    """What a narrow beam builds from dealt pairs: the weights' job inside the real search."""
    deals, pairs, width = 24, 36, 16
    query = BeamQuery(
        rules=beam_rules(Position(EMPTY, (), ())),
        root=pack([EMPTY]),
        first_moves=0,
        futures=np.random.default_rng(seed).integers(1, 6, (deals, pairs, 2)),
        known=0,
        width=width,
        shortlist=7 * width,
        weights=weights_of(weights),
        worth_by_steps=np.arange(LONGEST_CHAIN + 1),
        worth_by_points=np.zeros(1, np.int64),
        worth_by_garbage=np.zeros(1, np.int64),
        garbage_an_entry=1,
        discount=np.ones(pairs, np.int64),
        due=np.zeros(pairs, np.int64),
        cycle=0,
    )
    best = np.zeros((deals, MOVES), np.int64)
    explore(query, new_workspace(width), best, np.zeros((0, MOVES), np.int64))
    return float(best.max(axis=1).mean())


def build_contest(first: Values, second: Values, seed: int) -> float:
    return longest_chains(EvalWeights(**first), seed) - longest_chains(EvalWeights(**second), seed)


def fighter(values: Values) -> Character:
    weights = EvalWeights(**{name: values[name] for name in EvalWeights._fields})
    traits = {name: max(values[name], 0) for name in values if name in BotConfig._fields}
    return TOP._replace(
        config=BotConfig(TUNING_BUDGET, weights=weights, reads_rival=True, **traits)
    )


def fight_contest(first: Values, second: Values, seed: int) -> float:
    """They meet each other, and each meets the greedy baseline."""

    def wins(one: Character, other: Character, deal: str) -> bool:
        return (
            play(ArenaRound(("one", "other"), (one, other), "hard", f"tune/{seed}/{deal}")).winner
            == 0
        )

    one, other = fighter(first), fighter(second)
    greedy = ENTRANTS["greedy"]._replace(pace=TOP.pace)
    head_to_head = wins(one, other, "a") - wins(other, one, "b")
    return head_to_head + 2 * (wins(one, greedy, "c") - wins(other, greedy, "c"))


def flattened(values: Values) -> Floats:
    return np.hstack([*values.values()]).astype(np.float64)


def shaped_like(model: Values, numbers: Floats) -> Values:
    each = iter(numbers.tolist())

    def like(value: object) -> object:
        if isinstance(value, tuple):
            return tuple(map(like, value))
        return round(next(each)) if isinstance(value, int) else float(f"{next(each):.3g}")

    return {name: like(value) for name, value in model.items()}


def tune(
    start: Values, nudges: dict[str, float], contest: Contest, rate: float, seeds: range
) -> Iterator[Values]:
    """Yields the values after each trial. The steps shrink to a fifth as the trials run out."""
    point = flattened(start)
    scale = flattened({name: np.full(np.size(start[name]), nudges[name]) for name in start})
    directions = np.random.default_rng(seeds.start)
    for done, seed in enumerate(seeds):
        nudge = scale * directions.choice((-1, 1), len(point))
        gain = contest(shaped_like(start, point + nudge), shaped_like(start, point - nudge), seed)
        point += nudge * gain * rate * (1 - 0.8 * done / len(seeds))
        yield shaped_like(start, point)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("bot", choices=("build", "fight"))
    parser.add_argument("--trials", type=int, default=3000)
    parser.add_argument("--first-seed", type=int, default=0)
    args = parser.parse_args()
    seeds = range(args.first_seed, args.first_seed + args.trials)
    if args.bot == "build":
        steps = tune(BUILDING._asdict(), WEIGHT_NUDGES, build_contest, 0.06, seeds)
    else:
        assert TOP.config
        traits = TOP.config.weights._asdict() | TOP.config._asdict()
        start = {name: traits[name] for name in FIGHT_NUDGES}
        steps = tune(start, FIGHT_NUDGES, fight_contest, 0.04, seeds)
    for trial, values in enumerate(steps, 1):
        if trial % max(args.trials // 10, 1) == 0:
            print(trial, values, flush=True)


if __name__ == "__main__":
    main()
