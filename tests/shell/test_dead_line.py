"""A connection that goes silent without closing. The page's clock is the test's to move."""

import pytest
from playwright.sync_api import expect

from tests.shell.heap import orbs, press, take
from tests.shell.silent_proxy import SilentProxy
from tests.support.browser import ready

COUNT_SOCKETS = """
    window.sockets = 0;
    window.WebSocket = class extends WebSocket {
        constructor(url) { super(url); sockets++; }
    };
"""
WATCH_CLOCK = """import("shell/transport.js").then(({ transport }) => {
    window.sent = [];
    const send = transport.send.bind(transport);
    transport.send = (type, fields) => (sent.push(type), send(type, fields));
})"""


@pytest.fixture
def line(server):
    with SilentProxy(server.port) as proxy:
        yield proxy


def test_a_dead_line_is_noticed_and_replaced_and_no_move_is_made_twice(tabs, line):
    page = tabs.open("/heap", url=line.url, motion=False)
    page.add_init_script(COUNT_SOCKETS)
    page.clock.install()
    page.reload()
    ready(page).evaluate(WATCH_CLOCK)
    notice = page.locator(".toast.offline")

    # A page that was frozen has missed no heartbeat.
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 3600)
    left = take(page, 1)
    assert (notice.count(), page.evaluate("sockets")) == (0, 1)

    # A line that is only slow is kept.
    line.silence("down")
    page.clock.run_for(3000)
    expect(notice).to_be_visible()
    assert "pause" in page.evaluate("sent")
    line.restore()
    expect(notice).to_have_count(0)
    assert page.evaluate("sockets") == 1

    for number, directions in enumerate([("down",), ("up", "down")], 2):
        line.silence(*directions)
        press(page, "Take 2")
        page.clock.run_for(6000)
        assert page.evaluate("sockets") == number
        expect(orbs(page)).not_to_have_count(left)
        expect(notice).to_have_count(0)
        line.restore()
        press(page, "Undo")
        expect(orbs(page)).to_have_count(left)

    wakings = ["dispatchEvent(new Event('online'))"]
    wakings += ["document.dispatchEvent(new Event('visibilitychange'))"]
    for number, wake in enumerate(wakings, 4):
        line.silence("up", "down")
        page.clock.fast_forward(60_000)
        page.evaluate(wake)
        assert page.evaluate("sockets") == number
        left = take(page, 1)
    assert page.evaluate("toasts") == []
