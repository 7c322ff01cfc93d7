"""The evaluation's weights, as `benchmarks/battle_tune.py` tunes and prints them.

Each feature has a weight for each of `SWAPS_LEFT`; between those, weights are interpolated. There
is a table for each goal, and one for the combos of boards with more than our five colors.
"""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

from orbcade.games.battle.search.evaluation import Weights

Table: TypeAlias = Mapping[str, Sequence[int]]

SWAPS_LEFT = (1, 3, 7, 16)

TABLES: Mapping[str, Table] = {
    "combos": {
        "combos": (166, 246, 262, 254),
        "damage": (0, 0, 0, 0),
        "worth": (0, 0, 0, 0),
        "possible_combos": (18, 19, 30, 40),
        "leftovers": (-22, -13, -11, -4),
        "idle": (-12, -25, -41, -71),
        "idle_edges": (5, 3, 7, 16),
        "idle_height": (-1, 0, 2, 3),
        "idle_pairs": (-1, 7, 7, 14),
        "idle_split_pairs": (2, 5, 8, 12),
        "finger_pops": (-53, -58, -66, -91),
        "finger_room": (16, 19, 16, 6),
        "finger_reach": (2, 4, 6, 5),
        "held_color_near": (2, -7, -16, -31),
        "leftover_edges": (2, 7, 16, 18),
        "leftover_pairs": (11, 19, 25, 21),
        "leftover_split_pairs": (13, 17, 19, 15),
        "leftover_near_lines": (30, 29, 24, 16),
        "leftover_strays": (-19, -12, -11, -14),
    },
    "many_colors": {
        "combos": (196, 297, 336, 291),
        "damage": (0, 0, 0, 0),
        "worth": (0, 0, 0, 0),
        "possible_combos": (16, 13, 29, 43),
        "leftovers": (-23, -12, -9, -5),
        "idle": (-6, -18, -36, -74),
        "idle_edges": (4, 1, 5, 17),
        "idle_height": (-1, 0, 2, 3),
        "idle_pairs": (-3, 5, 6, 14),
        "idle_split_pairs": (1, 4, 9, 14),
        "finger_pops": (-54, -48, -77, -101),
        "finger_room": (17, 16, 16, 2),
        "finger_reach": (2, 4, 6, 4),
        "held_color_near": (3, -5, -16, -39),
        "leftover_edges": (0, 6, 18, 19),
        "leftover_pairs": (10, 15, 36, 25),
        "leftover_split_pairs": (13, 15, 16, 16),
        "leftover_near_lines": (32, 34, 31, 28),
        "leftover_strays": (-17, -14, -15, -17),
    },
    "damage": {
        "combos": (94, 120, 157, 138),
        "damage": (19, 2, -9, -29),
        "worth": (7, 9, 7, 7),
        "possible_combos": (8, 25, 37, 35),
        "leftovers": (-26, -35, -43, -32),
        "idle": (-22, -22, -36, -76),
        "idle_edges": (4, 1, 5, 19),
        "idle_height": (1, 0, 3, 4),
        "idle_pairs": (-4, 6, 11, 11),
        "idle_split_pairs": (1, 8, 11, 11),
        "finger_pops": (-62, -38, -88, -120),
        "finger_room": (18, 23, 19, 0),
        "finger_reach": (1, 5, 5, 6),
        "held_color_near": (-1, -7, -22, -35),
        "leftover_edges": (5, 5, 17, 23),
        "leftover_pairs": (35, 27, 23, 14),
        "leftover_split_pairs": (17, 19, 17, 18),
        "leftover_near_lines": (40, 29, 28, 16),
        "leftover_strays": (-8, -8, -8, -17),
    },
}


def weights_at(table: Table, swaps_left: int) -> Weights:
    """Integer arithmetic, so that every machine searches alike."""
    left = min(max(swaps_left, SWAPS_LEFT[0]), SWAPS_LEFT[-1])
    above = next(knot for knot in range(1, len(SWAPS_LEFT)) if SWAPS_LEFT[knot] >= left)
    low, high = SWAPS_LEFT[above - 1], SWAPS_LEFT[above]
    return Weights(
        **{
            name: (row[above - 1] * (high - left) + row[above] * (left - low)) // (high - low)
            for name, row in table.items()
        }
    )
