"""A study is what a link holds: a field, and any pairs, placements and goal that go with it."""

from dataclasses import dataclass

from orbcade.core.errors import NotationError
from orbcade.core.rng import Rng
from orbcade.games.chains.field import COLORS, EMPTY, HEIGHT, Field, Pair, Placement, landing_cells
from orbcade.games.lab.goals import Goal
from orbcade.games.lab.turns import played

MAX_PAIRS = 250
MAX_SKIP = 10_000


@dataclass(frozen=True, slots=True)
class Study:
    field: Field = EMPTY
    pairs: tuple[Pair, ...] = ()
    placements: tuple[Placement, ...] = ()
    """Of the first pairs."""
    goal: Goal | None = None
    at: int = 0
    """How many of the placements have been made."""
    seed: str = ""
    """Where the pairs come from, unless they were typed."""
    skip: int = 0
    """How many of the seed's pairs came before these."""

    def __post_init__(self) -> None:
        check_pair_count(len(self.pairs))
        if len(self.placements) > len(self.pairs):
            raise NotationError(
                "lab_spare_placement",
                "Placement {number} has no pair to place.",
                number=len(self.pairs) + 1,
            )

    def fields(self) -> list[Field]:
        """At the start, and after each placement."""
        chains = played(self.field, self.pairs, self.placements)
        return [self.field, *(chain.field for chain in chains)]

    def first_overflow(self) -> int | None:
        """The first pair to leave a ball above the field. Other simulators keep that ball."""
        for number, turn in enumerate(zip(self.fields(), self.placements, strict=False), 1):
            if any(row >= HEIGHT for _, row in landing_cells(*turn)):
                return number
        return None


def check_pair_count(count: int) -> None:
    if count > MAX_PAIRS:
        raise NotationError(
            "lab_too_many_pairs",
            "There are {count} pairs; the most is {most}.",
            count=count,
            most=MAX_PAIRS,
        )


def seeded_pairs(seed: str, skip: int) -> tuple[Pair, ...]:
    """Links depend on these exact pairs."""
    rng = Rng.named(seed, "lab pairs")
    # A color takes one draw, but for one chance in 2**64.
    rng.skip(2 * skip)
    return tuple(rng.choice(COLORS) + rng.choice(COLORS) for _ in range(MAX_PAIRS))
