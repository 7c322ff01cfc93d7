"""Reading the releases' files, and comparing them with what is found today."""

import contextlib
import json
import sqlite3
import time
from pathlib import Path

import pytest


class Release:
    def __init__(self, version):
        self.version = version
        self.folder = Path(__file__).parent / version
        self.library = self.read_json("library.json")
        self.served = self.read_json("served.json")
        self.export = self.read_json("export.json")

    def read_json(self, name):
        return json.loads((self.folder / name).read_bytes())

    def read_lines(self, name):
        return [json.loads(line) for line in (self.folder / name).read_bytes().splitlines()]

    def restore(self, folder):
        """Rooms and their rounds expire, so they are dated as if the release had just stopped."""
        with contextlib.closing(sqlite3.connect(folder / "orbcade.sqlite3")) as database, database:
            database.executescript((self.folder / "database.sql").read_text("utf-8"))
            now = int(time.time() * 1000)
            database.execute("UPDATE rooms SET touched_at = ?", (now,))
            database.execute("UPDATE games SET touched_at = ? WHERE kind = 'round'", (now,))
        return folder


RELEASES = [Release("0.1.0"), Release("0.2.0")]
FIRST = RELEASES[0]


def for_each(cases_of, name_of=str):
    """Runs a test with each `release`, and each `case` that it has."""
    cases = [
        pytest.param(release, case, id=f"{release.version}-{name_of(case)}")
        for release in RELEASES
        for case in cases_of(release)
    ]
    return pytest.mark.parametrize(("release", "case"), cases)


def without_new_keys(found, released):
    """A later release may add keys to any object."""
    if isinstance(found, dict) and isinstance(released, dict):
        return {
            key: without_new_keys(found[key], released[key]) for key in released if key in found
        }
    if isinstance(found, list) and isinstance(released, list) and len(found) == len(released):
        return list(map(without_new_keys, found, released))
    return found


def assert_as_released(found, released):
    found = without_new_keys(found, released)
    assert found == released
    # In Python, True == 1 == 1.0.
    assert json.dumps(found, sort_keys=True) == json.dumps(released, sort_keys=True)
