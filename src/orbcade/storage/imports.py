"""`ImportRepository` and `ImportTransaction` in SQL."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TypeVar

from orbcade.sessions.import_export.batches import Batch
from orbcade.sessions.pacing import pause
from orbcade.sessions.packed_moves import PackedMoves
from orbcade.sessions.repositories import ImportTransaction, PreferencesToAdd
from orbcade.sessions.summary import GameSummary
from orbcade.storage import chores, rows, totals
from orbcade.storage.bounds import count_bytes
from orbcade.storage.database import Repository, write_in_slices
from orbcade.storage.preferences import put_preferences, select_preferences
from orbcade.storage.sql import Connection, lock_profiles

_Value = TypeVar("_Value")

_BATCHES_A_SLICE = 10


class SqlImports(Repository):
    async def inspect(
        self, profile: int, batch: Batch, work: Callable[[ImportTransaction, Batch], _Value]
    ) -> _Value:
        def read(sql: Connection) -> _Value:
            count_bytes(batch.size)
            return work(_SqlImport(sql, profile), batch)

        return await self._database.read(read)

    async def stage(self, profile: int, batches: Sequence[Batch]) -> None:
        def write(some: Sequence[Batch], sql: Connection) -> None:
            count_bytes(sum(len(batch.data) for batch in some))
            chores.add(sql, profile, "staging")
            for batch in some:
                statement = "INSERT INTO staged (profile, size, batch) VALUES (?, ?, ?)"
                sql.execute(statement, (profile, batch.size, batch.data))

        count = _BATCHES_A_SLICE * self._database.slices_a_commit
        for first in range(0, len(batches), count):
            await self._database.write(partial(write, batches[first : first + count]))
            await pause()

    async def commit(
        self, profile: int, preferences: Mapping[str, str], choose: PreferencesToAdd
    ) -> dict[str, str]:
        def write(sql: Connection) -> dict[str, str]:
            lock_profiles(sql, profile)
            added = choose(select_preferences(sql, profile), preferences)
            put_preferences(sql, profile, added)
            chores.remove(sql, profile, "staging")
            chores.add(sql, profile, "import")
            return added

        return await self._database.write(write)

    async def discard(self, profile: int) -> None:
        def delete_some(sql: Connection) -> bool:
            found = sql.execute(
                "SELECT id, length(batch) FROM staged WHERE profile = ? LIMIT ?",
                (profile, _BATCHES_A_SLICE),
            ).fetchall()
            chores.remove(sql, profile, "import")
            for number, size in found:
                count_bytes(size)
                sql.execute("DELETE FROM staged WHERE id = ?", (number,))
            (chores.add if found else chores.remove)(sql, profile, "staging")
            return bool(found)

        await write_in_slices(self._database, delete_some)

    async def take_some(
        self, profile: int, work: Callable[[ImportTransaction, Batch], _Value]
    ) -> list[_Value]:
        def take(sql: Connection, number: int, size: int) -> _Value:
            count_bytes(size)
            ((data,),) = sql.execute("SELECT batch FROM staged WHERE id = ?", (number,)).fetchall()
            sql.execute("DELETE FROM staged WHERE id = ?", (number,))
            return work(_SqlImport(sql, profile), Batch(size, data))

        def write(sql: Connection) -> list[_Value]:
            found = sql.execute(
                "SELECT id, size FROM staged WHERE profile = ? ORDER BY id LIMIT ?",
                (profile, self._database.slices_a_commit),
            ).fetchall()
            if not found:
                chores.remove(sql, profile, "import")
            return [take(sql, number, size) for number, size in found]

        return await self._database.write(write)


class _SqlImport:
    def __init__(self, sql: Connection, profile: int) -> None:
        self._sql = sql
        self._profile = profile

    def with_record_id(self, record_id: str) -> GameSummary | None:
        return rows.with_record_id(self._sql, self._profile, record_id)

    def size(self, game_id: str) -> int:
        return rows.size_of(self._sql, game_id)

    def is_id_taken(self, game_id: str) -> bool:
        query = "SELECT 1 FROM games WHERE id = ?"
        return self._sql.execute(query, (game_id,)).fetchone() is not None

    def counted_attempt(self, game: str, day: str) -> GameSummary | None:
        return rows.counted_attempt(self._sql, self._profile, game, day)

    def is_daily_spent(self, game: str, day: str) -> bool:
        return rows.is_daily_spent(self._sql, self._profile, game, day)

    def moves(self, game_id: str) -> PackedMoves:
        return rows.select_moves(self._sql, game_id)

    def add(self, summary: GameSummary, moves: PackedMoves) -> None:
        rows.insert_game(self._sql, summary, moves)
        if summary.result:
            totals.invalidate(self._sql, self._profile)

    def delete(self, game_id: str) -> None:
        rows.delete_game(self._sql, game_id)
        # A damaged game that was finished may give way to a copy that is not.
        totals.invalidate(self._sql, self._profile)
