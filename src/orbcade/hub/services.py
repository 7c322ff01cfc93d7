"""What every connection to one server shares."""

import asyncio
import contextlib
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path

from orbcade.core.registry import Registry
from orbcade.hub.access import Access, Local, Public
from orbcade.hub.clock import unix_ms
from orbcade.hub.door import Door
from orbcade.hub.errors import StoreError
from orbcade.hub.limits import Limits
from orbcade.hub.play.boards import Boards
from orbcade.hub.play.dailies import Dailies
from orbcade.hub.play.dealer import Dealer
from orbcade.hub.play.reels import Reels
from orbcade.hub.play.table import Tab
from orbcade.hub.play.tables import Tables
from orbcade.hub.rooms.rooms import Rooms
from orbcade.hub.rooms.steward import Steward
from orbcade.hub.storage.data_folder import DATABASE_NAME
from orbcade.hub.storage.database import Database
from orbcade.hub.storage.profiles import Profiles
from orbcade.hub.storage.sweeping import sweep
from orbcade.hub.workers import Workers

_SWEEP_SECONDS = 3600


class Services:
    def __init__(
        self,
        games: Registry,
        data_dir: Path,
        now: Callable[[], datetime] = lambda: datetime.now(UTC),
        *,
        access: Access | None = None,
        limits: Limits | None = None,
    ) -> None:
        self.games = games
        self.tabs: dict[Tab, int] = {}
        self.access = access or Local()
        self.limits = limits or Limits()
        self.database = Database(data_dir / DATABASE_NAME)
        self.profiles = Profiles(self.database)
        self.door = Door(self.access, self.database, self.limits)
        self.workers = Workers(self.limits)
        self.tables = Tables(games, self.workers)
        self.reels = Reels(games)
        self.dealer = Dealer(self.workers)
        self.dailies = Dailies(self.dealer, self.tables, now)
        self.boards = Boards(games, self.dailies, ranks_owner=not isinstance(self.access, Public))
        self.rooms = Rooms(Steward(games, self.database, self.dealer, self.workers), self.limits)

    async def keep_sweeping(self) -> None:
        while True:
            with contextlib.suppress(StoreError):
                await self.database.write(lambda sql: sweep(sql, unix_ms()))
            await asyncio.sleep(_SWEEP_SECONDS)

    async def close(self) -> None:
        await self.rooms.close()
        await self.tables.close()
        self.workers.stop()
        await self.database.close()
