import pytest

from tests.offline.device import Device
from tests.support.browser import Tabs
from tests.support.chromium import UNOPTIMIZED_WASM
from tests.support.site import FileHost


@pytest.fixture
def edition():
    return "offline"


@pytest.fixture
def host(site):
    with FileHost(site) as running:
        yield running


@pytest.fixture
def visitors(browser, host):
    """Each page that it opens is on a device that has never seen the site."""
    opened = Tabs(browser, host.url, is_drawn=False)
    yield opened
    opened.close()
    assert opened.errors == []


@pytest.fixture
def device(browser, host, tmp_path):
    profile = tmp_path / "profile"
    running = Device(browser.browser_type, host.url, profile, UNOPTIMIZED_WASM, is_drawn=False)
    yield running
    running.kill()
    assert running.errors == []
