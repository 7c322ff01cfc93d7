"""Steps a CPU-second of random play, in the library's duel and in the environments.

The baseline makes the same rounds' key presses one by one through `Play.move`, with no search.
"""

import time
from functools import partial

import gymnasium

import orbcade
import orbcade.envs
from orbcade.core.moves import HOUSE
from orbcade.core.rng import Rng

SECONDS = 1.5
OPPONENTS = (None, "self", "easy-1", "easy-8", "hard-8")


def random_round(opponent, rules, seed):
    duel, rng, placed = orbcade.Duel(opponent, rules=rules, seed=seed), Rng.named(seed, "bot"), 0
    while duel.turn is not None:
        duel.side(duel.turn)
        duel.move(rng.choice(duel.legal_moves()))
        placed += 1
    return duel, placed


def rate(play_round):
    """`play_round` takes a seed, and returns how many placements it made."""
    play_round("warm-up")
    began, placed, rounds = time.process_time(), 0, 0
    while (spent := time.process_time() - began) < SECONDS:
        placed += play_round(str(rounds))
        rounds += 1
    return placed / spent


def by_placements(opponent, rules, seed):
    return random_round(opponent, rules, seed)[1]


def by_key_presses(rounds, seed):
    duel, placed = rounds[Rng.named(seed, "round").below(len(rounds))]
    play = orbcade.start("duel", seed=duel.record.seed, mode="solo")
    for text, at, seat in duel.record.moves[:-1]:
        if not text.startswith("deliver"):
            play.view()
            play.move("advance" if seat == HOUSE else text, at=at)
    return placed


def by_steps(env, seed):
    _, info = env.reset(options={"seed": seed})
    rng, steps, is_over = Rng.named(seed, "bot"), 0, False
    while not is_over:
        _, _, terminated, truncated, info = env.step(rng.choice(info["action_mask"].nonzero()[0]))
        steps, is_over = steps + 1, terminated or truncated
    return steps


def main():
    rounds = [random_round(None, "standard", str(seed)) for seed in range(20)]
    baseline = rate(partial(by_key_presses, rounds))
    print(f"By key presses, alone: {baseline:,.0f}")
    for rules in ("standard", "tsu"):
        for opponent in OPPONENTS:
            found = rate(partial(by_placements, opponent, rules))
            print(f"{rules:9}{opponent or 'alone':8}{found:8,.0f}{found / baseline:6.1f}x")
    for name in ("BallSort", "OrbBattle", "ChainDuel"):
        print(f"{name:17}{rate(partial(by_steps, gymnasium.make(f'Orbcade/{name}-v0'))):8,.0f}")
    duel = orbcade.Duel("easy-1", seed="1")
    print(f"Copies: {rate(lambda _seed: len([duel.copy() for _ in range(1000)])):,.0f}")


if __name__ == "__main__":
    main()
