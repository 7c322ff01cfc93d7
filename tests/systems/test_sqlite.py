"""A SQLite that cannot run the SQL is refused by name, before any file is touched."""

import sqlite3
from functools import partial

import pytest

from orbcade.cli import main
from orbcade.protocol.errors import StoreError
from orbcade.storage.data_folder import DATABASE_NAME
from orbcade.storage.opening import open_database


class WithoutJson(sqlite3.Connection):
    def execute(self, statement, *values):
        return super().execute(statement.replace("json_", "absent_"), *values)


@pytest.fixture(params=["old", "without JSON"])
def unfit_sqlite(request, monkeypatch):
    if request.param == "old":
        monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 29, 9))
    else:
        monkeypatch.setattr(sqlite3, "connect", partial(sqlite3.connect, factory=WithoutJson))


def test_opening_says_what_is_needed_and_sets_nothing_aside(unfit_sqlite, tmp_path):
    (path := tmp_path / DATABASE_NAME).write_text("unreadable")
    with pytest.raises(StoreError, match=r"needs SQLite 3\.30 or later with its JSON functions"):
        open_database(path)
    assert list(tmp_path.iterdir()) == [path]


def test_a_backup_says_what_is_needed(unfit_sqlite, tmp_path, capsys):
    (tmp_path / DATABASE_NAME).touch()
    assert main(["backup", str(tmp_path / "copy"), "--data-dir", str(tmp_path)]) == 2
    assert f"this Python's SQLite {sqlite3.sqlite_version}" in capsys.readouterr().err
