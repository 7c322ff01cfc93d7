import pytest

from orbcade.games import GAMES
from orbcade.sessions.preference_merge import preferences_to_add
from orbcade.sessions.repositories import OWNER


@pytest.fixture
def guest(sessions):
    return sessions.new_profile()


def merged(sessions, guest):
    sessions.run(sessions.services.merge_profiles(guest, OWNER))
    return sessions.tab()


def test_games_totals_and_missing_preferences_come_along(sessions, guest):
    theirs, own = sessions.tab(guest), sessions.tab()
    finished = {theirs.finish("33"), own.finish("323")}
    unfinished = theirs.ask("new", game="race")["id"]
    theirs.ask("resume")
    theirs.ask("input", text="wave", at=0, seat=0)
    for tab, name, value in ((theirs, "a", "1"), (theirs, "b", "1"), (own, "b", "2")):
        tab.ask("prefer", name=name, value=value)
    tab = merged(sessions, guest)
    assert {game["id"] for game in tab.ask("history")["games"]} == finished
    assert tab.ask("open", game="race", id=unfinished)["turn"] == 1
    overall = tab.ask("statistics", game="climb")["overall"]
    assert (overall["won"], overall["lost"], tab.ask("preferences")) == (1, 1, {"a": "1", "b": "2"})


@pytest.mark.parametrize(
    ("theirs", "own", "turns"), [("", "", [1]), ("1", "", [2]), ("", "1", [2]), ("1", "2", [2, 2])]
)
def test_of_two_copies_of_a_game_no_move_is_lost(sessions, guest, theirs, own, turns):
    tab = sessions.tab()
    tab.ask("new", game="climb")
    tab.play("1")
    sessions.import_file(sessions.export(), guest)
    for profile, moves in ((guest, theirs), (OWNER, own)):
        tab = sessions.tab(profile)
        tab.ask("open", game="climb")
        for move in moves:
            tab.play(move)
    assert [game["turn"] for game in merged(sessions, guest).ask("unfinished")] == turns
    assert sessions.export().count(b"orbcade-record") == len(turns)


@pytest.mark.parametrize("guest_only_looked", [False, True])
def test_the_first_attempt_at_a_daily_is_the_one_that_counts(sessions, guest, guest_only_looked):
    theirs = sessions.tab(guest)
    first = theirs.ask("new", game="climb", daily="today")["id"]
    if not guest_only_looked:
        theirs.play("2", "2", "2")
    sessions.advance(10)
    second = sessions.tab().finish("33", daily="today")
    attempts = merged(sessions, guest).ask("daily", game="climb")["attempts"]
    counted = [attempt["id"] for attempt in attempts if attempt["counted"]]
    assert counted == [second if guest_only_looked else first]


def test_a_played_daily_outlives_its_imported_copy(sessions, guest):
    sessions.tab(guest).finish("33", daily="today")
    sessions.import_file(sessions.export(guest))
    tab = merged(sessions, guest)
    assert [board["count"] for board in tab.ask("leaderboard", game="climb")["boards"]] == [1]


def test_saved_positions_in_one_slot_are_both_kept():
    own = {"lab.saved.1": "mine", "lab.saved.3": "shared"}
    incoming = {"lab.saved.1": "theirs", "lab.saved.2": "shared", "theme": "dark"}
    assert preferences_to_add(GAMES, own, incoming) == {"lab.saved.4": "theirs", "theme": "dark"}
