import json
from typing import get_type_hints

import pytest
from websockets.exceptions import ConnectionClosed

from orbcade.protocol.codec import MAX_MESSAGE_BYTES
from orbcade.protocol.requests import REQUEST_TYPES
from orbcade.server.socket_endpoint import handlers_for
from tests.support.client import RefusedError, eventually, refused


def test_every_request_has_a_handler_that_takes_it():
    handlers = handlers_for(None, None)
    assert set(handlers) == set(REQUEST_TYPES)
    for request_type, handler in handlers.items():
        assert list(get_type_hints(handler).values())[1] is request_type


def test_a_bad_message_gets_an_error_and_harms_nothing(tab):
    tab.ask("new", game="climb")
    unreadable = ["", "{", "[]", '{"type":"fly"}', '{"type":"move"}', "[" * 9999, b"\xff\xfe"]
    for data in unreadable:
        tab.link.send(data)
        assert tab.expect("error")["code"] == "bad_message"
    with refused("message_too_large"):
        tab.ask("move", text="1" * MAX_MESSAGE_BYTES, turn=0)
    with refused("bad_step"):
        tab.ask("move", text="7", turn=0)
    with refused("wrong_kind_of_move"):
        tab.ask("input", text="1", at=0, seat=0)
    assert tab.play("2")["view"]["height"] == 2


def test_a_huge_message_ends_only_its_own_connection(app, tab):
    with pytest.raises(ConnectionClosed):
        app.tab().ask("move", text="1" * 2_000_000, turn=0)
    assert tab.finish("33")


def test_two_tabs_share_one_game_and_only_one_of_two_racing_moves_is_made(app, tab):
    game_id = tab.ask("new", game="climb", options={"goal": 99})["id"]
    other = app.tab()
    assert other.ask("open", game="climb")["id"] == game_id
    for turn in range(10):
        asked = [(each, each.send("move", text="1", turn=turn)) for each in (tab, other)]
        codes = []
        for each, ref in asked:
            try:
                each.reply_to(ref)
            except RefusedError as error:
                codes.append(error.code)
        assert codes == ["stale_move"]
        assert other.expect("update", turn=turn + 1)["view"]["height"] == turn + 1
    assert len(app.browser().get(f"/records/{game_id}").json()["moves"]) == 10


def test_a_restarted_server_resumes_with_undo_and_hints_intact(start_app, app, tab):
    tab.ask("new", game="climb")
    tab.play("1", "2", "undo")
    tab.ask("advice", name="line")
    app.stop()
    resumed = start_app(app.data_dir).tab().ask("open", game="climb")
    assert (resumed["view"]["height"], resumed["can_redo"], resumed["hints"]) == (1, True, 1)


def test_a_link_continues_its_unfinished_game(tab):
    first = tab.ask("new", game="climb", seed="hill")["id"]
    assert tab.ask("new", game="climb", seed=" hill", resume=True)["id"] == first
    assert tab.ask("new", game="climb", seed="hill")["id"] != first


def test_new_games_skip_puzzles_already_had(tab, monkeypatch):
    monkeypatch.setattr("orbcade.sessions.game_factory._BRIEF_RETRY_SECONDS", 10)
    assert {tab.ask("new", game="climb")["settings"]["scenery"] for _ in range(5)} == set(range(5))


def test_a_puzzle_had_under_other_options_is_skipped_too(tab, monkeypatch):
    monkeypatch.setattr("orbcade.sessions.game_factory._BRIEF_RETRY_SECONDS", 10)
    dealt = [tab.ask("new", game="climb", options={"goal": goal}) for goal in range(1, 6)]
    assert {game["settings"]["scenery"] for game in dealt} == set(range(5))


def test_a_bot_moves_only_while_the_clock_runs(tab):
    tab.ask("new", game="race", options={"rival": "bot", "length": 9999, "pace": 10})
    assert tab.ask("resume")["view"]["steps"] == [0, 0]
    assert tab.expect("update", turn=2)["move"] == {"text": "step", "at": 20, "seat": 1}
    tab.ask("pause")
    paused = tab.ask("open", game="race")
    assert tab.ask("overview")
    assert tab.ask("open", game="race") == paused


def test_an_input_is_held_until_its_time_and_saved_separately(tab):
    tab.ask("new", game="race")
    at = tab.ask("resume")["clock"] + 100
    tab.ask("input", text="step", at=at, seat=0)
    assert tab.expect("update")["clock"] >= at
    assert tab.expect("saved", turn=1)
    with refused("input_ahead"):
        tab.ask("input", text="step", at=600_000, seat=0)
    with refused("not_your_seat"):
        tab.ask("input", text="step", at=0, seat=1)
    tab.ask("input", text="jump", at=0, seat=0)
    assert tab.expect("refused")["code"] == "bad_step"


def test_a_second_tab_takes_over_a_real_time_game(app, tab):
    tab.ask("new", game="race")
    tab.ask("resume")
    other = app.tab()
    other.ask("open", game="race")
    other.ask("resume")
    assert tab.expect("paused")
    tab.ask("input", text="step", at=0, seat=0)
    other.ask("input", text="wave", at=0, seat=0)
    assert tab.expect("update")["view"]["steps"] == [0, 0]


def test_a_dropped_connection_pauses_and_stores_a_real_time_game(app, tab):
    game_id = tab.ask("new", game="race")["id"]
    tab.ask("resume")
    tab.ask("input", text="wave", at=0, seat=0)
    tab.close()
    eventually(lambda: json.loads(app.browser().get(f"/records/{game_id}").body)["moves"])
    resumed = app.tab().ask("open", game="race")
    assert (resumed["turn"], resumed["playing"]) == (1, False)


def test_a_page_that_asks_for_a_heartbeat_gets_one_again_and_again(app, monkeypatch):
    monkeypatch.setattr("orbcade.server.heartbeat.HEARTBEAT_SECONDS", 0.01)
    tab = app.browser().tab(query="?heartbeat")
    assert [tab.expect("heartbeat") for _ in range(3)] == [{"type": "heartbeat"}] * 3
    # It has answered none, as if its line were dead.
    eventually(lambda: not app.state.authenticator.connected)
