"""The one HTML page, at every address, and the static files of the shell and of each game."""

import mimetypes
from functools import cache
from importlib import resources
from pathlib import Path
from string import Template
from typing import Any
from urllib.parse import quote

import msgspec
from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, RedirectResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles

from orbcade.core.game import Game
from orbcade.hub.services import Services
from orbcade.hub.storage.store import OWNER, Store

SHELL = Path(__file__).parent.parent / "web"
SHELL_PAGES = ("/", "/stats", "/replay", "/replay/{id}", "/room", "/room/{code}")

# Windows takes these from its registry, where other programs leave wrong values.
_MEDIA_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
    ".webmanifest": "application/manifest+json",
}


def web_folder(game: Game[Any]) -> Path:
    return Path(str(resources.files(game.package))) / "web"


def wants_page(request: Request) -> bool:
    return "text/html" in request.headers.get("accept", "")


@cache
def _template() -> Template:
    return Template((SHELL / "index.html").read_text("utf-8"))


class Pages:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._games = {game.name: game for game in services.games}

    def routes(self) -> list[BaseRoute]:
        for extension, media_type in _MEDIA_TYPES.items():
            mimetypes.add_type(media_type, extension)
        game_pages = [path for page in self._games for path in (f"/{page}", f"/{page}/{{part}}")]
        return [
            *(Route(path, self.page) for path in (*SHELL_PAGES, *game_pages)),
            Route("/favicon.ico", lambda _request: FileResponse(SHELL / "icon.svg")),
            Route("/manifest.webmanifest", lambda _: FileResponse(SHELL / "manifest.webmanifest")),
            Mount("/shell", StaticFiles(directory=SHELL)),
            *(
                Mount(
                    f"/games/{game.name}", StaticFiles(directory=web_folder(game), check_dir=False)
                )
                for game in self._services.games
            ),
        ]

    async def page(self, request: Request) -> Response:
        game = self._games.get(request.url.path.split("/")[1])
        if game:
            self._services.workers.warm_up(game)
        return await self._render(request, game.name if game else None)

    async def not_found(self, request: Request, _error: Exception) -> Response:
        path = request.url.path
        if path.endswith("/") and (trimmed := path.strip("/")):
            query = f"?{request.url.query}" if request.url.query else ""
            return RedirectResponse(f"/{quote(trimmed)}{query}")
        if not wants_page(request):
            return Response("Not found\n", 404, media_type="text/plain")
        return await self._render(request, None, 404)

    async def _render(self, request: Request, game: str | None, status: int = 200) -> Response:
        services = self._services
        profile, token, _ = await services.door.admit(request)
        preferences = await Store(services.database, profile).preferences()
        boot = {
            "game": game,
            "games": [each.manifest for each in self._services.games],
            "preferences": preferences,
            "access": services.access.name,
            "site": services.access.site(request),
            "profile": {
                "nickname": await services.profiles.nickname(profile),
                "owner": profile == OWNER,
            },
        }
        # Set here because a script would come too late for the first paint.
        theme = {'"light"': "light", '"dark"': "dark"}.get(preferences.get("theme", ""), "auto")
        # Without a "<", no stored text can close the element that it sits in.
        boot_json = msgspec.json.encode(boot).decode().replace("<", "\\u003c")
        page = HTMLResponse(_template().substitute(boot=boot_json, theme=theme), status)
        return services.door.remember(page, token)
