"""Trains an agent to make chains in Orbcade/ChainSolo-v0, with NumPy alone.

    python examples/train_chains.py [--steps N] [--replay FILE]

One small network looks at the top of each column in turn, and scores the ways to drop the pair
there. It learns by advantage actor-critic, from the environment's observations and rewards.
"""

import argparse
import os

# The matrices are small. On a busy machine, threads that wait for each other cost many times more.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import gymnasium
import numpy as np

import orbcade.envs  # noqa: F401 (importing it registers the environments)

GAMES, ROLLOUT, HIDDEN = 128, 8, 64
DISCOUNT, TRACE_DECAY, LEARNING_RATE, ENTROPY_BONUS = 0.96, 0.8, 0.005, 0.005
REWARD_SCALE, LOSS_PENALTY = 0.1, 1.0
TRIAL_GAMES, TRIAL_PAIRS = 500, 100

COLUMNS, ROWS = 6, 13
SIDEWAYS, BELOW, ABOVE, WALL = 2, 4, 2, 7
"""The window around a column's landing cell, and the code of a cell outside the field."""
WINDOW = (2 * SIDEWAYS + 1, BELOW + 1 + ABOVE)
UPRIGHT, FLIPPED, PIVOT_ALONE, PARTNER_ALONE, VALUE = HEADS = range(5)


def heads_to_outputs():
    """A matrix that adds up the columns' heads: into the 22 actions' logits, and then the value."""
    outputs = []
    for column in range(COLUMNS):
        up, right, down, left = np.zeros((4, COLUMNS + 1, len(HEADS)), np.float32)
        up[column, UPRIGHT] = down[column, FLIPPED] = 1
        right[column, PIVOT_ALONE] = right[column + 1, PARTNER_ALONE] = 1
        left[column, PIVOT_ALONE] = left[column - 1, PARTNER_ALONE] = 1
        outputs += [up] + [right] * (column < COLUMNS - 1) + [down] + [left] * (column > 0)
    value = np.zeros_like(up)
    value[:, VALUE] = 1 / COLUMNS
    return np.stack([each[:COLUMNS].ravel() for each in (*outputs, value)], axis=1)


def features_of(observation):
    """For each game and column. Only which colors are equal matters, and not what they are."""
    codes = np.arange(1, 7, dtype=np.float32)
    field = (observation["field"] @ codes).astype(np.int8)
    pivot, partner = (observation["pairs"][:, 0] @ codes[:5]).astype(np.int8).T[..., None, None]
    games, heights = len(field), np.count_nonzero(field, axis=2)
    padded = np.full((games, COLUMNS + 2 * SIDEWAYS, BELOW + ROWS + 1 + ABOVE), WALL, np.int8)
    padded[:, SIDEWAYS:-SIDEWAYS, BELOW:] = 0
    padded[:, SIDEWAYS:-SIDEWAYS, BELOW : BELOW + ROWS] = field
    windows = np.lib.stride_tricks.sliding_window_view(padded, WINDOW, axis=(1, 2))
    window = windows[np.arange(games)[:, None], np.arange(COLUMNS), heights]
    cells = window.reshape(games, COLUMNS, -1)
    is_ball = (window > 0) & (window < WALL)
    parts = (
        cells == pivot,
        cells == partner,
        cells == 0,
        (window[:, :, 1:] == window[:, :, :-1]) & is_ball[:, :, 1:],
        (window[..., 1:] == window[..., :-1]) & is_ball[..., 1:],
        heights[..., None] > np.arange(ROWS),
        np.broadcast_to(np.eye(COLUMNS, dtype=bool), (games, COLUMNS, COLUMNS)),
        np.broadcast_to(pivot == partner, (games, COLUMNS, 1)),
    )
    flat = [part.reshape(games * COLUMNS, -1) for part in parts]
    return np.concatenate(flat, axis=1, dtype=np.float32)


class Agent:
    def __init__(self, inputs, rng):
        self.weights = [
            rng.normal(0, inputs**-0.5, (inputs, HIDDEN)).astype(np.float32),
            np.zeros((HIDDEN, len(HEADS)), np.float32),
        ]
        self.outputs = heads_to_outputs()
        self.moments = [np.zeros((2, *each.shape), np.float32) for each in self.weights]
        self.updates = 0

    def forward(self, features, masks):
        """The hidden layer, each action's chance, and each position's value."""
        hidden = np.maximum(features @ self.weights[0], 0)
        outputs = (hidden @ self.weights[1]).reshape(len(masks), -1) @ self.outputs
        logits = np.where(masks, outputs[:, :-1], -np.inf)
        odds = np.exp(logits - logits.max(axis=1, keepdims=True))
        return hidden, odds / odds.sum(axis=1, keepdims=True), outputs[:, -1]

    def best_actions(self, observation, masks):
        return self.forward(features_of(observation), masks)[1].argmax(axis=1)

    def learn(self, features, hidden, chances, actions, advantages, is_played, rate):
        """One step of Adam, toward actions and values that did better than expected."""
        logs = np.log(chances + 1e-9)
        entropy = -chances * (logs - (chances * logs).sum(axis=1, keepdims=True))
        taken = np.eye(chances.shape[1], dtype=np.float32)[actions]
        policy = (taken - chances) * advantages[:, None] + ENTROPY_BONUS * entropy
        outputs = np.column_stack([policy, advantages / 2]) * is_played[:, None]
        heads = (outputs.astype(np.float32) @ self.outputs.T).reshape(len(hidden), -1)
        slopes = features.T @ (heads @ self.weights[1].T * (hidden > 0)), hidden.T @ heads
        self.updates += 1
        for weights, slope, (mean, square) in zip(self.weights, slopes, self.moments, strict=True):
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope**2 - square)
            unbiased = (1 - 0.99**self.updates) ** 0.5 / (1 - 0.9**self.updates)
            weights += rate * unbiased * mean / (np.sqrt(square) + 1e-8)


def sample(chances, rng):
    totals = chances.cumsum(axis=1)
    return (totals <= rng.random((len(totals), 1)) * totals[:, -1:]).sum(axis=1)


def advantages_of(rewards, values, is_lost, is_played):
    """Generalized advantage estimation. `values` has one more row, for where the games stand."""
    advantages, later = np.zeros_like(rewards), 0
    for step in reversed(range(len(rewards))):
        surprise = rewards[step] + DISCOUNT * values[step + 1] * ~is_lost[step] - values[step]
        later = advantages[step] = (surprise + DISCOUNT * TRACE_DECAY * later) * is_played[step]
    return advantages


def train(steps, rng):
    envs = gymnasium.make_vec("Orbcade/ChainSolo-v0", GAMES)
    observation, info = envs.reset(seed=int(rng.integers(10**6, 10**9)))
    features, has_ended = features_of(observation), np.zeros(GAMES, bool)
    agent, updates = Agent(features.shape[1], rng), steps // (GAMES * ROLLOUT)
    for update in range(updates):
        seen, outcomes = [], []
        for _ in range(ROLLOUT):
            hidden, chances, values = agent.forward(features, info["action_mask"])
            actions = sample(chances, rng)
            observation, garbage, is_lost, is_cut_short, info = envs.step(actions)
            seen.append((features, hidden, chances, actions))
            # The step after an episode's end only starts the next, so it teaches nothing.
            rewards = REWARD_SCALE * garbage - LOSS_PENALTY * is_lost
            outcomes.append((rewards, values, is_lost, ~has_ended))
            features, has_ended = features_of(observation), is_lost | is_cut_short
        rewards, values, is_lost, is_played = map(np.stack, zip(*outcomes, strict=True))
        values = np.vstack([values, agent.forward(features, info["action_mask"])[2]])
        advantages = advantages_of(rewards, values, is_lost, is_played)
        rate = LEARNING_RATE * (1 - update / updates)
        batch = map(np.concatenate, zip(*seen, strict=True))
        agent.learn(*batch, advantages.ravel(), is_played.ravel(), rate)
        if (update + 1) % 1000 == 0:
            report(f"{(update + 1) * GAMES * ROLLOUT:,} steps", agent.best_actions)
    return agent


def report(name, choose):
    """Plays one episode from each of some seeds that training never sees."""
    envs = gymnasium.make_vec("Orbcade/ChainSolo-v0", TRIAL_GAMES)
    observation, info = envs.reset(seed=0)
    is_alive, (best_chain, garbage, pairs) = np.ones(TRIAL_GAMES, bool), np.zeros((3, TRIAL_GAMES))
    for _ in range(TRIAL_PAIRS):
        observation, reward, is_lost, _, info = envs.step(choose(observation, info["action_mask"]))
        best_chain = np.maximum(best_chain, info["chain"] * is_alive)
        garbage, pairs = garbage + reward * is_alive, pairs + is_alive
        is_alive &= ~is_lost
    print(
        f"{name:>16}: best chain {best_chain.mean():.2f}, garbage a pair"
        f" {garbage.sum() / pairs.sum():.2f}, {is_alive.mean():.0%} survive {TRIAL_PAIRS} pairs",
        flush=True,
    )


def save_replay(agent, path):
    envs = gymnasium.make_vec("Orbcade/ChainSolo-v0", 1)
    observation, info = envs.reset(seed=0)
    for _ in range(TRIAL_PAIRS):
        actions = agent.best_actions(observation, info["action_mask"])
        observation, _, is_lost, _, info = envs.step(actions)
        if is_lost[0]:
            break
    envs.save(0, path)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--steps", type=int, default=10_000_000, help="pairs to learn from")
    parser.add_argument("--replay", metavar="FILE", help="save a game, to open at /replay")
    args, rng = parser.parse_args(), np.random.default_rng(0)
    report("Random play", lambda _, masks: sample(masks, rng))
    agent = train(args.steps, rng)
    report("Trained", agent.best_actions)
    if args.replay:
        save_replay(agent, args.replay)


if __name__ == "__main__":
    main()
