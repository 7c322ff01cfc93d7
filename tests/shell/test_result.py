"""A win's card waits for the board, and gives way to whatever the player does meanwhile."""

import pytest
from playwright.sync_api import expect

from tests.shell.heap import orbs, take
from tests.shell.screens import LANGUAGES, close_dialog, expect_dialogs, follow, switch_language
from tests.support.browser import ready

WIN_TWICE = """async () => {
  const { showResult } = await import("shell/result.js");
  const { closeDialogs, dialogs, openDialog } = await import("shell/dialog.js");
  const { GameSession } = await import("shell/game-session.js");
  const { manifestOf } = await import("shell/boot.js");
  const onShown = () => seen.shown++;
  const win = () =>
    showResult({ title: "Won", fanfare: "won", figures: [], actions: [{ label: "On" }], onShown });
  const titles = () => [...document.querySelectorAll("dialog[open] h2")].map((h) => h.textContent);
  const later = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const seen = { shown: 0 };

  win();
  seen.atOnce = titles();
  const menu = openDialog({ title: "Menu" });
  await later(500);
  seen.inMenu = titles();
  menu.close();
  await menu.closed;
  await later(0);
  seen.afterMenu = titles();
  closeDialogs();

  const session = new GameSession(manifestOf("battle"));
  const { settings } = await session.deal({});
  win();
  await Promise.all([session.practice(settings, "next", { passing: true }), later(500)]);
  seen.inNextGame = titles();

  win();
  const card = dialogs.next("open");
  await session.open("0".repeat(16)).catch(() => card);
  seen.afterRefusal = titles();
  closeDialogs();
  return seen;
}"""

OPEN_SETTINGS_AT_THE_END = """async () => {
  const { transport } = await import("shell/transport.js");
  const { openSettings } = await import("shell/settings.js");
  transport.on("update", ({ outcome }) => outcome && setTimeout(openSettings));
}"""


@pytest.mark.one_edition
def test_a_card_waits_for_the_win_and_a_menu_and_stays_out_of_the_next_game(tabs):
    page = tabs.open("/", motion=False)
    assert page.evaluate(WIN_TWICE) == {
        "shown": 2,
        "atOnce": [],
        "inMenu": ["Menu"],
        "afterMenu": ["Won"],
        "inNextGame": [],
        "afterRefusal": ["Won"],
    }

    # A change of language keeps a card that has yet to come up, and repeats none that has.
    expect_dialogs(page, 0)
    english = page.request.get("/games/heap/text/en.json")  # It has no other words.
    page.route("**/heap/text/ru.json", lambda route: route.fulfill(response=english))
    follow(page, "/heap?seed=1").evaluate(OPEN_SETTINGS_AT_THE_END)
    left = orbs(page).count()
    while left:
        left = take(page, left % 4)
    page.get_by_role("radio", name=LANGUAGES["ru"]).check()
    expect(page.locator("html")).to_have_attribute("lang", "ru")
    expect(ready(page).locator("dialog.result")).to_have_count(0)
    page.keyboard.press("Escape")
    expect(page.locator("dialog.result")).to_be_visible()
    expect_dialogs(page, 1)
    close_dialog(page)
    switch_language(page, "en")
