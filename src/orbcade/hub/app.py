"""The web application: routes behind the guard."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route, WebSocketRoute
from starlette.types import ASGIApp
from starlette.websockets import WebSocket

from orbcade.hub.connection import Connection
from orbcade.hub.guard import Guard
from orbcade.hub.pages import Pages
from orbcade.hub.services import Services
from orbcade.hub.store import OWNER, Store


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
        routes=[Route("/healthz", health), WebSocketRoute("/ws", socket), *pages.routes()],
        middleware=[Middleware(GZipMiddleware, compresslevel=6)],
        exception_handlers={404: pages.not_found},
        lifespan=lifespan,
    )
    return Guard(app)
