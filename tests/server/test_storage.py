import contextlib
import os
import signal
import sqlite3

import pytest

from orbcade.protocol.errors import StoreError
from orbcade.storage.data_folder import DATABASE_NAME
from orbcade.storage.expiry import DAY_MS, delete_expired
from orbcade.storage.opening import open_database
from tests.support.client import refused

FIRST = "CREATE TABLE notes (text TEXT); INSERT INTO notes VALUES ('kept')"
SECOND = "ALTER TABLE notes ADD COLUMN stars INTEGER DEFAULT 3"

FAULTS = {
    "full": ("PRAGMA max_page_count = 1", "PRAGMA max_page_count = 1000000"),
    "read-only": ("PRAGMA query_only = ON", "PRAGMA query_only = OFF"),
}


def files_in(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def test_migrations_run_once_in_order_and_each_all_or_nothing(tmp_path):
    path = tmp_path / "db"
    open_database(path, [FIRST]).close()
    with pytest.raises(StoreError):
        open_database(path, [FIRST, f"{SECOND}; DROP TABLE missing"])
    with contextlib.closing(open_database(path, [FIRST, SECOND])) as database:
        assert list(map(tuple, database.execute("SELECT * FROM notes"))) == [("kept", 3)]
        assert database.execute("PRAGMA user_version").fetchone()[0] == 2


def test_a_newer_database_is_refused_untouched(tmp_path):
    open_database(tmp_path / "db", [FIRST, SECOND]).close()
    before = files_in(tmp_path)
    with pytest.raises(StoreError, match="newer"):
        open_database(tmp_path / "db", [FIRST])
    assert files_in(tmp_path) == before


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"not a database" * 99,
        lambda data: data[: len(data) // 2],
        lambda data: data[:-20_000] + b"\xff" * 20_000,
    ],
    ids=["replaced", "cut short", "overwritten inside"],
)
def test_a_damaged_database_is_set_aside(start_app, app, tab, damage):
    tab.finish("33")
    app.stop()
    path = app.data_dir / DATABASE_NAME
    path.write_bytes(damaged := damage(path.read_bytes()))
    assert start_app(app.data_dir).tab().finish("33")
    assert [kept.read_bytes() for kept in app.data_dir.glob("*.damaged-*")] == [damaged]


def test_damage_in_a_file_too_large_to_check_is_found_in_use(start_app, app, tab, monkeypatch):
    monkeypatch.setattr("orbcade.storage.opening.CHECKED_BYTES", 0)
    game_id = tab.finish("33")
    ((page,),) = app.sql("SELECT rootpage FROM sqlite_master WHERE name = 'moves'")
    ((size,),) = app.sql("PRAGMA page_size")
    app.stop()
    with (app.data_dir / DATABASE_NAME).open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)
    again = start_app(app.data_dir)
    with refused("store_unread"):
        again.tab().ask("replay", id=game_id)
    again.stop()
    assert start_app(app.data_dir).tab().ask("history")["games"] == []
    assert len(list(app.data_dir.glob("*.damaged-*"))) == 1


def test_another_programs_database_is_not_written_to(tmp_path):
    with contextlib.closing(sqlite3.connect(tmp_path / "db")) as foreign:
        foreign.executescript(FIRST)
    before = (tmp_path / "db").read_bytes()
    open_database(tmp_path / "db").close()
    assert [kept.read_bytes() for kept in tmp_path.glob("*.damaged-*")] == [before]


@pytest.mark.parametrize("fault", FAULTS)
def test_a_move_that_cannot_be_saved_is_not_made_and_play_goes_on_later(app, tab, fault):
    cause, cure = FAULTS[fault]
    tab.ask("new", game="climb", options={"goal": 9999})
    app.sql(cause)
    with refused("store_failed"):
        tab.play(*"1" * 500)
    assert app.browser().get("/").status == 200
    app.sql(cure)
    assert tab.play("1")["view"]["height"] == tab.turn


def test_real_time_play_says_that_saving_failed_and_catches_up(app, tab):
    cause, cure = FAULTS["read-only"]
    game_id = tab.ask("new", game="race")["id"]
    tab.ask("resume")
    app.sql(cause)
    tab.ask("input", text="step", at=0, seat=0)
    assert tab.expect("problem")["message"].startswith("Saving failed")
    app.sql(cure)
    tab.ask("input", text="step", at=0, seat=0)
    tab.expect("saved", turn=2)
    assert len(app.browser().get(f"/records/{game_id}").json()["moves"]) == 2


def test_the_next_hint_works_after_a_worker_is_killed(tab):
    tab.ask("new", game="climb")
    worker = tab.ask("tool", game="climb", name="worker")
    os.kill(worker, getattr(signal, "SIGKILL", signal.SIGTERM))
    assert tab.ask("advice", name="step") == 3
    assert tab.ask("tool", game="climb", name="worker") != worker


def test_expiry_takes_old_practice_and_unused_profiles_only(public):
    player, passer_by = public.guest(), public.guest()
    tab = player.tab()
    played = tab.finish("33")
    lesson = tab.ask("practice", game="climb", settings={}, seed="s")["id"]

    def statuses_after(days):
        then = public.clock.unix_ms() + days * DAY_MS
        public.on_loop(delete_expired(public.state.database, then))
        asked = [
            (player, f"/records/{played}"),
            (player, f"/records/{lesson}"),
            (passer_by, "/export"),
        ]
        return [browser.get(path).status for browser, path in asked]

    assert statuses_after(1) == [200, 200, 200]
    assert statuses_after(31) == [200, 404, 401]
