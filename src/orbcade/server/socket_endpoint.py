"""The WebSocket: who gets one, and the limits on what it may send."""

import asyncio
import contextlib

from starlette.websockets import WebSocket, WebSocketDisconnect

from orbcade.core.errors import OrbcadeError
from orbcade.protocol import codec, requests
from orbcade.protocol.errors import LimitError, RequestError
from orbcade.protocol.pushes import ErrorPush
from orbcade.protocol.replies import TransferCode
from orbcade.server.authenticator import Authenticator, Identity
from orbcade.server.close_codes import NO_PROFILE, PAST_A_LIMIT
from orbcade.server.heartbeat import Heartbeat
from orbcade.server.outbox import Outbox
from orbcade.server.state import ServerState
from orbcade.sessions.client_session import ClientSession
from orbcade.sessions.dispatcher import Dispatcher
from orbcade.sessions.handlers import HANDLERS
from orbcade.sessions.handlers.table import HandlerTable
from orbcade.sessions.throttling import BucketsByAddress, ConcurrencyLimit, TokenBucket

_BYTES_PER_TOKEN = 1000
_MESSAGES_IN_A_ROW = 8
_PENALTY_SECONDS = 0.05


def _too_many() -> LimitError:
    return LimitError("too_many_connections", "Too many pages are open; try again shortly.")


def handlers_for(identity: Identity, authenticator: Authenticator) -> HandlerTable:
    """The sessions' handlers, and those that need to know the device."""
    table = HandlerTable(HANDLERS)

    @table.answers(requests.TransferRequest)
    async def _transfer(_client: ClientSession, _request: requests.TransferRequest) -> TransferCode:
        return await authenticator.offer_transfer(identity.profile)

    @table.answers(requests.SignOutOthersRequest)
    async def _sign_out_others(
        _client: ClientSession, _request: requests.SignOutOthersRequest
    ) -> None:
        await authenticator.sign_out_others(identity)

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
        # A page cannot see why a handshake failed, so a refusal comes after it.
        await socket.accept()
        try:
            with self._connection_limit.held_by(self._state.access.address_of(socket)):
                identity = await self._state.authenticator.require(socket)
                bucket = self._buckets[identity.address]
                await _Connection(socket, identity, self._state, bucket).serve()
        except OrbcadeError as error:
            with contextlib.suppress(WebSocketDisconnect, RuntimeError):
                await socket.send_text(codec.encode(ErrorPush.of(error)))
                await socket.close(NO_PROFILE if error.code == "no_profile" else PAST_A_LIMIT)


class _Connection:
    def __init__(
        self, socket: WebSocket, identity: Identity, state: ServerState, address_bucket: TokenBucket
    ) -> None:
        self._socket = socket
        self._identity = identity
        self._connected = state.authenticator.connected
        self._outbox = Outbox(socket, state.limits.unsent_bytes)
        self._heartbeat = Heartbeat(self._outbox)
        self._own_bucket = TokenBucket(state.limits.messages_per_connection, state.clock)
        self._address_bucket = address_bucket
        self._dispatcher = Dispatcher(
            ClientSession(state.services, self._outbox, identity.profile, identity.address),
            handlers_for(identity, state.authenticator),
        )

    async def serve(self) -> None:
        self._connected[self._outbox.close] = self._identity
        tasks = [asyncio.create_task(self._outbox.deliver())]
        if "heartbeat" in self._socket.query_params:
            tasks.append(asyncio.create_task(self._heartbeat.run()))
        try:
            await self._read()
        finally:
            del self._connected[self._outbox.close]
            for task in tasks:
                task.cancel()
            await self._dispatcher.close()

    async def _read(self) -> None:
        count = 0
        while True:
            with self._heartbeat.listening():
                received = await self._socket.receive()
            await self._outbox.drain()
            if received["type"] == "websocket.disconnect" or self._outbox.close_code:
                return
            await self._receive(received.get("text") or received.get("bytes") or "")
            # Receiving a message that has already arrived does not yield to the event loop.
            count += 1
            if count % _MESSAGES_IN_A_ROW == 0:
                await asyncio.sleep(0)

    async def _receive(self, data: str | bytes) -> None:
        try:
            request = codec.parse(data)
        except RequestError as error:
            self._dispatcher.refuse(codec.ref_of(data), error)
            if not self._charge(requests.HEAVY_COST, data):
                await asyncio.sleep(_PENALTY_SECONDS)
            return
        if self._charge(request.cost, data):
            await self._dispatcher.submit(request)
            return
        too_fast = LimitError("too_fast", "Too many messages; slow down.")
        self._dispatcher.refuse(request.ref, too_fast)
        # Even refusing takes time, so a flood is left unread for a moment.
        await asyncio.sleep(_PENALTY_SECONDS)

    def _charge(self, cost: int, data: str | bytes) -> bool:
        cost += len(data) // _BYTES_PER_TOKEN
        return self._own_bucket.spend(cost) and self._address_bucket.spend(cost)
