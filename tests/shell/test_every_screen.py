"""What must hold on every screen: its text fits, it loads little, and axe finds nothing."""

import re
from datetime import datetime
from itertools import chain

import pytest

from orbcade.core.daily import KOREA
from orbcade.games import GAMES
from orbcade.server.access import Lan
from orbcade.sessions import matchmaking
from tests.playthroughs.checking import EXPECTED
from tests.server.conftest import App
from tests.server.pages import LAN_HOST
from tests.shell import tour
from tests.shell.driving import stop_painting
from tests.shell.screens import LANGUAGES
from tests.shell.tour import GAME_PAGES
from tests.support.axe import violations
from tests.support.browser import DESKTOP, SIDEWAYS_PHONE, SMALL_PHONE, Tabs
from tests.support.clocks import DatedClock
from tests.support.forked_server import ForkedServer
from tests.support.layout import layout_faults

pytestmark = pytest.mark.full_resolution

FIRST_LOAD_BYTES = 300_000

# More of these stand in a row than there is room for at 44 px.
CROWDED = [
    ".ring-day, .day",  # A week
    ".tube",
    ".practice .status :is(input, .button)",  # Seven brushes, Undo and Redo
    ".lab-paints .button",  # Seven brushes
    ".lab-steps li button",  # A chain's steps, which the full-size arrows reach too
]

_PLANTED = """
    <meta name="viewport" content="width=device-width">
    <style>
      body { margin: 0; font: 16px sans-serif }
      body > * { display: block; position: relative; box-sizing: border-box; margin: 0 0 4px }
      .narrow { width: 40px; white-space: nowrap }
      .short { overflow: hidden; text-overflow: ellipsis }
      .over { position: absolute; inset: 0 auto auto 0 }
      button { width: 60px; height: 44px; padding: 0 }
    </style>
    <p class="narrow short">ellipsis here</p>
    <div style="height: 20px; overflow: hidden"><p style="margin: 0">fine<br>clipped</p></div>
    <p class="narrow" style="background: red">spilling over</p>
    <p style="left: 300px">outside</p>
    <p style="width: 60px; overflow-wrap: anywhere">an unbreakable</p>
    <p>under<span class="over">above</span></p>
    <p style="height: 44px">beneath<button class="over" aria-label="lid"></button></p>
    <p style="height: 48px">score<b class="over" style="background: red"><br>bubble</b></p>
    <button aria-label="tiny" style="height: 20px"></button>
    <button aria-label="small" style="height: 40px"></button>
    <button aria-label="crowded" class="crowded" style="height: 24px"></button>
    <select class="narrow" aria-label="list" style="width: 44px; height: 44px">
      <option>a long choice</option>
    </select>
    <p class="toolbar"><button class="button"><span hidden>bare</span></button></p>
    <p class="narrow short user-text" title="long nickname">long nickname</p>
    <p class="narrow short user-text">lost nickname</p>
    <p class="over" style="clip-path: inset(50%)">for screen readers</p>
"""


@pytest.fixture
def server(tmp_path):
    with ForkedServer(tmp_path / "data") as running:
        yield running


@pytest.fixture
def app(tmp_path, monkeypatch):
    """A server with guests, on a fixed day. Its queue pairs anyone, and its rooms wait."""
    monkeypatch.setattr(matchmaking, "PAIRING", matchmaking.PAIRING._replace(first_gap=10_000))
    clock = DatedClock(datetime(2026, 3, 10, 12, tzinfo=KOREA))
    running = App(tmp_path / "data", clock, GAMES, Lan(LAN_HOST), countdown_ms=0, absence_ms=10**6)
    yield running
    running.stop()


def shared_names(game):
    return [package.rpartition(".")[2] for package in game.shared_packages]


def test_each_kind_of_layout_fault_is_found(browser):
    page = browser.new_page(viewport={"width": 320, "height": 640})
    page.set_content(_PLANTED)
    faults = layout_faults(page, [".crowded"])
    page.close()
    assert sorted(re.sub(r" in \.[\w.-]+", "", fault) for fault in faults) == [
        'broken word: "unbreakable" of "an unbreakable"',
        'covered: "beneath" by "lid"',
        'covered: "score" by "bubble"',
        'cut: "clipped"',
        'cut: "ellipsis here"',
        'cut: "list"',
        'cut: "lost nickname"',
        'no label: "bare"',
        'off screen: "outside"',
        'out of its box: "spilling over"',
        'overlap: "under" and "above"',
        'under 24 px: "tiny", 60x20',
        'under 44 px: "small", 60x40',
    ]


@pytest.mark.slow
def test_text_fits_and_no_key_is_missing(browser, app):
    tabs = Tabs(browser, f"http://127.0.0.1:{app.port}")
    page = tabs.open("/replay", SMALL_PHONE, motion=False)
    stop_painting(page)
    sizes, first_seen = [SMALL_PHONE, SIDEWAYS_PHONE], {}
    for name in tour.whole_tour(page, app, LANGUAGES):
        # Each screen begins at the size that the last one ended with.
        for size in sizes:
            if size != sizes[0]:
                page.set_viewport_size({"width": size[0], "height": size[1]})
            for fault in layout_faults(page, CROWDED):
                first_seen.setdefault(fault, f"{name}, at {size}")
        sizes.reverse()
    # A key that no catalog has is logged as an error.
    errors = list(tabs.errors)
    tabs.close()
    assert [f"{fault} ({where})" for fault, where in first_seen.items()] + errors == []


@pytest.mark.slow
def test_a_first_load_is_light_and_has_no_other_game_in_it(tabs):
    for path in ["/", "/stats", *GAME_PAGES]:
        page = tabs.open(path, motion=False)
        page.wait_for_load_state("networkidle")
        loads = page.evaluate(
            """() => performance.getEntries().filter((entry) => entry.transferSize)
                .map((entry) => [new URL(entry.name).pathname, entry.transferSize])"""
        )
        assert 20_000 < sum(size for _, size in loads) < FIRST_LOAD_BYTES, path
        scripts = [name for name, _ in loads if name.startswith("/games/") and name.endswith(".js")]
        game = GAMES[path[1:]] if path in GAME_PAGES else None
        allowed = {game.name, *shared_names(game)} if game else set()
        assert {script.split("/")[2] for script in scripts} <= allowed, path
        tabs.close()


@pytest.mark.node
@pytest.mark.parametrize(("theme", "size"), [("dark", SMALL_PHONE), ("light", DESKTOP)])
def test_axe_finds_nothing(tabs, theme, size):
    page = tabs.open("/", size, theme=theme, motion=False)
    shown = chain(tour.linked_screens(page), tour.replays(page, EXPECTED))
    assert {name: faults for name in shown if (faults := violations(page))} == {}
