"""The offline edition: built by the real command, and served from a subfolder by a file server."""

import contextlib
import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from tests.support.browser import Tabs, ready

SUBFOLDER = "/games/orbcade/"

_ASK_PYTHON = "import('shell/transport.js').then((m) => m.transport.request('overview', {}))"

_FETCH_SNAPSHOT = """async ({ cache, url }) => {
    await (await caches.open(cache)).put(url, await fetch("/snapshot"));
}"""

_SEND_SNAPSHOT = """async () => {
    const { site } = await import("offline/site.js");
    const url = `${site.url}python.snapshot`;
    const body = await (await caches.match(url)).blob();
    await fetch("/snapshot", { method: "PUT", body });
    return { cache: site.cache, url };
}"""


def built_site(folder, *flags):
    command = [sys.executable, "-m", "orbcade", "site", str(folder), *flags]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return folder


class _Files(SimpleHTTPRequestHandler):
    """Python's own file server, with the folder mounted at `SUBFOLDER`."""

    def __init__(self, host, *arguments):
        self.host = host
        super().__init__(*arguments, directory=host.folder)

    def translate_path(self, path):
        is_inside = path.startswith(SUBFOLDER)
        return super().translate_path(path.removeprefix(SUBFOLDER) if is_inside else "missing")

    def log_message(self, *_):
        self.host.requested.append(self.path)

    def handle(self):
        # A page may go in mid-download.
        with contextlib.suppress(ConnectionError):
            super().handle()


class FileHost:
    """It has no rewrite rules and no headers of its own. `folder` may change while it runs."""

    handler = _Files

    def __init__(self, folder):
        self.folder = folder
        self.port = 0
        self.requested = []
        self._server = None

    def start(self):
        """Start, or start again on the same port."""
        self._server = _Server(("127.0.0.1", self.port), partial(self.handler, self))
        self.port = self._server.server_port
        self.origin = f"http://127.0.0.1:{self.port}"
        self.url = self.origin + SUBFOLDER
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def stop(self):
        if self._server:
            self._server.shutdown()
            self._server.server_close()
            self._server = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()


class _Server(ThreadingHTTPServer):
    # A page asks for a hundred modules at once.
    request_queue_size = 128


class _PlayFiles(_Files):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def end_headers(self):
        # A reload then costs little more than it does from the service worker, which is blocked.
        if self.path.startswith(SUBFOLDER):
            self.send_header("Cache-Control", "max-age=3600")
        super().end_headers()

    def do_GET(self):
        if self.path.startswith(SUBFOLDER):
            super().do_GET()
        elif self.path == "/snapshot":
            self._answer(200, self.host.snapshot)
        elif self.path == "/blank":
            self._answer(200, b'<link rel="icon" href="data:,">', {"Content-Type": "text/html"})
        else:
            self._answer(302, b"", {"Location": f"{SUBFOLDER}#{self.path}"})

    def do_PUT(self):
        self.host.snapshot = self.rfile.read(int(self.headers["Content-Length"]))
        self._answer(200, b"")

    def _answer(self, status, body, headers=None):
        self.send_response(status)
        for name, value in {"Content-Length": len(body), **(headers or {})}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)


class PlayHost(FileHost):
    """For the tests that both editions share.

    It sends a server's address, such as `/sort`, to the site's. It also keeps the snapshot of
    Python that the first page made, which spares each later one a cold start.
    """

    handler = _PlayFiles
    snapshot = b""
    snapshot_place = None


class PlayTabs(Tabs):
    """A new page starts with the games of the one before, as a server's pages share a profile."""

    def __init__(self, browser, host, *, is_drawn=True):
        super().__init__(browser, host.origin, is_drawn=is_drawn)
        self._host = host

    def _context_options(self):
        stored = self._contexts[-1].storage_state(indexed_db=True) if self._contexts else None
        # Filling a cache would take longer than most tests. Those in tests/offline use one.
        return {"storage_state": stored, "service_workers": "block"}

    def _visit(self, page, path):
        if self._host.snapshot_place:
            page.goto("/blank")
            page.evaluate(_FETCH_SNAPSHOT, self._host.snapshot_place)
        page.goto(f"{SUBFOLDER}#{path}" if path.startswith("/") else path)
        running(page)
        self._host.snapshot_place = self._host.snapshot_place or page.evaluate(_SEND_SNAPSHOT)


def running(page):
    """Wait for Python too. The home page is ready before it."""
    ready(page).evaluate(_ASK_PYTHON)
    return ready(page)
