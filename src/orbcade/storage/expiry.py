"""Deleting what is kept only for a while, a little at a time."""

from datetime import UTC, datetime
from functools import partial

from orbcade.sessions.pacing import pause
from orbcade.sessions.repositories import OWNER
from orbcade.storage import rows
from orbcade.storage.database import Database, write_in_slices
from orbcade.storage.sql import Connection

DAY_MS = 86_400_000
SHORT_LIVED_DAYS = 7
UNUSED_PROFILE_DAYS = 30

_ROWS_A_SLICE = 50
_HAS_LEFT_THE_QUEUE = """room IS NULL
    AND CASE WHEN seen_at > barred_until THEN seen_at ELSE barred_until END < ?"""
_IS_UNUSED = f"""id != {OWNER} AND seen_at < ?
    AND NOT EXISTS (SELECT 1 FROM games WHERE profile = profiles.id)
    AND NOT EXISTS (SELECT 1 FROM chores WHERE profiles.id IN (profile, target))"""


async def delete_expired(database: Database, now: int) -> None:
    stale_at = now - SHORT_LIVED_DAYS * DAY_MS
    await write_in_slices(
        database, lambda sql: rows.delete_some(sql, "kind != 'played' AND touched_at < ?", stale_at)
    )
    await _delete(database, "rooms", "code", "touched_at < ?", now - DAY_MS)
    await _delete(database, "seekers", "profile", _HAS_LEFT_THE_QUEUE, now - DAY_MS)
    await _delete(database, "recent_matches", "winner", "ended_at < ?", now - DAY_MS)
    oldest_day = datetime.fromtimestamp((now - 2 * DAY_MS) // 1000, UTC).date().isoformat()
    await _delete(database, "spent_dailies", "profile", "daily < ?", oldest_day)
    await _delete(database, "profiles", "id", _IS_UNUSED, now - UNUSED_PROFILE_DAYS * DAY_MS)


async def _delete(database: Database, table: str, key: str, condition: str, value: object) -> None:
    """Finding them reads the whole table, which is no work for the connection that writes."""

    def delete(keys: list[tuple[object, object]], sql: Connection) -> None:
        sql.executemany(f"DELETE FROM {table} WHERE {condition} AND {key} = ?", keys)

    query = f"SELECT {key} FROM {table} WHERE {condition}"
    found = await database.read(
        lambda sql: [(value, row[0]) for row in sql.execute(query, (value,))]
    )
    for first in range(0, len(found), _ROWS_A_SLICE):
        await database.write(partial(delete, found[first : first + _ROWS_A_SLICE]))
        await pause()
