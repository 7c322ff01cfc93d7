"""What every connection to one server shares."""

from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path

from orbcade.core.registry import Registry
from orbcade.hub.limits import Limits
from orbcade.hub.play.dailies import Dailies
from orbcade.hub.play.dealer import Dealer
from orbcade.hub.play.reels import Reels
from orbcade.hub.play.tables import Tables
from orbcade.hub.storage.data_folder import DATABASE_NAME
from orbcade.hub.storage.database import Database
from orbcade.hub.storage.store import Store
from orbcade.hub.storage.summary import Summary
from orbcade.hub.workers import Workers


class Services:
    def __init__(
        self,
        games: Registry,
        data_dir: Path,
        now: Callable[[], datetime] = lambda: datetime.now(UTC),
        *,
        limits: Limits | None = None,
    ) -> None:
        self.games = games
        self.limits = limits or Limits()
        self.database = Database(data_dir / DATABASE_NAME)
        self.workers = Workers(self.limits)
        self.tables = Tables(games, self.workers)
        self.reels = Reels(games)
        self.dealer = Dealer(self.workers)
        self.dailies = Dailies(self.dealer, self.tables, now)

    async def readable(self, store: Store, game_id: str) -> Summary:
        return await store.summary(game_id)

    async def close(self) -> None:
        await self.tables.close()
        self.workers.stop()
        self.database.close()
