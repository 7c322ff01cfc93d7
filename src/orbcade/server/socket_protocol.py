"""uvicorn's WebSocket protocol, made cheap for many small messages and safe from bad readers.

uvicorn closes gracefully when a peer stops reading, which waits for ever on the unsent bytes. This
aborts the connection instead. The methods that it overrides are not public, which is why
`pyproject.toml` gives uvicorn a ceiling.
"""

import asyncio

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.protocol import State

from orbcade.server.outbox import SEND_NOW

STALL_SECONDS = 10

_READ_BYTES = 16_384
_MAX_BYTES_WHILE_STALLED = 500_000


class _SmallReads(asyncio.BufferedProtocol):
    """All of one read is parsed at once, so small reads bound how long a flood holds the loop."""

    def __init__(self, protocol: asyncio.Protocol) -> None:
        self._protocol = protocol
        self._buffer = memoryview(bytearray(_READ_BYTES))

    def get_buffer(self, sizehint: int) -> memoryview:
        return self._buffer

    def buffer_updated(self, nbytes: int) -> None:
        self._protocol.data_received(self._buffer[:nbytes].tobytes())

    def connection_lost(self, exc: Exception | None) -> None:
        self._protocol.connection_lost(exc)

    def pause_writing(self) -> None:
        self._protocol.pause_writing()

    def resume_writing(self) -> None:
        self._protocol.resume_writing()


class SocketProtocol(WebSocketsSansIOProtocol):
    _stall: asyncio.TimerHandle | None = None
    _bytes_while_stalled = 0
    _has_received = False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        # uvicorn is about to hand the transport to this protocol, so the reader must come after.
        self.loop.call_soon(self._limit_read_size)

    def _limit_read_size(self) -> None:
        if not self.transport.is_closing():
            self.transport.set_protocol(_SmallReads(self))

    async def run_asgi(self) -> None:
        self.scope["state"][SEND_NOW] = self._send_now
        await super().run_asgi()

    def _send_now(self, text: str) -> bool:
        if self._stall or self.conn.state is not State.OPEN or self.transport.is_closing():
            return False
        self.conn.send_text(text.encode())
        self.transport.write(b"".join(self.conn.data_to_send()))
        return True

    def send_keepalive_ping(self) -> None:
        """A peer that has sent a message since the last ping needs none."""
        if self._has_received:
            self._has_received = False
            self.schedule_ping()
        else:
            super().send_keepalive_ping()

    def send_receive_event_to_app(self) -> None:
        self._has_received = True
        super().send_receive_event_to_app()

    def pause_writing(self) -> None:
        super().pause_writing()
        self._stall = self.loop.call_later(STALL_SECONDS, self.transport.abort)

    def resume_writing(self) -> None:
        super().resume_writing()
        if self._stall:
            self._stall.cancel()
        self._stall, self._bytes_while_stalled = None, 0

    def data_received(self, data: bytes) -> None:
        if self._stall:
            # Every ping adds a pong to the unsent bytes, whatever the application does.
            self._bytes_while_stalled += len(data)
            if self._bytes_while_stalled > _MAX_BYTES_WHILE_STALLED:
                self.transport.abort()
                return
        # uvicorn would stop and restart reading for every message, at two system calls each. Told
        # that it has stopped already, it leaves that to the check below.
        self.read_paused = True
        super().data_received(data)
        if self.queue.qsize() > 1:
            self.transport.pause_reading()
