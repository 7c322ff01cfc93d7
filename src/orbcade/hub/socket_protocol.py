"""uvicorn's WebSocket protocol, made to let go of a peer that has stopped reading.

Left alone it closes such a connection politely, which waits for ever on the unsent bytes.
"""

import asyncio

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

STALL_SECONDS = 10

_READ_BYTES = 16_384
_MAX_BYTES_WHILE_STALLED = 500_000


class SocketProtocol(WebSocketsSansIOProtocol):
    _stall: asyncio.TimerHandle | None = None
    _bytes_while_stalled = 0

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        # All of one read is parsed at once, so this bounds how long a flood holds the event loop.
        vars(transport)["max_size"] = _READ_BYTES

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
