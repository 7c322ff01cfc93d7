import re

import pytest
from playwright.sync_api import expect

from tests.duel.playing import begin, expect_pair, frame, open_duel, wait_for_locks
from tests.support.browser import announcements, ready
from tests.support.gamepads import DOWN, RIGHT, START, A, B, plug_in, press_until, tap

pytestmark = pytest.mark.one_edition

# A number shows too briefly to be sure of seeing it from outside the page.
KEEP_COUNTS = """() => {
  const [countdown, kept] = [document.querySelector(".duel-countdown"), document.documentElement];
  kept.dataset.counts = "";
  const keep = () => (kept.dataset.counts += countdown.textContent.replace(/\\D/g, ""));
  new MutationObserver(keep).observe(countdown, { childList: true, subtree: true });
}"""


def test_a_held_key_repeats_and_resumes_after_a_tap_of_its_opposite(tabs):
    page = begin(tabs, motion=False, mode="solo")
    page.keyboard.down("ArrowLeft")
    expect_pair(page, column=0)
    page.keyboard.down("ArrowRight")
    expect_pair(page, column=5)
    page.keyboard.up("ArrowRight")
    expect_pair(page, column=0)
    page.keyboard.up("ArrowLeft")

    # On a Russian layout the key that turns clockwise types another letter.
    page.evaluate("dispatchEvent(new KeyboardEvent('keydown', {code: 'KeyX', key: 'ч'}))")
    expect_pair(page, number=1, turn=1)


def test_keys_and_buttons_are_rebound_for_good(tabs):
    page = open_duel(tabs, motion=False, mode="versus")
    plug_in(page)
    page.get_by_role("button", name="Settings").click()
    page.get_by_role("radio", name="Player 2").check()
    page.get_by_role("button", name="Left: A").click()
    page.keyboard.press("Control")
    expect(announcements(page)).to_contain_text("belong to the browser")
    page.keyboard.press("ArrowLeft")
    expect(announcements(page)).to_contain_text("← no longer does “Left” for Player 1.")
    left_keys = page.locator(".duel-keys tr", has=page.get_by_text("Left", exact=True))
    expect(left_keys.locator("td")).to_have_text(["←", ""])
    page.get_by_role("radio", name="Gamepad").check()
    page.get_by_role("button", name="Turn right: Button 1").click()
    tap(page, 5, pad=1)
    expect(page.get_by_role("button", name="Turn right: Button 5")).to_be_visible()
    page.get_by_role("radio", name="Player 1").check()
    expect(page.get_by_role("button", name="Turn right: Button 1")).to_be_visible()
    # The answer to a later request shows that the bindings have been stored.
    page.evaluate("import('shell/preferences.js').then((m) => m.prefer('duel.repeat-delay', 400))")

    page.reload()
    plug_in(ready(page))
    # On a German keyboard, this key types Y.
    page.get_by_role("button", name="Help").click()
    page.evaluate("dispatchEvent(new KeyboardEvent('keydown', {code: 'KeyZ', key: 'y'}))")
    help_keys = page.get_by_role("dialog").locator(".duel-keys td")
    expect(help_keys).to_contain_text(["←", "D", "→", "WY"])
    tap(page, B)
    expect(page.get_by_role("dialog")).not_to_be_attached()
    tap(page, START)
    expect_pair(page, which="far")
    page.keyboard.press("KeyA")
    page.keyboard.press("ArrowLeft")
    tap(page, 5, pad=1)
    tap(page, A)
    expect_pair(page, column=1, turn=1, which="far")
    expect_pair(page, column=2, turn=3, which="near")
    page.evaluate("pads[0].axes[0] = 1")
    expect_pair(page, column=5, which="near")


@pytest.mark.slow
def test_a_gamepad_alone_gets_from_home_to_a_match_of_its_choice(tabs):
    page = tabs.open("/", motion=False)
    plug_in(page)
    tap(page, DOWN)
    expect(page.locator(":focus")).to_have_css("outline-style", "solid")
    page.locator("a[href$='/duel']").first.focus()
    tap(page, A)
    card = page.locator(".duel-pause-overlay")
    expect(card.get_by_role("button", name="Play")).to_be_focused()
    press_until(page, RIGHT, card.get_by_role("button", name="Modes"))
    tap(page, A)
    expect(page.get_by_role("dialog", name="Modes")).to_be_visible()
    press_until(page, DOWN, page.get_by_role("button", name="Quick match"))
    tap(page, A)
    page.get_by_role("radio", name="Pip").focus()
    press_until(page, RIGHT, page.get_by_role("radio", name="Brack"))
    tap(page, A)
    press_until(page, DOWN, page.get_by_role("dialog").get_by_role("button", name="Play"))
    tap(page, A)
    expect(card).to_contain_text("Brack")
    expect(card.get_by_role("button", name="Play")).to_be_focused()
    tap(page, A)
    expect_pair(page, column=2)
    tap(page, RIGHT)
    expect_pair(page, column="[345]")


def test_a_pause_ends_with_a_countdown(tabs):
    page = begin(tabs, motion=False, mode="solo")
    page.keyboard.press("KeyP")
    expect(page.locator(".duel-pause-overlay")).to_contain_text("Paused")
    page.evaluate(KEEP_COUNTS)
    page.keyboard.press("KeyP")
    expect(page.locator("html")).to_have_attribute("data-counts", re.compile("1$"))
    expect(page.locator(".duel-countdown")).not_to_have_text("1")
    page.keyboard.down("ArrowDown")
    assert wait_for_locks(page, 1)["pivot"] == [2, 0]


def test_a_game_pauses_when_the_keyboard_or_a_gamepad_goes_away(tabs):
    page = open_duel(tabs, motion=False, mode="solo")
    card = page.locator(".duel-pause-overlay")
    for mishap in ("blur", "gamepaddisconnected"):
        pose = frame(page).get_attribute("data-pair")
        card.locator(".primary").click()
        expect(frame(page)).not_to_have_attribute("data-pair", pose)
        page.evaluate("(type) => dispatchEvent(new Event(type))", mishap)
        expect(card).to_contain_text("Paused")

    # The countdown to resume stops too.
    card.locator(".primary").evaluate("(go) => (go.click(), dispatchEvent(new Event('blur')))")
    expect(card).to_contain_text("Paused")
