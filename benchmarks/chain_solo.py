"""Steps a CPU-second of Orbcade/ChainSolo-v0, beside other game environments.

    python benchmarks/chain_solo.py

Run it with a Python that also has the peers: jumanji, pgx and gym_puyopuyo. Every environment plays
random legal moves and starts its finished games again. Only its steps are timed, observations and
masks included, and not the choice of moves. Exits 1 if a target is missed or a peer is absent.
"""

import os
import sys
import time
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import gymnasium
import numpy as np

import orbcade.envs  # noqa: F401 (importing it registers the environments)

ID = "Orbcade/ChainSolo-v0"
GAMES = 1024
ROUNDS = 8
SECONDS_A_ROUND = 0.25
WARM_UP_STEPS = 60
"""Enough for games to be at every stage, and for whatever compiles to have done so."""


class Runner(NamedTuple):
    games: int
    choose: Callable[[], Any]
    step: Callable[[Any], None]


def random_legal(masks: Any, rng: np.random.Generator) -> Any:
    return np.argmax((1 + rng.random(masks.shape)) * np.asarray(masks), axis=-1)


def solo_batch(rules: str, rng: np.random.Generator) -> Runner:
    envs = gymnasium.make_vec(ID, GAMES, rules=rules)
    _, info = envs.reset(seed=0)

    def step(actions: Any) -> None:
        nonlocal info
        *_, info = envs.step(actions)

    return Runner(GAMES, lambda: random_legal(info["action_mask"], rng), step)


def solo_alone(rules: str, rng: np.random.Generator) -> Runner:
    env = gymnasium.make(ID, rules=rules)
    _, info = env.reset(seed=0)

    def step(action: int) -> None:
        nonlocal info
        _, _, terminated, truncated, info = env.step(action)
        if terminated or truncated:
            _, info = env.reset()

    return Runner(1, lambda: int(random_legal(info["action_mask"], rng)), step)


def jumanji_tetris(rng: np.random.Generator) -> Runner:
    import jax
    import jumanji
    from jumanji.wrappers import VmapAutoResetWrapper

    env = VmapAutoResetWrapper(jumanji.make("Tetris-v0"))
    state, timestep = jax.jit(env.reset)(jax.random.split(jax.random.PRNGKey(0), GAMES))
    compiled = jax.jit(env.step)

    def choose() -> Any:
        masks = np.asarray(timestep.observation.action_mask)
        turns_and_columns = divmod(random_legal(masks.reshape(GAMES, -1), rng), masks.shape[2])
        return jax.numpy.asarray(np.stack(turns_and_columns, axis=1))

    def step(actions: Any) -> None:
        nonlocal state, timestep
        state, timestep = jax.block_until_ready(compiled(state, actions))

    return Runner(GAMES, choose, step)


def pgx_2048(rng: np.random.Generator) -> Runner:
    import jax
    import pgx
    from pgx.experimental import auto_reset

    env = pgx.make("2048")
    state = jax.jit(jax.vmap(env.init))(jax.random.split(jax.random.PRNGKey(0), GAMES))
    compiled = jax.jit(jax.vmap(auto_reset(env.step, env.init)))

    def choose() -> Any:
        keys = rng.integers(2**32, size=(GAMES, 2), dtype=np.uint32)
        actions = random_legal(state.legal_action_mask, rng)
        return jax.numpy.asarray(actions), jax.numpy.asarray(keys)

    def step(actions_and_keys: Any) -> None:
        nonlocal state
        state = jax.block_until_ready(compiled(state, *actions_and_keys))

    return Runner(GAMES, choose, step)


def gym_puyopuyo(rng: np.random.Generator) -> Runner:
    """Its mask takes a call of its own. That is left untimed, in its favor."""
    from gym_puyopuyo.env.endless import PuyoPuyoEndlessEnv

    env = PuyoPuyoEndlessEnv(height=13, width=6, num_colors=4, num_deals=3, tsu_rules=True)
    env.reset()

    def step(action: int) -> None:
        if env.step(action)[2]:
            env.reset()

    return Runner(1, lambda: int(random_legal(env.get_action_mask(), rng)), step)


def steps_a_second(runner: Runner) -> float:
    steps, seconds = 0, 0.0
    while seconds < SECONDS_A_ROUND:
        actions = runner.choose()
        began = time.process_time()
        runner.step(actions)
        seconds += time.process_time() - began
        steps += runner.games
    return steps / seconds


OURS = {
    f"{kind}, {rules}": partial(make, rules)
    for kind, make in (("batch", solo_batch), ("alone", solo_alone))
    for rules in ("standard", "tsu")
}
PEERS = {"Jumanji's Tetris": jumanji_tetris, "Pgx's 2048": pgx_2048, "gym_puyopuyo": gym_puyopuyo}
TARGETS = (
    ("batch", "Jumanji's Tetris", 10),
    ("batch", "Pgx's 2048", 3),
    ("alone", "gym_puyopuyo", 1),
)


def main() -> int:
    if hasattr(os, "sched_setaffinity"):
        # JAX would otherwise spend CPU time on sharing out its work.
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    runners = {}
    for name, make in (OURS | PEERS).items():
        try:
            runners[name] = runner = make(np.random.default_rng(0))
        except ModuleNotFoundError as error:
            print(f"{name} is not measured: {error}")
            continue
        for _ in range(WARM_UP_STEPS):
            runner.step(runner.choose())
    rounds = [{name: steps_a_second(each) for name, each in runners.items()} for _ in range(ROUNDS)]
    speeds = {name: max(measured[name] for measured in rounds) for name in runners}
    for name, speed in speeds.items():
        print(f"{name:18} {speed:12,.0f} steps a CPU-second")
    all_met = len(speeds) == len(OURS | PEERS)
    for kind, peer, target in TARGETS:
        for name in OURS:
            if name.startswith(kind) and peer in speeds:
                ratio = speeds[name] / speeds[peer]
                all_met &= ratio >= target
                verdict = "" if ratio >= target else "  MISSED"
                print(f"{name:18} {ratio:6.1f} times {peer} (target {target}){verdict}")
    return 0 if all_met else 1


if __name__ == "__main__":
    sys.exit(main())
