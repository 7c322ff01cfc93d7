"""What the SQL needs of SQLite, which comes with Python or the system and not from pip."""

import contextlib
import sqlite3

OLDEST_SQLITE = (3, 30)
"""For `NULLS LAST`."""


def check_sqlite() -> None:
    """Call it before opening a file, which an older SQLite could take for a damaged one."""
    if sqlite3.sqlite_version_info < OLDEST_SQLITE or not _has_json_functions():
        raise sqlite3.NotSupportedError(
            f"Orbcade needs SQLite {'.'.join(map(str, OLDEST_SQLITE))} or later with its JSON"
            f" functions, which this Python's SQLite {sqlite3.sqlite_version} is not."
            " Use a newer Python, such as one from python.org, uv or conda"
        )


def _has_json_functions() -> bool:
    """Before 3.38 they were left out unless the build asked for them."""
    with contextlib.closing(sqlite3.connect(":memory:")) as database:
        try:
            database.execute("SELECT json_extract('{}', '$')")
        except sqlite3.OperationalError:
            return False
    return True
