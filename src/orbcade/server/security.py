"""Security headers, and refusing cross-site requests and floods."""

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from orbcade.core.clock import Clock
from orbcade.core.errors import OrbcadeError
from orbcade.page import csp_hash, import_map
from orbcade.protocol.errors import LimitError, RequestError
from orbcade.server.access import Access, Lan
from orbcade.server.pages import wants_page
from orbcade.server.refusal_page import refusal_page
from orbcade.sessions.limits import Rate
from orbcade.sessions.throttling import BucketsByAddress

_POLICY_VIOLATION = 1008

_POLICY = (
    "default-src 'none'; script-src 'self' {import_map}; style-src 'self'; img-src 'self'; "
    "font-src 'self'; connect-src 'self'; manifest-src 'self'; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    # Browsers ask again and get a 304, so an upgrade never mixes old scripts with new.
    "Cache-Control": "private, no-cache",
}


def _refuse(request: HTTPConnection, error: OrbcadeError, status: int) -> Response:
    if wants_page(request):
        return refusal_page(request, error, status)
    return PlainTextResponse(f"{error}\n", status)


class SecurityMiddleware:
    def __init__(
        self, app: ASGIApp, access: Access, requests: Rate, clock: Clock, file_root: str
    ) -> None:
        self._app = app
        self._access = access
        self._requests = BucketsByAddress(requests, clock)
        # On plain http, browsers ignore this header and log an error about it.
        opener = {} if isinstance(access, Lan) else {"Cross-Origin-Opener-Policy": "same-origin"}
        policy = _POLICY.format(import_map=csp_hash(import_map(file_root)))
        self._headers = {"Content-Security-Policy": policy, **_HEADERS, **opener}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                # A refusal's page has a stricter policy, and a versioned file is kept for longer.
                for name, value in self._headers.items():
                    headers.setdefault(name, value)
            await send(message)

        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
        elif scope["type"] == "http":
            await (self._refusal(scope) or self._app)(scope, receive, send_with_headers)
        else:
            app = WebSocketClose(_POLICY_VIOLATION) if self._refusal(scope) else self._app
            await app(scope, receive, send)

    def _refusal(self, scope: Scope) -> Response | None:
        request = HTTPConnection(scope)
        if not self._is_same_site(request):
            foreign = RequestError("foreign_site", "Orbcade answers only its own pages.")
            return _refuse(request, foreign, 403)
        access = self._access
        if access.is_owner(request) or self._requests[access.address_of(request)].spend():
            return None
        flood = LimitError("too_many_requests", "Too many requests; try again shortly.")
        return _refuse(request, flood, 429)

    def _is_same_site(self, request: HTTPConnection) -> bool:
        if not self._access.knows_host(request):
            return False
        origin = request.headers.get("origin")
        if origin is None:
            return bool(request.scope["type"] == "http")
        return self._access.knows_origin(request, origin)
