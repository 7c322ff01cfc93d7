"""Work on a whole profile: importing, erasing and merging. It is done in slices, one at a time.

Storage notes what is under way, so `resume` can finish what a kill or a full disk cut short.
"""

import asyncio
import contextlib
import logging
from collections import Counter
from collections.abc import AsyncIterator, Callable, Iterator
from datetime import date
from functools import partial

from orbcade.core.errors import OrbcadeError
from orbcade.protocol.errors import RequestError, StoreError
from orbcade.protocol.replies import ImportCounts
from orbcade.protocol.values import NO_PREFERENCE
from orbcade.sessions import quota
from orbcade.sessions.context import Context
from orbcade.sessions.import_export.batches import Batch
from orbcade.sessions.import_export.checking import CheckedExport
from orbcade.sessions.import_export.export_file import export_file
from orbcade.sessions.import_export.merging import added_bytes, merge
from orbcade.sessions.import_export.running_exports import RunningExports
from orbcade.sessions.locks import KeyedLocks
from orbcade.sessions.open_games import OpenGames
from orbcade.sessions.pacing import pause
from orbcade.sessions.preference_merge import preferences_to_add
from orbcade.sessions.profile_pages import ProfilePages
from orbcade.sessions.repositories import PendingChore
from orbcade.sessions.rooms.directory import RoomDirectory

log = logging.getLogger(__name__)


def _export_interrupted() -> RequestError:
    return RequestError("export_interrupted", "The games changed during the export; try again.")


class ProfileChores:
    def __init__(
        self, context: Context, open_games: OpenGames, pages: ProfilePages, rooms: RoomDirectory
    ) -> None:
        self._context = context
        self._store = context.store
        self._open_games = open_games
        self._pages = pages
        self._rooms = rooms
        self._choose = partial(preferences_to_add, context.games)
        self._locks = KeyedLocks()
        self._exports = RunningExports(context.clock)
        self._merged_away: set[int] = set()
        self.on_merge_begun: Callable[[int, int], None] = lambda _source, _target: None
        self.closed: dict[int, asyncio.Event] = {}
        """Profiles whose games are being deleted or moved. Their requests wait for the event."""

    async def export(self, profile: int) -> AsyncIterator[bytes]:
        """The whole file, or an error before its last piece."""
        with contextlib.ExitStack() as stack:
            async with self._locks[profile]:
                if profile in self._merged_away:
                    raise _export_interrupted()
                await self._take_games_owed(profile)
                export = stack.enter_context(self._exports.running(profile))
            async for piece in export_file(self._context, profile):
                if export.is_over:
                    raise _export_interrupted()
                export.pieces_sent += 1
                yield piece

    async def take_import(self, profile: int, export: CheckedExport) -> ImportCounts:
        imports = self._store.imports
        async with self._locks[profile]:
            await self._exports.wait_for(profile)
            await self._finish_chores_of(profile)
            await self._check_room(profile, export.batches)
            try:
                await imports.stage(profile, export.batches)
                preferences = await imports.commit(profile, export.preferences, self._choose)
            except OrbcadeError:
                with contextlib.suppress(StoreError):
                    await imports.discard(profile)
                raise
            self._pages.push_preferences(profile, preferences)
            games = await self._take_staged(profile)
            await self._finish_chores_of(profile)
        return ImportCounts(games["added"], games["updated"], games["skipped"], len(preferences))

    async def erase(self, profile: int, today: date) -> None:
        async with self._closing(profile):
            for game_id in self._open_games.ids_of(profile):
                await self._open_games.discard(game_id)
            await self._finish_merges_into(profile)
            await self._store.imports.discard(profile)
            preferences = await self._store.profiles.erase(profile, today)
        self._pages.push_preferences(profile, dict.fromkeys(preferences, NO_PREFERENCE))

    async def merge(self, source: int, target: int) -> None:
        """If this raises, nothing has changed."""
        async with self._closing(source, target):
            for profile in (source, target):
                await self._open_games.close_all_of(profile)
            await self._finish_chores_of(source)
            await self._store.profiles.begin_merge(source, target, self._choose)
            self._merged_away.add(source)
            self._rooms.reassign(source, target)
            self.on_merge_begun(source, target)
            try:
                await self._finish_merge(source, target)
            except StoreError as error:
                log.warning("A merge of profiles will be finished later: %s", error)

    async def resume(self) -> None:
        for chore in await self._store.profiles.chores():
            await self.resume_one(chore)

    async def resume_one(self, chore: PendingChore) -> None:
        profile, _, target = chore
        if self._locks[profile].locked():
            return
        if target is not None:
            async with self._closing(profile, target):
                await self._finish_merges_into(target)
        else:
            async with self._locks[profile]:
                await self._finish_chores_of(profile)

    async def _take_games_owed(self, profile: int) -> None:
        """Writes nothing if none are, so that a full disk does not prevent an export."""
        pending = await self._store.profiles.chores()
        if any(chore.target == profile for chore in pending):
            with self._holding_requests(profile):
                await self._finish_merges_into(profile)
        elif (profile, "import", None) in pending:
            await self._finish_chores_of(profile)

    async def _finish_merges_into(self, profile: int) -> None:
        """Those that were cut short. The profile must be closed."""
        for source, _, target in await self._store.profiles.chores():
            if target == profile:
                # Of two copies of a game, the merge may delete the one that is open.
                for each in (source, target):
                    await self._open_games.close_all_of(each)
                await self._finish_merge(source, target)

    async def _finish_merge(self, source: int, target: int) -> None:
        await self._store.profiles.finish_merge(source, target)
        await self._finish_chores_of(target)

    async def _finish_chores_of(self, profile: int) -> None:
        async def is_pending(chore: str) -> bool:
            return (profile, chore, None) in await self._store.profiles.chores()

        if await is_pending("staging"):
            await self._store.imports.discard(profile)
        if await is_pending("import"):
            await self._take_staged(profile)
        if await is_pending("recount"):
            await self._store.profiles.recount(profile)

    async def _take_staged(self, profile: int) -> Counter[str]:
        games: Counter[str] = Counter()
        work = partial(merge, self._open_games)
        while counts := await self._store.imports.take_some(profile, work):
            games = sum(counts, games)
            await pause()
        return games

    async def _check_room(self, profile: int, batches: list[Batch]) -> None:
        if await quota.has_room(self._context, profile, sum(batch.size for batch in batches)):
            return
        # Games that the profile already has take no more room.
        size = 0
        for batch in batches:
            size += await self._store.imports.inspect(profile, batch, added_bytes)
            await pause()
        if size:
            await quota.check_room(self._context, profile, size)

    @contextlib.asynccontextmanager
    async def _closing(self, *profiles: int) -> AsyncIterator[None]:
        async with contextlib.AsyncExitStack() as stack:
            for profile in sorted(profiles):
                await stack.enter_async_context(self._locks[profile])
                await self._exports.wait_for(profile)
            with self._holding_requests(*profiles):
                yield

    @contextlib.contextmanager
    def _holding_requests(self, *profiles: int) -> Iterator[None]:
        reopened = asyncio.Event()
        self.closed |= dict.fromkeys(profiles, reopened)
        try:
            yield
        finally:
            for profile in profiles:
                del self.closed[profile]
            reopened.set()
