"""Copying an SQLite site into an empty PostgreSQL database, in one transaction."""

import contextlib
import sqlite3
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import psycopg

from orbcade.protocol.errors import StoreError
from orbcade.storage.backup import back_up
from orbcade.storage.opening import open_database
from orbcade.storage.postgres.connection import connection_options, reason
from orbcade.storage.postgres.schema import open_migrated
from orbcade.storage.rows import DAMAGED_MOVES

TABLES = (
    "profiles",
    "devices",
    "games",
    "moves",
    "tallies",
    "preferences",
    "rooms",
    "chores",
    "staged",
    "spent_dailies",
    "measured",
    "ratings",
    "seekers",
    "recent_matches",
)
"""Each comes after those that it refers to."""

_NUMBERED = {"profiles": "id", "games": "rowid", "staged": "id"}


def move_site(source: Path, url: str) -> dict[str, int]:
    """Returns how many rows each table has. The source is left as it is, at its own version."""
    options = connection_options(url)
    with contextlib.closing(open_migrated(options)) as target, contextlib.ExitStack() as stack:
        try:
            folder = tempfile.TemporaryDirectory(prefix=".orbcade-", dir=source.parent)
            copy = Path(stack.enter_context(folder), "draft")
            back_up(source, copy)
            site = stack.enter_context(contextlib.closing(open_database(copy)))
            site.text_factory = bytes
            with target.transaction():
                return _copy_site(site, target)
        except (psycopg.Error, sqlite3.Error, OSError) as error:
            why = reason(error) if isinstance(error, psycopg.Error) else str(error)
            raise StoreError("move_failed", "Nothing was moved: {why}.", why=why) from error


def _copy_site(site: sqlite3.Connection, target: psycopg.Connection[Any]) -> dict[str, int]:
    target.execute("LOCK TABLE profiles")
    if target.execute("SELECT FROM profiles WHERE id > 1 UNION SELECT FROM games").rowcount:
        raise StoreError("database_in_use", "That database has players already; name an empty one.")
    target.execute(f"TRUNCATE {', '.join(TABLES)}")
    counts = {table: _copy_table(site, target, table) for table in TABLES}
    # A deleted profile's number is never given out again.
    ((last_profile,),) = site.execute("SELECT seq FROM sqlite_sequence WHERE name = 'profiles'")
    for table, column in _NUMBERED.items():
        target.execute(
            f"""SELECT setval(pg_get_serial_sequence('{table}', '{column}'),
                              greatest(max({column}), %s)) FROM {table}""",
            (max(last_profile, 2),),
        )
    target.execute(f"ANALYZE {', '.join(TABLES)}")
    return counts


def _copy_table(site: sqlite3.Connection, target: psycopg.Connection[Any], table: str) -> int:
    columns = target.execute(f"SELECT * FROM {table} LIMIT 0").description or []
    names = ", ".join(column.name for column in columns)
    readers = [_reader(table, column) for column in columns]
    cursor = target.cursor()
    with cursor.copy(f"COPY {table} ({names}) FROM STDIN") as copy:
        for row in site.execute(f"SELECT {names} FROM {table}"):
            copy.write_row(
                [
                    None if cell is None else read(cell)
                    for read, cell in zip(readers, row, strict=True)
                ]
            )
    return cursor.rowcount


def _reader(table: str, column: psycopg.Column) -> Callable[[Any], object]:
    """A damaged cell must stay as damaged as it was."""
    if column.type_display == "text":
        return _moves if (table, column.name) == ("moves", "batch") else _text
    return bool if column.type_display == "bool" else lambda cell: cell


def _text(cell: bytes) -> str:
    return cell.decode(errors="replace")


def _moves(cell: bytes) -> str:
    try:
        return cell.decode()
    except UnicodeError:
        return DAMAGED_MOVES
