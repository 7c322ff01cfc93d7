"""`ProfileRepository` and `ImportTransaction` in SQL."""

from collections.abc import Callable, Mapping
from datetime import date, timedelta
from sqlite3 import Connection
from typing import TypeVar

from orbcade.sessions.packed_moves import PackedMoves
from orbcade.sessions.repositories import ImportTransaction, PreferencesToAdd
from orbcade.sessions.summary import GameSummary
from orbcade.storage import rows, totals
from orbcade.storage.database import Repository
from orbcade.storage.preferences import put_preferences, select_preferences
from orbcade.storage.profile_merge import merge_profiles

_Value = TypeVar("_Value")


class SqlProfiles(Repository):
    async def nickname(self, profile: int) -> str:
        found = await self._rows("SELECT nickname FROM profiles WHERE id = ?", profile)
        return str(found[0][0])

    async def rename(self, profile: int, nickname: str) -> None:
        await self._execute("UPDATE profiles SET nickname = ? WHERE id = ?", nickname, profile)

    async def erase(self, profile: int, today: date) -> list[str]:
        def write(sql: Connection) -> list[str]:
            names = list(select_preferences(sql, profile))
            sql.execute(
                """INSERT OR IGNORE INTO spent_dailies SELECT profile, game, daily FROM games
                   WHERE profile = ? AND daily >= ? AND counted
                   AND (turn > 0 OR result NOT NULL)""",
                (profile, (today - timedelta(days=1)).isoformat()),
            )
            sql.execute("DELETE FROM games WHERE profile = ? AND kind != 'round'", (profile,))
            sql.execute("DELETE FROM tallies WHERE profile = ?", (profile,))
            sql.execute("DELETE FROM preferences WHERE profile = ?", (profile,))
            return names

        return await self._database.write(write)

    async def merge(self, source: int, target: int, choose: PreferencesToAdd) -> None:
        await self._database.write(lambda sql: merge_profiles(sql, source, target, choose))

    async def run_import(self, profile: int, work: Callable[[ImportTransaction], _Value]) -> _Value:
        return await self._database.write(lambda sql: work(_SqlImport(sql, profile)))


class _SqlImport:
    def __init__(self, sql: Connection, profile: int) -> None:
        self._sql = sql
        self._profile = profile

    def with_record_id(self, record_id: str) -> GameSummary | None:
        row = self._sql.execute(
            """SELECT * FROM games INDEXED BY games_by_record
               WHERE profile = ? AND record_id = ? AND kind = 'played'""",
            (self._profile, record_id),
        ).fetchone()
        return rows.to_summary(row) if row else None

    def is_id_taken(self, game_id: str) -> bool:
        return rows.select_game(self._sql, game_id) is not None

    def counted_attempt(self, game: str, day: str) -> GameSummary | None:
        row = self._sql.execute(
            "SELECT * FROM games WHERE game = ? AND daily = ? AND profile = ? AND counted",
            (game, day, self._profile),
        ).fetchone()
        return rows.to_summary(row) if row else None

    def is_daily_spent(self, game: str, day: str) -> bool:
        return rows.is_daily_spent(self._sql, self._profile, game, day)

    def moves(self, game_id: str) -> PackedMoves:
        return rows.select_moves(self._sql, game_id)

    def add(self, summary: GameSummary, moves: PackedMoves) -> None:
        rows.insert_game(self._sql, summary, moves)

    def delete(self, game_id: str) -> None:
        rows.delete_game(self._sql, game_id)

    def recount(self) -> None:
        totals.recount(self._sql, self._profile)

    def preferences(self) -> dict[str, str]:
        return select_preferences(self._sql, self._profile)

    def add_preferences(self, values: Mapping[str, str]) -> None:
        put_preferences(self._sql, self._profile, values)
