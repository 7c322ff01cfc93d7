"""A profile's statistics for one game."""

from orbcade.core.manifest import Manifest
from orbcade.protocol.replies import CategoryStatistics, GameStatistics
from orbcade.sessions.repositories import CategoryTotals, StatisticsRepository

RECENT_GAMES = 40
MAX_CATEGORIES = 200


async def statistics_of(
    repository: StatisticsRepository, profile: int, manifest: Manifest
) -> GameStatistics:
    overall, categories = await repository.by_category(
        profile, manifest.name, categories=MAX_CATEGORIES, recent=RECENT_GAMES
    )
    return GameStatistics(
        _statistics(overall, manifest), [_statistics(each, manifest) for each in categories]
    )


def _statistics(stored: CategoryTotals, manifest: Manifest) -> CategoryStatistics:
    totals = stored.totals
    bests = {measure.name: totals.best(measure) for measure in manifest.measures}
    return CategoryStatistics(
        category=stored.category,
        played=totals.played,
        won=totals.won,
        lost=totals.lost,
        helped=totals.helped,
        streak=totals.streak,
        best_streak=totals.best_streak,
        time_ms=totals.time_ms,
        bests={name: best for name, best in bests.items() if best is not None},
        recent=stored.recent,
    )
