"""One tab: who it is, and where it sits."""

from typing import TypeVar

from orbcade.hub.errors import RequestError
from orbcade.hub.play.table import Tab, Table
from orbcade.hub.services import Services
from orbcade.hub.storage.store import Store

_Kind = TypeVar("_Kind", bound=Table)


class Visitor:
    """A tab is at one table at most."""

    def __init__(self, tab: Tab, store: Store, services: Services) -> None:
        self.tab = tab
        self.store = store
        self.services = services
        self._table: Table | None = None

    @property
    def table(self) -> Table:
        if self._table is None:
            raise RequestError("no_open_game", "No game is open.")
        return self._table

    def table_of_kind(self, kind: type[_Kind]) -> _Kind:
        table = self.table
        if not isinstance(table, kind):
            raise RequestError("wrong_kind_of_move", "This game does not take moves that way.")
        return table

    async def sit(self, game_id: str) -> dict[str, object]:
        table = await self.services.tables.join(self.tab, self.store, game_id)
        if self._table is not table:
            await self.leave()
            self._table = table
        # Saved after the game just left, this becomes the one to come back to.
        await table.save()
        return table.snapshot(self.tab)

    async def leave(self) -> None:
        table, self._table = self._table, None
        if table:
            await self.services.tables.leave(self.tab, table)
