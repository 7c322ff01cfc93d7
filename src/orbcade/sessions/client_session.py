"""One tab: who it is, and where it sits."""

from typing import TypeVar

from orbcade.protocol.errors import RequestError
from orbcade.server.authenticator import Identity
from orbcade.sessions.game_session import Tab, Table
from orbcade.sessions.rooms.room import Room
from orbcade.sessions.rooms.seats import Person
from orbcade.sessions.services import Services
from orbcade.storage.games import Store

_Kind = TypeVar("_Kind", bound=Table)


class Visitor:
    """A tab is at one table, or in one room, at most."""

    def __init__(self, tab: Tab, identity: Identity, services: Services) -> None:
        self.tab = tab
        self.identity = identity
        self.store = Store(services.database, identity.profile)
        self.services = services
        self._table: Table | None = None
        self._room: Room | None = None

    @property
    def room(self) -> Room:
        if self._room is None:
            raise RequestError("not_in_room", "You are not in a room.")
        return self._room

    @property
    def table(self) -> Table:
        table = self._room.round if self._room else self._table
        if table is None:
            raise RequestError("no_open_game", "No game is open.")
        return table

    @property
    def is_in_room(self) -> bool:
        return self._room is not None

    def table_of_kind(self, kind: type[_Kind]) -> _Kind:
        table = self.table
        if not isinstance(table, kind):
            raise RequestError("wrong_kind_of_move", "This game does not take moves that way.")
        return table

    def show_life(self) -> None:
        if self._room:
            self._room.hear(self.tab)

    async def sit(self, game_id: str) -> dict[str, object]:
        table = await self.services.tables.join(self.tab, self.store, game_id)
        if self._table is not table:
            await self.leave()
            self._table = table
        # Saved after the game just left, this becomes the one to come back to.
        await table.save()
        return table.snapshot(self.tab)

    async def enter(self, code: str, key: str) -> Room:
        person = Person(
            self.store.profile, key, await self.services.profiles.nickname(self.store.profile)
        )
        if self._table:
            await self.leave()
        room = await self.services.rooms.find(code, self.identity.client)
        room.enter(self.tab, person)
        if self._room and self._room is not room:
            self._room.drop(self.tab)
        self._room = room
        return room

    async def leave(self) -> None:
        room, self._room = self._room, None
        if room:
            room.drop(self.tab)
        table, self._table = self._table, None
        if table:
            await self.services.tables.leave(self.tab, table)
