"""One profile, one page, and a database on the caller's thread."""

import asyncio
from pathlib import Path

from orbcade.core.clock import Clock
from orbcade.core.registry import Registry
from orbcade.protocol import codec
from orbcade.protocol.errors import RequestError
from orbcade.sessions.client_session import ClientSession
from orbcade.sessions.context import Context
from orbcade.sessions.dispatcher import Dispatcher
from orbcade.sessions.handlers import HANDLERS
from orbcade.sessions.job_queue import JobRunner
from orbcade.sessions.recipient import Recipient
from orbcade.sessions.remeasuring import remeasure
from orbcade.sessions.repositories import OWNER
from orbcade.sessions.services import Services
from orbcade.storage.database import InlineDatabase
from orbcade.storage.expiry import delete_expired
from orbcade.storage.opening import open_database
from orbcade.storage.repositories import sql_repositories


class Device:
    def __init__(
        self,
        games: Registry,
        database_path: Path,
        runner: JobRunner,
        clock: Clock,
        page: Recipient,
    ) -> None:
        self._database = InlineDatabase(open_database(database_path))
        store = sql_repositories(self._database)
        self._services = Services(Context(games=games, store=store, runner=runner, clock=clock))
        self._dispatcher = Dispatcher(ClientSession(self._services, page, OWNER, ""), HANDLERS)
        # A worker's messages arrive without waiting for the last one, and must stay in order.
        self._lock = asyncio.Lock()

    async def maintain(self) -> None:
        """Bring stored results up to date, and delete what has expired. Call it once a launch."""
        context = self._services.context
        await remeasure(context)
        await delete_expired(self._database, context.clock.unix_ms())

    async def receive(self, text: str) -> None:
        """Take one request. Its reply goes to the page."""
        async with self._lock:
            try:
                request = codec.parse(text)
            except RequestError as error:
                self._dispatcher.refuse(codec.ref_of(text), error)
            else:
                await self._dispatcher.submit(request)

    async def close(self) -> None:
        async with self._lock:
            await self._dispatcher.close()
            await self._services.close()
            await self._database.close()
