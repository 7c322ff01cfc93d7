"""SQLite in a browser's memory, with each commit copied to the browser's storage."""

from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TypeVar

from orbcade.storage.database import InlineDatabase
from orbcade.storage.opening import open_database
from orbcade.storage.sql import Connection

_Value = TypeVar("_Value")


class MirroredDatabase(InlineDatabase):
    slices_a_commit = 200

    def __init__(self, path: Path, persist: Callable[[], Awaitable[None]]) -> None:
        # The copy is one transaction of the browser's, so a journal on disk would add nothing.
        super().__init__(open_database(path, journal_mode="MEMORY"))
        self._persist = persist

    async def write(self, work: Callable[[Connection], _Value], *, may_wait_ms: int = 0) -> _Value:
        value = await super().write(work)
        await self._persist()
        return value
