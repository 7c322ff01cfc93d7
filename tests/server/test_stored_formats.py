"""What an earlier release stored opens whole. A new version adds files; none is ever edited."""

import contextlib
import json
import sqlite3
from datetime import UTC, datetime
from pathlib import Path

import pytest

from orbcade.games import GAMES
from orbcade.storage.data_folder import DATABASE_NAME
from orbcade.storage.opening import open_database

STORED = Path(__file__).parent / "stored"


def restore(dump, folder):
    folder.mkdir()
    with contextlib.closing(sqlite3.connect(folder / DATABASE_NAME)) as database:
        database.executescript(dump.read_text("utf-8"))
    return folder


def holds(found, stored):
    """A later release may add keys."""
    if isinstance(stored, dict):
        return all(key in found and holds(found[key], stored[key]) for key in stored)
    return found == stored


def assert_whole(app):
    stored = json.loads((STORED / "export-1.json").read_bytes())
    found = app.browser().get("/export").json()
    games = {game["record"]["id"]: game for game in found["games"]}
    assert len(games) == len(stored["games"]) == 5
    assert all(holds(games[game["record"]["id"]], game) for game in stored["games"])
    assert found["preferences"] == stored["preferences"]
    tab = app.tab()
    cards = tab.ask("overview")["games"]
    assert [cards[name]["played"] for name in ("sort", "battle", "duel", "lab")] == [1, 1, 1, 1]
    assert all(tab.ask("replay", id=game["id"]) for game in tab.ask("history")["games"])
    daily = tab.ask("new", game="sort", daily="2026-03-10")
    assert (daily["counted"], daily["turn"]) == (True, 1)


@pytest.mark.parametrize("dump", sorted(STORED.glob("database-*.sql")), ids=lambda path: path.stem)
def test_a_database_opens(start_app, tmp_path, dump):
    assert_whole(start_app(restore(dump, tmp_path / "old"), games=GAMES))


@pytest.mark.parametrize("file", sorted(STORED.glob("export-*.json")), ids=lambda path: path.stem)
def test_an_export_imports(start_app, file):
    app = start_app(games=GAMES)
    # An import pulls dates from the future back to the present.
    app.clock.now = datetime(2030, 1, 1, tzinfo=UTC)
    assert app.browser().post("/import", file.read_bytes()).json()["added"] == 5
    assert_whole(app)


def test_a_migrated_database_has_the_tables_of_a_new_one(tmp_path):
    def schema(path):
        with contextlib.closing(open_database(path)) as database:
            return {row[0] for row in database.execute("SELECT sql FROM sqlite_master")}

    old = restore(STORED / "database-1.sql", tmp_path / "old")
    assert schema(old / DATABASE_NAME) == schema(tmp_path / "new")
