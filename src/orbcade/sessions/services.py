"""What every connection to one server shares."""

import asyncio
import contextlib
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path

from orbcade.core.registry import Registry
from orbcade.protocol.errors import StoreError
from orbcade.server.access import Access, Local, Public
from orbcade.server.authenticator import Door
from orbcade.server.process_pool import Workers
from orbcade.sessions.clock import unix_ms
from orbcade.sessions.dailies import Dailies
from orbcade.sessions.game_factory import Dealer
from orbcade.sessions.game_session import Tab
from orbcade.sessions.leaderboards import Boards
from orbcade.sessions.limits import Limits
from orbcade.sessions.open_games import Tables
from orbcade.sessions.replays import Reels
from orbcade.sessions.rooms.directory import Rooms
from orbcade.sessions.rooms.round_factory import Steward
from orbcade.storage.data_folder import DATABASE_NAME
from orbcade.storage.database import Database
from orbcade.storage.profiles import Profiles
from orbcade.storage.sweeping import sweep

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
