"""`PreferenceRepository` in SQL."""

from collections.abc import Mapping

from orbcade.protocol.errors import RequestError
from orbcade.protocol.values import MAX_PREFERENCES, NO_PREFERENCE
from orbcade.storage.bounds import count_bytes
from orbcade.storage.database import Repository
from orbcade.storage.sql import Connection, lock_profiles


def select_preferences(sql: Connection, profile: int) -> dict[str, str]:
    found = sql.execute("SELECT name, value FROM preferences WHERE profile = ?", (profile,))
    values = {}
    for name, value in found.fetchall():
        count_bytes(len(value))
        values[name] = value
    return values


def put_preferences(sql: Connection, profile: int, values: Mapping[str, str]) -> None:
    for name, value in values.items():
        count_bytes(len(value))
        if value == NO_PREFERENCE:
            sql.execute("DELETE FROM preferences WHERE profile = ? AND name = ?", (profile, name))
        else:
            sql.execute(
                """INSERT INTO preferences VALUES (?, ?, ?)
                   ON CONFLICT (profile, name) DO UPDATE SET value = excluded.value""",
                (profile, name, value),
            )
    kept = sql.execute("SELECT count(*) FROM preferences WHERE profile = ?", (profile,))
    if kept.fetchone()[0] > MAX_PREFERENCES:
        raise RequestError(
            "too_many_preferences", "At most {most} preferences are kept.", most=MAX_PREFERENCES
        )


class SqlPreferences(Repository):
    async def all(self, profile: int) -> dict[str, str]:
        return await self._database.read(lambda sql: select_preferences(sql, profile))

    async def put(self, profile: int, name: str, value: str, replaces: str | None) -> str:
        def write(sql: Connection) -> str:
            lock_profiles(sql, profile)
            row = sql.execute(
                "SELECT value FROM preferences WHERE profile = ? AND name = ?", (profile, name)
            ).fetchone()
            stored: str = row[0] if row else NO_PREFERENCE
            if replaces not in (None, stored):
                return stored
            put_preferences(sql, profile, {name: value})
            return value

        return await self._database.write(write)
