"""Each daily's ranking, from attempts whose every move this server applied and timed itself."""

from sqlite3 import Connection, Row
from typing import Any

import msgspec

from orbcade.core.daily import parse_day
from orbcade.core.game import Game
from orbcade.core.manifest import Measure
from orbcade.core.registry import Registry
from orbcade.protocol.errors import RequestError
from orbcade.sessions.dailies import Dailies, daily_of
from orbcade.sessions.summary import Summary
from orbcade.storage.games import OWNER, Store, ranking

SHOWN = 50

_RANKED = "counted AND NOT imported AND result != 'lost'"


class Boards:
    def __init__(self, games: Registry, dailies: Dailies, *, ranks_owner: bool) -> None:
        self._games = games
        self._dailies = dailies
        self._is_ranked = _RANKED if ranks_owner else f"{_RANKED} AND profile != {OWNER}"

    async def of_day(self, store: Store, game: Game[Any], which: str) -> dict[str, object]:
        """A board for each category: its best, and the asker's own place wherever that is."""
        day = self._dailies.day_named(which)
        declared = {measure.name: measure for measure in game.manifest.measures}
        measures = [declared.get(name, Measure(name, "least")) for name in daily_of(game).ranked_by]
        may_watch = await self._dailies.has_finished(store, game, day)
        found = await store.database.survey(
            lambda sql: self._ranked(sql, game.name, day.isoformat(), measures, store.profile)
        )
        boards: dict[str, dict[str, Any]] = {}
        for row in found:
            empty = {"category": msgspec.Raw(row["category"]), "count": row["count"], "entries": []}
            boards.setdefault(row["category"], empty)["entries"].append(
                {
                    "rank": row["rank"],
                    "nickname": row["nickname"],
                    "measures": msgspec.Raw(row["measures"]),
                    "own": row["profile"] == store.profile,
                    "id": row["id"] if may_watch else None,
                }
            )
        return {"day": day.isoformat(), "may_watch": may_watch, "boards": list(boards.values())}

    async def readable(self, store: Store, game_id: str) -> Summary:
        """One's own game, or another's that is on the board of a daily one has finished."""
        ranked = await store.database.rows(
            f"SELECT * FROM games WHERE id = ? AND profile != ? AND {self._is_ranked}",
            game_id,
            store.profile,
        )
        if not ranked:
            return await store.summary(game_id)
        game, day = self._games[ranked[0]["game"]], parse_day(ranked[0]["daily"])
        if not await self._dailies.has_finished(store, game, day):
            raise RequestError("finish_daily_first", "Finish that daily to watch others play it.")
        return Summary.from_row(ranked[0])

    def _ranked(
        self, sql: Connection, game: str, day: str, measures: list[Measure], profile: int
    ) -> list[Row]:
        order = ", ".join(ranking(measures))
        return sql.execute(
            f"""SELECT placed.*, nickname FROM (
                    SELECT id, profile, category, measures,
                        count(*) OVER (PARTITION BY category) AS count,
                        rank() OVER (PARTITION BY category ORDER BY {order}) AS rank,
                        row_number() OVER (PARTITION BY category ORDER BY {order}, touched_at)
                            AS line
                    FROM games WHERE game = ? AND daily = ? AND {self._is_ranked}
                ) AS placed JOIN profiles ON profiles.id = profile
                WHERE line <= {SHOWN} OR profile = ? ORDER BY count DESC, category, line""",
            (game, day, profile),
        ).fetchall()
