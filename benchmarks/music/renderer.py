"""A page in Chromium that renders sound. Its files come straight from disk, with no server."""

import json
import wave
from pathlib import Path
from typing import Any, TypeAlias
from urllib.parse import urlsplit

import numpy as np
from numpy.typing import NDArray
from playwright.sync_api import Browser, Route

from orbcade.page import SHELL, web_folder

RATE = 24_000
Samples: TypeAlias = NDArray[np.float32]
"""A row for each channel."""

_IMPORTS = {"imports": {"shell/": "/shell/", "games/": "/games/"}}
_MADE_UP_FILES = {
    "": f'<script type="importmap">{json.dumps(_IMPORTS)}</script>',
    "shell/preferences.js": """
        export const preference = (name, fallback) => fallback;
        export const preferenceChanges = { on() {} };
    """,
    "pieces.js": """
        import { SCORE as battle } from "games/battle/music.js";
        import { STAGE_SCORES } from "games/duel/music/stages.js";
        import { SCORE as lab } from "games/lab/music.js";
        import { SCORE as sort } from "games/sort/music.js";
        export const PIECES = { battle, sort, lab, ...STAGE_SCORES };
    """,
}


def _file_of(path: str) -> Path:
    match path.split("/"):
        case ["shell", *rest]:
            return SHELL.joinpath(*rest)
        case ["games", game, *rest]:
            return web_folder(f"orbcade.games.{game}").joinpath(*rest)
    return Path(__file__).with_name(path)


def _serve(route: Route) -> None:
    path = urlsplit(route.request.url).path[1:]
    body = _MADE_UP_FILES.get(path) or _file_of(path).read_text("utf-8")
    route.fulfill(body=body, content_type="text/javascript" if path else "text/html")


class Renderer:
    def __init__(self, browser: Browser) -> None:
        self._devtools = browser.new_browser_cdp_session()
        self._page = browser.new_page()
        self._page.set_default_timeout(600_000)
        self._page.route("**/*", _serve)
        self.cpu_seconds = 0.0
        """What the last call cost the page's process, on all of its threads."""

    def call(self, function: str, **options: Any) -> Any:
        """Call a function of render.js. A page has one mixer, so each call loads a new one."""
        self._page.goto("http://localhost/")
        module = self._page.evaluate_handle("import('/render.js')")
        before = self._cpu_seconds()
        answer = module.evaluate(f"(module, options) => module.{function}(options)", options)
        self.cpu_seconds = self._cpu_seconds() - before
        return answer

    def record(self, function: str, **options: Any) -> Samples:
        with self._page.expect_download() as download:
            self.call(function, rate=RATE, **options)
        samples = np.fromfile(download.value.path(), np.float32).reshape(2, -1)
        download.value.delete()
        return samples

    def _cpu_seconds(self) -> float:
        processes = self._devtools.send("SystemInfo.getProcessInfo")["processInfo"]
        return sum(process["cpuTime"] for process in processes if process["type"] == "renderer")


def save_wave(samples: Samples, path: Path) -> None:
    with wave.open(str(path), "wb") as file:
        file.setparams((2, 2, RATE, 0, "NONE", ""))
        file.writeframes((samples.T.clip(-1, 1) * 32767).round().astype("<i2").tobytes())
