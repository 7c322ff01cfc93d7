"""Answering one page's requests: in order, except that none waits for a slow one."""

import asyncio
import logging
from typing import Any

from orbcade.core.errors import OrbcadeError
from orbcade.protocol.codec import encode
from orbcade.protocol.errors import RequestError, search_busy, server_fault
from orbcade.protocol.pushes import ErrorPush, Reply
from orbcade.protocol.requests import Request
from orbcade.sessions.client_session import ClientSession
from orbcade.sessions.handlers.table import HandlerTable
from orbcade.sessions.pacing import current_sender

log = logging.getLogger(__name__)

MAX_SLOW_REQUESTS = 32


class Dispatcher:
    def __init__(self, client: ClientSession, handlers: HandlerTable) -> None:
        self._client = client
        self._handlers = handlers

    async def submit(self, request: Request[Any]) -> None:
        """Returns once the next request may be submitted."""
        client = self._client
        client.services.requests[type(request)] += 1
        while (reopened := client.services.chores.closed.get(client.profile)) and not (
            request.is_play and client.room
        ):
            await reopened.wait()
        if not request.is_slow:
            await self._answer(request)
        elif len(self._client.slow_requests) >= MAX_SLOW_REQUESTS:
            self.refuse(request.ref, search_busy())
        else:
            task = asyncio.create_task(current_sender.get().metered(self._answer(request)))
            self._client.slow_requests[task] = request
            task.add_done_callback(self._finish_slow_request)
            # The handler reads the game's state before the next request can change it.
            await asyncio.sleep(0)

    def refuse(self, ref: int | None, error: OrbcadeError) -> None:
        self._client.services.refusals[error.code] += 1
        self._client.page.send(encode(ErrorPush.of(error, ref)))

    async def detach(self) -> None:
        await self._client.detach()

    async def close(self) -> None:
        await self._client.close()

    def _finish_slow_request(self, task: asyncio.Task[None]) -> None:
        request = self._client.slow_requests.pop(task)
        if task.cancelled():
            self.refuse(request.ref, RequestError("cancelled", "That is no longer wanted."))

    async def _answer(self, request: Request[Any]) -> None:
        try:
            handler = self._handlers.get(type(request))
            if handler is None:
                raise RequestError("needs_server", "That needs a server.")
            if not request.is_play:
                await self._client.save_ended_game()
            value = await handler(self._client, request)
            if request.ref is not None:
                self._client.page.send(encode(Reply(request.ref, value)))
        except OrbcadeError as error:
            self.refuse(request.ref, error)
        except Exception:
            log.exception("A %s failed.", type(request).__name__)
            self.refuse(request.ref, server_fault())
