"""Profiles, and the secrets that open them. Only hashes of those are stored."""

import contextlib
import hashlib
import secrets
from sqlite3 import Connection

from orbcade.protocol.errors import RequestError, StoreError
from orbcade.sessions.clock import unix_ms
from orbcade.sessions.codes import clean_code, fresh_code, fresh_nickname
from orbcade.storage.database import Database

TRANSFER_MS = 15 * 60_000
TRANSFER_CODE_LENGTH = 12


def _hashed(secret: str) -> bytes:
    """The secrets are random and long, so a slow hash would add nothing."""
    return hashlib.sha256(secret.encode(errors="replace")).digest()


def _add_device(sql: Connection, profile: int) -> str:
    token = secrets.token_urlsafe(32)
    sql.execute("INSERT INTO devices VALUES (?, ?)", (_hashed(token), profile))
    return token


class Profiles:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def create(self) -> tuple[int, str]:
        """A new profile, and its first device's token."""

        def write(sql: Connection) -> tuple[int, str]:
            profile = sql.execute(
                "INSERT INTO profiles (nickname, seen_at) VALUES (?, ?)",
                (fresh_nickname(), unix_ms()),
            ).lastrowid
            assert profile is not None
            return profile, _add_device(sql, profile)

        return await self._database.write(write)

    async def add_device(self, profile: int) -> str:
        return await self._database.write(lambda sql: _add_device(sql, profile))

    async def opened_by(self, token: str) -> int | None:
        found = await self._database.rows(
            "SELECT profile FROM devices WHERE token_hash = ?", _hashed(token)
        )
        return int(found[0][0]) if found else None

    async def note_visit(self, profile: int) -> None:
        # A full disk is no reason to refuse a page.
        with contextlib.suppress(StoreError):
            await self._database.change(
                "UPDATE profiles SET seen_at = ? WHERE id = ?", unix_ms(), profile
            )

    async def nickname(self, profile: int) -> str:
        found = await self._database.rows("SELECT nickname FROM profiles WHERE id = ?", profile)
        return str(found[0][0])

    async def rename(self, profile: int, nickname: str) -> None:
        await self._database.change(
            "UPDATE profiles SET nickname = ? WHERE id = ?", nickname, profile
        )

    async def offer_transfer(self, profile: int) -> str:
        """A code that works once, for a short while, and voids any earlier one."""
        code = fresh_code(TRANSFER_CODE_LENGTH)
        await self._database.change(
            "UPDATE profiles SET transfer_hash = ?, transfer_ends = ? WHERE id = ?",
            _hashed(code),
            unix_ms() + TRANSFER_MS,
            profile,
        )
        return code

    async def claim(self, typed: str) -> str:
        """Trade a transfer code for a token."""

        def write(sql: Connection) -> str:
            found = sql.execute(
                "SELECT id FROM profiles WHERE transfer_hash = ? AND transfer_ends > ?",
                (_hashed(clean_code(typed)), unix_ms()),
            ).fetchone()
            if found is None:
                raise RequestError("wrong_code", "That code is wrong, used or out of date.")
            sql.execute("UPDATE profiles SET transfer_hash = NULL WHERE id = ?", (found["id"],))
            return _add_device(sql, found["id"])

        return await self._database.write(write)

    async def forget_devices(self, profile: int, but_token: str) -> None:
        def write(sql: Connection) -> None:
            sql.execute(
                "DELETE FROM devices WHERE profile = ? AND token_hash != ?",
                (profile, _hashed(but_token)),
            )
            sql.execute("UPDATE profiles SET transfer_hash = NULL WHERE id = ?", (profile,))

        await self._database.write(write)
