"""The size and the rules of a level."""

from dataclasses import dataclass

from orbcade.core.errors import SettingsError
from orbcade.core.options import Settings
from orbcade.games.sort.levels import SIZES

COLOR_COUNTS = (*SIZES, 12, 14)
CAPACITIES = (4, 5, 6)
SPARE_COUNTS = (2, 1)
MAX_BALLS = 60
"""With more, finding par takes too long, and a phone's balls are too small."""


@dataclass(frozen=True, slots=True)
class Shape:
    """Its defaults are those of standard Ball Sort."""

    colors: int
    capacity: int = 4
    spares: int = 2
    pour: bool = False
    hidden: bool = False

    def __post_init__(self) -> None:
        if self.colors * self.capacity > MAX_BALLS:
            raise SettingsError(
                "sort_too_many_balls",
                "With tubes that hold {capacity}, a level has at most {most} colors.",
                capacity=self.capacity,
                most=MAX_BALLS // self.capacity,
            )

    @classmethod
    def of(cls, settings: Settings) -> "Shape":
        return cls(
            int(settings["colors"]),
            int(settings.get("capacity", 4)),
            int(settings.get("spares", 2)),
            bool(settings.get("pour")),
            bool(settings.get("hidden")),
        )

    @property
    def twists(self) -> tuple[str, ...]:
        """How it differs from the standard rules, in the words of an ID."""
        words = {
            f"tall{self.capacity}": self.capacity != 4,
            "onespare": self.spares == 1,
            "pour": self.pour,
            "hidden": self.hidden,
        }
        return tuple(word for word, applies in words.items() if applies)

    @property
    def is_standard(self) -> bool:
        return self.colors in SIZES and not self.twists

    @property
    def depth(self) -> int:
        """The most moves in a kept solution."""
        return 2 * self.colors * self.capacity
