import contextlib
import shutil
from pathlib import Path

import pytest

from tests.engines.browsers import Firefox, WebKit
from tests.engines.page import Page
from tests.support.forked_server import ForkedServer
from tests.support.site import FileHost


@pytest.fixture(scope="session", params=[Firefox, WebKit], ids=["firefox", "webkit"])
def engine(request, tmp_path_factory):
    with contextlib.ExitStack() as stack:
        yield request.param(tmp_path_factory.mktemp("engine"), stack)


@pytest.fixture(scope="session")
def noting_host(site, tmp_path_factory):
    """The offline edition, with the script that `__main__.py` adds to the server's page."""
    folder = shutil.copytree(site, tmp_path_factory.mktemp("noting") / "site")
    script = Path(__file__).with_name("note-errors.js").read_text("utf-8")
    page = (folder / "index.html").read_text("utf-8")
    # It comes before the security policy, and is cached with the page.
    noting = page.replace('"utf-8">', f'"utf-8"><script>{script}</script>', 1)
    (folder / "index.html").write_text(noting, "utf-8")
    with FileHost(folder) as host:
        yield host


@pytest.fixture
def url(request, tmp_path):
    """The server's, unless the test's parameter is "offline"."""
    if getattr(request, "param", "server") == "offline":
        yield request.getfixturevalue("noting_host").url + "#"
    else:
        with ForkedServer(tmp_path / "data", module="tests.engines") as server:
            yield server.url


@pytest.fixture
def page(engine, url):
    """It opens one address. Any error on it fails the test."""
    opened = Page(engine, url)
    yield opened
    errors = opened.take_errors()
    engine.visit("about:blank")
    assert errors == []
