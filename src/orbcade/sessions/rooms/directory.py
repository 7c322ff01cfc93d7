"""The open rooms, found by code. After a restart, a room reopens when someone asks for it."""

import asyncio
import contextlib
from collections.abc import Mapping
from typing import NamedTuple

from orbcade.protocol.errors import LimitError, RequestError, StoreError
from orbcade.sessions.codes import clean_code, fresh_code
from orbcade.sessions.context import Context
from orbcade.sessions.locks import KeyedLocks
from orbcade.sessions.rooms.record import RoomRecord
from orbcade.sessions.rooms.room import Room
from orbcade.sessions.rooms.round_factory import RoundFactory, checked_picks, room_rules
from orbcade.sessions.throttling import BucketsByAddress, ConcurrencyLimit, GuessLimit

CODE_LENGTH = 6


def _too_many() -> LimitError:
    return LimitError("too_many_rooms", "Too many rooms are open; try again in a few minutes.")


def _no_such_room() -> RequestError:
    return RequestError("no_such_room", "There is no room with that code.")


class _OpenRoom(NamedTuple):
    room: Room
    address: str
    """That it counts against."""
    removal: asyncio.Task[None]


class RoomDirectory:
    def __init__(self, context: Context, rounds: RoundFactory) -> None:
        limits = context.limits
        self._context = context
        self._rounds = rounds
        self._open: dict[str, _OpenRoom] = {}
        self._new_rooms = BucketsByAddress(limits.new_rooms, context.clock)
        self._room_limit = ConcurrencyLimit(limits.rooms_per_address, limits.rooms, _too_many)
        self._guess_limit = GuessLimit(limits.wrong_codes, context.clock)
        self._locks = KeyedLocks()

    def __len__(self) -> int:
        return len(self._open)

    def __contains__(self, code: object) -> bool:
        return code in self._open or self._locks.is_held(code)

    async def create(
        self, game: str, picked: Mapping[str, object], first_to: int, address: str
    ) -> str:
        """Returns its code. With several servers, it opens on the one that its pages reach."""
        record = self._new_record(game, picked, first_to)
        if not self._new_rooms[address].spend():
            raise _too_many()
        rooms = self._context.store.rooms
        while await rooms.get(record.code):
            record.code = fresh_code(CODE_LENGTH)
        if self._context.is_routed:
            await rooms.put(record, self._context.clock.unix_ms())
        else:
            async with self._locks[record.code]:
                await self._start(record, address)
        return record.code

    async def checked_code(self, typed: str, address: str) -> str:
        """Of a room that exists, whichever server has it."""
        code = clean_code(typed)
        with self._guess_limit.guess(address):
            if code in self._open or await self._context.store.rooms.get(code):
                return code
            raise _no_such_room()

    async def find(self, typed: str, address: str) -> Room:
        code = clean_code(typed)
        with self._guess_limit.guess(address):
            async with self._locks[code]:
                if opened := self._open.get(code):
                    if not opened.room.abandoned.is_set():
                        return opened.room
                elif record := await self._context.store.rooms.get(code):
                    return await self._start(record, address)
            raise _no_such_room()

    def reassign(self, source: int, target: int) -> None:
        for opened in self._open.values():
            opened.room.reassign(source, target)

    async def close_room(self, code: str) -> None:
        """Store it, so that it can be opened again, here or elsewhere."""
        async with self._locks[code]:
            await self._close(code)

    async def close(self) -> None:
        for code in list(self._open):
            await self.close_room(code)
        await self._rounds.close()

    def _new_record(self, name: str, picked: Mapping[str, object], first_to: int) -> RoomRecord:
        game = self._context.games[name]
        options = checked_picks(game, room_rules(game).picks, picked)
        return RoomRecord(fresh_code(CODE_LENGTH), name, options, first_to=first_to)

    async def _start(self, record: RoomRecord, address: str) -> Room:
        room = Room(self._context, self._rounds, record)
        self._room_limit.acquire(address)
        try:
            await room.open()
        except BaseException:
            self._room_limit.release(address)
            raise
        removal = asyncio.create_task(self._remove_once_abandoned(room))
        self._open[room.code] = _OpenRoom(room, address, removal)
        return room

    async def _close(self, code: str) -> None:
        if opened := self._open.pop(code, None):
            if opened.removal is not asyncio.current_task():
                opened.removal.cancel()
            self._room_limit.release(opened.address)
            await opened.room.close()

    async def _remove_once_abandoned(self, room: Room) -> None:
        await room.abandoned.wait()
        async with self._locks[room.code]:
            await self._close(room.code)
            with contextlib.suppress(StoreError):
                await self._context.store.rooms.delete(room.code)
