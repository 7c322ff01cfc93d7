"""For the load benchmark: just enough of a WebSocket client.

A library's client costs about as much a message as the server does, so the load itself would
saturate first.
"""

import asyncio
import base64
import os
import re
from collections.abc import Callable
from typing import Any, NamedTuple, Protocol, cast

import msgspec

HOST = "load.example"

_TEXT, _PING, _PONG = 0x1, 0x9, 0xA
_FINAL = _MASKED = 0x80
_TWO_BYTE_LENGTH, _EIGHT_BYTE_LENGTH = 126, 127
_ZERO_MASK = bytes(4)


class Wire(asyncio.Protocol):
    def __init__(self, on_text: Callable[[bytes], None], on_lost: Callable[[], None]) -> None:
        self._on_text = on_text
        self._on_lost = on_lost
        self._unread = b""
        self.opened: asyncio.Future[None] = asyncio.get_running_loop().create_future()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        vars(transport)["max_size"] = 32_768

    def connection_lost(self, exc: Exception | None) -> None:
        self._on_lost()

    def send(self, **message: object) -> None:
        self._frame(_TEXT, msgspec.json.encode(message))

    def data_received(self, data: bytes) -> None:
        data = self._unread + data
        if not self.opened.done():
            _, ended, rest = data.partition(b"\r\n\r\n")
            if not ended:
                self._unread = data
                return
            self.opened.set_result(None)
            data = rest
        while len(data) >= 2:
            extra = {_TWO_BYTE_LENGTH: 2, _EIGHT_BYTE_LENGTH: 8}.get(data[1], 0)
            start = 2 + extra
            end = start + (int.from_bytes(data[2:start]) if extra else data[1])
            if len(data) < end:
                break
            kind, payload, data = data[0] & ~_FINAL, data[start:end], data[end:]
            if kind == _TEXT:
                self._on_text(payload)
            elif kind == _PING:
                self._frame(_PONG, payload)
        self._unread = data

    def _frame(self, kind: int, payload: bytes) -> None:
        if len(payload) < _TWO_BYTE_LENGTH:
            length = bytes([_MASKED | len(payload)])
        else:
            length = bytes([_MASKED | _TWO_BYTE_LENGTH]) + len(payload).to_bytes(2)
        self.transport.write(bytes([_FINAL | kind]) + length + _ZERO_MASK + payload)


class Proxied(NamedTuple):
    """Straight to a server, with the header that its proxy would add."""

    port: int
    host: str = HOST

    def dial(self, _address: str) -> dict[str, Any]:
        return {"host": "127.0.0.1", "port": self.port}


class Entrance(Protocol):
    @property
    def host(self) -> str: ...

    def dial(self, address: str) -> dict[str, Any]:
        """The arguments of `create_connection`, for a browser at that address."""


def _headers(entrance: Entrance, address: str) -> str:
    return f"Host: {entrance.host}\r\nX-Forwarded-For: {address}\r\n"


async def get_cookie(entrance: Entrance, address: str) -> str:
    reader, writer = await asyncio.open_connection(**entrance.dial(address))
    writer.write(
        f"GET / HTTP/1.1\r\n{_headers(entrance, address)}Connection: close\r\n\r\n".encode()
    )
    (cookie,) = re.findall(rb"set-cookie: ([^;]+)", await reader.read())
    writer.close()
    return cookie.decode()


async def open_socket(
    wire: Wire, entrance: Entrance, address: str, cookie: str, query: str = ""
) -> None:
    await asyncio.get_running_loop().create_connection(lambda: wire, **entrance.dial(address))
    wire.transport.write(
        f"GET /ws{query} HTTP/1.1\r\n{_headers(entrance, address)}Cookie: {cookie}\r\n"
        f"Origin: https://{entrance.host}\r\n"
        "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
        f"Sec-WebSocket-Key: {base64.b64encode(os.urandom(16)).decode()}\r\n\r\n".encode()
    )
    await wire.opened


async def visit(wire: Wire, port: int, address: str) -> None:
    """Load a page for its cookie and open the socket, as a proxy would for a browser there."""
    entrance = Proxied(port)
    await open_socket(wire, entrance, address, await get_cookie(entrance, address))
