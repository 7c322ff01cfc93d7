"""One profile's games and preferences. Every query here is confined to that profile."""

import sqlite3
from collections.abc import Sequence
from dataclasses import fields

from orbcade.core.manifest import Measure
from orbcade.core.moves import Move
from orbcade.core.options import Settings
from orbcade.hub.database import Database
from orbcade.hub.errors import RequestError
from orbcade.hub.summary import Summary, canonical

OWNER = 1
"""The one profile of a server on loopback."""

MAX_PREFERENCES = 200

_COLUMNS = [column.name for column in fields(Summary)]
INSERT_GAME = f"INSERT INTO games ({', '.join(_COLUMNS)}) VALUES (:{', :'.join(_COLUMNS)})"
_UPDATE_GAME = """
    UPDATE games
    SET touched_at = :touched_at, turn = :turn, hints = :hints, clock_ms = :clock_ms,
        result = :result, measures = :measures
    WHERE id = :id AND profile = :profile
"""
_NEWEST_FIRST = "touched_at DESC, rowid DESC"


def insert_moves(
    connection: sqlite3.Connection, game_id: str, first_number: int, moves: Sequence[Move]
) -> None:
    connection.executemany(
        "INSERT INTO moves VALUES (?, ?, ?, ?, ?)",
        [(game_id, n, move.at, move.seat, move.text) for n, move in enumerate(moves, first_number)],
    )


class Store:
    def __init__(self, database: Database, profile: int) -> None:
        self.database = database
        self.profile = profile

    async def add(self, summary: Summary) -> None:
        await self.database.transact(lambda sql: sql.execute(INSERT_GAME, summary.to_row()))

    async def save(self, summary: Summary, first_number: int, moves: Sequence[Move]) -> None:
        """Append moves and bring the summary up to date, together."""

        def write(connection: sqlite3.Connection) -> None:
            insert_moves(connection, summary.id, first_number, moves)
            connection.execute(_UPDATE_GAME, summary.to_row())

        await self.database.transact(write)

    async def uncount(self, game_id: str) -> None:
        await self.database.rows(
            "UPDATE games SET counted = 0, daily = NULL WHERE profile = ? AND id = ?",
            self.profile,
            game_id,
        )

    async def summary(self, game_id: str) -> Summary:
        for summary in await self._select("id = ?", game_id):
            return summary
        raise RequestError("no_such_game", "That game is not saved here.")

    async def moves(self, summary: Summary) -> tuple[Move, ...]:
        rows = await self.database.rows(
            "SELECT text, at, seat FROM moves WHERE game_id = ? ORDER BY number", summary.id
        )
        return tuple(Move(*row) for row in rows)

    async def latest(self, game: str) -> Summary | None:
        found = await self._select("game = ?", game, limit=1)
        return found[0] if found else None

    async def with_seed(self, game: str, seed: str) -> list[Summary]:
        return await self._select("game = ? AND seed = ?", game, seed)

    async def dailies(self, game: str) -> list[Summary]:
        return await self._select("game = ? AND daily IS NOT NULL", game)

    async def fingerprints(self, game: str, options: Settings) -> frozenset[str]:
        rows = await self.database.rows(
            "SELECT fingerprint FROM games WHERE profile = ? AND game = ? AND options = ?",
            self.profile,
            game,
            canonical(options),
        )
        return frozenset(row[0] for row in rows if row[0] is not None)

    async def results(
        self,
        game: str,
        *,
        where: Settings,
        result: str | None,
        ranked_by: Sequence[Measure],
        limit: int,
    ) -> list[Summary]:
        """Games whose settings include `where`: the best first, or else the newest.

        `result` narrows them to one result, or to `open` for those begun and not finished.
        """
        conditions = ["game = ?"]
        values: list[object] = [game]
        if result == "open":
            conditions.append("result IS NULL AND turn > 0")
        else:
            conditions.append("result = coalesce(?, result)")
            values.append(result)
        for name, value in where.items():
            conditions.append("json_extract(settings, ?) = ?")
            values += [f"$.{name}", value]
        order = []
        for measure in ranked_by:
            direction = "ASC" if measure.best == "least" else "DESC"
            order.append(f"json_extract(measures, ?) {direction} NULLS LAST")
            values.append(f"$.{measure.name}")
        order.append(_NEWEST_FIRST)
        return await self._select(
            " AND ".join(conditions), *values, order=", ".join(order), limit=limit
        )

    async def preferences(self) -> dict[str, str]:
        rows = await self.database.rows(
            "SELECT name, value FROM preferences WHERE profile = ?", self.profile
        )
        return {row["name"]: row["value"] for row in rows}

    async def prefer(self, name: str, value: str) -> None:
        def write(connection: sqlite3.Connection) -> None:
            connection.execute(
                "INSERT OR REPLACE INTO preferences VALUES (?, ?, ?)", (self.profile, name, value)
            )
            (count,) = connection.execute(
                "SELECT count(*) FROM preferences WHERE profile = ?", (self.profile,)
            ).fetchone()
            if count > MAX_PREFERENCES:
                raise RequestError(
                    "too_many_preferences",
                    "At most {most} preferences are kept.",
                    most=MAX_PREFERENCES,
                )

        await self.database.transact(write)

    async def _select(
        self, condition: str, *values: object, order: str = _NEWEST_FIRST, limit: int = -1
    ) -> list[Summary]:
        rows = await self.database.rows(
            f"SELECT * FROM games WHERE profile = ? AND {condition} ORDER BY {order} LIMIT ?",
            self.profile,
            *values,
            limit,
        )
        return [Summary.from_row(row) for row in rows]
