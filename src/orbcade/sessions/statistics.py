"""A profile's statistics for one game."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from orbcade.core.game import Game
from orbcade.core.manifest import Manifest
from orbcade.protocol.replies import CategoryStatistics, GameStatistics, RecentGame
from orbcade.sessions.progress import furthest_levels, level_wins, measures_of
from orbcade.sessions.repositories import CategoryTotals, LevelWin, Repositories
from orbcade.sessions.summary import NOT_OWN_PLAY, canonical

RECENT_GAMES = 40
MAX_CATEGORIES = 200


async def statistics_of(store: Repositories, profile: int, game: Game[Any]) -> GameStatistics:
    overall, categories = await store.statistics.by_category(
        profile, game.name, categories=MAX_CATEGORIES, recent=RECENT_GAMES
    )
    wins = await level_wins(store.history, profile, game)
    reached = game.progress.reached(measures_of(wins)) if game.progress else {}
    wins_in: defaultdict[str | None, list[LevelWin]] = defaultdict(list)
    for win in wins:
        wins_in[win.unhelped_in].append(win)
    trend = [_for_overall_trend(each, game.manifest) for each in overall.recent]
    return GameStatistics(
        _statistics(overall._replace(recent=trend), game.manifest, wins, reached),
        [
            _statistics(each, game.manifest, wins_in[canonical(each.category)], reached)
            for each in categories
        ],
    )


def _for_overall_trend(recent: RecentGame, manifest: Manifest) -> RecentGame:
    if NOT_OWN_PLAY not in recent.measures:
        return recent
    charted = {measure.name for measure in manifest.measures}
    kept = {name: amount for name, amount in recent.measures.items() if name not in charted}
    return replace(recent, measures=kept)


def _statistics(
    stored: CategoryTotals,
    manifest: Manifest,
    wins: Sequence[LevelWin],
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
