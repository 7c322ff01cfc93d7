"""The table `chores`. These run inside a transaction."""

from orbcade.sessions.repositories import Chore
from orbcade.storage.sql import Connection


def add(sql: Connection, profile: int, chore: Chore, target: int | None = None) -> None:
    sql.execute(
        "INSERT INTO chores VALUES (?, ?, ?) ON CONFLICT DO NOTHING", (profile, chore, target)
    )


def remove(sql: Connection, profile: int, chore: Chore) -> None:
    sql.execute("DELETE FROM chores WHERE profile = ? AND chore = ?", (profile, chore))
