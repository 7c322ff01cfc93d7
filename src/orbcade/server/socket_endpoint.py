"""WebSockets: who gets one, then messages in order, replies by reference, and bounds on both."""

import asyncio
import contextlib
import logging

from starlette.websockets import WebSocket, WebSocketDisconnect

from orbcade.core.errors import OrbcadeError
from orbcade.protocol import requests
from orbcade.protocol.errors import LimitError, RequestError, server_fault
from orbcade.server.authenticator import Identity, no_profile
from orbcade.server.outbox import Outbox
from orbcade.server.process_pool import search_busy
from orbcade.sessions.client_session import Visitor
from orbcade.sessions.handlers import HANDLERS
from orbcade.sessions.limits import Allowance, Allowances, Places
from orbcade.sessions.services import Services

log = logging.getLogger(__name__)

NO_PROFILE, PAST_A_LIMIT = 4401, 4429
"""Close codes, which the page acts on."""

_MAX_OPEN_QUESTIONS = 32
_BYTES_PER_COST = 1000
_MESSAGES_IN_A_ROW = 8
_PENALTY_SECONDS = 0.05


def _too_many() -> LimitError:
    return LimitError("too_many_connections", "Too many pages are open; try again shortly.")


class Switchboard:
    def __init__(self, services: Services) -> None:
        limits = services.limits
        self._services = services
        self._places = Places(limits.connections, limits.connections_per_client, _too_many)
        self._allowances = Allowances(limits.messages_per_client)

    async def connect(self, socket: WebSocket) -> None:
        # A page cannot see why a handshake failed, so a refusal comes after it.
        await socket.accept()
        try:
            with self._places.held_by(self._services.access.client(socket)):
                identity = await self._services.door.recognize(socket)
                if identity is None:
                    raise no_profile()
                shared = self._allowances[identity.client]
                await Connection(socket, identity, self._services, shared).serve()
        except OrbcadeError as error:
            with contextlib.suppress(WebSocketDisconnect, RuntimeError):
                await socket.send_json({"type": "error", "ref": None, **error.described()})
                await socket.close(NO_PROFILE if error.code == "no_profile" else PAST_A_LIMIT)


class Connection:
    def __init__(
        self, socket: WebSocket, identity: Identity, services: Services, shared: Allowance
    ) -> None:
        self._socket = socket
        self._outbox = Outbox(socket, services.limits.unsent_bytes)
        self._visitor = Visitor(self._outbox, identity, services)
        self._own = Allowance(services.limits.messages_per_connection)
        self._shared = shared
        self._questions: set[asyncio.Task[None]] = set()

    async def serve(self) -> None:
        inside = self._visitor.services.door.inside
        inside[self._show_out] = self._visitor.identity
        self._visitor.services.tabs[self._outbox] = self._visitor.identity.profile
        writer = asyncio.create_task(self._outbox.deliver())
        try:
            await self._read()
        finally:
            del inside[self._show_out], self._visitor.services.tabs[self._outbox]
            for task in (writer, *self._questions):
                task.cancel()
            await self._visitor.leave()

    def _show_out(self) -> None:
        self._outbox.hang_up(NO_PROFILE)

    async def _read(self) -> None:
        count = 0
        while True:
            received = await self._socket.receive()
            await self._outbox.room()
            if received["type"] == "websocket.disconnect" or self._outbox.close_code:
                return
            await self._take(received.get("text") or received.get("bytes") or "")
            # Receiving a message that has already arrived lets nobody else run.
            count += 1
            if count % _MESSAGES_IN_A_ROW == 0:
                await asyncio.sleep(0)

    async def _take(self, data: str | bytes) -> None:
        try:
            request = requests.parse(data)
        except RequestError as error:
            self._fail(requests.ref_of(data), error)
            if not self._afford(requests.HEAVY, data):
                await asyncio.sleep(_PENALTY_SECONDS)
            return
        if not self._afford(request.cost, data):
            self._fail(request.ref, LimitError("too_fast", "Too many messages; slow down."))
            # Even refusing takes time, so a flood is left unread for a moment.
            await asyncio.sleep(_PENALTY_SECONDS)
        elif not isinstance(request, requests.Question):
            await self._handle(request)
        elif len(self._questions) >= _MAX_OPEN_QUESTIONS:
            self._fail(request.ref, search_busy())
        else:
            task = asyncio.create_task(self._handle(request))
            self._questions.add(task)
            task.add_done_callback(self._questions.discard)
            # It takes note of the game as it stands before the next message can change that.
            await asyncio.sleep(0)

    def _afford(self, cost: int, data: str | bytes) -> bool:
        cost += len(data) // _BYTES_PER_COST
        return self._own.spend(cost) and self._shared.spend(cost)

    async def _handle(self, request: requests.Message) -> None:
        try:
            value = await HANDLERS[type(request)](self._visitor, request)
            if request.ref is not None:
                self._outbox.send(
                    requests.encode({"type": "reply", "ref": request.ref, "value": value})
                )
        except OrbcadeError as error:
            self._fail(request.ref, error)
        except Exception:
            log.exception("A %s message failed.", type(request).__name__)
            self._fail(request.ref, server_fault())

    def _fail(self, ref: int | None, error: OrbcadeError) -> None:
        self._outbox.send(requests.encode({"type": "error", "ref": ref, **error.described()}))
