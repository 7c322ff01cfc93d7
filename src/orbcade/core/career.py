"""What a profile has done in one game, and the milestones that the game measures it against.

No count is stored, so a milestone follows the games through an export, an import or an erase.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from orbcade.core.options import Settings, Value


class CategoryCareer(NamedTuple):
    """The finished games of one category. Only those without hints set `least` and `most`."""

    category: Settings
    won: int
    least: Mapping[str, int]
    most: Mapping[str, int]
    best_rating: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Career:
    categories: Sequence[CategoryCareer]
    own_most: Mapping[str, int] = field(default_factory=dict)
    """The bests of the game as a whole, which only the player's own play sets."""
    level_wins: Sequence[Mapping[str, int]]
    """As the game's `Progress` takes them."""
    longest_streak: int
    """Of days at the game's daily."""
    preferences: Mapping[str, str]
    """As JSON. They hold what no stored game does, such as a finished lesson."""

    def where(self, is_wanted: Callable[[Settings], object]) -> "Career":
        """With only the categories that pass."""
        return replace(self, categories=[c for c in self.categories if is_wanted(c.category)])

    def having(self, **settings: Value) -> "Career":
        return self.where(lambda category: settings.items() <= category.items())

    @property
    def won(self) -> int:
        return sum(each.won for each in self.categories)

    @property
    def best_rating(self) -> int:
        return max((each.best_rating for each in self.categories), default=0)

    def most(self, measure: str) -> int:
        return max((each.most.get(measure, 0) for each in self.categories), default=0)

    def least(self, measure: str) -> int | None:
        found = (each.least[measure] for each in self.categories if measure in each.least)
        return min(found, default=None)


@dataclass(frozen=True, slots=True)
class Milestone:
    """A count to reach: an achievement, or the end of a track such as a campaign."""

    name: str
    target: int
    count: Callable[[Career], int]
    part: str = ""
    """The screen of the game that leads toward it, if not its first."""
    source: Literal["totals", "levels", "streak", "preferences"] = "totals"
    """The one part of the career that `count` reads. After a game, the others are left empty."""
