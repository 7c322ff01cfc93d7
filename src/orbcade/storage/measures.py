"""`MeasureRepository` in SQL."""

from collections.abc import Sequence

from orbcade.sessions.summary import GameSummary, canonical
from orbcade.storage import totals
from orbcade.storage.database import Repository
from orbcade.storage.rows import to_summary


class SqlMeasures(Repository):
    async def versions(self) -> dict[str, int]:
        return {row["game"]: row["version"] for row in await self._rows("SELECT * FROM measured")}

    async def set_version(self, game: str, version: int) -> None:
        statement = """INSERT INTO measured VALUES (?, ?)
                       ON CONFLICT (game) DO UPDATE SET version = excluded.version"""
        await self._execute(statement, game, version)

    async def finished_games(self, game: str, after_id: str, limit: int) -> list[GameSummary]:
        query = """SELECT * FROM games WHERE id > ? AND game = ? AND result IS NOT NULL
                   ORDER BY id LIMIT ?"""
        return await self._database.read(
            lambda sql: list(
                map(to_summary, sql.execute(query, (after_id, game, limit)).fetchall())
            )
        )

    async def put_results(self, games: Sequence[GameSummary]) -> None:
        statement = """UPDATE games SET result = ?, measures = ?, level_win = ?, standing = NULL
                       WHERE id = ?"""
        rows = [(game.result, canonical(game.measures), game.level_win, game.id) for game in games]
        await self._database.write(lambda sql: sql.executemany(statement, rows))

    async def recount(self, profile: int) -> None:
        await totals.recount(self._database, profile)
