"""Downloading and uploading records and exports."""

import asyncio
import contextlib
import tempfile
from collections.abc import AsyncIterator
from pathlib import Path

import msgspec
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route

from orbcade.core.record import MAX_RECORD_BYTES
from orbcade.protocol.errors import LimitError, StoreError, upload_too_large
from orbcade.server.state import ServerState
from orbcade.sessions.repositories import OWNER
from orbcade.sessions.throttling import BucketsByAddress

_JSON = "application/json"


class FileRoutes:
    def __init__(self, state: ServerState) -> None:
        self._authenticator = state.authenticator
        self._files = state.services.files
        self._limits = state.limits
        self._buckets = BucketsByAddress(state.limits.files, state.clock)

    def routes(self) -> list[Route]:
        return [
            Route("/records/{id}", self.download_record),
            Route("/records", self.upload_record, methods=["POST"]),
            Route("/export", self.download_export),
            Route("/import", self.upload_export, methods=["POST"]),
        ]

    async def download_record(self, request: Request) -> Response:
        profile = await self._admit(request)
        name, contents = await self._files.record(profile, request.path_params["id"])
        return Response(contents, headers=_attachment(name), media_type=_JSON)

    async def upload_record(self, request: Request) -> Response:
        profile = await self._admit(request)
        async with _spooled(request, MAX_RECORD_BYTES) as upload:
            opened = await self._files.open_record(profile, upload)
        return Response(msgspec.json.encode(opened), media_type=_JSON)

    async def download_export(self, request: Request) -> Response:
        name, pieces = self._files.export(await self._admit(request))
        return StreamingResponse(pieces, headers=_attachment(name), media_type=_JSON)

    async def upload_export(self, request: Request) -> Response:
        profile, limits = await self._admit(request), self._limits
        most_bytes = limits.owner_import_bytes if profile == OWNER else limits.import_bytes
        async with _spooled(request, most_bytes) as upload:
            counts = await self._files.import_file(profile, upload)
        return Response(msgspec.json.encode(counts), media_type=_JSON)

    async def _admit(self, request: Request) -> int:
        """The sender's profile, if it is within its rate."""
        profile, _, address = await self._authenticator.require(request)
        if profile != OWNER and not self._buckets[address].spend():
            raise LimitError("too_many_files", "Too many files at once; try again in a minute.")
        return profile


@contextlib.asynccontextmanager
async def _spooled(request: Request, most_bytes: int) -> AsyncIterator[Path]:
    """The body as a temporary file for a worker to read, so that the server never holds it."""
    try:
        with tempfile.TemporaryDirectory(prefix="orbcade-", ignore_cleanup_errors=True) as folder:
            path = Path(folder, "upload")
            await _receive(request, path, most_bytes)
            yield path
    except OSError as error:
        why = error.strerror or type(error).__name__
        raise StoreError("store_failed", "Saving failed: {why}.", why=why) from error


async def _receive(request: Request, path: Path, most_bytes: int) -> None:
    too_large = upload_too_large(most_bytes)
    if int(request.headers.get("content-length", 0)) > most_bytes:
        raise too_large
    with path.open("wb") as file:
        async for piece in request.stream():
            if file.tell() + len(piece) > most_bytes:
                raise too_large
            await asyncio.to_thread(file.write, piece)


def _attachment(name: str) -> dict[str, str]:
    return {"Content-Disposition": f'attachment; filename="{name}"'}
