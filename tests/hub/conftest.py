import contextlib
import itertools
import logging
import threading
from datetime import datetime

import pytest
import uvicorn

from orbcade.core.daily import KOREA
from orbcade.hub.app import create_app
from orbcade.hub.limits import Limits
from orbcade.hub.serve import configure, listen
from orbcade.hub.services import Services
from tests.hub.client import Browser
from tests.hub.toys import TOYS


class Hub:
    """The whole server on a thread, where a test can set its date and its limits."""

    def __init__(self, data_dir, games=TOYS, **limits):
        data_dir.mkdir(exist_ok=True)
        self.data_dir = data_dir
        self.now = datetime(2026, 3, 10, 12, tzinfo=KOREA)
        self.services = Services(games, data_dir, lambda: self.now, limits=Limits(**limits))
        self._browsers = []
        listener = listen(0)
        self.port = listener.getsockname()[1]
        self._server = uvicorn.Server(configure(create_app(self.services)))
        self._thread = threading.Thread(target=self._server.run, args=([listener],))
        self._thread.start()

    def browser(self, site=None, **options):
        self._browsers.append(Browser(self.port, site, **options))
        return self._browsers[-1]

    def tab(self):
        return self.browser().tab()

    def stop(self):
        for browser in self._browsers:
            browser.close()
        self._server.should_exit = True
        self._thread.join()


@pytest.fixture
def start_hub(tmp_path, caplog):
    """Any fault that the server logs fails the test, unless the test clears `caplog`."""
    numbers = itertools.count()
    with contextlib.ExitStack() as stack:

        def start(data_dir=None, **options):
            hub = Hub(data_dir or tmp_path / f"data{next(numbers)}", **options)
            stack.callback(hub.stop)
            return hub

        yield start
    logged = caplog.get_records("call") + caplog.records
    assert [record.getMessage() for record in logged if record.levelno >= logging.ERROR] == []


@pytest.fixture
def hub(start_hub):
    return start_hub()


@pytest.fixture
def tab(hub):
    return hub.tab()
