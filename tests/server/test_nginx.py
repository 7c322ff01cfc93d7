"""The hosting page's own nginx configuration, in real nginx, on loopback."""

import contextlib

import pytest
from playwright.sync_api import expect

from orbcade.sessions.limits import Limits
from tests.server.pages import MARKUP, button, submit
from tests.support.browser import SMALL_PHONE, Tabs, ready
from tests.support.client import PUBLIC_HOST, Browser
from tests.support.nginx import NGINX, Nginx
from tests.support.server import Server

pytestmark = pytest.mark.skipif(not NGINX, reason="nginx is not installed")


@pytest.fixture(scope="module")
def proxy(tmp_path_factory):
    folder = tmp_path_factory.mktemp("nginx")
    with Nginx(folder) as nginx, Server(folder / "data", "--public", nginx.site) as server:
        yield nginx.start([server.port])


@pytest.fixture
def visit(proxy):
    with contextlib.ExitStack() as stack:
        yield lambda **options: stack.enter_context(
            contextlib.closing(Browser(proxy.port, proxy.site, tls=proxy.tls, **options))
        )


@pytest.mark.named_hosts
def test_a_profile_moves_between_real_browsers(proxy, browser):
    tabs = Tabs(browser, proxy.site)
    old, new = (tabs.open("/stats", SMALL_PHONE, motion=False) for _ in range(2))
    for page in (old, new):
        button(page, "Profile").click()
    submit(old, "Nickname", MARKUP)
    button(old, "Get a code").click()
    with new.expect_navigation():
        submit(new, "Code from the other device", old.locator(".code").inner_text().lower())
    button(ready(new), "Profile").click()
    expect(new.get_by_role("textbox", name="Nickname")).to_have_value(MARKUP)
    assert old.evaluate("performance.getEntriesByType('navigation')[0].nextHopProtocol") == "h2"
    assert (new.evaluate("document.cookie"), tabs.errors) == ("", [])


def test_two_browsers_play_apart_and_meet_in_a_room(visit):
    ann, bob = visit(), visit()
    for browser in (ann, bob):
        assert browser.get("/").boot["site"] == browser.site
    hers, his = ann.tab(), bob.tab()
    game_id = hers.ask("new", game="sort", seed="1", options={"colors": 4})["id"]
    hers.play("1-5")
    assert bob.get(f"/records/{game_id}").status == 404
    assert bob.post("/import", ann.get("/export").body + b" " * 2_000_000).json()["added"] == 1
    code = hers.ask("host", game="duel")["code"]
    assert [tab.ask("join", code=code, key="k")["seat"] for tab in (hers, his)] == [0, 1]


def test_plain_http_is_sent_to_https(proxy):
    with contextlib.closing(Browser(proxy.plain_port, f"http://{PUBLIC_HOST}")) as browser:
        reply = browser.get("/sort?seed=1")
    assert (reply.status, reply.headers["Location"]) == (301, f"https://{PUBLIC_HOST}/sort?seed=1")


def test_only_files_that_name_their_version_are_kept(visit):
    browser = visit()
    page = browser.get("/")
    kept = browser.get(f"{page.boot['root']}shell/main.js")
    assert kept.headers["Cache-Control"] == "public, max-age=31536000, immutable"
    for reply in (page, browser.get("/shell/main.js"), browser.get("/static/0/shell/main.js")):
        assert reply.headers["Cache-Control"] == "private, no-cache"
    assert reply.status == 404


def test_a_foreign_host_or_origin_is_refused(visit):
    assert visit().get("/", Host="127.0.0.1").status == 403
    assert visit().post("/import", b"", Origin="https://evil.example").status == 403


def test_a_forged_address_buys_no_new_allowance(visit):
    def status_from(source, claimed):
        return visit(source=source).get("/", **{"X-Forwarded-For": claimed}).status

    allowed = Limits().new_profiles.burst
    statuses = [status_from("127.0.0.2", f"198.51.100.{n}") for n in range(allowed + 5)]
    assert (statuses[allowed - 1], 429 in statuses) == (200, True)
    assert status_from("127.0.0.3", "198.51.100.1") == 200
