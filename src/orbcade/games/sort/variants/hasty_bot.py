"""How hard a level is: how often it is won by a player who never looks ahead.

The *hasty bot* uncovers a ball at random among those that can be uncovered, tidying perfectly in
between, until it wins or none can. That is a random walk over `borders.py`'s floors, kept up to
date here step by step, so a game takes a tenth of a millisecond. It plays the same under either
rule, and sees nothing that hidden balls would hide.
"""

from itertools import groupby

from orbcade.core.rng import Rng
from orbcade.games.sort.rules import COLORS, Tubes


def hasty_wins(tubes: Tubes, capacity: int, games: int, rng: Rng) -> int:
    layers = [_layers(tube, capacity) for tube in tubes if tube]
    # For each color, its loose balls minus the room for them on mixed tubes.
    overflow = [0] * len(COLORS)
    for tube in layers:
        color, balls, room = tube[-1]
        overflow[color] += balls - room
    mixed = [tube for tube in layers if len(tube) > 1]
    free = len(tubes) - len(mixed) - sum(count > 0 for count in overflow)
    return sum(_wins([*map(list.copy, mixed)], overflow.copy(), free, rng) for _ in range(games))


def _layers(tube: str, capacity: int) -> list[tuple[int, int, int]]:
    """Each run from the bottom: its color, its balls, and the room over the border under it."""
    layers, below = [], 0
    for color, run in groupby(tube):
        balls = len(list(run))
        layers.append((COLORS.index(color), balls, capacity - below if below else 0))
        below += balls
    return layers


def _wins(
    mixed: list[list[tuple[int, int, int]]], overflow: list[int], free: int, rng: Rng
) -> bool:
    """`free` counts the plain tubes that no color needs."""
    while mixed:
        choices = mixed
        if not free:
            choices = [tube for tube in mixed if not -tube[-1][2] < overflow[tube[-1][0]] <= 0]
            if not choices:
                return False
        tube = choices[rng.next64() % len(choices)]
        color, _, room = tube.pop()
        free -= overflow[color] <= 0 < overflow[color] + room
        overflow[color] += room
        color, balls, room = tube[-1]
        free += overflow[color] > 0
        overflow[color] += balls - room
        free -= overflow[color] > 0
        if len(tube) == 1:
            mixed = [other for other in mixed if other is not tube]
            free += 1
    return True
