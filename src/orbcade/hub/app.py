"""The web application: routes behind the guard."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.routing import Route, WebSocketRoute
from starlette.types import ASGIApp
from starlette.websockets import WebSocket

from orbcade.core.errors import OrbcadeError, SearchError
from orbcade.hub.connection import Connection
from orbcade.hub.errors import LimitError, StoreError, described
from orbcade.hub.exchange.routes import FileRoutes
from orbcade.hub.guard import Guard
from orbcade.hub.pages import Pages
from orbcade.hub.services import Services
from orbcade.hub.storage.store import OWNER, Store

_STATUS_OF_CODE = {"no_such_game": 404, "no_profile": 401, "upload_too_large": 413}
_STATUS_OF_KIND = {LimitError: 429, SearchError: 503, StoreError: 507}


async def _refusal(_request: Request, error: Exception) -> Response:
    assert isinstance(error, OrbcadeError)
    status = _STATUS_OF_CODE.get(error.code) or _STATUS_OF_KIND.get(type(error), 400)
    return JSONResponse(described(error), status)


async def _nobody(_request: Request, _error: Exception) -> Response:
    """The client hung up in mid-upload, which is no fault of the server's."""
    return Response(status_code=400)


def create_app(services: Services) -> ASGIApp:
    @asynccontextmanager
    async def lifespan(_app: Starlette) -> AsyncIterator[None]:
        yield
        await services.close()

    async def health(_request: Request) -> Response:
        return PlainTextResponse("ok\n")

    async def socket(websocket: WebSocket) -> None:
        await Connection(websocket, Store(services.database, OWNER), services).serve()

    pages = Pages(services)
    app = Starlette(
        routes=[
            Route("/healthz", health),
            WebSocketRoute("/ws", socket),
            *FileRoutes(services).routes(),
            *pages.routes(),
        ],
        middleware=[Middleware(GZipMiddleware, compresslevel=6)],
        exception_handlers={
            404: pages.not_found,
            OrbcadeError: _refusal,
            ClientDisconnect: _nobody,
        },
        lifespan=lifespan,
    )
    return Guard(app)
