"""A profile's statistics for one game."""

from collections.abc import Mapping, Sequence
from typing import Any

from orbcade.core.game import Game
from orbcade.core.manifest import Manifest
from orbcade.protocol.replies import CategoryStatistics, GameStatistics
from orbcade.sessions.progress import furthest_levels, numbered_wins
from orbcade.sessions.repositories import CategoryTotals, Repositories
from orbcade.sessions.summary import GameSummary

RECENT_GAMES = 40
MAX_CATEGORIES = 200


async def statistics_of(store: Repositories, profile: int, game: Game[Any]) -> GameStatistics:
    overall, categories = await store.statistics.by_category(
        profile, game.name, categories=MAX_CATEGORIES, recent=RECENT_GAMES
    )
    wins: list[GameSummary] = []
    reached: Mapping[str, int] = {}
    if game.progress and overall.totals.most.keys() & game.progress.numbered_by:
        wins = await numbered_wins(store.history, profile, game)
        reached = game.progress.reached([win.measures for win in wins])
    return GameStatistics(
        _statistics(overall, game.manifest, wins, reached),
        [
            _statistics(
                each, game.manifest, [win for win in wins if win.category == each.category], reached
            )
            for each in categories
        ],
    )


def _statistics(
    stored: CategoryTotals,
    manifest: Manifest,
    wins: Sequence[GameSummary],
    reached: Mapping[str, int],
) -> CategoryStatistics:
    totals, levels = stored.totals, furthest_levels(wins, reached)
    bests = {
        measure.name: levels.get(measure.name) if measure.name in reached else totals.best(measure)
        for measure in manifest.measures
    }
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
