"""The open rooms, found by code. After a restart, a room reopens when someone asks for it."""

import contextlib
from collections.abc import Mapping

from orbcade.protocol.errors import LimitError, RequestError, StoreError
from orbcade.sessions.codes import clean_code, fresh_code
from orbcade.sessions.limits import Guesses, Limits, Places
from orbcade.sessions.locks import Gates
from orbcade.sessions.rooms.room import Room
from orbcade.sessions.rooms.round_factory import Steward
from orbcade.sessions.rooms.seats import Charter

CODE_LENGTH = 6


def _too_many() -> LimitError:
    return LimitError("too_many_rooms", "Too many rooms are open; try again in a few minutes.")


class Rooms:
    def __init__(self, steward: Steward, limits: Limits) -> None:
        self._steward = steward
        self._limits = limits
        self._open: dict[str, Room] = {}
        self._places = Places(limits.rooms, limits.rooms_per_client, _too_many)
        self._guesses = Guesses(limits.wrong_codes)
        self._gates = Gates()

    async def host(self, game: str, picked: Mapping[str, object], client: str) -> Room:
        while True:
            code = fresh_code(CODE_LENGTH)
            async with self._gates[code]:
                if await self._steward.look_up(code) is None:
                    return await self._start(self._steward.draw_up(code, game, picked), client)

    async def find(self, typed: str, client: str) -> Room:
        code = clean_code(typed)
        with self._guesses.by(client):
            async with self._gates[code]:
                if code in self._open:
                    return self._open[code]
                if charter := await self._steward.look_up(code):
                    return await self._start(charter, client)
            raise RequestError("no_such_room", "There is no room with that code.")

    async def close(self) -> None:
        while self._open:
            await self._open.popitem()[1].close()

    async def _start(self, charter: Charter, client: str) -> Room:
        async def vanish(room: Room) -> None:
            async with self._gates[room.code]:
                del self._open[room.code]
                self._places.give_back(client)
                await room.close()
                with contextlib.suppress(StoreError):
                    await self._steward.strike_off(room.code)

        room = Room(charter, self._steward, self._limits, vanish)
        self._places.take(client)
        try:
            await room.open()
        except BaseException:
            self._places.give_back(client)
            raise
        self._open[room.code] = room
        return room
