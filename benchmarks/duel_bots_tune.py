"""Tune Chain Duel's bots, starting from the numbers in use, and print better ones.

    python -m benchmarks.duel_bots_tune build [--rules tsu]   # the builder's weights
    python -m benchmarks.duel_bots_tune fight [--rules tsu]   # the top bot's weights and config
    python -m benchmarks.duel_bots_tune fire                  # when the Tsu builder fires

Each trial nudges every number at random, plays the nudge against its opposite on the same pairs,
and steps toward the better one (SPSA). The seeds are never those of the benchmarks.
"""

import argparse
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from benchmarks.duel_tsu import GOAL_POINTS, building_game
from orbcade.games.chains.bot_config import STRONGEST, BotConfig, Position, SearchBudget
from orbcade.games.chains.eval_weights import EvalWeights
from orbcade.games.chains.field import COLORS, EMPTY, LONGEST_CHAIN
from orbcade.games.chains.rule_sets import RULE_SETS, STANDARD, TSU, RuleSet
from orbcade.games.chains.search.beam import POINTS_AN_ENTRY, BeamQuery, explore, new_workspace
from orbcade.games.chains.search.build import BUILDERS, choose
from orbcade.games.chains.search.lookahead import beam_rules
from orbcade.games.chains.search.moves import MOVES
from orbcade.games.chains.search.planes import pack
from orbcade.games.chains.search.weights import weights_of
from orbcade.games.duel.bots.arena import ArenaRound, entrants, play
from orbcade.games.duel.bots.controller import Character
from orbcade.games.duel.settings import AUTO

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

TSU_FIGHT_NUDGES = FIGHT_NUDGES | {"target_garbage": 40, "discount": 0.015, "assumed_garbage": 0.15}
FIRE_NUDGES = {
    "discount": 0.002,
    "risk": 0.003,
    "safe_balls": 3,
    "min_worth_share": 0.1,
    "progress_exponent": 0.4,
    "target_bonus": 0.15,
    "overshoot_weight": 0.15,
}

TUNING_BUDGETS = {STANDARD.name: SearchBudget(6, 12, 7), TSU.name: SearchBudget(4, 12, 9)}
FIRE_BUDGET = SearchBudget(futures=6, width=80, depth=11)
POINTS_A_STEP = 14_000
"""What one more step adds to a long chain, so that one rate suits both rule sets."""


def best_chains(weights: EvalWeights, seed: int, rules: RuleSet) -> float:
    """What a narrow beam builds from dealt pairs: the weights' job inside the real search."""
    deals, pairs, width = 24, 42 if rules.scoring else 36, 16
    colors = rules.deck.colors if rules.deck else len(COLORS)
    query = BeamQuery(
        rules=beam_rules(Position(EMPTY, (), (), rules=rules)),
        root=pack([EMPTY]),
        first_moves=0,
        futures=np.random.default_rng(seed).integers(1, 1 + colors, (deals, pairs, 2)),
        known=0,
        width=width,
        shortlist=7 * width,
        weights=weights_of(weights),
        worth_by_steps=np.arange(LONGEST_CHAIN + 1) * (0 if rules.scoring else POINTS_A_STEP),
        worth_by_points=np.arange(200) * POINTS_AN_ENTRY,
        worth_by_garbage=np.zeros(1, np.int64),
        garbage_an_entry=1,
        discount=np.ones(pairs, np.int64),
        due=np.zeros(pairs, np.int64),
        cycle=0,
    )
    best = np.zeros((deals, MOVES), np.int64)
    explore(query, new_workspace(width), best, np.zeros((0, MOVES), np.int64))
    return float(best.max(axis=1).mean()) / POINTS_A_STEP


def build_contest(rules: RuleSet, first: Values, second: Values, seed: int) -> float:
    one, other = (best_chains(EvalWeights(**values), seed, rules) for values in (first, second))
    return one - other


def fire_contest(first: Values, second: Values, seed: int) -> float:
    """A whole game each. Points count too, since most games reach the goal either way."""

    def worth(values: Values) -> float:
        traits = {name: max(value, 0) for name, value in values.items()}
        config = BUILDERS[TSU.name]._replace(budget=FIRE_BUDGET, **traits)
        config = config._replace(discount=min(config.discount, 1))
        points = building_game(f"tune/{seed}", partial(choose, config=config)).points
        return (points >= GOAL_POINTS) + min(points / GOAL_POINTS, 1)

    return worth(first) - worth(second)


def fighter(values: Values, rules: RuleSet) -> Character:
    weights = EvalWeights(**{name: values[name] for name in EvalWeights._fields})
    traits = {name: max(values[name], 0) for name in values if name in BotConfig._fields}
    config = STRONGEST[rules.name]._replace(budget=TUNING_BUDGETS[rules.name], weights=weights)
    return entrants(rules)["hard-8"]._replace(config=config._replace(**traits))


def fight_contest(rules: RuleSet, first: Values, second: Values, seed: int) -> float:
    """They meet each other, and each meets the greedy baseline."""
    speed = AUTO if rules.timing else "hard"

    def wins(one: Character, other: Character, deal: str) -> bool:
        meeting = ArenaRound(("one", "other"), (one, other), speed, f"tune/{seed}/{deal}", rules)
        return play(meeting).winner == 0

    one, other = fighter(first, rules), fighter(second, rules)
    greedy = entrants(rules)["greedy"]._replace(pace=one.pace)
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
    parser.add_argument("bot", choices=("build", "fight", "fire"))
    parser.add_argument("--rules", choices=RULE_SETS, default=STANDARD.name)
    parser.add_argument("--trials", type=int, default=3000)
    parser.add_argument("--first-seed", type=int, default=0)
    args = parser.parse_args()
    seeds = range(args.first_seed, args.first_seed + args.trials)
    rules = RULE_SETS[args.rules]
    if args.bot == "build":
        start = BUILDERS[rules.name].weights._asdict()
        steps = tune(start, WEIGHT_NUDGES, partial(build_contest, rules), 0.06, seeds)
    elif args.bot == "fire":
        start = {name: getattr(BUILDERS[TSU.name], name) for name in FIRE_NUDGES}
        steps = tune(start, FIRE_NUDGES, fire_contest, 0.04, seeds)
    else:
        nudges = TSU_FIGHT_NUDGES if rules is TSU else FIGHT_NUDGES
        traits = STRONGEST[rules.name].weights._asdict() | STRONGEST[rules.name]._asdict()
        start = {name: traits[name] for name in nudges}
        steps = tune(start, nudges, partial(fight_contest, rules), 0.04, seeds)
    for trial, values in enumerate(steps, 1):
        if trial % max(args.trials // 10, 1) == 0:
            print(trial, values, flush=True)


if __name__ == "__main__":
    main()
