"""What one server runs on, and the sessions that it hands those things to."""

import asyncio
import contextlib
import itertools
from pathlib import Path

from orbcade.core.clock import Clock
from orbcade.core.registry import Registry
from orbcade.core.system_clock import SystemClock
from orbcade.protocol.errors import StoreError
from orbcade.server.access import Access, Local, Public
from orbcade.server.authenticator import Authenticator
from orbcade.server.metering import MeteredSender, SendersByAddress
from orbcade.server.process_pool import ProcessPool
from orbcade.sessions.context import Context
from orbcade.sessions.limits import Limits
from orbcade.sessions.pacing import current_sender
from orbcade.sessions.remeasuring import remeasure
from orbcade.sessions.services import Services
from orbcade.storage.data_folder import DATABASE_NAME
from orbcade.storage.devices import DeviceRepository
from orbcade.storage.expiry import delete_expired
from orbcade.storage.repositories import sql_repositories
from orbcade.storage.threaded import ThreadedDatabase

_EXPIRY_MINUTES = 60


class ServerState:
    def __init__(
        self,
        games: Registry,
        data_dir: Path,
        *,
        access: Access | None = None,
        limits: Limits | None = None,
        clock: Clock | None = None,
    ) -> None:
        self.games = games
        self.access = access or Local()
        self.limits = limits or Limits()
        self.clock = clock or SystemClock()
        self.data_dir = data_dir
        self.senders = SendersByAddress(self.limits)
        self.database = ThreadedDatabase(data_dir / DATABASE_NAME)
        self.store = sql_repositories(self.database)
        self.pool = ProcessPool(self.limits)
        self.authenticator = Authenticator(
            self.access, DeviceRepository(self.database), self.limits, self.clock
        )
        context = Context(
            games=games,
            store=self.store,
            runner=self.pool,
            clock=self.clock,
            limits=self.limits,
            ranks_owner=not isinstance(self.access, Public),
        )
        self.services = Services(context)

    async def maintain(self) -> None:
        """Bring stored results up to date, and then keep finishing chores and expiring games."""
        sender = MeteredSender("maintenance", self.limits.maintenance_share)
        current_sender.set(sender)
        await sender.metered(self._maintain())

    async def _maintain(self) -> None:
        with contextlib.suppress(StoreError):
            await remeasure(self.services.context)
        for minute in itertools.count():
            with contextlib.suppress(StoreError):
                await self.services.chores.resume()
            if minute % _EXPIRY_MINUTES == 0:
                with contextlib.suppress(StoreError):
                    await delete_expired(self.database, self.clock.unix_ms())
            await asyncio.sleep(60)

    async def close(self) -> None:
        await self.services.close()
        self.pool.stop()
        await self.database.close()
