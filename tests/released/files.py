"""Reading the release's files, and comparing them with what is found today."""

import contextlib
import json
import sqlite3
import time
from pathlib import Path

FOLDER = Path(__file__).parent / "0.1.0"


def read_json(name):
    return json.loads((FOLDER / name).read_bytes())


def read_lines(name):
    return [json.loads(line) for line in (FOLDER / name).read_bytes().splitlines()]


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


def restore(folder):
    """Rooms and their rounds expire, so they are dated as if the release had only just stopped."""
    with contextlib.closing(sqlite3.connect(folder / "orbcade.sqlite3")) as database, database:
        database.executescript((FOLDER / "database.sql").read_text("utf-8"))
        now = int(time.time() * 1000)
        database.execute("UPDATE rooms SET touched_at = ?", (now,))
        database.execute("UPDATE games SET touched_at = ? WHERE kind = 'round'", (now,))
    return folder
