"""The clock and save policies."""

from dataclasses import replace

import pytest

from orbcade.core.registry import Registry
from orbcade.sessions.game_session import SAVE_RETRY_MS
from orbcade.sessions.repositories import OWNER
from tests.support.client import refused
from tests.toys import climb, race


def stored_moves(sessions, game_id):
    return sessions.tab().ask("replay", id=game_id)["times"]


def test_a_turn_based_clock_runs_while_any_page_plays_and_times_the_moves(sessions):
    first, second = sessions.tab(), sessions.tab()
    game_id = first.ask("new", game="climb")["id"]
    second.ask("open", game="climb")
    sessions.advance(1000)
    for tab in (first, second):
        tab.ask("resume")
    sessions.advance(20)
    first.ask("pause")
    sessions.advance(300)
    second.ask("pause")
    sessions.advance(5000)
    assert first.play("1")["move"]["at"] == 320
    assert stored_moves(sessions, game_id) == [320]


def test_time_played_outlasts_leaving_the_game(sessions):
    tab = sessions.tab()
    tab.ask("new", game="climb")
    tab.ask("resume")
    sessions.advance(750)
    tab.ask("detach")
    with refused("no_open_game"):
        tab.ask("resume")
    sessions.advance(5000)
    assert tab.ask("open", game="climb")["clock"] == 750


def test_an_input_is_held_until_its_time_and_stored_at_a_save_event(sessions):
    tab = sessions.tab()
    game_id = tab.ask("new", game="race")["id"]
    tab.ask("resume")
    tab.ask("input", text="wave", at=100, seat=0)
    tab.ask("input", text="step", at=200, seat=0)
    sessions.advance(99)
    assert not tab.link.has_received()
    sessions.advance(1)
    assert tab.expect("update")["clock"] == 100
    assert stored_moves(sessions, game_id) == []
    sessions.advance(100)
    assert tab.expect("saved", turn=2)
    assert stored_moves(sessions, game_id) == [100, 200]


def test_a_bot_moves_at_its_times_and_only_while_the_clock_runs(sessions):
    tab = sessions.tab()
    game_id = tab.ask("new", game="race", options={"rival": "bot", "length": 99, "pace": 10})["id"]
    sessions.advance(1000)
    tab.ask("resume")
    sessions.advance(35)
    tab.ask("pause")
    sessions.advance(1000)
    assert stored_moves(sessions, game_id) == [10, 20, 30]


def test_what_needs_a_server_is_refused_by_name(sessions):
    with refused("needs_server"):
        sessions.tab().ask("transfer")


def test_resuming_drops_the_inputs_that_were_held(sessions):
    tab = sessions.tab()
    tab.ask("new", game="race")
    tab.ask("resume")
    tab.ask("input", text="step", at=100, seat=0)
    tab.ask("resume")
    sessions.advance(200)
    assert tab.ask("resume")["turn"] == 0


@pytest.mark.parametrize(
    ("kind", "fields"), [("detach", {}), ("new", {"game": "climb"})], ids=["detach", "switch"]
)
def test_a_hint_for_a_game_that_was_left_is_neither_given_nor_marked(sessions, kind, fields):
    tab = sessions.tab()
    game_id = tab.ask("new", game="climb")["id"]
    sessions.runner.may_run.clear()
    asked = tab.send("advice", name="step")
    tab.ask(kind, **fields)
    assert tab.ask("open", game="climb", id=game_id)
    sessions.runner.may_run.set()
    sessions.advance(0)
    with refused("cancelled"):
        tab.reply_to(asked)
    assert tab.ask("resume")["hints"] == 0


def test_results_hold_a_game_whose_end_was_told_before_it_was_stored(sessions):
    tab = sessions.tab()
    game_id = tab.ask("new", game="race", options={"length": 3})["id"]
    tab.ask("resume")
    sessions.database.set_read_only(True)
    for _ in range(3):
        tab.send("input", text="step", at=0, seat=0)
    sessions.database.set_read_only(False)
    assert [game["id"] for game in tab.ask("results", game="race")] == [game_id]


def test_a_game_left_while_the_disk_is_full_keeps_its_moves_until_they_are_stored(sessions):
    tab = sessions.tab()
    game_id = tab.ask("new", game="race")["id"]
    tab.ask("resume")
    sessions.database.set_read_only(True)
    tab.ask("input", text="step", at=0, seat=0)
    tab.ask("detach")
    sessions.advance(3 * SAVE_RETRY_MS)
    assert tab.ask("open", game="race")["turn"] == 1
    tab.ask("detach")
    sessions.database.set_read_only(False)
    sessions.advance(SAVE_RETRY_MS)
    assert stored_moves(sessions, game_id) == [0]
    assert sessions.services.open_games.ids_of(OWNER) == set()


def test_a_slow_deal_holds_up_nothing_and_gives_way_to_the_next_game(start_sessions):
    slow_climb = replace(climb.GAME, prepare_lane=lambda _options: "search")
    sessions = start_sessions(games=Registry(slow_climb, race.GAME))
    tab = sessions.tab()
    sessions.runner.may_run.clear()
    dealing = tab.send("new", game="climb")
    assert tab.ask("overview")
    opened = tab.ask("new", game="race")["id"]
    sessions.runner.may_run.set()
    with refused("cancelled"):
        tab.reply_to(dealing)
    assert tab.ask("resume")["id"] == opened


def test_a_move_for_a_game_that_was_left_is_not_made_in_the_next(sessions):
    tab = sessions.tab()
    left = tab.ask("new", game="climb")["id"]
    opened = tab.ask("new", game="climb", seed="other")["id"]
    with refused("cancelled"):
        tab.ask("move", text="1", turn=0, game_id=left)
    assert tab.ask("open", game="climb", id=opened)["turn"] == 0
