"""`HistoryRepository` in SQL."""

from collections.abc import Sequence
from datetime import date
from sqlite3 import Connection
from typing import Literal

from orbcade.core.manifest import Measure
from orbcade.core.moves import Result
from orbcade.core.options import Settings
from orbcade.sessions.summary import GameSummary
from orbcade.storage.database import Repository
from orbcade.storage.rows import NEWEST_FIRST, best_first, is_daily_spent, to_summary


class SqlHistory(Repository):
    async def latest(self, profile: int, game: str) -> GameSummary | None:
        found = await self._select(profile, "game = ?", game, limit=1)
        return found[0] if found else None

    async def unfinished(self, profile: int, game: str | None, limit: int) -> list[GameSummary]:
        condition = "result IS NULL AND turn > 0 AND game = coalesce(?, game)"
        return await self._select(profile, condition, game, index="unfinished", limit=limit)

    async def is_daily_spent(self, profile: int, game: str, day: date) -> bool:
        text = day.isoformat()
        return await self._database.read(lambda sql: is_daily_spent(sql, profile, game, text))

    async def with_seed(self, profile: int, game: str, seed: str) -> list[GameSummary]:
        return await self._select(
            profile, "game = ? AND seed = ?", game, seed, index="games_by_seed"
        )

    async def dailies(self, profile: int, game: str) -> list[GameSummary]:
        return await self._select(
            profile, "game = ? AND daily IS NOT NULL", game, index="dailies", may_be_slow=True
        )

    async def days_finished(self, profile: int, game: str) -> set[date]:
        found = await self._rows(
            """SELECT daily FROM games INDEXED BY dailies WHERE profile = ? AND game = ?
               AND daily IS NOT NULL AND counted AND result IS NOT NULL AND turn > 0""",
            profile,
            game,
        )
        return {date.fromisoformat(day) for (day,) in found}

    async def fingerprints(self, profile: int, game: str) -> frozenset[str]:
        found = await self._rows(
            """SELECT fingerprint FROM games INDEXED BY puzzles_had
               WHERE profile = ? AND game = ? AND fingerprint IS NOT NULL""",
            profile,
            game,
        )
        return frozenset(fingerprint for (fingerprint,) in found)

    async def results(
        self,
        profile: int,
        game: str,
        *,
        where: Settings,
        result: Result | Literal["open"] | None,
        ranked_by: Sequence[Measure],
        limit: int,
    ) -> list[GameSummary]:
        conditions = ["game = ?"]
        values: list[object] = [game]
        if result == "open":
            conditions.append("result IS NULL AND turn > 0")
        else:
            conditions.append("result = coalesce(?, result)")
            values.append(result)
        for name, value in where.items():
            conditions.append("json_extract(settings, ?) = ?")
            values += [f'$."{name}"', value]
        order = ", ".join([*best_first(ranked_by), NEWEST_FIRST])
        return await self._select(
            profile, " AND ".join(conditions), *values, order=order, limit=limit, may_be_slow=True
        )

    async def finished(
        self, profile: int, game: str | None, before: tuple[int, str] | None, limit: int
    ) -> list[GameSummary]:
        conditions = ["result IS NOT NULL"]
        values: list[object] = []
        if game is not None:
            conditions.append("game = ?")
            values.append(game)
        if before is not None:
            conditions.append("(touched_at, id) < (?, ?)")
            values += before
        return await self._select(
            profile,
            " AND ".join(conditions),
            *values,
            index="history" if game is None else "games_by_time",
            order="touched_at DESC, id DESC",
            limit=limit,
        )

    async def by_record_id(self, profile: int, after: str, limit: int) -> list[GameSummary]:
        return await self._select(
            profile, "record_id > ?", after, index="games_by_record", order="record_id", limit=limit
        )

    async def _select(
        self,
        profile: int,
        condition: str,
        *values: object,
        index: str = "games_by_time",
        order: str = NEWEST_FIRST,
        limit: int = -1,
        may_be_slow: bool = False,
    ) -> list[GameSummary]:
        """Left to choose, SQLite takes the index that spares a sort and reads every game."""
        query = f"""SELECT * FROM games INDEXED BY {index}
            WHERE profile = ? AND kind = 'played' AND {condition} ORDER BY {order} LIMIT ?"""

        def select(sql: Connection) -> list[GameSummary]:
            return list(map(to_summary, sql.execute(query, (profile, *values, limit)).fetchall()))

        return await (self._database.slow_read if may_be_slow else self._database.read)(select)
