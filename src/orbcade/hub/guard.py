"""Keeps other web sites from using the player's browser to reach this server."""

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from orbcade.hub.access import Access

_POLICY_VIOLATION = 1008

SECURITY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "font-src 'self'; connect-src 'self'; manifest-src 'self'; base-uri 'none'; "
        "form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    # Browsers ask again and get a 304, so an upgrade never mixes old scripts with new.
    "Cache-Control": "private, no-cache",
}


class Guard:
    def __init__(self, app: ASGIApp, access: Access) -> None:
        self._app = app
        self._access = access

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(SECURITY_HEADERS)
            await send(message)

        if scope["type"] == "http":
            refusal = PlainTextResponse("Orbcade answers only its own pages.\n", 403)
            app = self._app if self._is_welcome(scope) else refusal
            await app(scope, receive, send_with_headers)
        elif scope["type"] == "websocket" and not self._is_welcome(scope):
            await WebSocketClose(_POLICY_VIOLATION)(scope, receive, send)
        else:
            await self._app(scope, receive, send)

    def _is_welcome(self, scope: Scope) -> bool:
        request = HTTPConnection(scope)
        if not self._access.knows_host(request):
            return False
        origin = request.headers.get("origin")
        if origin is None:
            return bool(scope["type"] == "http")
        return self._access.knows_origin(request, origin)
