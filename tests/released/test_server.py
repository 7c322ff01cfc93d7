"""Each release's database and export, in a real server.

The socket's messages are private. If one changes, change how a test asks, not what it expects.
"""

import contextlib
import json

import pytest

from orbcade.cli import main
from orbcade.core.options import resolve
from orbcade.core.timeline import settings_of
from orbcade.games import GAMES
from orbcade.storage.data_folder import DATABASE_NAME
from orbcade.storage.opening import open_database
from tests.released.files import FIRST, RELEASES, assert_as_released
from tests.released.public import public_view
from tests.support.client import PUBLIC_HOST, Browser, refused
from tests.support.forked_server import ForkedServer
from tests.support.server import Server

FIRST_PAGES = """
    / /battle /duel /sort /lab /stats /replay /room /?lang=ko
    /sort?v=1&seed=12&colors=6&difficulty=hard /sort/solver /sort/journey
    /battle/practice /battle/rules /lab/sim /lab/lessons /lab/watch
    /battle?daily=today /battle?daily=2025-03-10
""".split()  # noqa: SIM905


@pytest.fixture(scope="module", params=RELEASES, ids=lambda release: release.version)
def release(request):
    return request.param


@contextlib.contextmanager
def owner_of(folder):
    with ForkedServer(folder) as server, contextlib.closing(Browser(server.port)) as browser:
        yield browser


@pytest.fixture(scope="module", params=["database", "export"])
def owner(release, request, tmp_path_factory):
    """The owner's browser, after an upgrade or an import. Its tests change no game."""
    folder = tmp_path_factory.mktemp(request.param)
    with owner_of(release.restore(folder) if request.param == "database" else folder) as browser:
        if request.param == "export":
            counts = browser.post("/import", (release.folder / "export.json").read_bytes()).json()
            assert_as_released(counts, release.served["import"])
        yield browser


@pytest.fixture(scope="module", params=["kept", pytest.param("moved", marks=pytest.mark.postgres)])
def guests(release, request, tmp_path_factory):
    """By nickname, each guest's browser with the cookie that the release gave it.

    A site that has moved to PostgreSQL is also backed up and restored.
    """
    folder, flags = release.restore(tmp_path_factory.mktemp("public")), ()
    if request.param == "moved":
        postgres = request.getfixturevalue("postgres")
        url = postgres.new_database()
        assert main(["migrate", "--data-dir", str(folder), "--database", url]) == 0
        flags = "--database", postgres.restored_copy(url)
    with Server(folder, "--public", PUBLIC_HOST, *flags) as server:
        browsers = {
            nickname: Browser(
                server.port, f"https://{PUBLIC_HOST}", headers={"Cookie": guest["cookie"]}
            )
            for nickname, guest in release.served["guests"].items()
        }
        yield browsers
        for browser in browsers.values():
            browser.close()


def by_record_id(export):
    return {game["record"]["id"]: game for game in export["games"]}


def stored_id(tab, released):
    """An import may store a game under a new ID."""
    found = tab.ask("results", game=released["game"], result="open")
    (game,) = (game for game in found if game["created_at"] == released["created_at"])
    return game["id"]


def assert_exports(browser, released):
    found = browser.get("/export").json()
    assert (found["format"], found["version"]) == (released["format"], released["version"])
    assert found["preferences"] == released["preferences"]
    assert len(found["games"]) == len(released["games"])
    assert_as_released(by_record_id(found), by_record_id(released))


def test_the_export_is_the_released_one(release, owner):
    assert_exports(owner, release.export)


def test_importing_the_export_again_adds_nothing(release, owner):
    counts = owner.post("/import", json.dumps(release.export)).json()
    nothing = {"added": 0, "updated": 0, "skipped": len(release.export["games"]), "preferences": 0}
    assert_as_released(counts, nothing)


def test_stored_games_equal_the_same_games_dealt_today(owner):
    """Else a link would not resume one, and an import would skip its continuation."""
    for stored in owner.get("/export").json()["games"]:
        game, settings = GAMES[stored["record"]["game"]], stored["record"]["settings"]
        assert stored["options"] == resolve(game.manifest.options, stored["options"])
        assert settings == settings_of(game, settings)


def test_the_page_is_given_the_preferences(release, owner):
    assert_as_released(owner.get("/").boot["preferences"], release.export["preferences"])


def test_the_history_is_whole(release, owner):
    assert_as_released(owner.tab().ask("history")["games"], release.served["history"])


def test_the_statistics_are_the_same(release, owner):
    tab = owner.tab()
    for game, released in release.served["statistics"].items():
        assert_as_released(tab.ask("statistics", game=game), released)
    for released in release.served.get("standings", []):
        assert_as_released(tab.ask(released["request"], game=released["game"]), released["reply"])


def test_the_attempts_at_dailies_are_kept(release, owner):
    for game, released in release.served["dailies"].items():
        assert_as_released(owner.tab().ask("daily", game=game)["attempts"], released)


def test_a_win_on_the_first_journey_opens_the_new_one_before_it_is_measured_again(tmp_path):
    with contextlib.closing(open_database(FIRST.restore(tmp_path) / DATABASE_NAME)) as sql:
        found = sql.execute("SELECT level_win FROM games WHERE level_win IS NOT NULL").fetchall()
    assert [json.loads(win) for (win,) in found] == [{"journey": 1, "stars": 3}]


def test_every_finished_game_replays_and_downloads(release, owner):
    tab = owner.tab()
    history = tab.ask("history")["games"]
    for game, released in zip(history, release.served["last_views"], strict=True):
        record = owner.get(f"/records/{game['id']}").json()
        assert_as_released(record, by_record_id(release.export)[record["id"]]["record"])
        (last,) = tab.ask("frames", id=game["id"], first=len(record["moves"]) - 1, count=1)
        assert public_view(release, game["game"], last["view"]) == released
        assert owner.get(f"/replay/{game['id']}").status == 200


def test_a_record_file_opens_as_a_replay(release, owner):
    for record in map(release.read_json, release.library["records"]):
        copy = owner.post("/records", json.dumps(record)).json()
        assert owner.get(f"/records/{copy['id']}").json()["moves"] == record["moves"]


@pytest.mark.parametrize("source", ["database", "export"])
def test_unfinished_games_resume_and_play_on(release, source, tmp_path):
    with owner_of(release.restore(tmp_path) if source == "database" else tmp_path) as browser:
        if source == "export":
            browser.post("/import", json.dumps(release.export))
        for released in release.served["unfinished"]:
            tab, game = browser.tab(), released["game"]
            snapshot = tab.ask("open", game=game, id=stored_id(tab, released))
            if game in ("duel", "lab") and not (
                snapshot["daily"] or "rated" in snapshot["settings"]
            ):
                link = {name: snapshot[name] for name in ("seed", "options")}
                assert tab.ask("new", game=game, resume=True, **link)["id"] == snapshot["id"]
            snapshot["view"] = public_view(release, game, snapshot["view"])
            assert_as_released(snapshot, released["snapshot"])
            if game == "duel":
                tab.send("resume")
                tab.ask("input", **released["input"])
                tab.expect("patch", move=released["input"])
            else:
                update = tab.play(*released["moves"])
                assert public_view(release, game, update["view"]) == released["view_after"]
                assert (update["outcome"] or {}).get("result") == released["result"]
            tab.close()


def test_a_date_deals_the_same_daily(tmp_path):
    with owner_of(tmp_path) as browser:
        tab = browser.tab()
        for released in FIRST.served["daily_deals"]:
            snapshot = tab.ask("new", game=released["game"], daily=released["daily"])
            snapshot["view"] = public_view(FIRST, released["game"], snapshot["view"])
            assert_as_released(snapshot, released)


def test_a_cookie_still_opens_its_profile(release, guests):
    for nickname, released in release.served["guests"].items():
        assert guests[nickname].get("/").boot["profile"]["nickname"] == nickname
        assert_exports(guests[nickname], released["export"])
        if "ratings" in released:
            found = guests[nickname].tab().ask("ratings", game="duel")
            assert_as_released(found, released["ratings"])


def test_a_room_keeps_its_seats_wins_and_handicap(release, guests):
    released = release.served["room_between_rounds"]
    tab = guests["Bora"].tab(f"?room={released['code']}")
    assert_as_released(tab.ask("join", code=released["code"], key="Bora"), released)
    with refused("no_such_room"):
        tab.ask("findroom", code="222222")


def test_a_round_under_way_is_taken_up(release, guests):
    released = release.served["round_under_way"]
    tab = guests["Carmen"].tab(f"?room={released['room']['code']}")
    assert_as_released(
        tab.ask("join", code=released["room"]["code"], key="Carmen"), released["room"]
    )
    assert public_view(release, "duel", tab.expect("snapshot")["view"]) == released["view"]


def test_a_rooms_link_and_its_picture_open(release, guests):
    link = f"/room/{release.served['room_between_rounds']['code']}"
    assert guests["Bora"].get(link).headers.get_content_type() == "text/html"
    assert guests["Bora"].get(f"{link}/qr.svg").headers.get_content_type() == "image/svg+xml"


def test_a_transfer_code_is_claimed(guests):
    code = guests["Bora"].tab().ask("transfer")["code"]
    other = Browser(guests["Bora"].port, f"https://{PUBLIC_HOST}")
    assert other.post("/claim", json.dumps({"code": code})).status == 200
    assert other.get("/").boot["profile"]["nickname"] == "Bora"


def test_every_address_answers(release, guests):
    browser = guests["Bora"]
    for path in release.served.get("pages", FIRST_PAGES):
        reply = browser.get(path, Accept="text/html")
        assert (path, reply.status, reply.headers.get_content_type()) == (path, 200, "text/html")
    for path in (
        "/healthz",
        "/favicon.ico",
        "/manifest.webmanifest",
        *release.served.get("routes", []),
    ):
        assert (path, browser.get(path).status) == (path, 200)
    assert browser.get("/sort/?seed=1").headers["Location"] == "/sort?seed=1"
    assert browser.get("/pair/out-of-date").refusal == (403, "wrong_link")
    assert browser.get("/records/0000000000000000").refusal == (404, "no_such_game")
    assert browser.get("/nowhere").status == 404


def test_a_backup_of_the_database_holds_it_all(tmp_path, capfd):
    copy = tmp_path / "copy" / "orbcade.sqlite3"
    copy.parent.mkdir()
    assert main(["backup", str(copy), "--data-dir", str(FIRST.restore(tmp_path)), "--json"]) == 0
    answer = json.loads(capfd.readouterr().out)
    assert_as_released(answer, {"path": str(copy), "bytes": copy.stat().st_size})
    with owner_of(copy.parent) as browser:
        assert_exports(browser, FIRST.export)
