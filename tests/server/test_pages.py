"""Rooms, daily boards and pairing, in real browsers on a LAN's plain http."""

from datetime import timedelta

import pytest
from playwright.sync_api import expect

from orbcade.games import GAMES
from orbcade.games.sort.search.solver import solve
from orbcade.server.access import Lan
from tests.server.pages import (
    LAN_HOST,
    MARKUP,
    button,
    expect_phase,
    guest_tab,
    open_room,
    set_hidden,
    stack_up,
    submit,
)
from tests.support.axe import violations
from tests.support.browser import expect_toast, ready
from tests.support.gamepads import A, plug_in, tap

pytestmark = pytest.mark.named_hosts


@pytest.fixture
def app(start_app):
    return start_app(games=GAMES, access=Lan(LAN_HOST), countdown_ms=0, absence_ms=10**6)


def win_the_daily(tab):
    level = tab.ask("new", game="sort", daily="today")["view"]["tubes"]
    steps = solve(tuple(level)).steps
    assert tab.play(*(f"{source + 1}-{target + 1}" for source, target in steps))["outcome"]


@pytest.mark.slow
def test_a_room_from_the_invitation_to_the_rematch(visit):
    host = visit("/room")
    host.get_by_text("Change the rules").click()
    host.get_by_label("Hard drop").check()
    address = open_room(host)
    assert not host.evaluate("isSecureContext")
    button(host, "Copy link").click()
    button(host, "Nickname").click()
    host.get_by_role("textbox", name="Nickname").press("ControlOrMeta+v")
    expect(host.get_by_role("textbox", name="Nickname")).to_have_value(host.url)
    submit(host, "Nickname", MARKUP)

    friend = visit("/room")
    submit(friend, "Room code", "nope")
    expect(friend.get_by_role("alert").filter(has_text="no room")).to_be_visible()
    submit(friend, "Room code", address[-6:].lower())
    expect(friend.locator(".seat").filter(has_text=MARKUP)).to_be_visible()
    for page in (host, friend):
        button(page, "I'm ready").click()
    expect_phase("playing", host, friend)

    set_hidden(host, True)
    expect(friend.get_by_role("heading", name=f"Waiting for {MARKUP}")).to_be_visible()
    host.reload()
    expect_phase("playing", ready(host), friend)
    fan = visit(address)
    expect(fan.locator(".duel-frame")).to_have_count(2)

    stack_up(friend)
    for page, headline in ((host, "You win!"), (friend, "You lose"), (fan, f"{MARKUP} wins")):
        expect(page.get_by_role("heading", name=headline)).to_be_visible()
    expect(host.get_by_text("with a handicap")).to_be_visible()
    for page in (host, friend):
        button(page, "Rematch").click()
    expect_phase("playing", host, friend, fan)


def test_nobody_is_seated_unasked_or_is_ready_behind_a_dialog(visit):
    host = visit("/room/%E0")
    expect(host.get_by_role("alert").filter(has_text="no room")).to_be_visible()
    address = open_room(host)
    guest, fan = visit(address), visit(address)
    button(guest, "Leave").click()
    expect(button(fan, "Take the seat")).to_be_visible()
    fan.reload()
    expect(ready(fan).get_by_text("You are watching.")).to_be_visible()
    button(fan, "Take the seat").click()
    expect(button(fan, "I'm ready")).to_be_visible()

    plug_in(host)
    tap(host, A)
    expect(fan.locator(".seat.ready")).to_have_count(1)
    button(host, "Nickname").click()
    expect(fan.locator(".seat.ready")).to_have_count(0)


def test_a_seated_page_keeps_up_a_pulse(app, visit):
    page = visit("/room")
    with page.expect_event("websocket") as opened:
        page.reload()
    open_room(ready(page))
    opened.value.wait_for_event("framesent", lambda text: "pulse" in text)


def test_the_board_opens_replays_once_the_daily_is_done(app, visit):
    rival = guest_tab(app)
    rival.ask("rename", nickname=MARKUP)
    win_the_daily(rival)
    page = visit("/", owner=True)
    button(page, "Leaderboard: Ball Sort").click()
    expect(page.get_by_role("rowheader")).to_have_text([MARKUP])
    expect(page.get_by_text("not that a person made them")).to_be_visible()
    watch = page.get_by_role("link", name=f"Watch {MARKUP}'s game")
    expect(watch).to_have_count(0)
    page.keyboard.press("Escape")

    win_the_daily(app.tab())
    button(page, "Leaderboard: Ball Sort").click()
    expect(page.locator(".ranking .own")).to_contain_text("(you)")
    # On the smallest phone, the longest nickname takes two lines and leaves every column in view.
    assert page.get_by_text(MARKUP, exact=True).bounding_box()["height"] < 2.5 * 16
    expect(watch).to_be_in_viewport(ratio=1)
    watch.click()
    expect(page.locator(".tube")).to_have_count(10)


def test_home_and_an_open_board_each_keep_to_one_day_over_midnight(app, visit):
    page = visit("/", owner=True)
    page.clock.install()
    page.reload()
    button(ready(page), "Leaderboard: Ball Sort").click()
    board = page.get_by_role("dialog", name="Leaderboard")
    expect(board).to_contain_text("Mar 10")
    app.clock.now += timedelta(hours=13)
    page.clock.fast_forward("13:00:00")
    button(page, "Change nickname").click()
    submit(page, "Nickname", "Owl")
    expect(page.locator("dialog")).to_have_count(1)
    expect(button(page, "Change nickname")).not_to_have_attribute("aria-busy", "true")
    expect(board).to_contain_text("Mar 10")
    expect(page.locator('a[href="/sort?daily=2026-03-10"]')).to_be_attached()
    page.keyboard.press("Escape")
    expect(page.locator('a[href="/sort?daily=2026-03-11"]')).to_be_attached()


def test_a_link_that_the_owner_copies_opens_on_other_devices(app, visit):
    def copied(page):
        page.context.grant_permissions(["clipboard-read"])
        expect_toast(page, "Copied.")
        return page.evaluate("navigator.clipboard.readText()")

    site = f"http://{LAN_HOST}:{app.port}"
    page = visit("/sort/4-easy-1", owner=True)
    button(page, "Modes").click()
    button(page, "Copy this level's link").click()
    assert copied(page) == f"{site}/sort/4-easy-1"
    page = visit("/sort/solver?level=AB/BA/-", owner=True)
    button(page, "Solve").click()
    button(page, "Copy link").click()
    assert copied(page) == f"{site}/sort/solver?v=1&level=AB/BA/-&capacity=2"


def test_a_paired_phone_shares_the_owners_profile_until_it_is_signed_out(app, visit):
    owner = visit("/", owner=True)
    button(owner, "Profile").click()
    submit(owner, "Nickname", "Ann")
    expect(owner.get_by_text("You are now Ann.").first).to_be_visible()
    phone = visit(app.state.access.pairing_path)
    button(phone, "Profile").click()
    expect(phone.get_by_role("textbox", name="Nickname")).to_have_value("Ann")

    button(owner, "Sign out other devices").click()
    with phone.expect_navigation():
        button(owner, "Sign out other devices").click()
    button(ready(phone).get_by_role("dialog", name="signed out"), "Continue").click()
    button(phone, "Profile").click()
    expect(button(phone, "Get a code")).to_be_visible()


@pytest.mark.node
def test_axe_finds_nothing(app, visit):
    def audit(page, landmark):
        page.wait_for_selector(landmark)
        assert violations(page) == []

    for player in (app.tab(), guest_tab(app)):
        win_the_daily(player)
    for page in (visit("/", owner=True), visit("/")):
        button(page, "Leaderboard: Ball Sort").click()
        audit(page, ".ranking")
        page.keyboard.press("Escape")
        button(page, "Profile").click()
        audit(page, ".profile")

    page = visit("/room")
    page.get_by_text("Change the rules").click()
    audit(page, ".host-or-join")
    code = open_room(page)[-6:]
    audit(page, ".invitation")
    rival = guest_tab(app)
    rival.ask("join", code=code, key="k")
    rival.ask("ready")
    button(page, "I'm ready").click()
    expect_phase("playing", page)
    rival.ask("here", here=False)
    audit(page, ".waiting")
    rival.ask("leave")
    audit(page, ".lobby")
