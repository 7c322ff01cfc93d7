"""The sessions for one device: one profile and one page, with no server between them."""

import asyncio
import logging
from dataclasses import dataclass

from orbcade.core.clock import Clock
from orbcade.core.registry import Registry
from orbcade.protocol import codec
from orbcade.protocol.errors import RequestError
from orbcade.protocol.replies import ImportCounts, OpenedRecord
from orbcade.sessions.client_session import ClientSession
from orbcade.sessions.context import Context
from orbcade.sessions.dispatcher import Dispatcher
from orbcade.sessions.handlers import HANDLERS
from orbcade.sessions.job_queue import JobRunner
from orbcade.sessions.recipient import Recipient
from orbcade.sessions.remeasuring import remeasure
from orbcade.sessions.repositories import OWNER
from orbcade.sessions.services import Services
from orbcade.storage.database import Database
from orbcade.storage.expiry import delete_expired
from orbcade.storage.repositories import sql_repositories

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class _Upload:
    contents: bytes

    def read_bytes(self) -> bytes:
        return self.contents


class Device:
    def __init__(
        self, games: Registry, database: Database, runner: JobRunner, clock: Clock, page: Recipient
    ) -> None:
        self._database = database
        store = sql_repositories(database)
        self._services = Services(Context(games=games, store=store, runner=runner, clock=clock))
        self._dispatcher = Dispatcher(ClientSession(self._services, page, OWNER, ""), HANDLERS)
        # A worker's messages arrive without waiting for the last one, and must stay in order.
        self._lock = asyncio.Lock()

    @property
    def has_open_game(self) -> bool:
        return bool(self._services.open_games.ids_of(OWNER))

    async def maintain(self) -> None:
        """Bring stored results up to date, and delete what has expired. Call it once a launch."""
        context = self._services.context
        try:
            await self._services.chores.resume()
            await remeasure(context)
            await delete_expired(self._database, context.clock.unix_ms())
        except Exception:
            # Play and export must stay possible whatever is wrong with an old game.
            log.exception("Housekeeping failed.")

    async def receive(self, text: str) -> None:
        """Take one request. Its reply goes to the page."""
        async with self._lock:
            try:
                request = codec.parse(text)
            except RequestError as error:
                self._dispatcher.refuse(codec.ref_of(text), error)
            else:
                await self._dispatcher.submit(request)

    async def record_file(self, game_id: str) -> tuple[str, bytes]:
        """The file's name and contents."""
        return await self._services.files.record(OWNER, game_id)

    async def export_file(self) -> tuple[str, bytes]:
        name, pieces = self._services.files.export(OWNER)
        return name, b"".join([piece async for piece in pieces])

    async def open_record(self, contents: bytes) -> OpenedRecord:
        return await self._services.files.open_record(OWNER, _Upload(contents))

    async def import_file(self, contents: bytes) -> ImportCounts:
        return await self._services.files.import_file(OWNER, _Upload(contents))

    async def close(self) -> None:
        async with self._lock:
            await self._dispatcher.close()
            await self._services.close()
            await self._database.close()
