"""One document serves every screen, and a screen leaves nothing behind."""

import re

import pytest
from playwright.sync_api import expect

from tests.playthroughs.checking import EXPECTED, read
from tests.shell.screens import (
    LANGUAGES,
    click_link_to,
    close_dialog,
    documents_loaded,
    follow,
    open_settings,
    switch_language,
)
from tests.sort.pages import button, expect_moves, press_moves, shortest_way
from tests.support.browser import ready
from tests.support.client import eventually
from tests.support.forked_server import ForkedServer

SCREENS = {
    "/": ".game-cards",
    "/stats": ".segments",
    "/replay": ".notice-page",
    "/room": ".host-or-join",
    "/battle": ".battle",
    "/battle/practice": ".battle.practice",
    "/battle/rules": ".numbers",
    "/duel": ".duel",
    "/sort": ".sort",
    "/sort/solver": ".solver",
    "/lab": ".lab-tries",
    "/lab/lessons": ".lab.wordy",
    "/lab/sim": ".lab.simulator",
    "/lab/watch?left=easy-1&right=easy-1&seed=1": ".lab-watch",
    "/nowhere": ".notice-page",
}

RELEASED = {
    "/sort?v=1&seed=12&colors=6&difficulty=hard": "6 colors · Hard",
    "/sort/8-hard-123": "8 colors · Hard",
    "/sort/classic-8-hard-123": "8 colors · Hard · Classic",
    "/sort/journey-12": "Level 12",
    "/sort?daily=today": "Daily",
    "/battle?daily=today": "Daily",
    "/battle?daily=2026-12-01": "Dec 1",
    "/battle?v=1&seed=moss&mode=run&pace=relaxed": "Relaxed",
    "/duel?mode=quick&opponent=5&hard_drop=true": "Quick match",
    "/lab?daily=today": "Daily",
    "/lab/lessons?lesson=stairs&exercise=2": "2/2",
    "/lab/sim?v=1&field=B....Y/BB..YY&pairs=YB,GG&goal=clear&moves=4l&at=0": "Simulator",
    "/sort/solver?lang=es": "Solucionador",
    "/stats/": "Estadísticas",
}

_TRACK_TIMERS = """
    window.running = new Set();
    const [start, stop] = [setInterval, clearInterval];
    window.setInterval = (...args) => {
        const id = start(...args);
        running.add(id);
        return id;
    };
    window.clearInterval = (id) => (running.delete(id), stop(id));
    window.framesAsked = 0;
    window.nextFrame = requestAnimationFrame.bind(window);
    window.requestAnimationFrame = (draw) => (framesAsked++, nextFrame(draw));
"""

_LEFT_BEHIND = """async () => {
    const before = framesAsked;
    for (const _ of [1, 2, 3]) await new Promise(nextFrame);
    const { words } = await import("shell/text.js");
    return {
        intervals: running.size,
        frames: framesAsked - before,
        styles: [...document.styleSheets].filter((sheet) => sheet.media.mediaText !== "not all")
            .map((sheet) => sheet.href),
        body: [document.body.className, ...[...document.body.children].map((each) => each.tagName)],
        header: document.querySelector("header").innerHTML,
        hue: document.documentElement.style.getPropertyValue("--hue"),
        words: ["name", "chain"].filter((key) => words.has(key)),
    };
}"""


@pytest.fixture
def server(tmp_path):
    with ForkedServer(tmp_path / "data") as running:
        yield running


def all_screens(page):
    """With a replay of each game and a room."""
    screens = dict(SCREENS)
    for name in EXPECTED:
        copy = page.request.post("/records", data=read(name).to_json()).json()
        screens[f"/replay/{copy['id']}"] = ".replay-bar"
    button(follow(page, "/room"), "Open a room").click()
    expect(page.locator(".lobby")).to_be_visible()
    return screens | {page.url: ".lobby"}


def visit_all(page, screens):
    for path, landmark in screens.items():
        expect(follow(page, path).locator(landmark).first).to_be_visible()


@pytest.mark.slow
def test_no_screen_language_or_theme_loads_a_document(tabs):
    page = tabs.open("/", motion=False)
    loads, screens = documents_loaded(page), all_screens(page)
    for code in LANGUAGES:
        switch_language(page, code)
        visit_all(page, screens)
    open_settings(page).get_by_role("radio", name="Day").check()
    expect(page.locator("html")).to_have_attribute("data-theme", "light")
    assert loads == []


@pytest.mark.slow
def test_nothing_outlives_its_screen(tabs):
    page = tabs.open("/replay")
    page.add_init_script(_TRACK_TIMERS)
    page.reload()
    devtools = page.context.new_cdp_session(ready(page))

    def listeners():
        found = []
        for target in ("window", "document"):
            handle = devtools.send("Runtime.evaluate", {"expression": target})["result"]["objectId"]
            heard = devtools.send("DOMDebugger.getEventListeners", {"objectId": handle})
            found += [f"{target} {listener['type']}" for listener in heard["listeners"]]
        return sorted(found)

    def state():
        sections = open_settings(page).locator("section").count()
        close_dialog(page)
        return page.evaluate(_LEFT_BEHIND) | {"listeners": listeners(), "settings": sections}

    def nodes_in_memory():
        page.wait_for_function("() => !document.querySelector('[data-announcer] p')")
        for _ in range(3):
            page.evaluate("new Promise(nextFrame)")
            devtools.send("HeapProfiler.collectGarbage")
        return devtools.send("Memory.getDOMCounters")["nodes"]

    fresh, screens, nodes = state(), all_screens(page), []
    for _ in range(3):
        visit_all(page, screens)
        follow(page, "/replay")
        assert state() == fresh
        nodes.append(nodes_in_memory())
    # The smallest screen has more nodes than this. A busy machine may free them late.
    eventually(lambda: nodes_in_memory() - nodes[1] < 20)


def test_a_games_code_loads_only_when_it_is_opened(tabs):
    page = tabs.open("/")
    scripts = set()
    page.on("request", lambda asked: scripts.update(re.findall(r"/games/(\w+)/.*\.js$", asked.url)))
    follow(page, "/stats")
    assert scripts == set()
    follow(page, "/lab/sim")
    assert scripts == {"lab", "chains"}


@pytest.mark.parametrize("slow", ["view.js", "style.css", "text/en.json"])
def test_a_slow_screen_does_not_mount_over_a_later_one(tabs, slow):
    page = tabs.open("/replay")
    held = []
    page.route(f"**/games/sort/{slow}", lambda route: held.append(route))
    with page.expect_request(f"**/games/sort/{slow}"):
        click_link_to(page, "/sort")
    expect(page.locator("html")).not_to_have_attribute("data-ready", "")
    follow(page, "/battle/rules")
    with page.expect_event("requestfinished", lambda asked: asked.url.endswith(f"sort/{slow}")):
        held[0].continue_()
    page.evaluate("import('games/sort/view.js')")
    expect(page.locator("h1")).to_have_text("Orb Battle")
    expect(page.locator(".sort, link[href*='sort/'][media=all]")).to_have_count(0)
    expect(follow(page, "/sort").locator(".tube").first).to_be_visible()


@pytest.mark.slow
def test_leaving_at_every_moment_of_a_mount_ends_on_the_last_screen(tabs):
    page = tabs.open("/")
    visit_all(page, SCREENS)
    page.evaluate(
        """async (paths) => {
            const { navigate } = await import("shell/router.js");
            for (const ms of [0, 2, 5, 10, 20, 40]) {
                for (const path of paths) {
                    navigate(path.slice(1));
                    await new Promise((done) => setTimeout(done, ms));
                }
            }
        }""",
        list(SCREENS),
    )
    follow(page, "/sort/4-easy-1")
    press_moves(page, shortest_way(page)[:2])
    expect_moves(page, 2)
    expect(page.locator("main > *")).to_have_count(1)
    expect(page.locator("dialog")).to_have_count(0)
    assert page.evaluate("toasts") == []


def test_a_screen_takes_no_input_until_its_game_is_open(tabs):
    page = tabs.open("/")
    page.evaluate(
        """async () => {
            const { transport } = await import("shell/transport.js");
            const request = transport.request.bind(transport);
            const released = new Promise((resolve) => (window.release = resolve));
            transport.request = (...args) => released.then(() => request(...args));
        }"""
    )
    click_link_to(page, "/lab")
    button(page, "Hint").click(force=True)
    page.keyboard.press("KeyR")
    open_settings(page)
    close_dialog(page)
    page.evaluate("release()")
    expect(ready(page).locator(".lab-pairs li")).to_have_count(1)
    assert tabs.errors == []


def test_a_win_that_is_left_in_mid_animation_shows_nothing_on_the_next_screen(tabs):
    page = tabs.open("/sort/4-easy-1")
    moves = shortest_way(page)
    press_moves(page, moves)
    expect_moves(page, len(moves))
    follow(page, "/stats#sort")
    page.evaluate("Promise.allSettled(document.getAnimations().map((each) => each.finished))")
    expect(page.locator(".history a")).to_have_count(1)
    expect(page.locator("dialog, .confetti")).to_have_count(0)


def test_a_modifier_click_opens_a_new_tab(tabs):
    page = tabs.open("/")
    with page.context.expect_page() as opened:
        page.locator("[data-game=sort] a").click(modifiers=["ControlOrMeta"])
    expect(opened.value.locator(".sort")).to_be_visible()
    expect(page.locator(".game-cards")).to_be_visible()


@pytest.mark.slow
def test_every_released_address_opens(tabs):
    page = tabs.open("/", motion=False)
    for path, heading in RELEASED.items():
        page.goto(path)
        expect(ready(page).locator(".page-heading")).to_contain_text(heading)
        assert page.evaluate("toasts") == [], path


def test_a_screen_opened_while_the_server_is_down_waits_for_it(tabs, server):
    page = tabs.open("/")
    loads = documents_loaded(page)
    server.kill()
    expect(page.locator(".toast.offline")).to_be_visible()
    page.locator("[data-game=sort] a").click()
    server.start()
    expect(page.locator(".tube").first).to_be_visible()
    assert loads == []


def test_after_an_upgrade_the_next_screen_gets_a_new_document(tabs, server):
    page = tabs.open("/")
    loads = documents_loaded(page)
    server.kill()
    expect(page.locator(".toast.offline")).to_be_visible()
    page.route("**/build", lambda route: route.fulfill(body="newer"))
    server.start()
    expect(page.locator(".toast.offline")).to_have_count(0)
    assert loads == []
    page.locator("[data-game=sort] a").click()
    expect(page.locator(".tube").first).to_be_visible()
    assert loads == [f"{tabs.url}/sort"]


def test_the_page_works_from_a_subfolder(tabs):
    """Everything outside the folder is refused, as on a host that many sites share."""
    page = tabs.open("/", motion=False)
    strays = []

    def serve(route):
        path = route.request.url.removeprefix(tabs.url)
        if not path.startswith("/arcade/"):
            strays.append(path)
            return route.abort()
        response = route.fetch(url=tabs.url + path.removeprefix("/arcade"))
        if not route.request.is_navigation_request():
            return route.fulfill(response=response)
        html = re.sub(r'"/(shell|games|manifest)', r'"/arcade/\1', response.text())
        html = re.sub(r'("root"|"home"):"/"', r'\1:"/arcade/"', html)
        return route.fulfill(body=html, content_type="text/html")

    # Chromium takes a document that a test supplied for a public one, which may not reach loopback.
    page.context.grant_permissions(["local-network-access"])
    page.route("**/*", serve)
    page.add_init_script(
        """window.WebSocket = class extends WebSocket {
            constructor(url) { super(url.replace("/arcade/ws", "/ws")); window.socketUrl = url; }
        }"""
    )
    page.goto("/arcade/")
    ready(page)
    for path, landmark in SCREENS.items():
        expect(follow(page, f"/arcade{path}").locator(landmark).first).to_be_visible()
        strays += page.eval_on_selector_all(
            "a:not([href^='/arcade/'])", "(links) => links.map((link) => link.href)"
        )
    assert strays == []
    assert page.evaluate("socketUrl").endswith("/arcade/ws?heartbeat")
    page.unroute_all(behavior="ignoreErrors")
