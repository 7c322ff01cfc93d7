"""The WebSocket: who gets one, and the limits on what it may send."""

import asyncio
import contextlib
import contextvars
import time
from collections.abc import Callable

from starlette.websockets import WebSocket, WebSocketDisconnect

from orbcade.core.errors import OrbcadeError
from orbcade.protocol import codec, requests
from orbcade.protocol.errors import LimitError, RequestError, StoreError
from orbcade.protocol.pushes import ErrorPush
from orbcade.protocol.replies import TransferCode
from orbcade.server.authenticator import Identity
from orbcade.server.close_codes import NO_PROFILE, PAST_A_LIMIT, TRY_AGAIN_LATER
from orbcade.server.eager import run_eagerly
from orbcade.server.heartbeat import Heartbeat
from orbcade.server.metering import OWNERS
from orbcade.server.outbox import Outbox
from orbcade.server.routing import confined_to, subject_of
from orbcade.server.socket_protocol import COUNT_UNREAD, SET_READER
from orbcade.server.state import ServerState
from orbcade.sessions.client_session import ClientSession
from orbcade.sessions.dispatcher import Dispatcher
from orbcade.sessions.handlers import HANDLERS
from orbcade.sessions.handlers.table import HandlerTable
from orbcade.sessions.pacing import UNMETERED, current_sender
from orbcade.sessions.repositories import OWNER
from orbcade.sessions.throttling import BucketsByAddress, ConcurrencyLimit, TokenBucket

_BYTES_PER_TOKEN = 1000
_PENALTY_SECONDS = 0.05


def _too_many() -> LimitError:
    return LimitError("too_many_connections", "Too many pages are open; try again shortly.")


def handlers_for(identity: Identity, state: ServerState) -> HandlerTable:
    """The sessions' handlers, and those that need to know the device or the server."""
    table = HandlerTable(HANDLERS)

    @table.answers(requests.TransferRequest)
    async def _transfer(_client: ClientSession, _request: requests.TransferRequest) -> TransferCode:
        return await state.authenticator.offer_transfer(identity.profile)

    @table.answers(requests.SignOutOthersRequest)
    async def _sign_out_others(
        _client: ClientSession, _request: requests.SignOutOthersRequest
    ) -> None:
        await state.authenticator.sign_out_others(identity)
        state.coordination.tell_of_sign_out(identity.profile)

    @table.answers(requests.InviteRequest)
    async def _invite(_client: ClientSession, _request: requests.InviteRequest) -> None:
        if state.invite:
            state.invite()

    return table


class SocketEndpoint:
    def __init__(self, state: ServerState) -> None:
        limits = state.limits
        self._state = state
        self._connection_limit = ConcurrencyLimit(
            limits.connections_per_address, limits.connections, _too_many
        )
        self._buckets = BucketsByAddress(limits.messages_per_address, state.clock)

    async def connect(self, socket: WebSocket) -> None:
        # At once, since a proxy takes a slow handshake to another server. A refusal comes after
        # it, since a page cannot see why a handshake failed.
        await socket.accept()
        access = self._state.access
        address = access.address_of(socket)
        sender = UNMETERED if access.is_owner(socket) else self._state.senders[address].other
        current_sender.set(sender)
        await sender.wait_for_turn()
        await sender.metered(self._connect(socket, address))

    async def _connect(self, socket: WebSocket, address: str) -> None:
        try:
            with self._connection_limit.held_by(address):
                identity = await self._state.authenticator.require(socket)
                bucket = self._buckets[identity.address]
                await _Connection(socket, identity, self._state, bucket).serve()
        except OrbcadeError as error:
            with contextlib.suppress(WebSocketDisconnect, RuntimeError):
                await _refuse(socket, error)


async def _refuse(socket: WebSocket, error: OrbcadeError) -> None:
    if isinstance(error, StoreError):
        # It is likely to pass, and the page shows that it is reconnecting.
        await socket.close(TRY_AGAIN_LATER)
    else:
        await socket.send_text(codec.encode(ErrorPush.of(error)))
        await socket.close(NO_PROFILE if error.code == "no_profile" else PAST_A_LIMIT)


class _Connection:
    def __init__(
        self, socket: WebSocket, identity: Identity, state: ServerState, address_bucket: TokenBucket
    ) -> None:
        self._socket = socket
        self._identity = identity
        self._senders = OWNERS if identity.profile == OWNER else state.senders[identity.address]
        self._has_unread: Callable[[], int] = socket.scope["state"][COUNT_UNREAD]
        self._connected = state.authenticator.connected
        self._outbox = Outbox(socket, state.limits.unsent_bytes)
        self._heartbeat = Heartbeat(self._outbox)
        self._own_bucket = TokenBucket(state.limits.messages_per_connection, state.clock)
        self._address_bucket = address_bucket
        self._coordination = state.coordination
        self._subject = subject_of(socket, identity.profile)
        handlers = handlers_for(identity, state)
        self._dispatcher = Dispatcher(
            ClientSession(state.services, self._outbox, identity.profile, identity.address),
            confined_to(self._subject, handlers) if state.is_routed else handlers,
        )
        self._play_context = contextvars.Context()
        self._unfinished: asyncio.Task[None] | None = None
        """The rest of a message that was taken at once, and then had to wait."""

    async def serve(self) -> None:
        self._connected[self._outbox.close] = self._identity
        tasks = [asyncio.create_task(self._outbox.deliver())]
        if "heartbeat" in self._socket.query_params:
            tasks.append(asyncio.create_task(self._heartbeat.run()))
        try:
            # A server that wakes from a freeze accepts sockets that were given up on long ago.
            # They send nothing, and so take no lease from the server that has it now.
            if (first := await self._next_message()) is not None:
                await self._serve_from(first)
        finally:
            del self._connected[self._outbox.close]
            for task in tasks:
                task.cancel()
            await self._dispatcher.close()

    async def _serve_from(self, first: str | bytes) -> None:
        set_reader = self._socket.scope["state"][SET_READER]
        async with self._coordination.owning(self._subject, disconnect=self._outbox.close):
            self._play_context = contextvars.copy_context()
            self._play_context.run(current_sender.set, self._senders.play)
            set_reader(self)
            try:
                await self._read(first)
            finally:
                set_reader(None)
                # Its game is stored while the lease is still held.
                await self._dispatcher.detach()

    def take_now(self, text: str) -> bool:
        """Waking the task that reads costs as much as a move does, so play goes around it."""
        began, sender = time.thread_time(), self._senders.play
        if self._unfinished or not (self._heartbeat.is_listening and self._outbox.is_clear):
            return False
        try:
            request = codec.parse(text)
        except RequestError:
            return False
        if not request.is_play or sender.must_wait() or not self._charge(request.cost, text):
            return False
        self._heartbeat.note_answer()
        if rest := self._play_context.run(run_eagerly, self._dispatcher.submit(request)):
            self._unfinished = asyncio.create_task(sender.metered(rest), context=self._play_context)
            self._unfinished.add_done_callback(self._note_finished)
        sender.charge(time.thread_time() - began)
        return True

    def charge_for_parsing(self, seconds: float) -> None:
        self._senders.other.charge(seconds)

    def _note_finished(self, _task: asyncio.Task[None]) -> None:
        self._unfinished = None

    async def _read(self, message: str | bytes | None) -> None:
        while message is not None:
            await self._receive(message)
            # Receiving a message that has already arrived does not yield to the event loop.
            if self._has_unread():
                await asyncio.sleep(0)
            message = await self._next_message()

    async def _next_message(self) -> str | bytes | None:
        """None once the socket is closed."""
        with self._heartbeat:
            received = await self._socket.receive()
        if self._unfinished:
            await self._unfinished
        await self._outbox.drain()
        if received["type"] == "websocket.disconnect" or self._outbox.close_code:
            return None
        return received.get("text") or received.get("bytes") or ""

    async def _receive(self, data: str | bytes) -> None:
        try:
            request = codec.parse(data)
        except RequestError as error:
            self._dispatcher.refuse(codec.ref_of(data), error)
            if not self._charge(requests.HEAVY_COST, data):
                await asyncio.sleep(_PENALTY_SECONDS)
            return
        if self._charge(request.cost, data):
            sender = self._senders.play if request.is_play else self._senders.other
            current_sender.set(sender)
            await sender.wait_for_turn()
            await self._dispatcher.submit(request)
            return
        too_fast = LimitError("too_fast", "Too many messages; slow down.")
        self._dispatcher.refuse(request.ref, too_fast)
        # Even refusing takes time, so a flood is left unread for a moment.
        await asyncio.sleep(_PENALTY_SECONDS)

    def _charge(self, cost: int, data: str | bytes) -> bool:
        cost += len(data) // _BYTES_PER_TOKEN
        return self._own_bucket.spend(cost) and self._address_bucket.spend(cost)
