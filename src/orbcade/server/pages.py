"""The one HTML page, at every address, and the static files of the shell and of each game."""

import asyncio
import hashlib
import mimetypes
from functools import cached_property
from urllib.parse import quote

from starlette.requests import HTTPConnection, Request
from starlette.responses import (
    FileResponse,
    HTMLResponse,
    PlainTextResponse,
    RedirectResponse,
    Response,
)
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from orbcade.page import SHELL, render_page, web_folders
from orbcade.protocol.replies import Boot, ProfileInfo
from orbcade.server.access import Public
from orbcade.server.state import ServerState
from orbcade.sessions.repositories import OWNER

ROOT = "/"
SHELL_PAGES = (
    "/",
    "/stats",
    "/replay",
    "/replay/{id}",
    "/room",
    "/room/{code}",
    "/match",
    "/match/{game}",
)

# Windows takes these from its registry, where other programs leave wrong values.
_MEDIA_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
    ".webmanifest": "application/manifest+json",
}


def wants_page(request: HTTPConnection) -> bool:
    return "text/html" in request.headers.get("accept", "")


class _VersionedFiles(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
        return response


class Pages:
    def __init__(self, state: ServerState) -> None:
        self._state = state
        self._games = {game.name: game for game in state.games}
        self._folders = web_folders(state.games)
        # Elsewhere the files may be edited while the server runs, and they are near at hand.
        is_versioned = isinstance(state.access, Public)
        self.file_root = f"/static/{self._build}/" if is_versioned else ROOT

    @cached_property
    def _build(self) -> str:
        """A digest of the page's files, by which an open page can tell an upgrade."""
        files = (
            path
            for folder in (SHELL, *self._folders.values())
            for path in sorted(folder.rglob("*"))
            if path.is_file()
        )
        digest = hashlib.sha256()
        for path in files:
            digest.update(path.read_bytes())
        return digest.hexdigest()[:16]

    def routes(self) -> list[BaseRoute]:
        for extension, media_type in _MEDIA_TYPES.items():
            mimetypes.add_type(media_type, extension)
        game_pages = [path for page in self._games for path in (f"/{page}", f"/{page}/{{part}}")]
        return [
            *(Route(path, self.page) for path in (*SHELL_PAGES, *game_pages)),
            Route("/build", self.build),
            Route("/favicon.ico", lambda _request: FileResponse(SHELL / "icon.svg")),
            Route("/manifest.webmanifest", lambda _: FileResponse(SHELL / "manifest.webmanifest")),
            *self._mounts(ROOT, StaticFiles),
            *(self._mounts(self.file_root, _VersionedFiles) if self.file_root != ROOT else ()),
        ]

    def _mounts(self, root: str, files: type[StaticFiles]) -> list[Mount]:
        folders = {"shell": SHELL} | {f"games/{name}": path for name, path in self._folders.items()}
        return [
            Mount(root + name, files(directory=folder, check_dir=False))
            for name, folder in folders.items()
        ]

    async def build(self, request: Request) -> Response:
        """A page asks for it each time that it connects again."""
        response = PlainTextResponse(await asyncio.to_thread(lambda: self._build))
        return await self._state.authenticator.with_routing_corrected(request, response)

    async def page(self, request: Request) -> Response:
        game = self._games.get(request.url.path.split("/")[1])
        if game:
            self._state.pool.warm_up(game)
        return await self._render(request)

    async def not_found(self, request: Request, _error: Exception) -> Response:
        path = request.url.path
        if path.endswith("/") and (trimmed := path.strip("/")):
            query = f"?{request.url.query}" if request.url.query else ""
            return RedirectResponse(f"/{quote(trimmed)}{query}")
        if not wants_page(request):
            return Response("Not found\n", 404, media_type="text/plain")
        return await self._render(request, 404)

    async def _render(self, request: Request, status: int = 200) -> Response:
        state = self._state
        identity = await state.authenticator.identify_or_create(request)
        profile, token, _ = identity
        preferences = await state.store.preferences.all(profile)
        boot = Boot(
            root=self.file_root,
            home=ROOT,
            games=[each.manifest for each in state.games],
            folders=list(self._folders),
            preferences=preferences,
            access=state.access.name,
            site=state.access.site(request),
            profile=ProfileInfo(await state.store.profiles.nickname(profile), profile == OWNER),
            was_signed_out=bool(token) and state.authenticator.token_in(request) not in ("", token),
            is_routed=state.is_routed,
        )
        page = HTMLResponse(render_page(boot, manifest=f"{ROOT}manifest.webmanifest"), status)
        return state.authenticator.with_cookie(page, identity)
