"""`HistoryRepository` in SQL."""

import contextlib
from collections.abc import Sequence
from datetime import date
from typing import Literal

from orbcade.core.daily import streak
from orbcade.core.manifest import Measure
from orbcade.core.moves import Result
from orbcade.core.options import Settings
from orbcade.sessions.repositories import LevelWin
from orbcade.sessions.summary import GameSummary, canonical
from orbcade.storage.bounds import count_bytes
from orbcade.storage.database import Repository
from orbcade.storage.rows import NEWEST_FIRST, counted_attempt, decoded, is_daily_spent, to_summary
from orbcade.storage.sql import Connection, Dialect

_IS_BEGUN_OR_OVER = "(result IS NOT NULL OR (counted AND turn > 0))"
_DAYS_PLAYED = """SELECT daily FROM games INDEXED BY dailies WHERE profile = ? AND game = ?
                  AND daily IS NOT NULL AND counted AND result IS NOT NULL AND turn > 0"""
_DECODING_A_WIN = 200


class SqlHistory(Repository):
    async def latest(self, profile: int, game: str) -> GameSummary | None:
        return next(iter(await self._select(profile, "game = ?", game, limit=1)), None)

    async def unfinished(self, profile: int, game: str | None, limit: int) -> list[GameSummary]:
        condition = "result IS NULL AND turn > 0 AND game = coalesce(?, game)"
        return await self._select(profile, condition, game, index="unfinished", limit=limit)

    async def is_daily_spent(self, profile: int, game: str, day: date) -> bool:
        text = day.isoformat()
        return await self._database.read(lambda sql: is_daily_spent(sql, profile, game, text))

    async def resumable(
        self, profile: int, game: str, seed: str, options: Settings, *, is_daily: bool
    ) -> GameSummary | None:
        condition = f"""game = ? AND seed = ? AND options = ? AND result IS NULL
                        AND daily IS {"NOT NULL" if is_daily else "NULL"}"""
        found = await self._select(
            profile, condition, game, seed, canonical(options), index="games_by_seed", limit=1
        )
        return next(iter(found), None)

    async def rated_under_way(
        self, profile: int, game: str, category: Settings
    ) -> GameSummary | None:
        found = await self._select(
            profile,
            "game = ? AND category = ? AND rated AND result IS NULL",
            game,
            canonical(category),
            index="rated_under_way",
            order="created_at",
            limit=1,
        )
        return next(iter(found), None)

    async def counted_attempt(self, profile: int, game: str, day: date) -> GameSummary | None:
        text = day.isoformat()
        return await self._database.read(lambda sql: counted_attempt(sql, profile, game, text))

    async def has_finished_attempt(self, profile: int, game: str, day: date) -> bool:
        query = """SELECT 1 FROM games INDEXED BY dailies
                   WHERE profile = ? AND game = ? AND daily = ? AND result IS NOT NULL LIMIT 1"""
        return bool(await self._rows(query, profile, game, day.isoformat()))

    async def dailies(
        self, profile: int, game: str, limit: int, between: tuple[date, date] = (date.min, date.max)
    ) -> list[GameSummary]:
        condition = f"""rowid IN (
            SELECT rowid FROM games INDEXED BY dailies
            WHERE profile = ? AND game = ? AND daily BETWEEN ? AND ? AND {_IS_BEGUN_OR_OVER}
            ORDER BY counted DESC, daily DESC LIMIT ?)"""
        values = (profile, game, *(day.isoformat() for day in between), limit)
        return await self._select(profile, condition, *values, index=None, limit=limit)

    async def streak(self, profile: int, game: str, today: date) -> int:
        def read(sql: Connection) -> int:
            found = sql.execute(
                f"{_DAYS_PLAYED} AND daily <= ? ORDER BY daily DESC",
                (profile, game, today.isoformat()),
            )
            days: set[date] = set()
            with contextlib.closing(found):
                for (text,) in found:
                    day = date.fromisoformat(text)
                    if (today - day).days > len(days) + 1:
                        break
                    days.add(day)
            return streak(days, today)

        return await self._database.read(read)

    async def days_played(self, profile: int, game: str, limit: int) -> set[date]:
        found = await self._rows(
            f"{_DAYS_PLAYED} ORDER BY daily DESC LIMIT ?", profile, game, limit
        )
        return {date.fromisoformat(text) for (text,) in found}

    async def fingerprints(self, profile: int, game: str) -> str:
        def read(sql: Connection) -> str:
            query = f"""SELECT {sql.dialect.joined_lines.format(column="fingerprint")}
                FROM games INDEXED BY puzzles_had
                WHERE profile = ? AND game = ? AND fingerprint IS NOT NULL"""
            return sql.execute(query, (profile, game)).fetchone()[0] or ""

        return await self._database.read(read)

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
        dialect = self._database.dialect
        for name, value in where.items():
            setting = dialect.json_member.format(column="settings", name="?")
            conditions.append(f"{setting} = {dialect.json_parameter}")
            values += [name, canonical(value)]
        order = ", ".join([*(_best_first(dialect, each) for each in ranked_by), NEWEST_FIRST])
        return await self._select(
            profile, " AND ".join(conditions), *values, order=order, limit=limit
        )

    async def level_wins(self, profile: int, game: str, limit: int) -> list[LevelWin]:
        # A skip scan: three seeks for each distinct win, however often its level was played.
        wins = """FROM games INDEXED BY level_wins WHERE profile = :profile
                  AND game = :game AND kind = 'played' AND level_win IS NOT NULL"""
        query = f"""WITH RECURSIVE won (win) AS (
                SELECT min(level_win) {wins} UNION ALL
                SELECT (SELECT min(level_win) {wins} AND level_win > win)
                FROM won WHERE win IS NOT NULL
            ) SELECT win, (
                SELECT category {wins} AND level_win = win AND hints = 0
                AND category = (SELECT min(category) {wins} AND level_win = win) LIMIT 1
            )
            FROM won WHERE win IS NOT NULL LIMIT :limit"""

        def read(sql: Connection) -> list[LevelWin]:
            values = {"profile": profile, "game": game, "limit": limit}
            found = sql.execute(query, values).fetchall()
            count_bytes(len(found) * _DECODING_A_WIN)
            return [LevelWin(decoded("measures", win), category) for win, category in found]

        return await self._database.read(read)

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
            index="history" if game is None else "history_by_game",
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
        index: str | None = "games_by_touch",
        order: str = NEWEST_FIRST,
        limit: int,
    ) -> list[GameSummary]:
        """Left to choose, SQLite takes the index that spares a sort and reads every game."""
        query = f"""SELECT * FROM games {f"INDEXED BY {index}" if index else "NOT INDEXED"}
            WHERE profile = ? AND kind = 'played' AND {condition} ORDER BY {order} LIMIT ?"""

        def select(sql: Connection) -> list[GameSummary]:
            # Row by row, so that on a thread it lets go of the interpreter after each.
            with contextlib.closing(sql.execute(query, (profile, *values, limit))) as found:
                return list(map(to_summary, found))

        return await self._database.read(select)


def _best_first(dialect: Dialect, measure: Measure) -> str:
    """Its name comes from a manifest, never from a player."""
    value = dialect.json_member.format(column="measures", name=f"'{measure.name}'")
    return f"{value} {'ASC' if measure.best == 'least' else 'DESC'} NULLS LAST"
