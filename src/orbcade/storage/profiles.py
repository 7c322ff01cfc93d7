"""`ProfileRepository` in SQL."""

from datetime import date, timedelta

from orbcade.sessions.repositories import PendingChore, PreferencesToAdd
from orbcade.storage import profile_merge, rows, totals
from orbcade.storage.database import Repository, write_in_slices
from orbcade.storage.preferences import select_preferences
from orbcade.storage.sql import Connection


class SqlProfiles(Repository):
    async def nickname(self, profile: int) -> str:
        found = await self._rows("SELECT nickname FROM profiles WHERE id = ?", profile)
        return str(found[0][0]) if found else ""

    async def rename(self, profile: int, nickname: str) -> None:
        await self._execute("UPDATE profiles SET nickname = ? WHERE id = ?", nickname, profile)

    async def stored_bytes(self, profile: int) -> int:
        found = await self._rows("SELECT stored_kb FROM profiles WHERE id = ?", profile)
        return 1000 * int(found[0][0]) if found else 0

    async def erase(self, profile: int, today: date) -> list[str]:
        def begin(sql: Connection) -> list[str]:
            names = list(select_preferences(sql, profile))
            sql.execute(
                """INSERT INTO spent_dailies SELECT profile, game, daily FROM games
                   WHERE profile = ? AND daily >= ? AND counted AND (turn > 0 OR result IS NOT NULL)
                   ON CONFLICT DO NOTHING""",
                (profile, (today - timedelta(days=1)).isoformat()),
            )
            sql.execute("DELETE FROM preferences WHERE profile = ?", (profile,))
            sql.execute("DELETE FROM ratings WHERE profile = ?", (profile,))
            return names

        def delete_some(sql: Connection) -> bool:
            totals.invalidate(sql, profile)
            return rows.delete_some(sql, "profile = ? AND kind != 'round'", profile)

        names = await self._database.write(begin)
        await write_in_slices(self._database, delete_some)
        await self.recount(profile)
        return names

    async def begin_merge(self, source: int, target: int, choose: PreferencesToAdd) -> None:
        await self._database.write(lambda sql: profile_merge.begin(sql, source, target, choose))

    async def finish_merge(self, source: int, target: int) -> None:
        await write_in_slices(
            self._database, lambda sql: profile_merge.move_some(sql, source, target)
        )

    async def recount(self, profile: int) -> None:
        await totals.recount(self._database, profile)

    async def chores(self) -> list[PendingChore]:
        return [PendingChore(*row) for row in await self._rows("SELECT * FROM chores")]
