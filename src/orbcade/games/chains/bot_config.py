"""The plain values that a search is given. They cross to a worker, so they import nothing heavy."""

from typing import NamedTuple

from orbcade.games.chains.eval_weights import FIGHTING, EvalWeights
from orbcade.games.chains.field import (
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
    pairs_to_counter: int = 1
    """How many pairs, this one included, can still cancel what is coming."""
    cycle: int = 0
    colors: int = len(COLORS)


class SearchBudget(NamedTuple):
    """A search's budget, in nodes: about `futures` x `width` x `depth` x 22."""

    futures: int
    width: int
    depth: int
    """In pairs, the known ones included."""


class BotConfig(NamedTuple):
    """How a fighting bot thinks."""

    budget: SearchBudget
    target_garbage: int
    """The garbage that it likes to send at once."""
    weights: EvalWeights = FIGHTING
    reads_rival: bool = False
    """Whether it reads the other field."""
    counter_share: float = 0.65
    """How much of the rival's ready chain a watchful bot adds to its aim."""
    discount: float = 0.92
    """What is left of a chain's worth for each pair that it waits."""
    progress_exponent: float = 0.9
    """A chain that gets a share of the way to the goal is worth that share to this power."""
    overshoot_weight: float = 0.035
    """A little more worth for all garbage, so that a chain past the goal still beats one at it."""
    risk: float = 0.014
    safe_balls: int = 45
    assumed_garbage: float = 0.3
    """These three are as in the search's `Objective`."""
    min_worth_share: float = 0.55
    heuristic_weight: float = 2e-6
    """These two are as in the search's `best_placement`."""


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
