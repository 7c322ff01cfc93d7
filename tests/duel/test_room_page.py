"""An online duel, as its two players and a spectator see it."""

import re

import pytest
from playwright.sync_api import expect

from tests.duel.playing import expect_pair, frame
from tests.support.browser import PHONE, SIDEWAYS_PHONE, SMALL_PHONE


def field(page, which):
    return frame(page, which).get_by_role("img")


def get_ready(host, guest, button):
    for page in (host, guest):
        page.get_by_role("button", name=button).click()
    for page in (host, guest):
        expect(page.locator(".room-overlay")).to_have_attribute("data-phase", "playing")


pytestmark = pytest.mark.one_edition


def open_a_round(tabs):
    host = tabs.open("/room", SIDEWAYS_PHONE, motion=False)
    host.get_by_role("button", name="Open a room").click()
    host.wait_for_url(re.compile(r"/room/\w+"))
    guest = tabs.open(host.url, SMALL_PHONE, motion=False)
    # On this computer every tab has the same profile, so the second one watches until it asks.
    guest.get_by_role("button", name="Take the seat").click()
    get_ready(host, guest, "I'm ready")
    return host, guest


def hold(page, key):
    """Repeat a key as a keyboard does, so that it outlasts a pause."""
    page.evaluate(
        """(code) => {
          const repeat = () => dispatchEvent(new KeyboardEvent("keydown", { code, repeat: true }));
          setInterval(repeat, 50);
        }""",
        key,
    )


@pytest.mark.slow
def test_a_round_a_late_spectator_and_a_rematch_with_the_handicap(tabs):
    host, guest = open_a_round(tabs)
    # Each player's own field is the near one, and a spectator sees the host's there.
    hold(host, "ArrowLeft")
    expect_pair(guest, column=0, which="far")
    spectator = tabs.open(host.url, PHONE, motion=False)
    expect_pair(spectator, column=0)
    hold(guest, "ArrowDown")
    for page, winner, loser in ((guest, "far", "near"), (spectator, "near", "far")):
        expect(frame(page, winner)).to_contain_text("Winner!")
        expect(frame(page, loser)).to_contain_text("Buried")
        expect(field(page, loser)).to_have_accessible_name(re.compile(r"are \d, \d, 12,"))
    expect(host.get_by_role("heading", name="You win!")).to_be_visible()

    # A reload keeps the seat and the tally.
    for page in (host, guest):
        page.reload()
    get_ready(host, guest, "Rematch")
    for page, which in ((host, "near"), (guest, "far"), (spectator, "near")):
        expect(field(page, which)).to_have_accessible_name(re.compile("1, 1, 1 high"))


@pytest.mark.slow
def test_a_player_who_drops_is_waited_for_and_then_forfeits(tabs):
    host, guest = open_a_round(tabs)
    guest.close()
    expect(host.get_by_role("heading", name="Waiting for")).to_be_visible()
    expect(frame(host, "far")).to_contain_text("Forfeit")
    expect(frame(host)).to_contain_text("Winner!")
    expect(host.get_by_text("By forfeit.")).to_be_visible()
    names = host.locator(".duel-name").all_text_contents()
    expect(host.get_by_role("link", name="Review")).to_be_visible()
    host.get_by_role("link", name="Replay").click()
    expect(host.locator(".replay-board .duel-name")).to_have_text(names)


def test_a_player_is_asked_before_going_home_mid_round(tabs):
    host, _guest = open_a_round(tabs)
    host.locator("header a[href='/']").click()
    query = host.get_by_role("dialog", name="Leave the round?")
    query.get_by_role("button", name="Leave").click()
    host.wait_for_url(f"{tabs.url.rstrip('/')}/")
