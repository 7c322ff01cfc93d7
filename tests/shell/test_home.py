"""Home on a phone: what comes first, the dailies' calendar, and their one result to share."""

import re

import pytest
from playwright.sync_api import expect

from tests.shell.heap import orbs, press, take, win
from tests.shell.screens import close_dialog, follow
from tests.support.axe import violations
from tests.support.browser import SMALL_PHONE
from tests.support.files import shared_text

FAIL_ONE_REQUEST = """async () => {
  const { transport } = await import("shell/transport.js");
  const { Problem } = await import("shell/problem.js");
  transport.request = async () => {
    delete transport.request;
    throw new Problem({ code: "unreachable", details: {}, message: "" });
  };
}"""


def test_continue_and_the_dailies_come_first_and_share_one_calendar_and_result(tabs):
    page = tabs.open("/heap?daily=today", SMALL_PHONE, motion=False)
    moves = win(page)
    close_dialog(page)
    take(follow(page, "/heap?seed=1"), 1)
    follow(page, "/")

    expect(page.get_by_role("heading", level=1)).to_have_text("Orbcade")
    header, main = (page.locator(part).bounding_box() for part in ("header", "main"))
    assert header["y"] + header["height"] <= main["y"]
    first = page.locator(".continue-card a, .countdown, .daily-tile a")
    expect(first).to_have_count(6)
    for element in first.all():
        expect(element).to_be_in_viewport(ratio=1)

    press(page, "Calendar")
    calendar = page.get_by_role("dialog")
    expect(calendar.locator("[aria-current=date]")).to_have_accessible_name(
        re.compile(f"Last Orb: Moves: {moves}$")
    )
    assert sorted(shared_text(page).splitlines()[1:-1]) == [
        "- Ball Sort: Not played yet",
        "- Daily chain puzzle: Not played yet",
        "- Orb Battle: Not played yet",
        f"✓ Last Orb: Moves: {moves}",
    ]

    # A month that fails to load is not skipped. The second visit, below, finds it one press back.
    page.evaluate(FAIL_ONE_REQUEST)
    press(page, "Previous month")
    page.wait_for_function("() => problems.includes('unreachable')")
    expect(calendar.get_by_role("button", name="Next month")).to_be_disabled()
    press(page, "Previous month")
    expect(calendar.get_by_role("button", name="Share")).to_have_count(0)
    day = calendar.locator("[data-day$='-15']")
    date = day.get_attribute("data-day")
    day.click()
    calendar.get_by_role("link", name="Last Orb").click()
    expect(orbs(page)).to_have_count(21)
    win(page)
    close_dialog(page)
    press(follow(page, "/"), "Calendar")
    press(page, "Previous month")
    expect(calendar.locator(f"[data-day='{date}']")).to_have_accessible_name(re.compile("practice"))


@pytest.mark.node
@pytest.mark.parametrize("theme", ["dark", "light"])
def test_axe_finds_nothing_in_the_calendar_or_an_achievement(tabs, theme):
    page = tabs.open("/", SMALL_PHONE, theme=theme, motion=False)
    press(page, "Calendar")
    expect(page.get_by_role("dialog")).to_be_visible()
    assert violations(page) == []
    close_dialog(page)
    follow(page, "/stats").get_by_role("button", name="Champion").click()
    expect(page.get_by_role("dialog")).to_be_visible()
    assert violations(page) == []
