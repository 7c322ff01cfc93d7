import re

import pytest
from playwright.sync_api import expect

from tests.duel.playing import (
    WINNABLE,
    answer,
    begin,
    drop_pair,
    expect_a_win,
    expect_pair,
    frame,
    open_duel,
    wait_for_locks,
)
from tests.support.axe import violations
from tests.support.browser import PHONE, announcements, center, press_twice, ready

REBIND_RIGHT = """async () => {
  const { bind } = await import("games/duel/input/bindings.js");
  await bind("keys", 0, "right", 0, "KeyL");
}"""

NOTE_SAVES = """async () => {
  const { transport } = await import("shell/transport.js");
  transport.on("saved", () => (window.saved = true));
}"""


def test_a_round_is_won_by_keys_and_replays(tabs):
    page = begin(tabs, **WINNABLE)
    for key in ("ArrowRight", "ArrowRight", "ArrowUp"):
        page.keyboard.press(key)
    page.keyboard.down("ArrowDown")
    wait_for_locks(page, 1)
    page.keyboard.up("ArrowDown")
    expect(announcements(page)).to_contain_text("You: chain of 3, garbage sent: 15.")
    expect_a_win(page)

    page.get_by_role("link", name="Replay").click()
    ready(page).get_by_role("slider").press("End")
    expect(frame(page)).to_contain_text("Winner!")


@pytest.mark.parametrize(
    ("key", "loser", "winner", "title"),
    [("ArrowDown", "near", "far", "Player 2 wins"), ("KeyS", "far", "near", "Player 1 wins")],
)
@pytest.mark.slow
def test_two_players_share_a_keyboard_and_the_banner_names_the_winner(
    tabs, key, loser, winner, title
):
    page = begin(tabs, mode="versus", seed="two", lead=10 if loser == "near" else -10)
    page.keyboard.down(key)
    expect(frame(page, loser)).to_contain_text("Buried")
    page.keyboard.up(key)
    expect(frame(page, winner)).to_contain_text("Winner!")
    card = page.locator(".duel-pause-overlay")
    expect(card).to_contain_text(title)
    expect(card).to_contain_text("starts with 9 rows of garbage")
    page.keyboard.press("Enter")
    expect(frame(page, loser).get_by_role("img")).to_have_accessible_name(re.compile("9, 9, 9"))
    expect(page.locator(".duel-standing")).to_have_text("1 : 0" if winner == "far" else "0 : 1")

    page.locator(".modes-button").click()
    page.get_by_role("button", name="Unfinished games").click()
    page.get_by_role("button", name="Give up").click()
    page.get_by_role("dialog").last.locator(".danger").click()
    result = page.get_by_role("dialog", name=title)
    result.get_by_role("button", name="Close").click()
    expect(card).to_contain_text(title)


def test_a_campaign_resumes_after_the_server_is_killed(tabs, server):
    page = open_duel(tabs, motion=False, mode="campaign")
    expect(page.locator(".duel-pause-overlay")).to_contain_text("Pip")
    page.evaluate(NOTE_SAVES)
    page.keyboard.press("Enter")
    expect_pair(page)
    page.keyboard.press("ArrowLeft")
    drop_pair(page)
    wait_for_locks(page, 1)
    page.evaluate("window.saved = false")
    page.keyboard.press("Escape")
    page.wait_for_function("() => window.saved")
    server.kill()
    server.start()
    page.reload()
    ready(page).get_by_role("button", name="Resume").click()
    expect(frame(page).get_by_role("img")).to_have_accessible_name(re.compile("0, 2, 0, 0, 0, 0"))
    expect(page.get_by_role("img", name="4 lives left")).to_be_visible()
    expect_pair(page, number=2)


def test_the_tutorial_teaches_a_pop_and_a_chain(tabs):
    page = tabs.open("/duel", motion=False)
    coach = page.locator(".coach")
    coach.get_by_role("button", name="Show me").click()
    expect(coach).to_contain_text("Press → to move")
    page.evaluate(REBIND_RIGHT)
    expect(coach).to_contain_text("Press L to move")
    for number, (key, saying) in enumerate([("KeyL", "1/6"), ("ArrowUp", "3/6")], 1):
        expect(coach).to_contain_text(saying)
        expect_pair(page, number=number)
        page.keyboard.press("ArrowDown")
        page.keyboard.press(key)
        expect(coach).to_contain_text(f"{2 * number}/6")
        page.keyboard.down("ArrowDown")
        expect(coach).to_contain_text(f"{2 * number + 1}/6")
        page.keyboard.up("ArrowDown")
    expect(page.locator(".duel-best b")).to_have_text("2")
    page.keyboard.press("Enter")
    coach.get_by_role("button", name="Done").click()
    expect(page.locator(".duel-pause-overlay")).to_contain_text("Pip")


def test_a_custom_quick_match_is_set_up_from_the_menu(tabs):
    page = tabs.open("/duel", PHONE, motion=False)
    page.locator(".modes-button").click()
    page.get_by_role("button", name="Quick match").click()
    page.get_by_role("radio", name="Tock").check()
    page.get_by_text("Custom rules").click()
    page.get_by_role("switch", name="Hard drop").check()
    page.get_by_role("group", name="Pairs shown ahead").get_by_role("radio", name="2").check()
    page.get_by_role("dialog").get_by_role("button", name="Play").click()
    expect(page.locator(".far .duel-name")).to_have_text("Tock")
    expect(page.locator(".near .duel-next .orb")).to_have_count(4)
    page.locator(".duel-pause-overlay").get_by_role("button", name="Play").click()
    expect_pair(page, number=1)
    # A steering button takes both taps of a double tap.
    press_twice(page, center(page.get_by_role("button", name="Left", exact=True)))
    for name in ("Turn right", "Hard drop"):
        page.get_by_role("button", name=name, exact=True).tap()
    expect(frame(page).get_by_role("img")).to_have_accessible_name(re.compile("1, 1, 0, 0, 0, 0"))


@pytest.mark.slow
def test_endless_play_ends_when_the_field_fills_and_keeps_the_best_score(tabs):
    page = open_duel(tabs, motion=False, mode="solo", seed="endless")
    page.keyboard.press("Enter")
    expect_pair(page)
    page.keyboard.down("ArrowDown")
    result = page.get_by_role("dialog", name="Match over")
    expect(result).to_contain_text("Your best score yet!")
    page.keyboard.up("ArrowDown")
    best = page.locator(".duel-score").inner_text()
    result.get_by_role("button", name="Play again").click()
    expect_pair(page, number=1)
    page.keyboard.press("KeyP")
    answer(page, "End match", "End the match?")
    expect(result).to_contain_text(f"Your best is {best}.")


@pytest.mark.node
def test_play_a_pause_and_a_result_are_accessible(tabs):
    page = begin(tabs, PHONE, motion=False, mode="solo")
    assert violations(page) == []
    page.get_by_role("button", name="Pause").click()
    assert violations(page) == []
    answer(page, "End match", "End the match?")
    expect(page.get_by_role("dialog", name="Match over")).to_be_visible()
    assert violations(page) == []
    for choice in ("Quick match", "Hall of fame"):
        page.keyboard.press("Escape")
        page.locator(".modes-button").click()
        page.get_by_role("button", name=choice).click()
        expect(page.get_by_role("heading", name=choice)).to_be_visible()
        assert violations(page) == []
