"""Downloading and uploading records and exports."""

import contextlib
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import Receive, Scope, Send

from orbcade.core.record import MAX_RECORD_BYTES
from orbcade.protocol.errors import LimitError, upload_too_large
from orbcade.server.authenticator import Identity
from orbcade.server.coordination import Subject
from orbcade.server.spool import Spool
from orbcade.server.state import ServerState
from orbcade.sessions.pacing import UNMETERED, current_sender, pause
from orbcade.sessions.repositories import OWNER
from orbcade.sessions.throttling import BucketsByAddress, ConcurrencyLimit

_JSON = "application/json"
_BYTES_A_WRITE = 16_000


def _too_many() -> LimitError:
    return LimitError("too_many_files", "Too many files at once; try again in a minute.")


class _Transfer:
    """An endpoint that holds its sender's place until the last byte is sent."""

    def __init__(
        self, routes: "FileRoutes", answer: Callable[[Request, Identity], Awaitable[Response]]
    ) -> None:
        self._routes = routes
        self._answer = answer

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope, receive)
        identity = await self._routes.authenticator.require(request)
        with self._routes.admitted(identity):
            async with self._routes.coordination.owning(Subject("profile", identity.profile)):
                response = await self._answer(request, identity)
                await response(scope, receive, send)


class _Download(Response):
    """Starlette's own would stream from another task, whose work nobody is charged for."""

    def __init__(self, name: str, pieces: AsyncIterator[bytes]) -> None:
        super().__init__(
            None, 200, {"Content-Disposition": f'attachment; filename="{name}"'}, _JSON
        )
        del self.headers["Content-Length"]
        self._pieces = pieces

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope, receive)
        # Before the status is sent, an error can still be answered as a refusal.
        unsent = b"" if request.method == "HEAD" else await anext(self._pieces)
        await send({"type": "http.response.start", "status": 200, "headers": self.raw_headers})
        if request.method != "HEAD":
            async for piece in self._pieces:
                unsent += piece
                if len(unsent) >= _BYTES_A_WRITE:
                    await send({"type": "http.response.body", "body": unsent, "more_body": True})
                    unsent = b""
                    await pause()
                    if await request.is_disconnected():
                        return
        await send({"type": "http.response.body", "body": unsent})


class FileRoutes:
    def __init__(self, state: ServerState) -> None:
        self.authenticator = state.authenticator
        self.coordination = state.coordination
        self._files = state.services.files
        self._limits = limits = state.limits
        self._spool = Spool(state.data_dir)
        self._file_buckets = BucketsByAddress(limits.files, state.clock)
        self._byte_buckets = BucketsByAddress(limits.uploaded_bytes, state.clock)
        self._under_way = ConcurrencyLimit(limits.transfers_per_address, None, _too_many)

    def routes(self) -> list[Route]:
        return [
            Route("/records/{id}", _Transfer(self, self._download_record), methods=["GET"]),
            Route("/records", _Transfer(self, self._upload_record), methods=["POST"]),
            Route("/export", _Transfer(self, self._download_export), methods=["GET"]),
            Route("/import", _Transfer(self, self._upload_export), methods=["POST"]),
        ]

    @contextlib.contextmanager
    def admitted(self, identity: Identity) -> Iterator[None]:
        if identity.profile == OWNER:
            current_sender.set(UNMETERED)
            yield
        elif self._file_buckets[identity.address].spend():
            with self._under_way.held_by(identity.address):
                yield
        else:
            raise _too_many()

    async def _download_record(self, request: Request, identity: Identity) -> Response:
        game_id = request.path_params["id"]
        return _Download(*await self._files.record_in_pieces(identity.profile, game_id))

    async def _upload_record(self, request: Request, identity: Identity) -> Response:
        async with self._spool.file(self._body(request, identity, MAX_RECORD_BYTES)) as upload:
            opened = await self._files.open_record(identity.profile, upload)
        return Response(msgspec.json.encode(opened), media_type=_JSON)

    async def _download_export(self, _request: Request, identity: Identity) -> Response:
        return _Download(*self._files.export(identity.profile))

    async def _upload_export(self, request: Request, identity: Identity) -> Response:
        is_owner, limits = identity.profile == OWNER, self._limits
        most_bytes = limits.owner_import_bytes if is_owner else limits.import_bytes
        async with self._spool.file(self._body(request, identity, most_bytes)) as upload:
            counts = await self._files.import_file(identity.profile, upload)
        return Response(msgspec.json.encode(counts), media_type=_JSON)

    async def _body(
        self, request: Request, identity: Identity, most_bytes: int
    ) -> AsyncIterator[bytes]:
        too_large, is_owner = upload_too_large(most_bytes), identity.profile == OWNER
        if int(request.headers.get("content-length", 0)) > most_bytes:
            raise too_large
        size = 0
        async for piece in request.stream():
            if (size := size + len(piece)) > most_bytes:
                raise too_large
            if not (is_owner or self._byte_buckets[identity.address].spend(len(piece))):
                raise LimitError("too_many_uploads", "Too much was uploaded; try again in an hour.")
            yield piece
            await pause()
