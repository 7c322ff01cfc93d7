"""A win's card waits for the board, and gives way to whatever the player does meanwhile."""

import pytest

WIN_TWICE = """async () => {
  const { showResult } = await import("shell/result.js");
  const { closeDialogs, openDialog } = await import("shell/dialog.js");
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
  return seen;
}"""


@pytest.mark.one_edition
def test_a_card_waits_for_the_win_and_a_menu_and_stays_out_of_the_next_game(tabs):
    seen = tabs.open("/", motion=False).evaluate(WIN_TWICE)
    assert seen.pop("shown") == 1
    assert seen == {"atOnce": [], "inMenu": ["Menu"], "afterMenu": ["Won"], "inNextGame": []}
