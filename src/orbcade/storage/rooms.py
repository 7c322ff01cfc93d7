"""`RoomRepository` in SQL."""

import msgspec

from orbcade.sessions.rooms.record import RoomRecord
from orbcade.storage.database import Repository

PUT_ROOM = """INSERT INTO rooms VALUES (?, ?, ?)
    ON CONFLICT (code) DO UPDATE SET touched_at = excluded.touched_at, room = excluded.room"""


def encode_room(room: RoomRecord) -> str:
    return msgspec.json.encode(room).decode()


def decode_room(text: str) -> RoomRecord | None:
    """One that is damaged is as good as gone."""
    try:
        return msgspec.json.decode(text, type=RoomRecord)
    except (msgspec.DecodeError, UnicodeError):
        return None


class SqlRooms(Repository):
    async def get(self, code: str) -> RoomRecord | None:
        found = await self._rows("SELECT room FROM rooms WHERE code = ?", code)
        return decode_room(found[0][0]) if found else None

    async def put(self, room: RoomRecord, now: int) -> None:
        # Encoded here, since the room may change while the call waits.
        await self._execute(PUT_ROOM, room.code, now, encode_room(room))

    async def delete(self, code: str) -> None:
        await self._execute("DELETE FROM rooms WHERE code = ?", code)
