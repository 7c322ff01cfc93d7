"""Uploads as files for a worker to read, so that the server never holds one in memory."""

import asyncio
import contextlib
import secrets
import shutil
from collections.abc import AsyncIterator
from pathlib import Path

from orbcade.protocol.errors import StoreError

FOLDER_NAME = "orbcade.uploads"


class Spool:
    def __init__(self, data_dir: Path) -> None:
        """In the data folder, which one server holds, so what a killed one left can be deleted."""
        self._folder = data_dir / FOLDER_NAME
        shutil.rmtree(self._folder, ignore_errors=True)

    @contextlib.asynccontextmanager
    async def file(self, pieces: AsyncIterator[bytes]) -> AsyncIterator[Path]:
        path = self._folder / secrets.token_hex(8)
        try:
            await self._write(path, pieces)
            yield path
        finally:
            with contextlib.suppress(OSError):
                await asyncio.to_thread(path.unlink)

    async def _write(self, path: Path, pieces: AsyncIterator[bytes]) -> None:
        try:
            self._folder.mkdir(exist_ok=True)
            with path.open("wb") as file:
                async for piece in pieces:
                    await asyncio.to_thread(file.write, piece)
        except OSError as error:
            why = error.strerror or type(error).__name__
            raise StoreError("store_failed", "Saving failed: {why}.", why=why) from error
