"""An attempt begins with its first move and belongs to that day, and only one counts."""

import json

import pytest

from orbcade.core.errors import RecordError
from orbcade.sessions.repositories import OWNER
from tests.support.client import refused

DAY_MS = 86_400_000


def streak(tab):
    return tab.ask("daily", game="climb")["streak"]


def ranked(tab, day="today"):
    return sum(board["count"] for board in tab.ask("leaderboard", game="climb", day=day)["boards"])


def test_a_daily_that_was_only_looked_at_is_not_offered_the_next_day(sessions):
    tab = sessions.tab()
    looked_at = tab.ask("new", game="climb", daily="today")["id"]
    tab.ask("detach")
    sessions.advance(DAY_MS)
    assert tab.ask("open", game="climb") is None
    assert tab.ask("daily", game="climb")["attempts"] == []
    assert not tab.ask("open", game="climb", id=looked_at)["counted"]


def test_a_first_move_after_midnight_does_not_count(sessions):
    tab = sessions.tab()
    assert tab.ask("new", game="climb", daily="today")["counted"]
    sessions.advance(DAY_MS)
    assert not tab.play("3", "3")["counted"]
    assert (streak(tab), ranked(tab, "2026-03-10")) == (0, 0)


def test_a_run_begun_before_midnight_may_end_after_it(sessions):
    tab = sessions.tab()
    tab.ask("new", game="climb", daily="today")
    tab.play("3")
    tab.ask("detach")
    sessions.advance(DAY_MS)
    tab.ask("open", game="climb")
    assert tab.play("3")["counted"]
    assert (streak(tab), ranked(tab, "2026-03-10")) == (1, 1)


def test_erasing_gives_no_second_counted_attempt(sessions):
    tab = sessions.tab()
    tab.ask("new", game="climb", daily="today")
    tab.play("1")
    half_played = sessions.export()
    tab.ask("erase")
    assert tab.ask("overview")["games"]["climb"]["daily"]["status"] == "done"
    sessions.import_file(half_played)
    assert not tab.ask("open", game="climb")["counted"]
    tab.ask("erase")
    tab.finish("33", daily="today")
    assert (streak(tab), ranked(tab)) == (0, 0)
    assert tab.ask("new", game="climb", seed="daily-2026-03-10")
    sessions.advance(DAY_MS)
    assert tab.ask("new", game="climb", daily="today")["counted"]


def test_erasing_a_daily_that_was_only_looked_at_costs_nothing(sessions):
    tab = sessions.tab()
    tab.ask("new", game="climb", daily="today")
    tab.ask("erase")
    assert tab.ask("new", game="climb", daily="today")["counted"]


def test_an_edited_daily_is_not_imported(sessions):
    rival = sessions.tab(sessions.new_profile())
    others = rival.finish("33", daily="today")
    export = json.loads(sessions.export(2))
    record = export["games"][0]["record"]
    record |= {"id": "easy", "moves": [[1, 0, "1"]], "settings": record["settings"] | {"goal": 1}}
    with pytest.raises(RecordError, match="not the game that the daily"):
        sessions.import_file(json.dumps(export).encode())
    with refused("finish_daily_first"):
        sessions.tab().ask("replay", id=others)


def test_players_of_one_name_are_told_apart(sessions):
    for nickname, steps in (("Bob", "222"), ("bob", "33"), ("Bob (2)", "1113")):
        tab = sessions.tab(sessions.new_profile())
        tab.ask("rename", nickname=nickname)
        tab.finish(steps, daily="today")
    (board,) = tab.ask("leaderboard", game="climb")["boards"]
    assert [entry["nickname"] for entry in board["entries"]] == ["bob (2)", "Bob", "Bob (2) (2)"]


def test_a_file_that_continues_a_daily_cannot_free_its_attempt(sessions):
    tab = sessions.tab()
    tab.ask("new", game="climb", daily="today")
    tab.play("1")
    tab.ask("detach")
    export = json.loads(sessions.export())
    export["games"][0] |= {"daily": None, "counted": False}
    export["games"][0]["record"]["moves"].append([5, 0, "1"])
    assert sessions.import_file(json.dumps(export).encode()).updated == 1
    (attempt,) = tab.ask("daily", game="climb")["attempts"]
    assert (attempt["counted"], attempt["turn"]) == (True, 2)


def test_giving_up_before_a_move_keeps_no_streak(sessions):
    tab = sessions.tab()
    tab.ask("giveup", id=tab.ask("new", game="climb", daily="today")["id"])
    assert streak(tab) == 0


def test_an_erased_attempt_stays_spent_through_a_merge(sessions):
    guest = sessions.new_profile()
    sessions.tab(guest).ask("new", game="climb", daily="today")
    tab = sessions.tab()
    tab.finish("222", daily="today")
    tab.ask("erase")
    sessions.run(sessions.services.merge_profiles(guest, OWNER))
    tab = sessions.tab()
    tab.finish("33", daily="today")
    assert ranked(tab) == 0
