"""Back and Forward, through screens and dialogs."""

import pytest
from playwright.sync_api import expect

from tests.shell.screens import (
    expect_dialogs,
    follow,
    go_back,
    switch_language,
)
from tests.sort.pages import button, press_moves, shortest_way, tubes_on
from tests.support.browser import PHONE, ready
from tests.support.forked_server import ForkedServer


@pytest.fixture
def server(tmp_path):
    with ForkedServer(tmp_path / "data") as running:
        yield running


def test_title_focus_and_scroll_follow_the_history(tabs):
    page = tabs.open("/", PHONE)
    link = page.get_by_role("navigation").get_by_role("link", name="Statistics")
    link.scroll_into_view_if_needed()
    top = page.locator("main").evaluate("(main) => main.scrollTop")
    link.press("Enter")
    expect(ready(page)).to_have_title("Statistics · Orbcade")
    expect(page.locator("h1")).to_be_focused()
    assert page.locator("main").evaluate("(main) => main.scrollTop") == 0
    expect(go_back(page)).to_have_title("Orbcade")
    expect(link).to_be_focused()
    assert page.locator("main").evaluate("(main) => main.scrollTop") == top > 0
    page.go_forward()
    expect(page).to_have_title("Statistics · Orbcade")


def test_a_fragment_typed_by_hand_is_followed(tabs):
    page = tabs.open("/stats#sort")
    page.goto("/stats#duel")
    expect(page.get_by_role("radio", name="Chain Duel")).to_be_checked()
    expect(go_back(page).get_by_role("radio", name="Ball Sort")).to_be_checked()


def test_back_closes_one_dialog_at_a_time_and_then_leaves(tabs):
    page = follow(tabs.open("/", motion=False), "/duel")
    button(page, "Modes").click()
    page.get_by_role("button", name="Hall of fame").click()
    expect_dialogs(page, 2)
    for left in (1, 0):
        page.go_back()
        expect_dialogs(page, left)
        expect(page.locator(".duel")).to_be_visible()
    expect(go_back(page).locator(".game-cards")).to_be_visible()


def test_a_dialog_closed_any_other_way_leaves_no_entry(tabs):
    page = follow(tabs.open("/"), "/sort")
    for close in (
        lambda: page.keyboard.press("Escape"),
        lambda: button(page, "Close").click(),
        lambda: page.mouse.click(5, 5),
        lambda: page.get_by_role("dialog").get_by_role("button", name="Daily").click(),
        page.reload,
    ):
        page.locator(".modes-button").click()
        expect_dialogs(page, 1)
        close()
        expect_dialogs(ready(page), 0)
    expect(go_back(page).locator(".game-cards")).to_be_visible()


def test_a_link_in_a_dialog_takes_the_dialogs_place(tabs):
    page = follow(tabs.open("/"), "/sort")
    level = tubes_on(page)
    button(page, "Modes").click()
    page.get_by_role("link", name="Solver").click()
    page.wait_for_url("**/sort/solver*")
    expect_dialogs(ready(page), 0)
    assert tubes_on(go_back(page)) == level
    expect_dialogs(page, 0)
    page.go_forward()
    expect(page.locator(".solver")).to_be_visible()
    go_back(page)
    expect(go_back(page).locator(".game-cards")).to_be_visible()


def test_back_closes_a_result_that_came_back_by_itself(tabs):
    page = follow(tabs.open("/", motion=False), "/sort/4-easy-1")
    press_moves(page, shortest_way(page))
    page.get_by_role("link", name="Replay").click()
    page.wait_for_url("**/replay/*")
    go_back(ready(page))
    expect(page.locator("dialog.result")).to_be_visible()
    page.evaluate("history.back()")
    expect_dialogs(page, 0)
    page.wait_for_url("**/sort")
    expect(page.locator(".sort")).to_be_visible()
    switch_language(page, "es")
    expect(go_back(page).locator(".game-cards")).to_be_visible()
