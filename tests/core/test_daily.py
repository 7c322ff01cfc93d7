from datetime import date, datetime

import pytest

from orbcade.core.daily import (
    daily_seed,
    day_at,
    day_of_seed,
    end_of,
    longest_streak,
    parse_day,
    streak,
)
from orbcade.core.errors import SettingsError


@pytest.mark.parametrize(
    ("instant", "day"),
    [
        ("2026-03-01T14:59:59+00:00", "2026-03-01"),
        ("2026-03-01T15:00:00+00:00", "2026-03-02"),
        ("2026-07-01T08:00:00-07:00", "2026-07-02"),
        ("2026-01-01T04:59:59+14:00", "2025-12-31"),
    ],
)
def test_the_day_turns_at_midnight_in_korea(instant, day):
    assert day_at(datetime.fromisoformat(instant)).isoformat() == day


def test_a_day_ends_when_the_next_begins():
    assert end_of(date(2026, 3, 1)) == datetime.fromisoformat("2026-03-01T15:00:00+00:00")


def test_only_a_daily_seed_has_a_day():
    assert day_of_seed(daily_seed(date(2026, 2, 28))) == date(2026, 2, 28)
    assert [day_of_seed(seed) for seed in ("2026-02-28", "daily-2026-02-30", "daily-")] == [
        None
    ] * 3


@pytest.mark.parametrize("text", ["20260228", "2026-2-28", "2026-02-30", "2026-W09-6", ""])
def test_a_date_has_one_form(text):
    with pytest.raises(SettingsError, match="YYYY-MM-DD"):
        parse_day(text)


@pytest.mark.parametrize(
    ("days", "length"), [([], 0), ([10], 1), ([8, 9], 2), ([7, 8], 0), ([6, 8, 9, 10], 3)]
)
def test_a_streak_lives_until_a_whole_day_is_missed(days, length):
    assert streak({date(2026, 5, day) for day in days}, date(2026, 5, 10)) == length


@pytest.mark.parametrize(
    ("days", "longest"), [([], 0), ([9], 1), ([9, 1, 3, 2, 8], 3), ([1, 3, 30, 31, 32, 33], 4)]
)
def test_the_longest_streak_is_the_longest_run_of_days(days, longest):
    assert longest_streak({date.fromordinal(day) for day in days}) == longest
