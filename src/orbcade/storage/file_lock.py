"""SQLite's file lock works on every system, and dies with the process that holds it."""

import sqlite3
from pathlib import Path


def take_lock(path: Path) -> sqlite3.Connection:
    """Held until the result is closed. Raises SQLite's busy error if another has it."""
    lock = sqlite3.connect(path, timeout=0.2)
    try:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error:
        lock.close()
        raise
    return lock
