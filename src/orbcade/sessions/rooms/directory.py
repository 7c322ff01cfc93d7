"""The open rooms, found by code. After a restart, a room reopens when someone asks for it."""

import asyncio
import contextlib
from collections.abc import Mapping

from orbcade.core.options import resolve
from orbcade.protocol.errors import LimitError, RequestError, StoreError
from orbcade.sessions.codes import clean_code, fresh_code
from orbcade.sessions.context import Context
from orbcade.sessions.locks import KeyedLocks
from orbcade.sessions.rooms.record import RoomRecord
from orbcade.sessions.rooms.room import Room
from orbcade.sessions.rooms.round_factory import RoundFactory, room_rules
from orbcade.sessions.throttling import ConcurrencyLimit, GuessLimit

CODE_LENGTH = 6


def _too_many() -> LimitError:
    return LimitError("too_many_rooms", "Too many rooms are open; try again in a few minutes.")


class RoomDirectory:
    def __init__(self, context: Context, rounds: RoundFactory) -> None:
        limits = context.limits
        self._context = context
        self._rounds = rounds
        self._open: dict[str, Room] = {}
        self._removals: dict[str, asyncio.Task[None]] = {}
        self._room_limit = ConcurrencyLimit(limits.rooms_per_address, limits.rooms, _too_many)
        self._guess_limit = GuessLimit(limits.wrong_codes, context.clock)
        self._locks = KeyedLocks()

    async def create(self, game: str, picked: Mapping[str, object], address: str) -> Room:
        while True:
            code = fresh_code(CODE_LENGTH)
            async with self._locks[code]:
                if await self._context.store.rooms.get(code) is None:
                    return await self._start(self._new_record(code, game, picked), address)

    async def find(self, typed: str, address: str) -> Room:
        code = clean_code(typed)
        with self._guess_limit.guess(address):
            async with self._locks[code]:
                if room := self._open.get(code):
                    if not room.abandoned.is_set():
                        return room
                elif record := await self._context.store.rooms.get(code):
                    return await self._start(record, address)
            raise RequestError("no_such_room", "There is no room with that code.")

    def reassign(self, source: int, target: int) -> None:
        for room in self._open.values():
            room.reassign(source, target)

    async def close(self) -> None:
        while self._open:
            code, room = self._open.popitem()
            self._removals.pop(code).cancel()
            await room.close()
        await self._rounds.close()

    def _new_record(self, code: str, game_name: str, picked: Mapping[str, object]) -> RoomRecord:
        game = self._context.games[game_name]
        picks = room_rules(game).picks
        offered = [option for option in game.manifest.options if option.name in picks]
        return RoomRecord(code, game_name, resolve(offered, picked))

    async def _start(self, record: RoomRecord, address: str) -> Room:
        room = Room(self._context, self._rounds, record)
        self._room_limit.acquire(address)
        try:
            await room.open()
        except BaseException:
            self._room_limit.release(address)
            raise
        self._open[room.code] = room
        self._removals[room.code] = asyncio.create_task(self._remove_once_abandoned(room, address))
        return room

    async def _remove_once_abandoned(self, room: Room, address: str) -> None:
        await room.abandoned.wait()
        async with self._locks[room.code]:
            del self._open[room.code], self._removals[room.code]
            self._room_limit.release(address)
            await room.close()
            with contextlib.suppress(StoreError):
                await self._context.store.rooms.delete(room.code)
