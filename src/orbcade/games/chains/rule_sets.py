"""The two rule sets, as data. The field, the kernels, the steering and the page all read these."""

from collections.abc import Sequence
from typing import NamedTuple

POINTS_A_BALL = 10
MAX_MULTIPLIER = 999


class PointTable(NamedTuple):
    """What multiplies a step's points. In each row, the last entry stands for any more."""

    power: tuple[int, ...]
    """By the step's number in its chain."""
    color_bonus: tuple[int, ...]
    """By how many colors pop."""
    group_bonus: tuple[int, ...]
    """For each group, by its size."""

    def multiplier(self, step: int, colors: int, sizes: Sequence[int]) -> int:
        bonus = _entry(self.color_bonus, colors) + sum(_entry(self.group_bonus, n) for n in sizes)
        return max(1, min(_entry(self.power, step) + bonus, MAX_MULTIPLIER))


class MarginTime(NamedTuple):
    """The points that one garbage ball costs, its *target*, fall as a round goes on."""

    targets: tuple[int, ...]
    starts_ms: int
    every_ms: int

    def target_at(self, round_ms: int) -> int:
        falls = max((round_ms - self.starts_ms) // self.every_ms + 1, 0)
        return _entry(self.targets, falls)


class Scoring(NamedTuple):
    """Chains score points, and points are exchanged for garbage."""

    table: PointTable
    margin: MarginTime
    all_clear: int
    """The garbage that emptying the field adds to the next chain."""

    @property
    def target(self) -> int:
        """Before margin time, and where there is no clock."""
        return self.margin.targets[0]


class Deck(NamedTuple):
    """Pairs come from a shuffle of so many balls of each color, which repeats."""

    colors: int
    balls_a_color: int
    opening_colors: int
    """The most that the first two pairs may hold."""
    preview: int


class Timing(NamedTuple):
    row_ms: int
    soft_ms: int
    step_ms: int


class RuleSet(NamedTuple):
    name: str
    hidden_rows: int = 0
    """0 or 1. A ball there stays and falls, but never connects or pops."""
    scoring: Scoring | None = None
    """Without it, a chain earns garbage for its groups and steps."""
    most_dropped: int | None = None
    """How much garbage may fall after one pair."""
    scatters_garbage: bool = False
    """Whether a part of a row falls into columns drawn from the seed, and not in a cycle."""
    deck: Deck | None = None
    """Without it, each ball is drawn alone, and the match picks its colors and preview."""
    timing: Timing | None = None
    """Without it, the difficulty sets the speed."""
    has_handicap: bool = True


STANDARD = RuleSet("standard")
TSU = RuleSet(
    "tsu",
    hidden_rows=1,
    scoring=Scoring(
        PointTable(
            power=(0, 0, 8, 16, *range(32, 513, 32)),
            color_bonus=(0, 0, 3, 6, 12, 24),
            group_bonus=(0, 0, 0, 0, 0, 2, 3, 4, 5, 6, 7, 10),
        ),
        MarginTime((70, 52, 35, 26, 17, 13, 8, 6, 4, 3, 2, 1), starts_ms=96_000, every_ms=16_000),
        all_clear=30,
    ),
    most_dropped=30,
    scatters_garbage=True,
    deck=Deck(colors=4, balls_a_color=64, opening_colors=3, preview=2),
    # 16, 2 and 70 frames, at 60 a second.
    timing=Timing(row_ms=267, soft_ms=33, step_ms=1167),
    has_handicap=False,
)
RULE_SETS = {rules.name: rules for rules in (STANDARD, TSU)}


def _entry(row: Sequence[int], place: int) -> int:
    return row[min(place, len(row) - 1)]
