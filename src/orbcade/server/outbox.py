"""What waits to be sent to one page. It is bounded, so a slow reader costs no memory."""

import asyncio
import contextlib
from collections import deque
from collections.abc import Callable

from starlette.websockets import WebSocket, WebSocketDisconnect

from orbcade.server.close_codes import TRY_AGAIN_LATER

SEND_NOW = "send_now"
"""In a socket's state: writes a text at once, or returns False if the socket is backed up."""


class Outbox:
    def __init__(self, socket: WebSocket, most_bytes: int) -> None:
        self._socket = socket
        self._send_now: Callable[[str], bool] = socket.scope["state"][SEND_NOW]
        self._most_bytes = most_bytes
        self._queue: deque[str] = deque()
        self._bytes = 0
        self._has_queued = asyncio.Event()
        self._has_room = asyncio.Event()
        self.close_code: int | None = None

    @property
    def is_clear(self) -> bool:
        """Open, with nothing queued."""
        return not self._has_queued.is_set()

    def send(self, text: str) -> None:
        """Never waits: a page that cannot keep up is dropped, and catches up by reconnecting."""
        if self.close_code:
            return
        # Waking the writer costs more than the write, so it is used only for a backlog.
        if not self._has_queued.is_set() and self._send_now(text):
            return
        # One message alone may be of any size.
        if self._queue and self._bytes - len(self._queue[0]) > self._most_bytes:
            self.close(TRY_AGAIN_LATER)
            return
        self._queue.append(text)
        self._bytes += len(text)
        self._has_queued.set()

    def close(self, code: int) -> None:
        self.close_code = self.close_code or code
        self._queue.clear()
        self._bytes = 0
        self._has_queued.set()
        self._has_room.set()

    async def drain(self) -> None:
        """Wait until the queue is short enough to take another reply."""
        while self._bytes > self._most_bytes // 4:
            self._has_room.clear()
            await self._has_room.wait()

    async def deliver(self) -> None:
        try:
            with contextlib.suppress(WebSocketDisconnect, RuntimeError):
                while not self.close_code:
                    await self._has_queued.wait()
                    await self._send_queued()
                await self._socket.close(self.close_code)
        finally:
            self.close(TRY_AGAIN_LATER)

    async def _send_queued(self) -> None:
        while self._queue:
            text = self._queue.popleft()
            self._bytes -= len(text)
            await self._socket.send({"type": "websocket.send", "text": text})
        self._has_queued.clear()
        self._has_room.set()
