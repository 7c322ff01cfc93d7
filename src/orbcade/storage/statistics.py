"""`StatisticsRepository` in SQL."""

import contextlib
from collections.abc import Callable, Sequence
from datetime import date
from typing import TypeVar

from orbcade.core.manifest import Measure
from orbcade.core.options import Settings
from orbcade.protocol.errors import StoreError
from orbcade.protocol.replies import RecentGame
from orbcade.sessions.repositories import CategoryTotals, RankedAttempt
from orbcade.sessions.summary import canonical
from orbcade.sessions.totals import Totals
from orbcade.storage import boards
from orbcade.storage.bounds import count_bytes
from orbcade.storage.database import Repository, write_in_slices
from orbcade.storage.rows import IS_FINISHED, decoded
from orbcade.storage.sql import Connection
from orbcade.storage.totals import OVERALL, DamagedTotalsError, recount, select, select_all

_Value = TypeVar("_Value")

_DECODING_A_GAME = 500


class SqlStatistics(Repository):
    async def totals(self, profile: int, game: str, category: Settings | None = None) -> Totals:
        key = OVERALL if category is None else canonical(category)
        return await self._read_totals(profile, lambda sql: select(sql, profile, game, key))

    async def all_totals(
        self, profile: int, game: str
    ) -> tuple[Totals, list[tuple[Settings, Totals]]]:
        def read(sql: Connection) -> tuple[Totals, list[tuple[Settings, Totals]]]:
            found = select_all(sql, profile, game)
            count_bytes(len(found) * _DECODING_A_GAME)
            overall = found.pop(OVERALL, Totals())
            return overall, [(decoded("category", key), each) for key, each in found.items()]

        return await self._read_totals(profile, read)

    async def by_category(
        self, profile: int, game: str, *, categories: int, recent: int
    ) -> tuple[CategoryTotals, list[CategoryTotals]]:
        def read(sql: Connection) -> tuple[CategoryTotals, list[CategoryTotals]]:
            def with_recent(category: str, totals: Totals) -> CategoryTotals:
                games = _recent(sql, profile, game, category, recent)
                return CategoryTotals(decoded("category", category or "{}"), totals, games)

            found = select_all(sql, profile, game)
            overall = with_recent(OVERALL, found.pop(OVERALL, Totals()))
            most_played = sorted(found.items(), key=lambda item: -item[1].played)[:categories]
            return overall, [with_recent(*item) for item in most_played]

        return await self._read_totals(profile, read)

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
        text = day.isoformat()
        # On a full disk, the board is shown as it last stood.
        with contextlib.suppress(StoreError):
            await write_in_slices(self._database, lambda sql: boards.add_some(sql, game, text, by))
        return await self._database.read(
            lambda sql: boards.ranking(sql, game, text, top=top, also=also, without=without)
        )

    async def is_ranked(self, game_id: str, *, without: int | None) -> bool:
        query = f"SELECT 1 FROM games WHERE id = ? AND {boards.IS_RANKED} AND profile != ?"
        return bool(await self._rows(query, game_id, without or 0))

    async def _read_totals(self, profile: int, read: Callable[[Connection], _Value]) -> _Value:
        try:
            return await self._database.read(read)
        except DamagedTotalsError:
            await recount(self._database, profile)
            return await self._database.read(read)


def _recent(
    sql: Connection, profile: int, game: str, category: str, limit: int
) -> list[RecentGame]:
    index = "history_by_game" if category == OVERALL else "trends"
    in_category = "" if category == OVERALL else "AND category = :category"
    newest_first = sql.execute(
        f"""SELECT id, touched_at, result, hints, measures FROM games INDEXED BY {index}
            WHERE profile = :profile AND game = :game AND {IS_FINISHED} {in_category}
            ORDER BY touched_at DESC LIMIT :limit""",
        {"profile": profile, "game": game, "category": category, "limit": limit},
    ).fetchall()
    count_bytes(len(newest_first) * _DECODING_A_GAME)
    return [
        RecentGame(game_id, ended_at, result, hints > 0, decoded("measures", measures))
        for game_id, ended_at, result, hints, measures in reversed(newest_first)
    ]
