"""The server's event loop: uvloop, or else asyncio's selector loop with a listener to suit it."""

import asyncio
import contextlib
import socket
import sys
from typing import Any

WINDOWS_CONNECTIONS = 500
"""`select` on Windows takes 512 sockets, and one more would end the loop."""


def new_event_loop() -> asyncio.AbstractEventLoop:
    if sys.platform != "win32":
        with contextlib.suppress(ImportError):
            import uvloop

            return uvloop.new_event_loop()
    # Windows's default, the proactor loop, closes a listener for good when one accept fails.
    return asyncio.SelectorEventLoop()


class Listener(socket.socket):
    """Only the selector loop calls `accept`. uvloop accepts in C, and needs none of this."""

    def __init__(self, bound: socket.socket) -> None:
        # asyncio turns Nagle's algorithm off only if the protocol is named. Left on, it holds
        # each reply behind its push for 40 ms.
        super().__init__(bound.family, bound.type, socket.IPPROTO_TCP, bound.detach())
        self._is_capped = sys.platform == "win32"
        self._connections: list[socket.socket] = []

    def accept(self) -> tuple[socket.socket, Any]:
        """The loop takes `ConnectionAbortedError` to mean that there is nobody to serve."""
        try:
            connection, address = super().accept()
        except ConnectionResetError as error:
            raise ConnectionAbortedError from error
        if self._is_capped:
            self._connections = [each for each in self._connections if each.fileno() != -1]
            if len(self._connections) >= WINDOWS_CONNECTIONS:
                connection.close()
                raise ConnectionAbortedError
            self._connections.append(connection)
        return connection, address
