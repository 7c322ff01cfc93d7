import asyncio
import contextlib
import itertools
import logging
import threading
from datetime import datetime

import pytest
import uvicorn

from orbcade.core.daily import KOREA
from orbcade.server.access import Public
from orbcade.server.app import create_app
from orbcade.server.serve import configure, listen
from orbcade.server.state import ServerState
from orbcade.sessions.limits import Limits
from tests.server.pages import visits_to
from tests.support.client import PUBLIC_HOST, Browser, eventually
from tests.support.clocks import DatedClock
from tests.toys import TOYS


class App:
    """The whole server on a thread, where a test can set its date and its limits."""

    def __init__(self, data_dir, clock, games=TOYS, access=None, **limits):
        data_dir.mkdir(exist_ok=True)
        self.data_dir = data_dir
        self.clock = clock
        # Only a real page keeps up a pulse.
        limits.setdefault("silence_ms", 10**6)
        self.state = ServerState(
            games, data_dir, access=access, limits=Limits(**limits), clock=self.clock
        )
        self._browsers = []
        listener = listen([0])
        self.port = listener.getsockname()[1]
        self._server = uvicorn.Server(configure(create_app(self.state)))
        self._thread = threading.Thread(target=self._run, args=(listener,))
        self._thread.start()
        eventually(lambda: self._server.started)

    def browser(self, site=None, **options):
        self._browsers.append(Browser(self.port, site, **options))
        return self._browsers[-1]

    def tab(self):
        return self.browser().tab()

    def guest(self, address="198.51.100.1"):
        """A browser that has loaded a page of a public server, as its proxy would pass it on."""
        browser = self.browser(f"https://{PUBLIC_HOST}", headers={"X-Forwarded-For": address})
        assert browser.get("/").status == 200
        return browser

    def connections(self):
        return list(self._server.server_state.connections)

    def on_loop(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result()

    def sql(self, statement):
        return self.on_loop(self.state.database.read(lambda sql: sql.execute(statement).fetchall()))

    def _run(self, listener):
        with asyncio.Runner(loop_factory=self._server.config.get_loop_factory()) as runner:
            self._loop = runner.get_loop()
            runner.run(self._server.serve([listener]))

    def stop(self):
        for browser in self._browsers:
            browser.close()
        self._server.should_exit = True
        self._thread.join()


@pytest.fixture
def start_app(tmp_path, caplog):
    """Any fault that the server logs fails the test, unless the test clears `caplog`."""
    numbers = itertools.count()
    clock = DatedClock(datetime(2026, 3, 10, 12, tzinfo=KOREA))
    with contextlib.ExitStack() as stack:

        def start(data_dir=None, **options):
            app = App(data_dir or tmp_path / f"data{next(numbers)}", clock, **options)
            stack.callback(app.stop)
            return app

        yield start
    logged = caplog.get_records("call") + caplog.records
    # A test's own client logs an error if it is closed while replies are still arriving.
    servers = [record for record in logged if record.name != "websockets.client"]
    assert [record.getMessage() for record in servers if record.levelno >= logging.ERROR] == []


@pytest.fixture
def app(start_app):
    return start_app()


@pytest.fixture
def visit(browser, app):
    with visits_to(browser, app) as open_page:
        yield open_page


@pytest.fixture
def tab(app):
    return app.tab()


@pytest.fixture
def start_public(start_app):
    return lambda *args, **limits: start_app(*args, access=Public(PUBLIC_HOST), **limits)


@pytest.fixture
def public(start_public):
    return start_public()
