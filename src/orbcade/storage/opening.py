"""Opening the database file at the current version, without ever harming what is there."""

import contextlib
import logging
import os
import sqlite3
from collections.abc import Sequence
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from urllib.parse import quote

from orbcade.protocol.errors import StoreError
from orbcade.storage.requirements import check_sqlite
from orbcade.storage.schema import MIGRATIONS
from orbcade.storage.sql import Dialect

log = logging.getLogger(__name__)

CHECKED_BYTES = 32_000_000
"""A larger file is read through only once it is suspect, since that would slow every launch."""

_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_PRIMARY_CODE = 0xFF


class SqliteConnection(sqlite3.Connection):
    dialect = Dialect(
        as_bytes="CAST({column} AS BLOB)",
        joined_lines="group_concat({column}, char(10))",
        json_member="""CASE WHEN json_valid({column})
                       THEN json_extract({column}, '$."' || {name} || '"') END""",
        json_parameter="json_extract(?, '$')",
        last_id="last_insert_rowid()",
        # There is one writer at a time.
        for_update="",
        skip_locked="",
    )


def open_database(
    path: Path, migrations: Sequence[str] = MIGRATIONS, *, journal_mode: str = "WAL"
) -> SqliteConnection:
    """Open and migrate the file. A damaged one is set aside, and a newer one left untouched."""
    try:
        check_sqlite()
        if path.exists() and not _is_sound(path, len(migrations)):
            _set_aside(path)
        _beside(path, "-suspect").unlink(missing_ok=True)
        return _migrated(path, migrations, journal_mode)
    except (sqlite3.Error, OSError) as error:
        raise StoreError(
            "store_unopened", "Cannot open {path}: {why}.", path=str(path), why=str(error)
        ) from error


def open_for_reading(path: Path, *, immutable: bool = False) -> SqliteConnection:
    # Not `as_uri`, which imports an HTTP client that the offline edition leaves out.
    escaped = quote(os.fsencode(path.resolve().as_posix().removeprefix("/")), safe="/:")
    address = f"file:///{escaped}?mode=ro&immutable={int(immutable)}"
    database = sqlite3.connect(address, uri=True, check_same_thread=False, factory=SqliteConnection)
    return _with_rows(database)


def _with_rows(database: SqliteConnection) -> SqliteConnection:
    database.row_factory = sqlite3.Row
    # One cell that is not UTF-8 must not fail every query that meets it.
    database.text_factory = partial(str, encoding="utf-8", errors="replace")
    return database


def is_damage(error: sqlite3.Error) -> bool:
    return getattr(error, "sqlite_errorcode", 0) & _PRIMARY_CODE in _DAMAGE


def mark_suspect(path: Path) -> None:
    """Have the next launch check the whole file."""
    with contextlib.suppress(OSError):
        _beside(path, "-suspect").touch()


def _is_sound(path: Path, newest_version: int) -> bool:
    # Even a read-only connection leaves files behind, unless it is told that nothing can change.
    has_log = _beside(path, "-wal").exists()
    try:
        with contextlib.closing(open_for_reading(path, immutable=not has_log)) as database:
            (version,) = database.execute("PRAGMA user_version").fetchone()
            if version > newest_version:
                raise StoreError(
                    "store_too_new",
                    "{path} was written by a newer Orbcade; upgrade, or pass another --data-dir.",
                    path=str(path),
                )
            (tables,) = database.execute("SELECT count(*) FROM sqlite_master").fetchone()
            if version < 0 or bool(version) != bool(tables):
                return False
            if path.stat().st_size > CHECKED_BYTES and not _beside(path, "-suspect").exists():
                return True
            return bool(database.execute("PRAGMA quick_check(1)").fetchone()[0] == "ok")
    except UnicodeError:
        return False
    except sqlite3.Error as error:
        if is_damage(error):
            return False
        raise


def _migrated(path: Path, migrations: Sequence[str], journal_mode: str) -> SqliteConnection:
    database = sqlite3.connect(path, check_same_thread=False, factory=SqliteConnection)
    try:
        database.execute(f"PRAGMA journal_mode = {journal_mode}")
        # With WAL this survives a killed process; a power cut can lose only the last commits.
        database.execute("PRAGMA synchronous = NORMAL")
        database.execute("PRAGMA foreign_keys = ON")
        (version,) = database.execute("PRAGMA user_version").fetchone()
        for number, script in enumerate(migrations[version:], version + 1):
            database.executescript(f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT;")
    except BaseException:
        database.close()
        raise
    return _with_rows(database)


def _set_aside(path: Path) -> None:
    kept = _beside(path, f".damaged-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}")
    for suffix in ("", "-wal", "-shm"):
        if _beside(path, suffix).exists():
            _beside(path, suffix).rename(_beside(kept, suffix))
    log.warning("%s is damaged. It is kept as %s, and a new one is begun.", path, kept.name)


def _beside(path: Path, suffix: str) -> Path:
    return path.with_name(path.name + suffix)
