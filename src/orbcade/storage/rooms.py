"""`RoomRepository` in SQL."""

import msgspec

from orbcade.sessions.rooms.record import RoomRecord
from orbcade.storage.database import Repository


class SqlRooms(Repository):
    async def get(self, code: str) -> RoomRecord | None:
        found = await self._rows("SELECT room FROM rooms WHERE code = ?", code)
        return msgspec.json.decode(found[0][0], type=RoomRecord) if found else None

    async def put(self, room: RoomRecord, now: int) -> None:
        encoded = msgspec.json.encode(room).decode()
        await self._execute(
            "INSERT OR REPLACE INTO rooms VALUES (?, ?, ?)", room.code, now, encoded
        )

    async def delete(self, code: str) -> None:
        await self._execute("DELETE FROM rooms WHERE code = ?", code)
