"""Downloading and uploading records and exports."""

import asyncio
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from starlette.requests import Request
from starlette.responses import JSONResponse, Response, StreamingResponse
from starlette.routing import Route

from orbcade.core.jobs import Job
from orbcade.core.record import MAX_RECORD_BYTES
from orbcade.protocol.errors import LimitError, RequestError, StoreError
from orbcade.server.process_pool import FILES
from orbcade.sessions.import_export.checking import check_export, check_record
from orbcade.sessions.import_export.export_file import export_of
from orbcade.sessions.import_export.merging import merge
from orbcade.sessions.limits import Allowances
from orbcade.sessions.services import Services
from orbcade.storage.games import OWNER, Store

_JSON = "application/json"


class FileRoutes:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._files = Allowances(services.limits.files)

    def routes(self) -> list[Route]:
        return [
            Route("/records/{id}", self.download_record),
            Route("/records", self.upload_record, methods=["POST"]),
            Route("/export", self.download_export),
            Route("/import", self.upload_export, methods=["POST"]),
        ]

    async def download_record(self, request: Request) -> Response:
        store = await self._store(request)
        summary = await self._services.boards.readable(store, request.path_params["id"])
        name = f"orbcade-{summary.game}-{summary.record_id}.json"
        return Response(
            await store.record_file(summary) + b"\n", headers=_attachment(name), media_type=_JSON
        )

    async def upload_record(self, request: Request) -> Response:
        store = await self._store(request)
        summary, batch = await self._check(request, MAX_RECORD_BYTES, check_record, store.profile)
        game = self._services.games[summary.game]
        await self._services.dailies.check_free_seed(store, game, summary.seed)
        await store.add(summary, batch)
        return JSONResponse({"id": summary.id, "game": summary.game})

    async def download_export(self, request: Request) -> Response:
        pieces = export_of(await self._store(request))
        name = f"orbcade-export-{self._services.dailies.today()}.json"
        return StreamingResponse(pieces, headers=_attachment(name), media_type=_JSON)

    async def upload_export(self, request: Request) -> Response:
        services, store = self._services, await self._store(request)
        limits, profile = services.limits, store.profile
        most = limits.owner_import_bytes if profile == OWNER else limits.import_bytes
        today = services.dailies.today()
        games, preferences = await self._check(request, most, check_export, profile, today)
        in_play = services.tables.held_by(profile)
        counts = await store.database.write(
            lambda sql: merge(sql, profile, games, preferences, in_play)
        )
        return JSONResponse(counts)

    async def _store(self, request: Request) -> Store:
        store = await self._services.door.store_of(request)
        allowance = self._files[self._services.access.client(request)]
        if store.profile != OWNER and not allowance.spend():
            raise LimitError("too_many_files", "Too many files at once; try again in a minute.")
        return store

    async def _check(
        self, request: Request, most: int, check: Callable[..., Any], *args: object
    ) -> Any:
        """Spool the body to disk for a worker to read, so that the server never holds it."""
        packages = [game.package for game in self._services.games]
        try:
            with tempfile.TemporaryDirectory(
                prefix="orbcade-", ignore_cleanup_errors=True
            ) as spool:
                path = Path(spool, "upload")
                await _receive(request, path, most)
                job = Job(f"{check.__module__}:{check.__name__}", (path, packages, *args))
                return await self._services.workers.start(job, FILES)
        except OSError as error:
            why = error.strerror or type(error).__name__
            raise StoreError("store_failed", "Saving failed: {why}.", why=why) from error


async def _receive(request: Request, path: Path, most: int) -> None:
    too_large = RequestError(
        "upload_too_large", "The file is over {megabytes} MB.", megabytes=most // 1_000_000
    )
    if int(request.headers.get("content-length", 0)) > most:
        raise too_large
    with path.open("wb") as file:
        async for piece in request.stream():
            if file.tell() + len(piece) > most:
                raise too_large
            await asyncio.to_thread(file.write, piece)


def _attachment(name: str) -> dict[str, str]:
    return {"Content-Disposition": f'attachment; filename="{name}"'}
