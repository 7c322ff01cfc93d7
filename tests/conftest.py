from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from tests.support.browser import Tabs, running_browser
from tests.support.server import Server

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in getattr(item, "fixturenames", ()):
            item.add_marker(pytest.mark.browser)


@pytest.fixture
def shared_cases():
    """Positions kept beside the checkout, some of which are not ours to publish."""
    folder = Path(__file__).parents[2] / "shared" / "cases"
    if not folder.is_dir():
        pytest.skip("there is no folder of shared cases beside this checkout")
    return folder


@pytest.fixture(scope="module")
def browser():
    """Playwright runs an event loop, so it must not outlive the module that needs it."""
    with running_browser() as running:
        yield running


@pytest.fixture
def server(tmp_path):
    """The real server, with a blank profile."""
    with Server(tmp_path / "data") as running:
        yield running


@pytest.fixture
def tabs(browser, server):
    opened = Tabs(browser, server.url)
    yield opened
    errors = list(opened.errors)
    opened.close()
    assert errors == []
