"""What one server runs on, and the sessions that it hands those things to."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, cast

from orbcade.core.clock import Clock
from orbcade.core.registry import Registry
from orbcade.core.system_clock import SystemClock
from orbcade.protocol.errors import StoreError
from orbcade.server.access import Access, Local, Public
from orbcade.server.authenticator import Authenticator
from orbcade.server.coordination import Coordination
from orbcade.server.errors import needs_postgres_extra
from orbcade.server.metering import SendersByAddress
from orbcade.server.process_pool import ProcessPool
from orbcade.sessions.context import Context
from orbcade.sessions.limits import Limits
from orbcade.sessions.repositories import OWNER
from orbcade.sessions.services import Services
from orbcade.storage.data_folder import DATABASE_NAME
from orbcade.storage.database import Database
from orbcade.storage.devices import DeviceRepository
from orbcade.storage.repositories import sql_repositories
from orbcade.storage.threaded import ThreadedDatabase

if TYPE_CHECKING:
    from orbcade.storage.postgres.database import PostgresDatabase


class ServerState:
    def __init__(
        self,
        games: Registry,
        data_dir: Path,
        *,
        access: Access | None = None,
        limits: Limits | None = None,
        clock: Clock | None = None,
        database_url: str | None = None,
    ) -> None:
        self.games = games
        self.access = access or Local()
        self.limits = limits or Limits()
        self.clock = clock or SystemClock()
        self.data_dir = data_dir
        self.senders = SendersByAddress(self.limits)
        self.is_routed = database_url is not None
        self.invite: Callable[[], None] | None = None
        """Lets the local network in, if whoever launched this server can."""
        self.database: Database = (
            ThreadedDatabase(data_dir / DATABASE_NAME)
            if database_url is None
            else _open_postgres(database_url)
        )
        self.store = sql_repositories(self.database)
        self.pool = ProcessPool(self.limits)
        self.authenticator = Authenticator(
            self.access,
            DeviceRepository(self.database),
            self.limits,
            self.clock,
            is_routed=self.is_routed,
        )
        context = Context(
            games=games,
            store=self.store,
            runner=self.pool,
            clock=self.clock,
            limits=self.limits,
            ranks_owner=not isinstance(self.access, Public),
            is_routed=self.is_routed,
        )
        self.services = Services(context)
        self.coordination = self._coordination()

    async def is_ready(self) -> bool:
        try:
            await self.store.profiles.nickname(OWNER)
        except StoreError:
            return False
        return self.coordination.is_ready

    async def close(self) -> None:
        await self.coordination.close()
        self.pool.stop()
        await self.database.close()

    def _coordination(self) -> Coordination:
        if not self.is_routed:
            return Coordination(self.services)
        from orbcade.server.cluster import Cluster

        return Cluster(self.services, cast("PostgresDatabase", self.database), self.authenticator)


def _open_postgres(url: str) -> Database:
    try:
        from orbcade.storage.postgres.database import PostgresDatabase
    except ImportError as error:
        raise needs_postgres_extra() from error
    return PostgresDatabase(url)
