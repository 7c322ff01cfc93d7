"""`GameRepository` in SQL."""

from collections.abc import Sequence

from orbcade.core.moves import Move
from orbcade.sessions.packed_moves import PackedMoves
from orbcade.sessions.summary import GameSummary
from orbcade.storage import rows, totals
from orbcade.storage.database import Repository
from orbcade.storage.sql import Connection, lock_profiles

SHORT_LIVED_KEPT = 100
"""How many practice games a profile keeps, and how many copies."""


class SqlGames(Repository):
    async def add(self, summary: GameSummary, moves: PackedMoves | None = None) -> None:
        def write(sql: Connection) -> None:
            rows.insert_game(sql, summary, moves, is_new=True)
            if summary.kind in ("practice", "copy"):
                for (game_id,) in sql.execute(
                    f"""SELECT id FROM games WHERE profile = ? AND kind = ?
                        ORDER BY {rows.NEWEST_FIRST} LIMIT 2 OFFSET {SHORT_LIVED_KEPT}""",
                    (summary.profile, summary.kind),
                ).fetchall():
                    rows.delete_game(sql, game_id)

        await self._database.write(write)

    async def advance(
        self, summary: GameSummary, first: int, moves: Sequence[Move], *, may_wait_ms: int = 0
    ) -> None:
        def write(sql: Connection) -> None:
            rows.advance_game(sql, summary, first, moves)
            if moves and summary.result and summary.kind == "played":
                totals.count(sql, summary)

        await self._database.write(write, may_wait_ms=may_wait_ms)

    async def end(self, summary: GameSummary) -> None:
        def write(sql: Connection) -> None:
            rows.advance_game(sql, summary, 0, ())
            if summary.kind == "played":
                totals.count(sql, summary)

        await self._database.write(write)

    async def finish_round(
        self, summary: GameSummary, first: int, moves: Sequence[Move], copies: Sequence[GameSummary]
    ) -> None:
        def write(sql: Connection) -> None:
            lock_profiles(sql, *(copy.profile for copy in copies))
            rows.advance_game(sql, summary, first, moves)
            all_moves = rows.select_moves(sql, summary.id)
            rows.delete_game(sql, summary.id)
            for copy in copies:
                # A server that was cut off may have missed the merge that deleted this profile.
                if sql.execute("SELECT 1 FROM profiles WHERE id = ?", (copy.profile,)).fetchone():
                    rows.insert_game(sql, copy, all_moves, is_new=True)
                    totals.count(sql, copy)

        await self._database.write(write)

    async def get(self, game_id: str) -> GameSummary | None:
        return await self._database.read(lambda sql: rows.select_game(sql, game_id))

    async def moves(self, game_id: str) -> PackedMoves:
        return await self._database.read(lambda sql: rows.select_moves(sql, game_id))

    async def size(self, game_id: str) -> int:
        return await self._database.read(lambda sql: rows.size_of(sql, game_id))

    async def uncount(self, game_id: str) -> None:
        await self._database.write(lambda sql: rows.uncount_game(sql, game_id))

    async def delete(self, game_id: str) -> None:
        await self._database.write(lambda sql: rows.delete_game(sql, game_id))
