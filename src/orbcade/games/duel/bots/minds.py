"""The plain values that a search is given. They cross to a worker, so they import nothing heavy."""

from typing import NamedTuple

from orbcade.games.duel.bots.habits import FIGHTING, Habit
from orbcade.games.duel.field import (
    COLORS,
    ENTRY_COLUMN,
    HEIGHT,
    PARTNER_OFFSETS,
    PLACEMENTS,
    Field,
    Pair,
    Placement,
)


class Position(NamedTuple):
    """One field as its player sees it."""

    field: Field
    pairs: tuple[Pair, ...]
    """The pair to place, and those shown after it."""
    placements: tuple[Placement, ...]
    """Where that pair can go. Never empty."""
    waiting: int = 0
    """Garbage that falls after this pair."""
    coming: int = 0
    """Garbage from a chain that is still playing out opposite."""
    pairs_in_hand: int = 1
    """How many pairs, this one included, can still cancel what is coming."""
    cycle: int = 0
    colors: int = len(COLORS)


class Sight(NamedTuple):
    """A search's budget, in nodes: about `futures` x `width` x `depth` x 22."""

    futures: int
    width: int
    depth: int
    """In pairs, the known ones included."""


class Mind(NamedTuple):
    """How a fighting bot thinks."""

    sight: Sight
    aim: int
    """The garbage that it likes to send at once."""
    habit: Habit = FIGHTING
    watchful: bool = False
    """Whether it reads the other field."""
    respect: float = 1.0
    """How much of the rival's ready chain a watchful bot adds to its aim."""
    patience: float = 0.91
    """What is left of a chain's worth for each pair that it waits."""
    greed: float = 1.2
    """A chain that gets a share of the way to the goal is worth that share to this power."""
    spare: float = 0.05
    risk: float = 0.015
    safe_balls: int = 48
    drizzle: float = 0.6
    floor: float = 0.7
    faith: float = 5e-5


def open_placements(field: Field) -> tuple[Placement, ...]:
    """Those that no full column walls off, for a player with all the time in the world."""

    def is_open(placement: Placement) -> bool:
        ends = (
            ENTRY_COLUMN,
            placement.column,
            placement.column + PARTNER_OFFSETS[placement.turn][0],
        )
        return all(len(balls) < HEIGHT for balls in field[min(ends) : max(ends) + 1])

    return tuple(filter(is_open, PLACEMENTS))
