"""First visits, links, return visits, and what needs a server."""

import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from orbcade.core.daily import daily_seed, day_at
from orbcade.games.battle.board import opening_board
from orbcade.games.sort.levels import Recipe, make_level
from tests.battle.player import Player
from tests.lab.pages import expect_field
from tests.offline.pages import cached, expect_outcome, go, stoppage
from tests.sort.pages import button, press_moves, shortest_way, tubes_on
from tests.support.axe import violations
from tests.support.browser import PHONE, SMALL_PHONE, ready
from tests.support.files import shared_text
from tests.support.site import FileHost, built_site, running

TODAY = day_at(datetime.now(UTC))
SERVER = "https://play.example.org"


def blank_page(visitors, **options):
    context = visitors.browser.new_context(base_url=visitors.url, **options)
    return visitors.adopt(context).new_page()


def links_on(page):
    return page.locator("a[href]").evaluate_all("links => links.map(({ href }) => href)")


def test_a_shared_link_opens_for_a_friend_who_has_never_visited(visitors, host):
    page = visitors.open("#/sort/4-easy-1", motion=False)
    assert tubes_on(page) == make_level(Recipe(4, "easy"), "1").tubes
    press_moves(page, shortest_way(page))
    expect_outcome(page, "won", helped=False)
    link = shared_text(page).split()[-1]
    assert link.startswith(f"{host.url}#/sort/")

    # Chat apps add a query.
    friend = visitors.open(link.replace("#", "?from=chat#"), PHONE)
    assert tubes_on(friend) == make_level(Recipe(4, "easy"), "1").tubes
    friend.goto(f"?from=chat#/battle?v=1&daily={TODAY}")
    Player(friend).expect_board(opening_board(daily_seed(TODAY)))
    friend.goto("index.html#lab/sim?v=1&field=PPB...")
    expect_field(friend, "PPB...")
    assert [path for path in host.requested if not path.startswith("/games/orbcade/")] == []


def test_the_home_page_comes_before_python_and_a_failed_download_is_tried_again(visitors):
    page, held = blank_page(visitors, service_workers="block"), []
    page.context.route("**/python.zip", lambda route: held.append(route))
    page.goto("")
    expect(page.get_by_role("heading", name="Ball Sort")).to_be_visible()
    # The other files are about four fifths of the whole.
    expect(page.locator(".loading")).to_have_text(re.compile(r"Loading the games: [78]\d%"))
    page.get_by_role("link", name="Play Ball Sort").click()

    held.pop().abort()
    expect(stoppage(page)).to_contain_text("did not finish loading")
    page.context.unroute("**/python.zip")
    button(page, "Try again").click()
    expect(page.locator(".tube")).to_have_count(6)
    expect(page.locator(".loading")).to_be_hidden()
    visitors.errors[:] = [error for error in visitors.errors if "python.zip" not in error]


def test_a_signal_lost_before_a_games_scripts_came_is_waited_out(tabs):
    page = tabs.open("/")
    page.context.set_offline(True)
    page.get_by_role("link", name="Play Ball Sort").click()
    button(page, "Try again").click()
    expect(stoppage(page)).to_contain_text("did not finish loading")
    page.context.set_offline(False)
    expect(page.locator(".tube")).to_have_count(6)
    tabs.errors[:] = [error for error in tabs.errors if not re.search("DISCONNECTED|fetch", error)]


def test_the_language_changes_while_a_link_loads(visitors):
    page = blank_page(visitors, service_workers="block")
    page.context.route("**/python.zip", lambda _: None)
    page.goto("#/sort")
    button(page, "Settings").click()
    page.get_by_role("radio", name="Русский").click()
    expect(page.get_by_role("dialog", name="Настройки")).to_be_visible()
    expect(page.locator(".loading")).to_contain_text(re.compile("[а-я]"))


def test_a_return_visit_shows_its_board_before_python_starts(tabs):
    page = tabs.open("/sort/6-normal-1", motion=False)
    press_moves(page, shortest_way(page)[:1])
    expect(page.locator(".score-moves")).to_have_text("1")
    tubes, held = tubes_on(page), []
    page.context.route("**/workers/sessions.js", lambda route: held.append(route))
    page.reload()
    expect(page.locator(".last-screen .score-moves")).to_have_text("1")
    assert tubes_on(page) == tubes
    expect(page.locator("html[data-ready]")).not_to_be_attached()
    held.pop().continue_()
    expect(ready(page).locator(".last-screen")).not_to_be_attached()
    assert tubes_on(page) == tubes


@pytest.mark.parametrize(
    "lack", ["delete window.WebAssembly", "WebAssembly.validate = () => false"]
)
def test_a_browser_that_cannot_run_it_is_told_so_in_its_language(visitors, host, lack):
    page = blank_page(visitors, locale="es-MX")
    page.add_init_script(lack)
    page.goto("#/sort")
    expect(page.locator("body")).to_have_text(re.compile("^Este navegador no puede"))
    assert [path for path in host.requested if path.endswith((".wasm", ".zip"))] == []


def test_it_can_be_installed(device, host):
    page = cached(device.open())
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    parsed = manifest["manifest"]
    assert (parsed["startUrl"], parsed["scope"]) == (host.url, host.url)
    assert parsed["display"] in ("kStandalone", "kFullscreen")
    assert "512x512" in [icon["sizes"] for icon in parsed["icons"]]
    assert all(page.request.get(icon["url"]).ok for icon in parsed["icons"])


def test_without_a_server_nothing_leads_to_one(tabs, play_host):
    page = tabs.open("/", SMALL_PHONE)
    links = links_on(page)
    go(page, "duel").locator(".modes-button").click()
    expect(page.get_by_role("button", name="Quick match")).to_be_visible()
    links += links_on(page)
    assert all(link.startswith(play_host.url) and "room" not in link for link in links)
    expect(go(page, "room/ABCD").get_by_text("This site has no online play")).to_be_visible()


def test_rooms_and_leaderboards_lead_to_the_server_that_was_named(visitors, tmp_path):
    with FileHost(built_site(tmp_path, "--server", "play.example.org/")) as host:
        page = running(visitors.open(host.url, first_hint=True))
        assert {f"{SERVER}/", f"{SERVER}/room"} <= set(links_on(page))
        assert f"{SERVER}/room/ABCD" in links_on(go(page, "room/ABCD"))
        visitors.close()


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_its_own_parts_are_accessible(tabs, theme):
    page = tabs.open("/", SMALL_PHONE, theme=theme, motion=False)
    page.evaluate("import('offline/status.js').then((m) => m.setStatus('storage', 'private'))")
    assert violations(page) == []
    page.context.new_page().goto("/sort")
    expect(stoppage(page)).to_be_visible()
    assert violations(page) == []
