"""The rating's weights, as `benchmarks/battle_tune.py` tunes and prints them.

Each feature has a weight for each of `SWAPS_LEFT`; between those, weights are interpolated.
"""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

from orbcade.games.battle.search.rating import Weights

Table: TypeAlias = Mapping[str, Sequence[int]]

SWAPS_LEFT = (1, 3, 7, 16)

TABLES: Mapping[str, Table] = {
    "combos": {
        "combos": (100, 140, 158, 165),
        "damage": (0, 0, 0, 0),
        "worth": (0, 0, 0, 0),
        "possible_combos": (20, 30, 40, 40),
        "leftovers": (-24, -13, -11, -3),
        "idle": (-12, -21, -29, -65),
        "idle_edges": (2, 4, 6, 15),
        "idle_height": (0, 1, 2, 3),
        "idle_pairs": (-2, 5, 7, 13),
        "idle_split_pairs": (3, 6, 9, 14),
        "finger_pops": (-36, -63, -60, -88),
        "finger_room": (16, 18, 22, 20),
        "finger_reach": (2, 4, 6, 6),
        "held_color_near": (2, -10, -15, -24),
        "leftover_edges": (5, 8, 15, 17),
        "leftover_pairs": (16, 19, 21, 18),
        "leftover_split_pairs": (14, 17, 15, 13),
        "leftover_near_lines": (34, 28, 19, 15),
        "leftover_strays": (-14, -11, -9, -12),
    },
    "damage": {
        "combos": (62, 78, 87, 102),
        "damage": (18, -2, -6, -27),
        "worth": (6, 7, 6, 7),
        "possible_combos": (20, 30, 40, 40),
        "leftovers": (-27, -26, -28, -23),
        "idle": (-13, -20, -35, -74),
        "idle_edges": (3, 3, 5, 19),
        "idle_height": (1, 1, 3, 4),
        "idle_pairs": (-5, 5, 9, 10),
        "idle_split_pairs": (3, 5, 10, 12),
        "finger_pops": (-47, -64, -68, -103),
        "finger_room": (18, 20, 21, 18),
        "finger_reach": (2, 4, 6, 6),
        "held_color_near": (-4, -10, -17, -24),
        "leftover_edges": (4, 8, 17, 22),
        "leftover_pairs": (27, 29, 21, 15),
        "leftover_split_pairs": (20, 20, 17, 11),
        "leftover_near_lines": (35, 26, 19, 13),
        "leftover_strays": (-8, -5, -8, -13),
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
