"""A player's page: streaks, ratings and milestones, from totals and indexed rows alone."""

from collections.abc import Mapping, Sequence
from typing import Any

from orbcade.core.career import Career, CategoryCareer, Milestone
from orbcade.core.daily import longest_streak
from orbcade.core.game import Game
from orbcade.core.options import Settings
from orbcade.protocol.careers import GameCareer, MatchStanding, MilestoneStanding, PlayerCareer
from orbcade.protocol.replies import RatingInfo
from orbcade.sessions.daily_calendar import days_played, streaks_of
from orbcade.sessions.pacing import pause
from orbcade.sessions.progress import level_wins, measures_of
from orbcade.sessions.repositories import Repositories
from orbcade.sessions.services import Services
from orbcade.sessions.totals import Totals


async def career_of(services: Services, profile: int) -> PlayerCareer:
    context = services.context
    days = await days_played(context, profile)
    preferences = await context.store.preferences.all(profile)
    games = {}
    for game in context.games:
        await pause()
        longest = longest_streak(days.get(game.name, ()))
        games[game.name] = await _game_career(services, profile, game, longest, preferences)
    return PlayerCareer(streaks_of(days, services.dailies.today()), games)


async def _game_career(
    services: Services, profile: int, game: Game[Any], longest: int, preferences: Mapping[str, str]
) -> GameCareer:
    store = services.context.store
    overall, by_category = await store.statistics.all_totals(profile, game.name)
    career = Career(
        categories=category_careers(by_category),
        own_most=overall.most,
        level_wins=measures_of(await level_wins(store.history, profile, game)),
        longest_streak=longest,
        preferences=preferences,
    )
    return GameCareer(
        played=overall.played,
        time_ms=overall.time_ms,
        ladders=await services.ladders.standings(profile, game),
        matches=await _match_standing(store, profile, game),
        tracks=await milestone_standings(game.tracks, career),
        achievements=await milestone_standings(game.achievements, career),
    )


def category_careers(by_category: Sequence[tuple[Settings, Totals]]) -> list[CategoryCareer]:
    return [
        CategoryCareer(
            category, each.won, each.least, each.most, (each.ladder and each.ladder.best) or 0
        )
        for category, each in by_category
    ]


async def milestone_standings(
    milestones: Sequence[Milestone], career: Career
) -> list[MilestoneStanding]:
    standings = []
    for each in milestones:
        await pause()
        count = min(int(each.count(career)), each.target)
        standings.append(MilestoneStanding(each.name, count, each.target, each.part))
    return standings


async def _match_standing(
    store: Repositories, profile: int, game: Game[Any]
) -> MatchStanding | None:
    if not (game.manifest.rooms and game.manifest.rooms.rated):
        return None
    for own in await store.ratings.leaderboard(game.name, top=0, also=profile):
        return MatchStanding(RatingInfo.of(own.rating), own.matches, own.won)
    return None
