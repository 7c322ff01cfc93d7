"""One WebSocket: messages in order, replies by reference, and bounds on both."""

import asyncio
import contextlib
import logging
from collections.abc import Mapping

import msgspec
from starlette.websockets import WebSocket, WebSocketDisconnect

from orbcade.core.errors import OrbcadeError
from orbcade.hub import messages
from orbcade.hub.errors import RequestError, described
from orbcade.hub.handlers import HANDLERS
from orbcade.hub.services import Services
from orbcade.hub.storage.store import Store
from orbcade.hub.visitor import Visitor

log = logging.getLogger(__name__)

MAX_UNSENT_MESSAGES = 1000
MAX_OPEN_QUESTIONS = 16

_TRY_AGAIN_LATER = 1013
_ENCODER = msgspec.json.Encoder()


class Connection:
    def __init__(self, socket: WebSocket, store: Store, services: Services) -> None:
        self._socket = socket
        self._visitor = Visitor(self, store, services)
        self._outbox: asyncio.Queue[str] = asyncio.Queue(MAX_UNSENT_MESSAGES)
        self._fell_behind = False
        self._questions: set[asyncio.Task[None]] = set()

    def send(self, message: Mapping[str, object]) -> None:
        """Never waits: a tab that cannot keep up is dropped, and catches up by reconnecting."""
        if self._outbox.full():
            self._fell_behind = True
        if not self._fell_behind:
            self._outbox.put_nowait(_ENCODER.encode(message).decode())

    async def serve(self) -> None:
        await self._socket.accept()
        writer = asyncio.create_task(self._write())
        try:
            await self._read()
        finally:
            for task in (writer, *self._questions):
                task.cancel()
            await self._visitor.leave()

    async def _write(self) -> None:
        with contextlib.suppress(WebSocketDisconnect, RuntimeError):
            while not self._fell_behind:
                await self._socket.send_text(await self._outbox.get())
            await self._socket.close(_TRY_AGAIN_LATER)

    async def _read(self) -> None:
        while not self._fell_behind:
            received = await self._socket.receive()
            if received["type"] == "websocket.disconnect":
                return
            data = received.get("text") or received.get("bytes") or ""
            try:
                request = messages.parse(data)
            except RequestError as error:
                self._fail(messages.ref_of(data), error)
                continue
            if isinstance(request, messages.Question):
                self._ask(request)
            else:
                await self._handle(request)

    def _ask(self, request: messages.Message) -> None:
        """A search may take seconds, and play goes on meanwhile."""
        if len(self._questions) >= MAX_OPEN_QUESTIONS:
            busy = RequestError("search_busy", "Too many searches are waiting; try again shortly.")
            self._fail(request.ref, busy)
            return
        task = asyncio.create_task(self._handle(request))
        self._questions.add(task)
        task.add_done_callback(self._questions.discard)

    async def _handle(self, request: messages.Message) -> None:
        try:
            value = await HANDLERS[type(request)](self._visitor, request)
            if request.ref is not None:
                self.send({"type": "reply", "ref": request.ref, "value": value})
        except OrbcadeError as error:
            self._fail(request.ref, error)
        except Exception:
            log.exception("A %s message failed.", type(request).__name__)
            fault = RequestError("server_fault", "Something went wrong on the server.")
            self._fail(request.ref, fault)

    def _fail(self, ref: int | None, error: OrbcadeError) -> None:
        self.send({"type": "error", "ref": ref, **described(error)})
