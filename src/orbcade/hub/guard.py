"""Keeps other web sites from using the player's browser to reach this server."""

import re

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

_LOOPBACK = re.compile(r"(?:localhost|127\.0\.0\.1|\[::1\])(?::(\d{1,5}))?", re.I | re.ASCII)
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
    "Cache-Control": "no-cache",
}


def _is_welcome(scope: Scope) -> bool:
    """A foreign Host is DNS rebinding, and a foreign Origin is another site's script."""
    headers = Headers(scope=scope)
    host = _LOOPBACK.fullmatch(headers.get("host", ""))
    if host is None:
        return False
    origin = headers.get("origin")
    if origin is None:
        return bool(scope["type"] == "http")
    scheme, _, authority = origin.partition("://")
    source = _LOOPBACK.fullmatch(authority)
    return scheme == "http" and source is not None and source[1] == host[1]


class Guard:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(SECURITY_HEADERS)
            await send(message)

        app = self._app
        if scope["type"] == "http" and not _is_welcome(scope):
            app = PlainTextResponse("Orbcade answers only its own pages, on localhost.\n", 403)
        elif scope["type"] == "websocket" and not _is_welcome(scope):
            app = WebSocketClose(_POLICY_VIOLATION)
        await app(scope, receive, send_with_headers)
