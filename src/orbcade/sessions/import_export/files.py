"""Downloads and uploads, whatever carries them."""

from collections.abc import AsyncIterator

from orbcade.core.jobs import JobSpec
from orbcade.protocol.replies import ImportCounts, OpenedRecord
from orbcade.sessions.context import Context
from orbcade.sessions.dailies import Dailies
from orbcade.sessions.import_export import checking
from orbcade.sessions.import_export.checking import Destination, Upload
from orbcade.sessions.import_export.export_file import export_file, record_file
from orbcade.sessions.import_export.merging import merge
from orbcade.sessions.leaderboards import Leaderboards
from orbcade.sessions.open_games import OpenGames
from orbcade.sessions.profile_pages import ProfilePages

_check_record = JobSpec(checking.check_record, "files")
_check_export = JobSpec(checking.check_export, "files")


class Files:
    def __init__(
        self,
        context: Context,
        dailies: Dailies,
        leaderboards: Leaderboards,
        open_games: OpenGames,
        pages: ProfilePages,
    ) -> None:
        self._context = context
        self._dailies = dailies
        self._leaderboards = leaderboards
        self._open_games = open_games
        self._pages = pages

    async def record(self, profile: int, game_id: str) -> tuple[str, bytes]:
        """The file's name and contents."""
        summary = await self._leaderboards.watchable(profile, game_id)
        contents = await record_file(self._context.store, summary) + b"\n"
        return f"orbcade-{summary.game}-{summary.record_id}.json", contents

    def export(self, profile: int) -> tuple[str, AsyncIterator[bytes]]:
        """The file's name, and its contents in pieces."""
        pieces = export_file(self._context.store, profile, self._context.clock.unix_ms())
        return f"orbcade-export-{self._dailies.today()}.json", pieces

    async def open_record(self, profile: int, upload: Upload) -> OpenedRecord:
        """Keep a copy to watch, which counts for nothing."""
        context = self._context
        job = _check_record(upload, self._destination(profile))
        summary, moves = await context.runner.start(job)
        await self._dailies.check_free_seed(profile, context.games[summary.game], summary.seed)
        await context.store.games.add(summary, moves)
        return OpenedRecord(summary.id, summary.game)

    async def import_file(self, profile: int, upload: Upload) -> ImportCounts:
        """All of the file is stored, or none."""
        export = await self._context.runner.start(_check_export(upload, self._destination(profile)))
        open_ids = self._open_games.ids_of(profile)
        counts, new_preferences = await self._context.store.profiles.run_import(
            profile, lambda rows: merge(rows, export, open_ids, self._context.games)
        )
        self._pages.push_preferences(profile, new_preferences)
        return counts

    def _destination(self, profile: int) -> Destination:
        packages = [game.package for game in self._context.games]
        return Destination(packages, profile, self._dailies.today(), self._context.clock.unix_ms())
