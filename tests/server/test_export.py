import json

import pytest


def everything(tab):
    daily = tab.ask("daily", game="climb") | {"ends_in_ms": None}
    return [tab.ask("statistics", game="climb"), tab.ask("history"), daily]


@pytest.fixture
def export(app, tab):
    tab.finish("33", daily="today")
    tab.finish("323")
    tab.ask("new", game="climb")
    tab.play("1")
    tab.ask("prefer", name="theme", value='"dark"')
    return app.browser().get("/export").body


def test_an_import_restores_everything_once(start_app, tab, export):
    other = start_app()
    counts = other.browser().post("/import", b"\xef\xbb\xbf" + export.replace(b"\n", b"\r\n"))
    assert counts.json() == {"added": 3, "updated": 0, "skipped": 0, "preferences": 1}
    again = other.browser().post("/import", export)
    assert again.json() == {"added": 0, "updated": 0, "skipped": 3, "preferences": 0}
    assert everything(other.tab()) == everything(tab)
    assert other.tab().ask("open", game="climb")["view"]["height"] == 1


def test_a_game_played_on_elsewhere_is_brought_up_to_date(start_app, app, tab, export):
    other = start_app()
    other.browser().post("/import", export)
    tab.play("2", "3")
    assert other.browser().post("/import", app.browser().get("/export").body).json()["updated"] == 1
    assert other.browser().post("/import", export).json()["skipped"] == 3
    assert everything(other.tab()) == everything(tab)


def test_a_merge_keeps_the_profiles_own_daily_and_preferences(start_app, export):
    other = start_app()
    tab = other.tab()
    own = tab.finish("222", daily="today")
    tab.ask("prefer", name="theme", value='"light"')
    assert other.browser().post("/import", export).json()["added"] == 3
    attempts = tab.ask("daily", game="climb")["attempts"]
    assert [attempt["id"] for attempt in attempts if attempt["counted"]] == [own]
    assert other.browser().get("/export").json()["preferences"] == {"theme": '"light"'}


def test_a_preference_set_to_null_is_gone(app, tab, export):
    tab.ask("prefer", name="theme", value="null")
    assert app.browser().get("/export").json()["preferences"] == {}


def test_a_daily_that_was_only_looked_at_gives_way(start_app, export):
    other = start_app()
    other.tab().ask("new", game="climb", daily="today")
    other.stop()
    other = start_app(other.data_dir)
    other.browser().post("/import", export)
    assert other.tab().ask("daily", game="climb")["streak"] == 1


def test_a_damaged_import_changes_nothing(start_app, export):
    def edited(change):
        document = json.loads(export)
        change(document)
        return json.dumps(document)

    bad_files = [
        ("not_an_export", b""),
        ("not_an_export", json.dumps(json.loads(export)["games"][0]["record"])),
        ("export_damaged", export[:-20]),
        ("export_damaged", edited(lambda file: file["games"][2].update(touched_at="noon"))),
        ("export_damaged", edited(lambda file: file["preferences"].update(theme="{"))),
        ("export_too_new", edited(lambda file: file.update(version=2, games="reshaped"))),
        (
            "export_game",
            edited(lambda file: file["games"][2]["record"].update(moves=[[0, 0, "9"]])),
        ),
    ]
    other = start_app()
    for code, body in bad_files:
        assert other.browser().post("/import", body).refusal == (400, code)
    assert other.browser().get("/export").json()["games"] == []


def test_an_import_that_fails_at_its_last_step_is_undone(start_app, export):
    other = start_app()
    other.tab().ask("prefer", name="own", value="1")
    document = {**json.loads(export), "preferences": {f"p{n}": "1" for n in range(200)}}
    reply = other.browser().post("/import", json.dumps(document))
    assert reply.refusal == (400, "too_many_preferences")
    assert other.tab().ask("history")["games"] == []
