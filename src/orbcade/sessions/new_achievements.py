"""Which achievements a profile has earned since it was last asked.

A preference lists the known ones of each game, and only what the others need is read. So the
levels that were won are read only while they are few.
"""

from collections.abc import Container, Mapping
from dataclasses import replace
from typing import Any

import msgspec

from orbcade.core.career import Career
from orbcade.core.daily import longest_streak
from orbcade.core.game import Game
from orbcade.protocol.careers import MilestoneStanding
from orbcade.sessions.careers import category_careers, milestone_standings
from orbcade.sessions.daily_calendar import MAX_DAYS_PLAYED
from orbcade.sessions.progress import level_wins, measures_of
from orbcade.sessions.repositories import Repositories


async def claim_achievements(
    store: Repositories, profile: int, game: Game[Any], *, with_streak: bool
) -> list[MilestoneStanding]:
    """Those that are earned and not yet known, which they then are. Calls must not overlap."""
    if not game.achievements:
        return []
    preferences = await store.preferences.all(profile)
    preference = f"achievements.{game.name}"
    known = _names_in(preferences.get(preference, "[]"))
    unearned = [
        each
        for each in game.achievements
        if each.name not in known and (with_streak or each.source != "streak")
    ]
    career = await _career(store, profile, game, {each.source for each in unearned}, preferences)
    standings = await milestone_standings(unearned, career)
    earned = [each for each in standings if each.count >= each.target]
    if earned:
        names = msgspec.json.encode(known + [each.name for each in earned]).decode()
        await store.preferences.put(profile, preference, names, None)
    return earned


async def _career(
    store: Repositories,
    profile: int,
    game: Game[Any],
    sources: Container[str],
    preferences: Mapping[str, str],
) -> Career:
    """With only these sources filled in."""
    career = Career(categories=[], level_wins=[], longest_streak=0, preferences=preferences)
    if "totals" in sources:
        overall, by_category = await store.statistics.all_totals(profile, game.name)
        career = replace(career, categories=category_careers(by_category), own_most=overall.most)
    if "levels" in sources:
        wins = await level_wins(store.history, profile, game)
        career = replace(career, level_wins=measures_of(wins))
    if "streak" in sources:
        days = await store.history.days_played(profile, game.name, MAX_DAYS_PLAYED)
        career = replace(career, longest_streak=longest_streak(days))
    return career


def _names_in(stored: str) -> list[str]:
    try:
        return msgspec.json.decode(stored, type=list[str])
    except msgspec.DecodeError:
        return []
