from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from tests.support.browser import Tabs
from tests.support.chromium import EVERY_HOST_ON_LOOPBACK, HALF_RESOLUTION, UNOPTIMIZED_WASM
from tests.support.forked_server import ForkedServer
from tests.support.postgres import Postgres
from tests.support.shared_browsers import SharedBrowsers
from tests.support.site import PlayHost, PlayTabs, built_site

# Their browser tests run against both editions.
PLAYED_IN_BOTH = ("battle", "duel", "lab", "sort")
LONGEST = ("test_every_screen", "test_searches", "test_goals", "test_no_network", "test_builder")

_browsers = SharedBrowsers()
_browser_modules = set()

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


def pytest_generate_tests(metafunc):
    test = metafunc.definition
    is_play = test.path.parent.name in PLAYED_IN_BOTH
    # Those that need Node audit the page's markup, which is the same in both.
    is_single = any(map(test.get_closest_marker, ("one_edition", "node")))
    fixtures = metafunc.fixturenames
    if "storage" in fixtures:
        postgres = pytest.param("postgres", marks=pytest.mark.postgres)
        metafunc.parametrize("storage", ["sqlite", postgres])
    if is_play and "edition" in fixtures and not (is_single or "server" in fixtures):
        offline = pytest.param("offline", marks=pytest.mark.offline)
        metafunc.parametrize("edition", ["server", offline])


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    items[:] = [
        item for item in items if not all(map(item.get_closest_marker, ("postgres", "sqlite_only")))
    ]
    for item in items:
        if "browser" in getattr(item, "fixturenames", ()):
            item.add_marker(pytest.mark.browser)
            _browser_modules.add(item.path)
            if item.path.parent.name == "offline":
                item.add_marker(pytest.mark.offline)
    # Browser tests run in a row to share browsers, and short tests fill the workers' last seconds.
    items.sort(key=lambda item: (item.path.stem not in LONGEST, item.path not in _browser_modules))


def pytest_runtest_setup(item):
    # Playwright runs an event loop, which would be in the way of a test's own.
    if item.path not in _browser_modules:
        _browsers.stop()


def pytest_sessionfinish():
    _browsers.stop()


@pytest.fixture
def shared_cases():
    """Positions kept beside the checkout, some of which are not ours to publish."""
    folder = Path(__file__).parents[2] / "shared" / "cases"
    if not folder.is_dir():
        pytest.skip("there is no folder of shared cases beside this checkout")
    return folder


@pytest.fixture
def browser(request):
    marked = request.node.get_closest_marker
    flags = [] if marked("full_resolution") else [HALF_RESOLUTION]
    if marked("named_hosts"):
        flags = EVERY_HOST_ON_LOOPBACK
    running = _browsers.with_flags(UNOPTIMIZED_WASM, *flags)
    yield running
    for context in running.contexts:
        context.close()


@pytest.fixture
def server(tmp_path):
    """The real server, with a blank profile."""
    with ForkedServer(tmp_path / "data") as running:
        yield running


@pytest.fixture(scope="session")
def site(tmp_path_factory, worker_id):
    """A folder that `orbcade site` wrote, once for all the workers."""
    import fcntl  # Not at the top, since the other tests also run on Windows.

    own = tmp_path_factory.getbasetemp()
    shared = own if worker_id == "master" else own.parent
    with (shared / "site.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        return shared / "site" if (shared / "site").exists() else built_site(shared / "site")


@pytest.fixture(scope="session")
def play_host(site):
    with PlayHost(site) as host:
        yield host


@pytest.fixture
def storage():
    """A test that uses it is part of the storage contract, and runs on both databases."""
    return "sqlite"


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as running:
        yield running


@pytest.fixture
def edition():
    return "server"


@pytest.fixture
def tabs(browser, edition, request):
    if edition == "offline":
        opened = PlayTabs(browser, request.getfixturevalue("play_host"), is_drawn=False)
    else:
        opened = Tabs(browser, request.getfixturevalue("server").url, is_drawn=False)
    yield opened
    errors = list(opened.errors)
    opened.close()
    assert errors == []
