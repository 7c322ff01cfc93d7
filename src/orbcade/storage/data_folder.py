"""The folder that games are kept in, which one server at a time may use."""

import contextlib
import sqlite3
import time
from pathlib import Path

from platformdirs import user_data_path

from orbcade.protocol.errors import StoreError
from orbcade.storage.file_lock import take_lock

DATABASE_NAME = "orbcade.sqlite3"

_ADDRESS_WAIT_SECONDS = 5


class DataFolder:
    def __init__(self, path: Path | None) -> None:
        self.path = (path or user_data_path("orbcade", appauthor=False)).expanduser()
        self._address_file = self.path / "address"
        self._lock: sqlite3.Connection | None = None

    def claim(self) -> bool:
        """Lock the folder, or return False if a running server has it."""
        try:
            self.path.mkdir(0o700, parents=True, exist_ok=True)
            self._lock = take_lock(self.path / "lock")
            self._address_file.unlink(missing_ok=True)
        except (OSError, sqlite3.Error) as error:
            if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
                return False
            raise StoreError(
                "data_folder",
                "Cannot keep games in {path}: {why}.",
                path=str(self.path),
                why=getattr(error, "strerror", None) or str(error),
            ) from error
        return True

    def publish(self, address: str) -> None:
        draft = self._address_file.with_suffix(".new")
        # Only a second launch reads it, so a full disk is no reason not to start.
        with contextlib.suppress(OSError):
            draft.write_text(address, "utf-8")
            draft.replace(self._address_file)

    def address_of_holder(self) -> str:
        """Where the server that holds the folder listens. It may be starting at this moment."""
        deadline = time.monotonic() + _ADDRESS_WAIT_SECONDS
        while time.monotonic() < deadline:
            try:
                return self._address_file.read_text("utf-8")
            except FileNotFoundError:
                time.sleep(0.05)
        raise StoreError(
            "data_folder_busy", "Another Orbcade is using {path}.", path=str(self.path)
        )

    def release(self) -> None:
        if self._lock:
            self._address_file.unlink(missing_ok=True)
            self._lock.close()
