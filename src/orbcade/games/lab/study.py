"""A study is what a link holds: a field, and any pairs, placements and goal that go with it."""

import dataclasses
from dataclasses import dataclass

from orbcade.core.errors import NotationError
from orbcade.core.rng import Rng, Stream
from orbcade.games.chains.dealing import dealt_pairs
from orbcade.games.chains.field import (
    COLORS,
    EMPTY,
    HEIGHT,
    Chain,
    Field,
    Pair,
    Placement,
    landing_cells,
)
from orbcade.games.chains.rule_sets import STANDARD, TSU, RuleSet
from orbcade.games.chains.typed_fields import Note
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
    palette: str = ""
    """The colors of the seed's pairs, under rules that deal from a deck."""
    rules: RuleSet = STANDARD
    site: str = dataclasses.field(default="", compare=False)
    """The other simulator whose link it was read from."""
    notes: tuple[Note, ...] = dataclasses.field(default=(), compare=False)

    def __post_init__(self) -> None:
        check_pair_count(len(self.pairs))
        if len(self.placements) > len(self.pairs):
            raise NotationError(
                "lab_spare_placement",
                "Placement {number} has no pair to place.",
                number=len(self.pairs) + 1,
            )

    def chains(self) -> list[Chain]:
        return list(played(self.field, self.pairs, self.placements, self.rules))

    def fields(self) -> list[Field]:
        """At the start, and after each placement."""
        return [self.field, *(chain.field for chain in self.chains())]

    def first_overflow(self) -> int | None:
        """The first pair to lose a ball in row 13, which other simulators keep."""
        if self.rules.hidden_rows:
            return None
        for number, turn in enumerate(zip(self.fields(), self.placements, strict=False), 1):
            if any(row >= HEIGHT for _, row in landing_cells(*turn)):
                return number
        return None


def rules_for(field: Field, usual: RuleSet) -> RuleSet:
    """Only Tsu rules have a 13th row."""
    return TSU if max(map(len, field)) > HEIGHT else usual


def check_pair_count(count: int) -> None:
    if count > MAX_PAIRS:
        raise NotationError(
            "lab_too_many_pairs",
            "There are {count} pairs; the most is {most}.",
            count=count,
            most=MAX_PAIRS,
        )


def seeded_pairs(
    seed: str, skip: int, rules: RuleSet = STANDARD, palette: str = COLORS
) -> tuple[Pair, ...]:
    """Links depend on these exact pairs."""
    stream = Stream.named(seed, "lab pairs")
    if rules.deck:
        return dealt_pairs(rules.deck, palette, stream, skip, MAX_PAIRS)
    rng = Rng(stream)
    # A color takes one draw, but for one chance in 2**64.
    rng.skip(2 * skip)
    return tuple(rng.choice(COLORS) + rng.choice(COLORS) for _ in range(MAX_PAIRS))
