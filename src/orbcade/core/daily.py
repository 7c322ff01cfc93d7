"""The one date rule: every daily turns at midnight in Korea, wherever the player is."""

import re
from collections.abc import Collection
from datetime import date, datetime, time, timedelta, timezone

from orbcade.core.errors import SettingsError, quoted

KOREA = timezone(timedelta(hours=9))

_SEED_PREFIX = "daily-"
_DAY = timedelta(days=1)


def day_at(instant: datetime) -> date:
    return instant.astimezone(KOREA).date()


def end_of(day: date) -> datetime:
    return datetime.combine(day + _DAY, time(), KOREA)


def parse_day(text: str) -> date:
    try:
        if re.fullmatch(r"\d{4}-\d\d-\d\d", text):
            return date.fromisoformat(text)
    except ValueError:
        pass
    raise SettingsError(
        "bad_date", "{text} is not a date of the form YYYY-MM-DD.", text=quoted(text)
    )


def daily_seed(day: date) -> str:
    return _SEED_PREFIX + day.isoformat()


def day_of_seed(seed: str) -> date | None:
    """The day whose daily has this seed, if any has."""
    if not seed.startswith(_SEED_PREFIX):
        return None
    try:
        return parse_day(seed.removeprefix(_SEED_PREFIX))
    except SettingsError:
        return None


def longest_streak(days: Collection[date]) -> int:
    longest = length = previous = 0
    for number in sorted(day.toordinal() for day in days):
        length = length + 1 if number == previous + 1 else 1
        longest, previous = max(longest, length), number
    return longest


def streak(days: Collection[date], today: date) -> int:
    """Days in a row up to today. A streak lives until a whole day has been missed."""
    last = today if today in days else today - _DAY
    length = 0
    while last - length * _DAY in days:
        length += 1
    return length
