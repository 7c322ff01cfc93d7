"""The games that some tab has open. Any other lives only in the store."""

from collections.abc import Collection

from orbcade.core.registry import Registry
from orbcade.core.timeline import replay
from orbcade.protocol.errors import no_such_game
from orbcade.server.process_pool import Workers
from orbcade.sessions.game_session import Tab, Table
from orbcade.sessions.locks import Gates
from orbcade.sessions.real_time_table import RealTimeTable
from orbcade.sessions.stepping import after_all
from orbcade.sessions.turn_table import TurnTable
from orbcade.storage.games import Store


class Tables:
    def __init__(self, games: Registry, workers: Workers) -> None:
        self._games = games
        self._workers = workers
        self._open: dict[str, Table] = {}
        # Held while a game loads or closes, so that there is never a second copy of it.
        self._gates = Gates()

    async def join(self, tab: Tab, store: Store, game_id: str) -> Table:
        async with self._gates[game_id]:
            summary = await store.summary(game_id)
            if summary.kind == "copy":
                raise no_such_game()
            if game_id not in self._open:
                game = self._games[summary.game]
                opening = replay(game, summary.record())
                timeline = await after_all(opening, await store.moves(summary))
                kind = RealTimeTable if game.manifest.real_time else TurnTable
                self._open[game_id] = kind(summary, timeline, store, self._workers)
            table = self._open[game_id]
            table.tabs.add(tab)
            return table

    async def leave(self, tab: Tab, table: Table) -> None:
        async with self._gates[table.id]:
            table.tabs.discard(tab)
            await table.pause(tab)
            if not table.tabs and self._open.get(table.id) is table:
                del self._open[table.id]
                await table.close()

    def held_by(self, profile: int) -> Collection[str]:
        return [table.id for table in self._open.values() if table.profile == profile]

    async def discard(self, game_id: str) -> None:
        """Stop a game whose rows are about to go."""
        async with self._gates[game_id]:
            if table := self._open.pop(game_id, None):
                await table.discard()

    async def close(self) -> None:
        while self._open:
            await self._open.popitem()[1].close()
