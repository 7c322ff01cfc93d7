"""The web application: routes behind the security middleware."""

import asyncio
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocket

from orbcade.core.errors import OrbcadeError, SearchError
from orbcade.protocol.errors import LimitError, StoreError
from orbcade.server.device_routes import DeviceRoutes
from orbcade.server.file_routes import FileRoutes
from orbcade.server.maintenance import maintain
from orbcade.server.pages import Pages, wants_page
from orbcade.server.refusal_page import refusal_page
from orbcade.server.security import SecurityMiddleware
from orbcade.server.socket_endpoint import SocketEndpoint
from orbcade.server.state import ServerState
from orbcade.sessions.pacing import current_sender

_STATUS_OF_CODE = {
    "no_profile": 401,
    "wrong_link": 403,
    "finish_daily_first": 403,
    "no_such_game": 404,
    "no_such_room": 404,
    "upload_too_large": 413,
    "storage_full": 413,
    "busy_elsewhere": 503,
    "lease_lost": 503,
}
_STATUS_OF_KIND = {LimitError: 429, SearchError: 503, StoreError: 507}


async def _health(_request: Request) -> Response:
    return PlainTextResponse("ok\n")


async def _refusal(request: Request, error: Exception) -> Response:
    assert isinstance(error, OrbcadeError)
    status = _STATUS_OF_CODE.get(error.code) or _STATUS_OF_KIND.get(type(error), 400)
    if wants_page(request):
        return refusal_page(request, error, status)
    return JSONResponse(error.described(), status)


async def _client_gone(_request: Request, _error: Exception) -> Response:
    """The browser disconnected in mid-upload, which is not worth logging."""
    return Response(status_code=400)


def create_app(
    state: ServerState, *background: Callable[[], Coroutine[None, None, None]]
) -> ASGIApp:
    """`background` is further work, which runs for as long as the server does."""

    async def readiness(_request: Request) -> Response:
        if await state.is_ready():
            return PlainTextResponse("ready\n")
        return PlainTextResponse("The database is not answering.\n", 503)

    @asynccontextmanager
    async def lifespan(_app: Starlette) -> AsyncIterator[None]:
        state.coordination.start()
        works = (maintain(state), *(work() for work in background))
        tasks = [asyncio.create_task(work) for work in works]
        state.pool.start_compiling(state.games)
        yield
        for task in tasks:
            task.cancel()
        await state.close()

    pages = Pages(state)
    app = Starlette(
        routes=[
            Route("/healthz", _health),
            Route("/readyz", readiness),
            *FileRoutes(state).routes(),
            *DeviceRoutes(state).routes(),
            *pages.routes(),
        ],
        middleware=[Middleware(GZipMiddleware, compresslevel=6)],
        exception_handlers={
            404: pages.not_found,
            OrbcadeError: _refusal,
            ClientDisconnect: _client_gone,
        },
        lifespan=lifespan,
    )
    # Starlette's own redirect would name http even when a proxy serves https.
    app.router.redirect_slashes = False
    sockets = SocketEndpoint(state)

    async def answer(scope: Scope, receive: Receive, send: Send) -> None:
        await app(scope, receive, send)

    async def route(scope: Scope, receive: Receive, send: Send) -> None:
        # Inside Starlette, every message of a socket would pass through all of its middleware.
        if scope["type"] == "websocket" and scope["path"] == "/ws":
            await sockets.connect(WebSocket(scope, receive, send))
        elif scope["type"] == "http" and not state.access.is_owner(HTTPConnection(scope)):
            sender = state.senders[state.access.address_of(HTTPConnection(scope))].other
            await sender.wait_for_turn()
            current_sender.set(sender)
            await sender.metered(answer(scope, receive, send))
        else:
            await app(scope, receive, send)

    return SecurityMiddleware(
        route, state.access, state.limits.requests, state.clock, pages.file_root
    )
