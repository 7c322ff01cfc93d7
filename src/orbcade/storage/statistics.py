"""`StatisticsRepository` in SQL."""

from collections.abc import Sequence
from datetime import date
from sqlite3 import Connection

from msgspec.json import decode

from orbcade.core.manifest import Measure
from orbcade.protocol.replies import RecentGame
from orbcade.sessions.repositories import CategoryTotals, RankedAttempt
from orbcade.sessions.totals import Totals
from orbcade.storage.database import Repository
from orbcade.storage.rows import IS_FINISHED, best_first
from orbcade.storage.totals import OVERALL, select, select_all

_IS_RANKED = "counted AND NOT imported AND result != 'lost' AND profile IS NOT ?"


class SqlStatistics(Repository):
    async def totals(self, profile: int, game: str) -> Totals:
        return await self._database.read(lambda sql: select(sql, profile, game))

    async def by_category(
        self, profile: int, game: str, *, categories: int, recent: int
    ) -> tuple[CategoryTotals, list[CategoryTotals]]:
        def read(sql: Connection) -> tuple[CategoryTotals, list[CategoryTotals]]:
            def with_recent(category: str, totals: Totals) -> CategoryTotals:
                games = _recent(sql, profile, game, category, recent)
                return CategoryTotals(decode(category or "{}"), totals, games)

            found = select_all(sql, profile, game)
            overall = with_recent(OVERALL, found.pop(OVERALL, Totals()))
            most_played = sorted(found.items(), key=lambda item: -item[1].played)[:categories]
            return overall, [with_recent(*item) for item in most_played]

        return await self._database.slow_read(read)

    async def ranking(
        self,
        game: str,
        day: date,
        by: Sequence[Measure],
        *,
        top: int,
        also: int,
        without: int | None,
    ) -> list[RankedAttempt]:
        order = ", ".join(best_first(by))
        query = f"""
            SELECT ranked.id, profile, nickname, category, measures, rank, count FROM (
                SELECT id, profile, category, measures,
                    count(*) OVER (PARTITION BY category) AS count,
                    rank() OVER (PARTITION BY category ORDER BY {order}) AS rank,
                    row_number() OVER (PARTITION BY category ORDER BY {order}, touched_at) AS line
                FROM games WHERE game = ? AND daily = ? AND {_IS_RANKED}
            ) AS ranked JOIN profiles ON profiles.id = profile
            WHERE line <= ? OR profile = ? ORDER BY count DESC, category, line"""
        values = (game, day.isoformat(), without, top, also)
        found = await self._database.slow_read(lambda sql: sql.execute(query, values).fetchall())
        return [
            RankedAttempt(game_id, profile, nickname, decode(category), decode(measures), *place)
            for game_id, profile, nickname, category, measures, *place in found
        ]

    async def is_ranked(self, game_id: str, *, without: int | None) -> bool:
        query = f"SELECT 1 FROM games WHERE id = ? AND {_IS_RANKED}"
        return bool(await self._rows(query, game_id, without))


def _recent(
    sql: Connection, profile: int, game: str, category: str, limit: int
) -> list[RecentGame]:
    in_category = "" if category == OVERALL else "AND category = :category"
    newest_first = sql.execute(
        f"""SELECT id, touched_at, result, hints, measures FROM games
            WHERE profile = :profile AND game = :game AND {IS_FINISHED} {in_category}
            ORDER BY touched_at DESC LIMIT :limit""",
        {"profile": profile, "game": game, "category": category, "limit": limit},
    ).fetchall()
    return [
        RecentGame(game_id, ended_at, result, hints > 0, decode(measures))
        for game_id, ended_at, result, hints, measures in reversed(newest_first)
    ]
