"""What the worker's JavaScript hands to Python. `web/workers/sessions.js` is the other side."""

from collections.abc import Awaitable
from typing import Protocol

from orbcade.core.jobs import Lane


class Buffer(Protocol):
    """An `ArrayBuffer` or a `Uint8Array`, as Pyodide shows it."""

    def to_bytes(self) -> bytes: ...


class File(Protocol):
    """The browser's own."""

    size: int

    def arrayBuffer(self) -> Awaitable[Buffer]: ...  # noqa: N802


class Host(Protocol):
    def send(self, text: str, /) -> None:
        """Pass a reply or a push to the page."""

    def persist(self) -> Awaitable[None]:
        """Copy what has changed in the database file to the browser's storage."""

    def run_job(self, number: int, lane: Lane, pickled_job: bytes, /) -> Awaitable[Buffer]:
        """Have the lane's worker call `jobs.answer`. It raises if that worker fails."""

    def cancel_job(self, number: int, /) -> None: ...
