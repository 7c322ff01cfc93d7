"""Tune the Orb Battle solver's weights, and print the table for `search/weights.py`.

An evolution strategy: solve a fresh board with the weights nudged at random one way and then the
opposite way, and drift toward whichever did better. No benchmark board is used.
"""

import argparse

import numpy as np

from orbcade.games.battle.board import opening_board
from orbcade.games.battle.constants import EFFORTS, ENEMIES, SIX_COLORS
from orbcade.games.battle.score import no_refill_score
from orbcade.games.battle.search.evaluation import Weights
from orbcade.games.battle.search.solver import DEEPEST, search
from orbcade.games.battle.search.weights import SWAPS_LEFT, TABLES
from orbcade.games.battle.sizes import SIZES

DRAG_LENGTHS = (12, 20, 20, 30, 30)
MANY_COLOR_SIZES = ("6x5", "6x5", "6x5", "7x6")
PAIRS_A_STEP = 400
LEARNING_RATES = {"combos": 6, "many_colors": 6, "damage": 0.2}

# Row n blends the knots into the weights for n swaps left.
BLEND = np.array([np.interp(range(DEEPEST), SWAPS_LEFT, row) for row in np.eye(len(SWAPS_LEFT))]).T


def reward(weights: np.ndarray, table: str, number: int) -> int:
    goal, seed = table, f"tuning-{number}"
    if table == "many_colors":
        size = SIZES[MANY_COLOR_SIZES[number % len(MANY_COLOR_SIZES)]]
        goal, board = "combos", opening_board(seed, size, SIX_COLORS)
    else:
        board = opening_board(seed)
    swaps = DRAG_LENGTHS[number % len(DRAG_LENGTHS)]
    defense = ENEMIES[number % len(ENEMIES)].defense
    rows = np.rint(BLEND[:swaps] @ weights.T).astype(int).tolist()
    schedule = [Weights(*row) for row in rows]
    path = search(board, swaps, goal, defense, EFFORTS["fast"], schedule)
    return int(getattr(no_refill_score(board, path, defense), goal))


def tuned(table: str, steps: int) -> np.ndarray:
    weights = np.array([TABLES[table][name] for name in Weights._fields], float)
    spread = np.abs(weights).mean(axis=1, keepdims=True) / 3
    dice = np.random.default_rng(0)
    history = []
    for step in range(steps):
        slope = np.zeros_like(weights)
        for number in range(step * PAIRS_A_STEP, (step + 1) * PAIRS_A_STEP):
            nudge = dice.standard_normal(weights.shape) * spread
            gain = reward(weights + nudge, table, number) - reward(weights - nudge, table, number)
            slope += nudge * gain / (2 * PAIRS_A_STEP)
        weights = weights + LEARNING_RATES[table] * slope
        history.append(weights)
    return np.mean(history[steps * 2 // 3 :], axis=0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", choices=TABLES)
    parser.add_argument("--steps", type=int, default=120)
    args = parser.parse_args()
    rows = np.rint(tuned(args.table, args.steps)).astype(int).tolist()
    print(f'    "{args.table}": {{')
    for name, row in zip(Weights._fields, rows, strict=True):
        print(f'        "{name}": {tuple(row)},')
    print("    },")


if __name__ == "__main__":
    main()
