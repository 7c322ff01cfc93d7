"""The queue, rated matches and first-to-N, in real browsers."""

import re

import pytest
from playwright.sync_api import expect

from orbcade.games import GAMES
from orbcade.server.access import Lan
from tests.server.pages import (
    LAN_HOST,
    MARKUP,
    button,
    expect_phase,
    guest_tab,
    open_room,
    stack_up,
    visits_to,
)
from tests.support.axe import violations
from tests.support.browser import SMALL_PHONE, Tabs, ready
from tests.support.client import eventually

pytestmark = pytest.mark.named_hosts


@pytest.fixture
def app(start_app):
    waits = {"countdown_ms": 0, "rated_break_ms": 0, "absence_ms": 10**6}
    return start_app(games=GAMES, access=Lan(LAN_HOST), **waits)


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def meet_a_stranger(app, page, **options):
    """Returns the stranger's tab, once their round is under way."""
    stranger = guest_tab(app)
    stranger.ask("rename", nickname=MARKUP)
    link(page, "Find an opponent").click()
    code = eventually(lambda: stranger.ask("seek", game="duel", options=options)["room"])
    stranger.ask("join", code=code, key="key")
    expect_phase("playing", page)
    return stranger


@pytest.mark.slow
def test_a_rated_match_from_the_queue_to_the_leaderboard(app, visit):
    page = visit("/")
    link(page, "Play online").click()
    expect(link(page, "Find an opponent")).to_be_in_viewport()
    page.locator(".anyone-panel").get_by_role("radio", name="Tsu").check()
    meet_a_stranger(app, page, rules="tsu")
    page.reload()
    expect_phase("playing", page)

    fan = visit("/room")
    fan.get_by_text("Change the rules").click()
    form = fan.locator(".host-panel")
    expect(form.get_by_role("group", name="Colors")).to_be_visible()
    fan.locator(".anyone-panel").get_by_role("radio", name="Tsu").check()
    expect(form.get_by_role("radio", name="Tsu")).to_be_checked()
    expect(form.get_by_role("group", name="Colors")).to_be_hidden()
    fan.get_by_role("link").filter(has_text=MARKUP).filter(has_text="Tsu").click()
    expect_phase("playing", fan)
    expect(fan.locator(".duel-margin")).to_be_visible()

    # Back asks first, and staying loses nothing.
    page.go_back()
    question = page.get_by_role("dialog", name="Leave the match?")
    expect(question).to_be_visible()
    page.keyboard.press("Escape")
    expect(question).to_be_hidden()
    expect(page).to_have_url(re.compile(r"/room/\w+"))
    expect_phase("playing", page, fan)
    page.go_back()
    button(page, "Leave").click()
    expect(fan.get_by_role("heading", name=f"{MARKUP} wins the match")).to_be_visible()

    expect(page.get_by_text("Your rating: 1258, still settling")).to_be_visible()
    expect(link(page, "Find an opponent")).to_have_attribute("href", "/match/duel?rules=tsu")
    button(page, "Leaderboard").click()
    expect(page.get_by_role("row").nth(1)).to_contain_text(f"{MARKUP}1742?1/1")


@pytest.mark.slow
def test_the_one_who_stays_wins_and_may_look_again(app, visit):
    page = visit("/room")
    meet_a_stranger(app, page).ask("leave")
    expect(page.get_by_role("heading", name="You win the match!")).to_be_visible()
    expect(page.locator(".rating .gain")).to_have_text("+242")
    button(page, "Find another opponent").click()
    expect(page.get_by_text("Your rating: 1742, still settling")).to_be_visible()
    button(page, "Stop looking").click()
    expect(button(page, "Open a room")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("heading", name="You win the match!")).to_be_visible()
    assert guest_tab(app).ask("seek", game="duel")["room"] is None


def test_one_whose_opponent_never_comes_is_queued_again(browser, start_app):
    app = start_app(games=GAMES, access=Lan(LAN_HOST), absence_ms=3000)
    with visits_to(browser, app) as visit:
        page, stranger = visit("/match/duel"), guest_tab(app)
        eventually(lambda: stranger.ask("seek", game="duel")["room"])
        page.wait_for_url("**/room/*")
        page.wait_for_url("**/match/duel")


def test_one_who_waits_alone_is_offered_a_bot(visit, monkeypatch):
    monkeypatch.setattr("orbcade.sessions.matchmaking.BOT_OFFER_MS", 0)
    page = visit("/match/duel")
    button(page, "Play a bot").click()
    page.wait_for_url("**/duel*")
    expect(button(ready(page), "Play")).to_be_visible()


@pytest.mark.slow
def test_friends_play_first_to_two(visit):
    host = visit("/room")
    host.get_by_text("Change the rules").click()
    host.get_by_label("Hard drop").check()
    host.get_by_role("group", name="Wins needed").get_by_role("radio", name="2").check()
    friend = visit(open_room(host))
    expect(friend.get_by_text("First to 2 wins")).to_be_visible()
    for start, result in (("I'm ready", "You win the round"), ("Next round", "You win the match!")):
        for page in (host, friend):
            button(page, start).click()
        expect_phase("playing", host, friend)
        stack_up(friend)
        expect(host.get_by_role("heading", name=result)).to_be_visible()
    expect(button(friend, "Rematch")).to_be_visible()
    host.get_by_role("link", name="Review").click()
    expect(host.get_by_role("heading", name="Round 2")).to_be_visible()
    button(host, "Earlier round").click()
    expect(host.get_by_role("heading", name="Round 1")).to_be_visible()


@pytest.mark.slow
def test_a_player_invites_the_network_from_the_page(browser, server):
    tabs = Tabs(browser, server.url, is_drawn=False)
    page = tabs.open("/room", SMALL_PHONE, motion=False)
    address = open_room(page)
    button(page, "Invite people on my Wi-Fi").click()
    button(page, "Let them in").click()
    expect(page.get_by_role("img", name="QR code of this room's link")).to_be_visible()
    expect(page).to_have_url(f"{server.url}{address}")
    tabs.close()


@pytest.mark.node
def test_the_screens_pass_axe(app, visit, monkeypatch):
    monkeypatch.setattr("orbcade.sessions.matchmaking.BOT_OFFER_MS", 0)
    page = visit("/room")
    stranger = meet_a_stranger(app, page)
    fan = visit("/room")
    found = {"watch list": violations(fan)}
    stranger.ask("leave")
    expect(button(page, "Find another opponent")).to_be_visible()
    found["result"] = violations(page)
    button(page, "Find another opponent").click()
    expect(button(page, "Play a bot")).to_be_visible()
    found["queue"] = violations(page)
    button(fan, "Leaderboard").click()
    expect(fan.get_by_role("table")).to_be_visible()
    found["leaderboard"] = violations(fan)
    assert {name: faults for name, faults in found.items() if faults} == {}
