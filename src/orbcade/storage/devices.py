"""The secrets that open a profile: cookies and transfer codes. Only their hashes are stored."""

import hashlib

from orbcade.storage.database import Repository
from orbcade.storage.sql import Connection

_ADD_DEVICE = "INSERT INTO devices VALUES (?, ?)"
_VOID_TRANSFER = "UPDATE profiles SET transfer_hash = NULL WHERE id = ?"


def _hashed(secret: str) -> bytes:
    """The secrets are random and long, so a slow hash would add nothing."""
    return hashlib.sha256(secret.encode(errors="replace")).digest()


class DeviceRepository(Repository):
    async def create_profile(self, nickname: str, token: str, now: int) -> int:
        """A new profile, with its first device."""

        def write(sql: Connection) -> int:
            sql.execute("INSERT INTO profiles (nickname, seen_at) VALUES (?, ?)", (nickname, now))
            profile: int = sql.execute(f"SELECT {sql.dialect.last_id}").fetchone()[0]
            sql.execute(_ADD_DEVICE, (_hashed(token), profile))
            return profile

        return await self._database.write(write)

    async def add(self, profile: int, token: str) -> None:
        await self._execute(_ADD_DEVICE, _hashed(token), profile)

    async def move(self, token: str, profile: int) -> None:
        await self._execute(
            "UPDATE devices SET profile = ? WHERE token_hash = ?", profile, _hashed(token)
        )

    async def profile_of(self, token: str) -> int | None:
        found = await self._rows("SELECT profile FROM devices WHERE token_hash = ?", _hashed(token))
        return int(found[0][0]) if found else None

    async def note_visit(self, profile: int, now: int) -> None:
        await self._execute("UPDATE profiles SET seen_at = ? WHERE id = ?", now, profile)

    async def offer_transfer(self, profile: int, code: str, ends_at: int) -> None:
        """It voids any earlier code."""
        await self._execute(
            "UPDATE profiles SET transfer_hash = ?, transfer_ends = ? WHERE id = ?",
            _hashed(code),
            ends_at,
            profile,
        )

    async def claim_transfer(self, code: str, token: str, now: int) -> int | None:
        """Use up a transfer code to add a device. Returns its profile, if the code was good."""

        def write(sql: Connection) -> int | None:
            found = sql.execute(
                f"""SELECT id FROM profiles WHERE transfer_hash = ? AND transfer_ends > ?
                    {sql.dialect.for_update}""",
                (_hashed(code), now),
            ).fetchone()
            if found is None:
                return None
            sql.execute(_VOID_TRANSFER, (found["id"],))
            sql.execute(_ADD_DEVICE, (_hashed(token), found["id"]))
            return int(found["id"])

        return await self._database.write(write)

    async def remove_others(self, profile: int, kept_token: str) -> None:
        def write(sql: Connection) -> None:
            sql.execute(
                "DELETE FROM devices WHERE profile = ? AND token_hash != ?",
                (profile, _hashed(kept_token)),
            )
            sql.execute(_VOID_TRANSFER, (profile,))

        await self._database.write(write)
