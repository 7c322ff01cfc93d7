"""A new version downloads in the background, and takes over only between games."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from orbcade.games import GAMES
from orbcade.offline.site.contents import site_files
from orbcade.offline.site.folder import write_site
from orbcade.offline.site.toolchain import fetch_toolchain
from tests.offline.pages import cached, go, version_of
from tests.sort.pages import button, expect_moves, press_moves, shortest_way
from tests.support.browser import ready
from tests.support.site import running

LOOK_FOR_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing;
    while (worker?.state === "installing") await new Promise((go) => (worker.onstatechange = go));
    return Boolean(registration.waiting);
}"""

LOADED = "performance.getEntriesByType('resource').map(({ name }) => name)"


@pytest.fixture
def newer_site(site, tmp_path):
    """The same folder after publishing again. A zip file may have anything in front."""
    folder = shutil.copytree(site, tmp_path / "newer")
    (bundle,) = folder.glob("app-*/python.zip")
    files = site_files(GAMES, fetch_toolchain(print), b"newer" + bundle.read_bytes(), None)
    write_site(folder, files)
    return folder


def app_folders(page):
    return {found[0] for url in page.evaluate(LOADED) if (found := re.search(r"app-\w+", url))}


def test_a_version_takes_over_whole_and_only_between_games(visitors, host, site, newer_site):
    page = cached(visitors.open("#/sort/6-normal-1", motion=False))
    old_version, way = version_of(page), shortest_way(page)
    (old_app,), (new_app,) = (list(folder.glob("app-*")) for folder in (site, newer_site))
    press_moves(page, way[:2])

    # An upload that is half done must not be taken for a version.
    host.folder, host.requested = newer_site, []
    last_file = new_app / "games/battle/view.js"
    whole = last_file.read_bytes()
    last_file.write_bytes(whole[:100])
    assert not page.evaluate(LOOK_FOR_UPDATE)
    last_file.write_bytes(whole)
    assert page.evaluate(LOOK_FOR_UPDATE)
    assert [path for path in host.requested if "runtime-" in path] == []

    # The host no longer has the old files, and the game goes on with them, through a reload too.
    page.reload()
    button(running(page), "Hint").click()
    expect(page.locator(".hinted")).to_be_visible()
    behind = page.context.new_page()
    behind.add_init_script("Object.defineProperty(document, 'hidden', { value: true })")
    behind.goto("")
    ready(behind).close()
    go(page, "battle")
    assert (version_of(page), app_folders(page)) == (old_version, {old_app.name})

    host.stop()
    with page.expect_event("load"):
        page.get_by_role("link", name="Home").click()
    assert version_of(cached(running(page))) != old_version
    expect_moves(go(page, "sort"), 2)
    assert app_folders(page) == {new_app.name}
    assert len(page.evaluate("caches.keys()")) == 1
