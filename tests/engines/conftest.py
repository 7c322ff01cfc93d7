import contextlib

import pytest

from tests.engines.browsers import Firefox, WebKit
from tests.engines.page import Page
from tests.support.server import Server


@pytest.fixture(scope="session", params=[Firefox, WebKit], ids=["firefox", "webkit"])
def engine(request, tmp_path_factory):
    with contextlib.ExitStack() as stack:
        yield request.param(tmp_path_factory.mktemp("engine"), stack)


@pytest.fixture
def page(engine, tmp_path):
    """It opens one address. Any error on it fails the test."""
    with Server(tmp_path / "data", module="tests.engines") as server:
        opened = Page(engine, server.url)
        yield opened
        errors = opened.take_errors()
        engine.visit("about:blank")
    assert errors == []
