"""Ball Sort's achievements, the way through its journey, and which level a stored game was."""

from collections.abc import Mapping

from orbcade.core.career import Career, Milestone
from orbcade.core.options import Settings
from orbcade.games.sort.journey.chapters import FIRST_LEVELS
from orbcade.games.sort.journey.progress import UNLOCKS, reached, stars_earned
from orbcade.games.sort.variants.shape import COLOR_COUNTS


def _levels_passed(career: Career) -> int:
    return reached(career.level_wins)["trail"] - 1


def _stars(career: Career) -> int:
    return stars_earned(career.level_wins)


def _has_made_par(career: Career) -> bool:
    """A player's own level could be one move from solved."""
    return career.where(lambda category: category.get("mix") != "custom").least("over_par") == 0


def _most_colors(career: Career) -> int:
    won = (each.category.get("colors", 0) for each in career.categories if each.won)
    return max(map(int, won), default=0)


ACHIEVEMENTS = (
    Milestone("par", 1, _has_made_par),
    Milestone("chapter", FIRST_LEVELS[1] - 1, _levels_passed, source="levels"),
    Milestone("stars", 100, _stars, source="levels"),
    Milestone("colors", max(COLOR_COUNTS), _most_colors),
    Milestone("month", 30, lambda career: career.longest_streak, source="streak"),
)
TRACKS = (
    Milestone("journey", FIRST_LEVELS[-1] - 1, _levels_passed, source="levels"),
    Milestone("stars", max(stars for *_, stars in UNLOCKS), _stars, source="levels"),
)


def caption(settings: Settings, _measures: Mapping[str, int]) -> Settings:
    return {name: settings[name] for name in ("trail", "journey") if settings.get(name)}
