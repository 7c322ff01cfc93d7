"""Every game's dailies together: one calendar, and one streak."""

from collections.abc import Mapping
from datetime import date, timedelta

from orbcade.core.daily import longest_streak, streak
from orbcade.protocol.careers import DailyCalendar, DailyStreaks
from orbcade.protocol.replies import GameInfo
from orbcade.sessions.context import Context
from orbcade.sessions.summary import GameSummary

MAX_DAYS_PLAYED = 4000
"""Of each game, the latest."""
_MAX_ATTEMPTS = 200
"""Of each game, in one calendar. Past it, those that counted are kept."""


async def days_played(context: Context, profile: int) -> dict[str, set[date]]:
    """For each game that has a daily, the days that count toward a streak."""
    return {
        game.name: await context.store.history.days_played(profile, game.name, MAX_DAYS_PLAYED)
        for game in context.games
        if game.manifest.daily
    }


def streaks_of(days: Mapping[str, set[date]], today: date) -> DailyStreaks:
    """Any one daily keeps this streak alive."""
    with_any = set[date]().union(*days.values())
    with_all = with_any.intersection(*days.values())
    return DailyStreaks(streak(with_any, today), longest_streak(with_any), len(with_all))


async def calendar_of(
    context: Context, profile: int, last: date, length: int, today: date
) -> DailyCalendar:
    first = last - min(timedelta(days=length - 1), last - date.min)
    played = await days_played(context, profile)
    days: dict[str, dict[str, GameInfo]] = {}
    for game in played:
        found = await context.store.history.dailies(
            profile, game, _MAX_ATTEMPTS, between=(first, last)
        )
        for attempt in sorted(found, key=_precedence):
            days.setdefault(attempt.daily or "", {})[game] = attempt.info()
    return DailyCalendar(streaks_of(played, today), days)


def _precedence(attempt: GameSummary) -> tuple[bool, bool, int]:
    """A day shows the attempt that counted, or else its latest win, or else its latest."""
    return attempt.counted, attempt.result == "won", attempt.touched_at
