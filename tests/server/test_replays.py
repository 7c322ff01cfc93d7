import json
from dataclasses import replace

import pytest

from orbcade.core.moves import Move
from orbcade.core.record import Record
from orbcade.storage.games import SHORT_LIVED_KEPT
from tests.support.client import refused


def long_record(moves):
    steps = tuple(Move("1", at) for at in range(moves))
    return Record(
        id="long", game="climb", rules_version=1, seed="s", settings={"goal": moves}, moves=steps
    )


def test_a_replay_gives_the_opening_and_then_frames(tab):
    game_id = tab.finish(["3", "undo", "2", "3", "1"], seed="hill")
    replay = tab.ask("replay", id=game_id)
    assert (replay["seed"], replay["seats"], replay["view"]["height"]) == ("hill", [0], 0)
    assert replay["outcome"]["result"] == replay["summary"]["result"] == "won"
    frames = tab.ask("frames", id=game_id, first=0, count=500)
    assert [frame["view"]["height"] for frame in frames] == [3, 0, 2, 5, 6]
    assert [frame["move"]["at"] for frame in frames] == replay["times"]
    assert frames[1]["events"] == [{"type": "undo"}]
    assert tab.ask("frames", id=game_id, first=5, count=1) == []


def test_frames_are_right_on_both_sides_of_every_checkpoint(app, tab):
    game_id = app.browser().post("/records", long_record(1024).to_json()).json()["id"]
    for first in (0, 127, 128, 129, 1000, 1023):
        heights = [f["view"]["height"] for f in tab.ask("frames", id=game_id, first=first, count=2)]
        assert heights == list(range(first + 1, 1025))[:2]


def test_the_replay_of_an_open_game_keeps_up_with_it(tab):
    game_id = tab.ask("new", game="climb")["id"]
    for made in (1, 2):
        tab.play("1")
        assert len(tab.ask("replay", id=game_id)["times"]) == made


def test_a_finished_game_can_be_asked_about_at_any_move(tab):
    game_id = tab.finish("123")
    assert tab.ask("ask", id=game_id, name="line") == [0, 1, 3, 6]
    assert tab.ask("ask", id=game_id, name="line", upto=1) == [0, 1]
    assert tab.ask("replay", id=game_id)["summary"]["hints"] == 0


def test_asking_is_no_way_to_an_unmarked_hint(tab):
    game_id = tab.ask("new", game="climb")["id"]
    with refused("game_not_over"):
        tab.ask("ask", id=game_id, name="line")


def test_a_downloaded_record_opens_elsewhere_and_counts_for_nothing(start_app):
    home, away = start_app(), start_app()
    download = home.browser().get(f"/records/{home.tab().finish('33')}")
    assert download.headers["Content-Disposition"].startswith("attachment")
    copy = away.browser().post("/records", download.body.decode().encode("utf-16")).json()["id"]
    tab = away.tab()
    assert tab.ask("replay", id=copy)["outcome"]["result"] == "won"
    assert away.browser().get(f"/records/{copy}").body == download.body
    assert tab.ask("statistics", game="climb")["overall"]["played"] == 0
    assert tab.ask("history")["games"] == []


def test_a_bad_record_gets_a_named_error(app):
    good = long_record(3)
    document = json.loads(good.to_json())
    bad_files = {
        "not_a_record": b"\x89PNG",
        "record_not_json": good.to_json()[:-9],
        "record_too_new": json.dumps({**document, "version": 99}),
        "record_move": replace(good, moves=(Move("7"),)).to_json(),
        "unknown_game": replace(good, game="chess").to_json(),
        "seed_is_daily": replace(good, seed="daily-2026-03-10").to_json(),
    }
    for code, body in bad_files.items():
        assert app.browser().post("/records", body).refusal == (400, code)
    assert app.browser().get("/records/nothing").refusal == (404, "no_such_game")


def test_practice_survives_a_reconnect_and_counts_for_nothing(app, tab):
    real = tab.ask("new", game="climb")
    lesson = tab.ask("practice", game="climb", settings={"goal": 2, "scenery": 4}, seed="lesson")
    assert (lesson["practice"], real["practice"], lesson["settings"]["scenery"]) == (True, False, 4)
    tab.play("1")
    tab.close()
    again = app.tab()
    assert again.ask("open", game="climb")["id"] == real["id"]
    assert again.ask("open", game="climb", id=lesson["id"])["view"]["height"] == 1
    assert again.play("1")["outcome"]["result"] == "won"
    assert again.ask("results", game="climb") == again.ask("history")["games"] == []
    assert again.ask("statistics", game="climb")["overall"]["played"] == 0
    assert app.browser().get("/export").json()["games"] == []


@pytest.mark.parametrize("seed", ["daily-2026-03-10", " daily-2026-03-11 "])
def test_practice_does_not_reveal_a_daily(tab, seed):
    with refused("seed_is_daily"):
        tab.ask("practice", game="climb", settings={}, seed=seed)


def test_old_practice_makes_way_for_new(tab):
    made = [
        tab.ask("practice", game="climb", settings={}, seed="s")["id"]
        for _ in range(SHORT_LIVED_KEPT + 1)
    ]
    assert tab.ask("open", game="climb", id=made[1])
    with refused("no_such_game"):
        tab.ask("open", game="climb", id=made[0])
