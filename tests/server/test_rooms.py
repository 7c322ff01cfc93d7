"""Rooms over real sockets. Their time limits are tested in tests/sessions."""

import json
from types import SimpleNamespace

import pytest

from tests.support.client import eventually, refused


@pytest.fixture
def open_room(start_public):
    def seat_two():
        app = start_public(countdown_ms=0, absence_ms=10**6)
        browsers = app.guest(), app.guest()
        ann, bob = (browser.tab() for browser in browsers)
        code = ann.ask("host", game="race", options={"length": 2})["code"]
        assert ann.ask("join", code=code, key="a")["seat"] == 0
        assert bob.ask("join", code=f"{code[:3]} {code[3:].lower()}", key="b")["seat"] == 1
        return SimpleNamespace(app=app, code=code, browsers=browsers, ann=ann, bob=bob)

    return seat_two


def begin(*tabs):
    for tab in tabs:
        tab.inbox.clear()
        tab.ask("ready")
    snapshots = [tab.expect("snapshot", playing=True) for tab in tabs]
    for tab in tabs:
        tab.expect("room", phase="playing")
        tab.inbox.clear()
    return snapshots


def step(tab, seat, times=1):
    for _ in range(times):
        tab.ask("input", text="step", at=0, seat=seat)


@pytest.mark.parametrize("winner", [0, 1])
def test_a_round_is_won_kept_by_both_and_rematched_with_the_handicap(open_room, winner):
    room = open_room()
    tabs = room.ann, room.bob
    first = begin(*tabs)
    assert [(s["seats"], s["view"]["seen_from"]) for s in first] == [([0], 0), ([1], 1)]
    with refused("not_your_seat"):
        step(room.ann, 1)
    step(tabs[winner], winner, 2)
    for seat, tab in enumerate(tabs):
        over = tab.expect("room", phase="over")
        assert (over["winner"], over["wins"][winner], over["by_forfeit"]) == (winner, 1, False)
        (kept,) = eventually(lambda tab=tab: tab.ask("history")["games"])
        assert (kept["id"], kept["result"]) == (over["replay"], "won" if seat == winner else "lost")
        assert tab.ask("replay", id=kept["id"])["seats"] == [seat]
    second = begin(*tabs)[0]
    assert second["settings"]["lead"] == (1, -1)[winner]
    assert second["seed"] != first[0]["seed"]


def test_an_import_cannot_take_the_place_of_the_opponents_round(open_room):
    room = open_room()
    begin(room.ann, room.bob)
    step(room.bob, 1, 2)
    kept_as = room.bob.expect("room", phase="over")["replay"]
    (first,) = eventually(lambda: room.browsers[0].get("/export").json()["games"])
    round_id = begin(room.ann, room.bob)[0]["id"]
    first["record"]["id"] = kept_as.replace(first["record"]["id"], round_id)
    export = {"format": "orbcade-export", "version": 1, "preferences": {}, "games": [first]}
    room.browsers[0].post("/import", json.dumps(export))
    room.ann.ask("leave")
    eventually(lambda: any(game["turn"] == 0 for game in room.ann.ask("history")["games"]))
    assert room.bob.ask("statistics", game="race")["overall"]["won"] == 2


def test_a_spectator_joins_mid_round_and_can_only_watch(open_room):
    room = open_room()
    round_id = begin(room.ann, room.bob)[0]["id"]
    step(room.ann, 0)
    fan = room.app.guest().tab()
    assert fan.ask("join", code=room.code, key="a")["seat"] is None
    assert fan.expect("snapshot", seats=[], playing=True)["view"]["steps"] == [1, 0]
    step(fan, 0)
    fan.ask("pause")
    fan.ask("here", here=False)
    with refused("not_seated"):
        fan.ask("ready")
    step(room.bob, 1)
    assert fan.expect("update")["view"]["steps"] == [1, 1]
    assert room.ann.expect("room", spectators=1)
    with refused("no_such_game"):
        room.browsers[0].tab().ask("open", game="race", id=round_id)


def test_a_drop_pauses_both_and_a_reload_resumes(open_room):
    room = open_room()
    begin(room.ann, room.bob)
    step(room.bob, 1)
    room.bob.close()
    paused = room.ann.expect("snapshot", playing=False)
    assert not room.ann.expect("room", phase="paused")["players"][1]["here"]
    step(room.ann, 0)
    bob = room.browsers[1].tab()
    bob.ask("join", code=room.code, key="b")
    assert bob.expect("snapshot")["clock"] == paused["clock"]
    assert bob.expect("snapshot", playing=True)["view"]["steps"] == [0, 1]
    step(bob, 1)
    assert room.ann.expect("room", phase="over")["winner"] == 1


def test_a_reload_takes_its_seat_from_a_connection_not_yet_known_to_be_dead(open_room):
    room = open_room()
    begin(room.ann, room.bob)
    bob = room.browsers[1].tab()
    assert bob.ask("join", code=room.code, key="b")["seat"] == 1
    bob.expect("snapshot", playing=True)
    step(room.bob, 1)
    room.bob.close()
    step(bob, 1)
    assert bob.expect("update")["view"]["steps"] == [0, 1]


def test_leaving_forfeits_at_once_and_the_next_opponent_starts_level(open_room):
    room = open_room()
    begin(room.ann, room.bob)
    room.bob.ask("leave")
    over = room.ann.expect("room", phase="over")
    assert (over["winner"], over["players"][1]) == (0, None)
    cat = room.app.guest().tab()
    assert cat.ask("join", code=room.code, key="c")["wins"] == [0, 0]
    assert begin(room.ann, cat)[0]["settings"]["lead"] == 0


def test_a_round_outlives_the_server(open_room, start_public):
    room = open_room()
    begin(room.ann, room.bob)
    step(room.ann, 0)
    room.app.stop()
    app = start_public(room.app.data_dir, countdown_ms=0, absence_ms=10**6)
    tabs = [app.browser(old.site, headers=old.headers).tab() for old in reversed(room.browsers)]
    assert [tab.ask("join", code=room.code, key="new")["seat"] for tab in tabs] == [1, 0]
    assert tabs[0].expect("snapshot", playing=True)["view"]["steps"] == [1, 0]


def test_two_tabs_of_one_profile_can_play_each_other(start_app):
    app = start_app(countdown_ms=0)
    left, right = app.tab(), app.tab()
    code = left.ask("host", game="race", options={"length": 1})["code"]
    left.ask("join", code=code, key="left")
    assert right.ask("join", code=code, key="right")["seat"] is None
    assert right.ask("takeseat")["seat"] == 1
    begin(left, right)
    step(right, 1)
    replay = right.expect("room", phase="over")["replay"]
    assert [game["id"] for game in eventually(lambda: left.ask("history")["games"])] == [replay]


def test_a_host_picks_only_what_the_manifest_offers(tab):
    with refused("unknown_option"):
        tab.ask("host", game="race", options={"lead": 9})
    with refused("no_rooms"):
        tab.ask("host", game="climb")
