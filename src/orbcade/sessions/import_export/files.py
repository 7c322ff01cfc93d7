"""Downloads and uploads, whatever carries them."""

from collections.abc import AsyncIterator

from orbcade.core.jobs import JobSpec
from orbcade.protocol.replies import ImportCounts, OpenedRecord
from orbcade.sessions.context import Context
from orbcade.sessions.dailies import Dailies
from orbcade.sessions.import_export import checking
from orbcade.sessions.import_export.checking import Destination, Upload
from orbcade.sessions.import_export.export_file import checked_moves, record_file
from orbcade.sessions.leaderboards import Leaderboards
from orbcade.sessions.pacing import Slices
from orbcade.sessions.profile_chores import ProfileChores
from orbcade.sessions.quota import check_room

_check_record = JobSpec(checking.check_record, "files")
_check_export = JobSpec(checking.check_export, "files")


class Files:
    def __init__(
        self,
        context: Context,
        dailies: Dailies,
        leaderboards: Leaderboards,
        chores: ProfileChores,
    ) -> None:
        self._context = context
        self._dailies = dailies
        self._leaderboards = leaderboards
        self._chores = chores

    async def record(self, profile: int, game_id: str) -> tuple[str, bytes]:
        """The file's name and contents."""
        name, pieces = await self.record_in_pieces(profile, game_id)
        return name, b"".join([piece async for piece in pieces])

    async def record_in_pieces(
        self, profile: int, game_id: str
    ) -> tuple[str, AsyncIterator[bytes]]:
        summary = await self._leaderboards.watchable(profile, game_id)
        moves = await checked_moves(self._context, summary, Slices(self._context.clock))

        async def pieces() -> AsyncIterator[bytes]:
            async for piece in record_file(summary, moves):
                yield piece
            yield b"\n"

        return f"orbcade-{summary.game}-{summary.record_id}.json", pieces()

    def export(self, profile: int) -> tuple[str, AsyncIterator[bytes]]:
        """The file's name, and its contents in pieces."""
        pieces = self._chores.export(profile)
        return f"orbcade-export-{self._dailies.today()}.json", pieces

    async def open_record(self, profile: int, upload: Upload) -> OpenedRecord:
        """Keep a copy to watch, which counts for nothing."""
        context = self._context
        job = _check_record(upload, self._destination(profile))
        summary, moves = await context.runner.start(job)
        await self._dailies.check_free_seed(profile, context.games[summary.game], summary.seed)
        await check_room(context, profile, summary.stored_size(moves))
        await context.store.games.add(summary, moves)
        return OpenedRecord(summary.id, summary.game)

    async def import_file(self, profile: int, upload: Upload) -> ImportCounts:
        """All of the file is stored, or none."""
        export = await self._context.runner.start(_check_export(upload, self._destination(profile)))
        return await self._chores.take_import(profile, export)

    def _destination(self, profile: int) -> Destination:
        packages = [game.package for game in self._context.games]
        return Destination(packages, profile, self._dailies.today(), self._context.clock.unix_ms())
