"""What every page of one server, or of one device, shares."""

from collections import Counter
from typing import Any

from orbcade.protocol.requests import Request
from orbcade.sessions.context import Context
from orbcade.sessions.dailies import Dailies
from orbcade.sessions.game_factory import GameFactory
from orbcade.sessions.import_export.files import Files
from orbcade.sessions.job_queue import FairJobQueue
from orbcade.sessions.ladders import Ladders
from orbcade.sessions.leaderboards import Leaderboards
from orbcade.sessions.locks import KeyedLocks
from orbcade.sessions.open_games import OpenGames
from orbcade.sessions.profile_chores import ProfileChores
from orbcade.sessions.profile_pages import ProfilePages
from orbcade.sessions.replays import ReplayCache
from orbcade.sessions.rooms.directory import RoomDirectory
from orbcade.sessions.rooms.round_factory import RoundFactory


class Services:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.requests = Counter[type[Request[Any]]]()
        self.refusals = Counter[str]()
        """By their codes. Both counts are for a server's metrics."""
        self.pages = ProfilePages()
        self.achievement_locks = KeyedLocks()
        self.jobs = FairJobQueue(context.runner, context.limits.searches_per_profile)
        self.open_games = OpenGames(context)
        self.replays = ReplayCache(context)
        self.factory = GameFactory(context, self.jobs)
        self.dailies = Dailies(context, self.factory, self.open_games)
        self.ladders = Ladders(context, self.factory, self.open_games)
        self.leaderboards = Leaderboards(context, self.dailies)
        self.rooms = RoomDirectory(context, RoundFactory(context, self.factory))
        self.chores = ProfileChores(context, self.open_games, self.pages, self.rooms)
        self.files = Files(context, self.dailies, self.leaderboards, self.chores)

    async def merge_profiles(self, source: int, target: int) -> None:
        """Afterwards, the pages of both must connect again."""
        await self.chores.merge(source, target)

    async def close(self) -> None:
        """Store every game that is open."""
        await self.rooms.close()
        await self.open_games.close()
