"""One profile's games and preferences. Every query here is confined to that profile."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from sqlite3 import Connection

import msgspec

from orbcade.core.manifest import Measure
from orbcade.core.moves import Move
from orbcade.core.options import Settings
from orbcade.protocol.errors import RequestError, no_such_game
from orbcade.sessions.summary import Summary
from orbcade.storage import rows
from orbcade.storage.database import Database

OWNER = 1
"""The profile of whoever runs the server."""

MAX_PREFERENCES = 200
SHORT_LIVED_KEPT = 100
"""How many practice games a profile keeps, and how many copies."""

_NEWEST_FIRST = "touched_at DESC, rowid DESC"


def ranking(measures: Sequence[Measure]) -> list[str]:
    """ORDER BY terms, the best game first. The names come from a manifest, never from a player."""
    directions = {"least": "ASC", "most": "DESC"}
    return [
        f"json_extract(measures, '$.{measure.name}') {directions[measure.best]} NULLS LAST"
        for measure in measures
    ]


def write_preferences(sql: Connection, profile: int, values: Mapping[str, str]) -> None:
    """A value of `null` removes its name."""
    for name, value in values.items():
        if value == "null":
            sql.execute("DELETE FROM preferences WHERE profile = ? AND name = ?", (profile, name))
        else:
            sql.execute("REPLACE INTO preferences VALUES (?, ?, ?)", (profile, name, value))
    kept = sql.execute("SELECT count(*) FROM preferences WHERE profile = ?", (profile,))
    if kept.fetchone()[0] > MAX_PREFERENCES:
        raise RequestError(
            "too_many_preferences", "At most {most} preferences are kept.", most=MAX_PREFERENCES
        )


class Store:
    def __init__(self, database: Database, profile: int) -> None:
        self.database = database
        self.profile = profile

    async def add(self, summary: Summary, batch: str | None = None) -> None:
        def write(sql: Connection) -> None:
            rows.insert_game(sql, summary, batch)
            if summary.kind in ("practice", "copy"):
                sql.execute(
                    f"""DELETE FROM games WHERE id IN (
                            SELECT id FROM games WHERE profile = ? AND kind = ?
                            ORDER BY {_NEWEST_FIRST} LIMIT -1 OFFSET {SHORT_LIVED_KEPT})""",
                    (self.profile, summary.kind),
                )

        await self.database.write(write)

    async def save(self, summary: Summary, first: int, moves: Sequence[Move]) -> None:
        await self.database.write(lambda sql: rows.advance_game(sql, summary, first, moves))

    async def delete(self, game_id: str) -> None:
        await self.database.change(
            "DELETE FROM games WHERE profile = ? AND id = ?", self.profile, game_id
        )

    async def erase(self) -> None:
        """A round under way in a room is the other player's too, so it stays."""

        def write(sql: Connection) -> None:
            sql.execute("DELETE FROM games WHERE profile = ? AND kind != 'round'", (self.profile,))
            sql.execute("DELETE FROM tallies WHERE profile = ?", (self.profile,))
            sql.execute("DELETE FROM preferences WHERE profile = ?", (self.profile,))

        await self.database.write(write)

    async def summary(self, game_id: str) -> Summary:
        found = await self.database.read(lambda sql: rows.summary_by_id(sql, game_id))
        if found is None or found.profile != self.profile or found.kind == "round":
            raise no_such_game()
        return found

    async def moves(self, summary: Summary) -> Iterator[Move]:
        return rows.unpack(await self._packed_moves(summary))

    async def record_file(self, summary: Summary) -> bytes:
        """The moves pass through as they are stored, so even a long game takes no time."""
        document = msgspec.json.decode(summary.record().to_json())
        document["moves"] = msgspec.Raw(await self._packed_moves(summary))
        return msgspec.json.encode(document)

    async def latest(self, game: str) -> Summary | None:
        found = await self._select("game = ?", game, limit=1)
        return found[0] if found else None

    async def with_seed(self, game: str, seed: str) -> list[Summary]:
        return await self._select("game = ? AND seed = ?", game, seed, index="games_by_seed")

    async def dailies(self, game: str) -> list[Summary]:
        return await self._select(
            "game = ? AND daily IS NOT NULL", game, index="dailies", may_be_slow=True
        )

    async def days_finished(self, game: str) -> set[date]:
        found = await self.database.rows(
            """SELECT daily FROM games INDEXED BY dailies WHERE profile = ? AND game = ?
               AND daily IS NOT NULL AND counted AND result IS NOT NULL""",
            self.profile,
            game,
        )
        return {date.fromisoformat(day) for (day,) in found}

    async def fingerprints(self, game: str) -> frozenset[str]:
        """Under any options, since one puzzle may be met in several modes."""
        found = await self.database.rows(
            """SELECT fingerprint FROM games INDEXED BY puzzles_had
               WHERE profile = ? AND game = ? AND fingerprint IS NOT NULL""",
            self.profile,
            game,
        )
        return frozenset(fingerprint for (fingerprint,) in found)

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
            values += [f'$."{name}"', value]
        order = ", ".join([*ranking(ranked_by), _NEWEST_FIRST])
        return await self._select(
            " AND ".join(conditions), *values, order=order, limit=limit, may_be_slow=True
        )

    async def history(
        self, game: str | None, before: tuple[int, str] | None, limit: int
    ) -> list[Summary]:
        """Finished games, the newest first, from just after the one with this time and ID."""
        conditions = ["result IS NOT NULL"]
        values: list[object] = []
        if game is not None:
            conditions.append("game = ?")
            values.append(game)
        if before is not None:
            conditions.append("(touched_at, id) < (?, ?)")
            values += before
        return await self._select(
            " AND ".join(conditions),
            *values,
            index="history" if game is None else "games_by_time",
            order="touched_at DESC, id DESC",
            limit=limit,
        )

    async def preferences(self) -> dict[str, str]:
        found = await self.database.rows(
            "SELECT name, value FROM preferences WHERE profile = ?", self.profile
        )
        return {row["name"]: row["value"] for row in found}

    async def prefer(self, name: str, value: str, replaces: str | None = None) -> str:
        def write(sql: Connection) -> str:
            row = sql.execute(
                "SELECT value FROM preferences WHERE profile = ? AND name = ?", (self.profile, name)
            ).fetchone()
            stored: str = row[0] if row else "null"
            if replaces not in (None, stored):
                return stored
            write_preferences(sql, self.profile, {name: value})
            return value

        return await self.database.write(write)

    async def _packed_moves(self, summary: Summary) -> str:
        return await self.database.read(lambda sql: rows.packed_moves(sql, summary.id))

    async def _select(
        self,
        condition: str,
        *values: object,
        index: str = "games_by_time",
        order: str = _NEWEST_FIRST,
        limit: int = -1,
        may_be_slow: bool = False,
    ) -> list[Summary]:
        """Left to choose, SQLite takes the index that spares a sort and reads every game."""
        query = f"""SELECT * FROM games INDEXED BY {index}
            WHERE profile = ? AND kind = 'played' AND {condition} ORDER BY {order} LIMIT ?"""

        def select(sql: Connection) -> list[Summary]:
            found = sql.execute(query, (self.profile, *values, limit)).fetchall()
            return [Summary.from_row(row) for row in found]

        return await (self.database.survey if may_be_slow else self.database.read)(select)
