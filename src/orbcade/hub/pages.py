"""The one HTML page, at every address, and the static files of the shell and of each game."""

import mimetypes
from functools import cache
from importlib import resources
from pathlib import Path
from string import Template
from typing import Any

import msgspec
from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, Response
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


@cache
def _template() -> Template:
    return Template((SHELL / "index.html").read_text("utf-8"))


class Pages:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._owners = {
            page: game for game in services.games for page in (game.name, *game.manifest.pages)
        }

    def routes(self) -> list[BaseRoute]:
        for extension, media_type in _MEDIA_TYPES.items():
            mimetypes.add_type(media_type, extension)
        game_pages = [path for page in self._owners for path in (f"/{page}", f"/{page}/{{part}}")]
        return [
            *(Route(path, self.page) for path in (*SHELL_PAGES, *game_pages)),
            Route("/favicon.ico", lambda _request: FileResponse(SHELL / "icon.svg")),
            Route("/manifest.webmanifest", lambda _: FileResponse(SHELL / "manifest.webmanifest")),
            Mount("/shell", StaticFiles(directory=SHELL, check_dir=False)),
            *(
                Mount(
                    f"/games/{game.name}", StaticFiles(directory=web_folder(game), check_dir=False)
                )
                for game in self._services.games
            ),
        ]

    async def page(self, request: Request) -> Response:
        game = self._owners.get(request.url.path.split("/")[1])
        if game:
            self._services.workers.warm_up(game)
        return await self._render(game.name if game else None)

    async def not_found(self, request: Request, _error: Exception) -> Response:
        if "text/html" not in request.headers.get("accept", ""):
            return Response("Not found\n", 404, media_type="text/plain")
        return await self._render(None, 404)

    async def _render(self, game: str | None, status: int = 200) -> Response:
        preferences = await Store(self._services.database, OWNER).preferences()
        boot = {
            "game": game,
            "games": [each.manifest for each in self._services.games],
            "preferences": preferences,
            "access": "local",
            "profile": {"nickname": "", "tag": OWNER, "owner": True},
        }
        # Set here because a script would come too late for the first paint.
        theme = {'"light"': "light", '"dark"': "dark"}.get(preferences.get("theme", ""), "auto")
        # Without a "<", no stored text can close the element that it sits in.
        boot_json = msgspec.json.encode(boot).decode().replace("<", "\\u003c")
        return HTMLResponse(_template().substitute(boot=boot_json, theme=theme), status)
