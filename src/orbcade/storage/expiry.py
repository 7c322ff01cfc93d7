"""Deleting what is kept only for a while."""

from sqlite3 import Connection

from orbcade.sessions.repositories import OWNER
from orbcade.storage.database import Database

DAY_MS = 86_400_000
SHORT_LIVED_DAYS = 7
UNUSED_PROFILE_DAYS = 30


async def delete_expired(database: Database, now: int) -> None:
    def write(sql: Connection) -> None:
        sql.execute("DELETE FROM rooms WHERE touched_at < ?", (now - DAY_MS,))
        sql.execute(
            "DELETE FROM spent_dailies WHERE daily < date(? / 1000, 'unixepoch', '-2 days')", (now,)
        )
        sql.execute(
            "DELETE FROM games WHERE kind != 'played' AND touched_at < ?",
            (now - SHORT_LIVED_DAYS * DAY_MS,),
        )
        sql.execute(
            """DELETE FROM profiles WHERE id != ? AND seen_at < ?
               AND NOT EXISTS (SELECT 1 FROM games WHERE profile = profiles.id)""",
            (OWNER, now - UNUSED_PROFILE_DAYS * DAY_MS),
        )

    await database.write(write)
