"""What every connection to one server shares."""

from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path

from orbcade.core.registry import Registry
from orbcade.hub.dailies import Dailies
from orbcade.hub.database import Database
from orbcade.hub.dealer import Dealer
from orbcade.hub.tables import Tables
from orbcade.hub.workers import Workers

DATABASE_NAME = "orbcade.sqlite3"


class Services:
    def __init__(
        self,
        games: Registry,
        data_dir: Path,
        now: Callable[[], datetime] = lambda: datetime.now(UTC),
    ) -> None:
        self.games = games
        self.database = Database(data_dir / DATABASE_NAME)
        self.workers = Workers()
        self.tables = Tables(games, self.workers)
        self.dealer = Dealer(self.workers)
        self.dailies = Dailies(self.dealer, now)

    async def close(self) -> None:
        await self.tables.close()
        self.workers.stop()
        self.database.close()
