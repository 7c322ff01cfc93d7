"""uvicorn's WebSocket protocol, made cheap for many small messages and safe from bad readers.

uvicorn closes gracefully when a peer stops reading, which waits for ever on the unsent bytes. This
aborts the connection instead. The methods that it overrides are not public, which is why
`pyproject.toml` gives uvicorn a ceiling.
"""

import asyncio
import time
from typing import Protocol

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame
from websockets.protocol import State

from orbcade.server.frames import read_frame, text_frame
from orbcade.server.outbox import SEND_NOW

STALL_SECONDS = 10

SET_READER = "set_reader"
"""In a socket's state: takes a `Reader`, or None once the application has done."""
COUNT_UNREAD = "count_unread"
"""In a socket's state: counts the messages that have arrived and are not yet received."""

MOST_EXTRA_FRAMES = 200
"""Pings, pongs and fragments between two keepalive checks. No rate of messages counts them."""

_OPEN = State.OPEN
_READ_BYTES = 4096
_MAX_BYTES_WHILE_STALLED = 500_000


class Reader(Protocol):
    def take_now(self, text: str) -> bool:
        """Handle a message as it arrives. If this returns False, it is queued as usual."""

    def charge_for_parsing(self, seconds: float) -> None: ...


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
    _reader: Reader | None = None
    _has_received = False
    _extra_frames = 0
    _unwritten: bytes | None = None
    """Gathers what is sent while a message is handled, so an update and a reply share a write."""
    _is_between_frames = True
    """Once the library has had part of a frame, it gets all that follows."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        # uvicorn is about to hand the transport to this protocol, so the reader must come after.
        self.loop.call_soon(self._limit_read_size)

    def _limit_read_size(self) -> None:
        if not self.transport.is_closing():
            self.transport.set_protocol(_SmallReads(self))

    async def run_asgi(self) -> None:
        self.scope["state"][SEND_NOW] = self._send_now
        self.scope["state"][COUNT_UNREAD] = self.queue.qsize
        self.scope["state"][SET_READER] = self._set_reader
        await super().run_asgi()

    def _set_reader(self, reader: Reader | None) -> None:
        self._reader = reader

    def _send_now(self, text: str) -> bool:
        if self._unwritten is not None:
            self._unwritten += text_frame(text)
        elif self._stall or not self._is_open():
            return False
        else:
            self.transport.write(text_frame(text))
        return True

    def _is_open(self) -> bool:
        return self.conn.state is _OPEN and not self.transport.is_closing()

    def send_keepalive_ping(self) -> None:
        """A peer that has sent a message since the last ping needs none."""
        self._extra_frames = 0
        if self._has_received or not self.queue.empty():
            self._has_received = False
            self.schedule_ping()
        else:
            super().send_keepalive_ping()

    def keepalive_timeout(self) -> None:
        """While messages wait their turn, the pong may lie unread behind them."""
        if self.queue.empty():
            super().keepalive_timeout()
        else:
            self.pong_timer = self.pending_ping_payload = None
            self.schedule_ping()

    def handle_ping(self) -> None:
        if self._allows_extra_frame():
            super().handle_ping()

    def handle_pong(self, event: Frame) -> None:
        if self._allows_extra_frame():
            super().handle_pong(event)

    def handle_cont(self, event: Frame) -> None:
        if self._allows_extra_frame():
            super().handle_cont(event)

    def _allows_extra_frame(self) -> bool:
        self._extra_frames += 1
        if self._extra_frames > MOST_EXTRA_FRAMES:
            self.transport.abort()
        return not self.transport.is_closing()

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
        if self._is_between_frames and self.handshake_complete:
            data = self._read_plain_frames(data)
        if data:
            self._is_between_frames = not self.handshake_initiated
            self._parse(data)

    def _read_plain_frames(self, data: bytes) -> bytes:
        """Returns what is left for the library."""
        start = 0
        while start < len(data) and self._is_open() and (frame := read_frame(data, start)):
            text, end = frame
            if text is None:
                self._parse(data[start:end])
            # Only the first of a read skips the queue, so that a flood takes turns with others.
            elif start or not self._offer(text):
                self.queue.put_nowait({"type": "websocket.receive", "text": text})
                self._pause_if_behind()
            self._has_received, start = True, end
        return data[start:]

    def _offer(self, text: str) -> bool:
        if self._reader is None or self._stall or not self.queue.empty():
            return False
        self._unwritten = b""
        try:
            return self._reader.take_now(text)
        finally:
            data, self._unwritten = self._unwritten, None
            if data:
                self.transport.write(data)

    def _parse(self, data: bytes) -> None:
        # uvicorn would stop and restart reading for every message, at two system calls each. Told
        # that it has stopped already, it leaves that to `_pause_if_behind`.
        self.read_paused = True
        began = time.thread_time()
        super().data_received(data)
        self._pause_if_behind()
        if self._reader:
            self._reader.charge_for_parsing(time.thread_time() - began)

    def _pause_if_behind(self) -> None:
        if self.queue.qsize() > 1 and not self.transport.is_closing():
            self.read_paused = True
            self.transport.pause_reading()
