"""The way to send: a WebSocket on a server, or a worker's port in a browser."""

from typing import Protocol


class Recipient(Protocol):
    """One open page."""

    def send(self, text: str, /) -> None:
        """Never waits and never raises."""
