"""A profile's statistics for one game."""

import contextlib
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from orbcade.core.errors import SettingsError
from orbcade.core.game import Game
from orbcade.core.manifest import Manifest
from orbcade.core.options import Settings
from orbcade.core.timeline import settings_of
from orbcade.protocol.replies import CategoryStatistics, GameStatistics
from orbcade.sessions.progress import furthest_levels, level_wins
from orbcade.sessions.repositories import CategoryTotals, LevelWin, Repositories
from orbcade.sessions.summary import canonical

RECENT_GAMES = 40
MAX_CATEGORIES = 200


async def statistics_of(store: Repositories, profile: int, game: Game[Any]) -> GameStatistics:
    overall, categories = await store.statistics.by_category(
        profile, game.name, categories=MAX_CATEGORIES, recent=RECENT_GAMES
    )
    wins = await level_wins(store.history, profile, game)
    reached = game.progress.reached([win.measures for win in wins]) if game.progress else {}
    wins_in: defaultdict[str, list[LevelWin]] = defaultdict(list)
    for win in wins:
        wins_in[win.category].append(win)
    return GameStatistics(
        _statistics(_own_measures(game, overall, categories), game.manifest, wins, reached),
        [
            _statistics(each, game.manifest, wins_in[canonical(each.category)], reached)
            for each in categories
        ],
    )


def _own_measures(
    game: Game[Any], overall: CategoryTotals, categories: Sequence[CategoryTotals]
) -> CategoryTotals:
    """Two people's games and watched ones count as played, but set no best and no trend."""
    own, others_games = list[CategoryTotals](), set[str]()
    for each in categories:
        if _is_for_one_person(game, each.category):
            own.append(each)
        else:
            others_games.update(recent.id for recent in each.recent)
    if not others_games:
        return overall
    least: dict[str, int] = {}
    most: dict[str, int] = {}
    for each in own:
        least |= {name: min(n, least.get(name, n)) for name, n in each.totals.least.items()}
        most |= {name: max(n, most.get(name, n)) for name, n in each.totals.most.items()}
    shown = {measure.name for measure in game.manifest.measures}
    recent = [
        replace(each, measures={name: n for name, n in each.measures.items() if name not in shown})
        if each.id in others_games
        else each
        for each in overall.recent
    ]
    return overall._replace(totals=replace(overall.totals, least=least, most=most), recent=recent)


def _is_for_one_person(game: Game[Any], category: Settings) -> bool:
    # A category from older rules may hold settings that these do not take.
    with contextlib.suppress(SettingsError):
        return len(game.people(settings_of(game, category))) == 1
    return True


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
