"""The games that some tab has open. Any other lives only in the store."""

import asyncio
from weakref import WeakValueDictionary

from orbcade.core.registry import Registry
from orbcade.core.timeline import replay
from orbcade.hub.real_time_table import RealTimeTable
from orbcade.hub.store import Store
from orbcade.hub.table import Tab, Table
from orbcade.hub.turn_table import TurnTable
from orbcade.hub.workers import Workers


class Tables:
    def __init__(self, games: Registry, workers: Workers) -> None:
        self._games = games
        self._workers = workers
        self._open: dict[str, Table] = {}
        # Held while a game loads or closes, so that there is never a second copy of it.
        self._gates: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def join(self, tab: Tab, store: Store, game_id: str) -> Table:
        async with self._gate(game_id):
            summary = await store.summary(game_id)
            if game_id not in self._open:
                game = self._games[summary.game]
                record = summary.record(await store.moves(summary))
                timeline = await asyncio.to_thread(replay, game, record)
                kind = RealTimeTable if game.manifest.real_time else TurnTable
                self._open[game_id] = kind(summary, timeline, store, self._workers)
            table = self._open[game_id]
            table.tabs.add(tab)
            return table

    async def leave(self, tab: Tab, table: Table) -> None:
        async with self._gate(table.id):
            table.tabs.discard(tab)
            await table.pause(tab)
            if not table.tabs and self._open.get(table.id) is table:
                del self._open[table.id]
                await table.close()

    async def close(self) -> None:
        while self._open:
            await self._open.popitem()[1].close()

    def _gate(self, game_id: str) -> asyncio.Lock:
        return self._gates.setdefault(game_id, asyncio.Lock())
