"""A game that the server and the shell do not know is listed, saved and resumed."""

from playwright.sync_api import expect

from tests.shell.heap import orbs, press, take, win
from tests.support.browser import PHONE, expect_toast, ready


def test_it_is_on_the_home_page_and_continues_from_there(tabs):
    page = tabs.open("/", PHONE)
    card = page.locator(".game-card", has_text="Last Orb")
    expect(card).to_contain_text("1–2 min")
    card.get_by_role("link", name="Play").tap()
    page.wait_for_url("**/heap")
    left = take(ready(page), 1)

    page.go_back()
    card.get_by_role("link", name="Continue").tap()
    expect(orbs(page)).to_have_count(left)
    page.reload()
    expect(orbs(page)).to_have_count(left)
    press(ready(page), "Undo")
    expect(orbs(page)).to_have_count(21)


def test_a_move_made_while_the_server_is_dead_arrives_once(tabs, server):
    page = tabs.open("/heap")
    left = take(page, 1)
    server.kill()
    expect(page.locator(".toast.offline")).to_be_visible()
    press(page, "Take 2")
    server.start()
    expect(page.locator(".toast.offline")).to_have_count(0)
    expect(orbs(page)).not_to_have_count(left)
    press(page, "Undo")
    expect(orbs(page)).to_have_count(left)


def test_two_tabs_share_one_game(tabs):
    first, second = tabs.open("/heap"), tabs.open("/heap")
    expect(orbs(second)).to_have_count(take(first, 1))
    expect(orbs(first)).to_have_count(take(second, 3))


def test_a_link_deals_its_game_once(tabs):
    page = tabs.open("/heap?v=1&seed=7&orbs=9")
    expect(orbs(page)).to_have_count(9)
    left = take(page, 1)
    expect(orbs(tabs.open("/heap?v=1&seed=7&orbs=9"))).to_have_count(left)


def test_a_bad_link_says_why_and_still_opens_a_game(tabs):
    for link, reason in [
        ("/heap?seed=7&orbs=<b>10", "orbs must be one of 9, 21, not '<b>10'."),
        ("/heap?v=2&seed=7", "This link needs a newer version of Orbcade."),
        ("/heap?game=unknown", "That game is not saved here."),
    ]:
        page = tabs.open(link)
        expect_toast(page, reason)
        expect(orbs(page)).to_have_count(21)


def test_a_finished_daily_shows_on_the_home_page(tabs):
    page = tabs.open("/heap?daily=today")
    moves = win(page)
    page.goto("/")
    tile = page.locator('a[href^="/heap?game="]')
    expect(tile).to_contain_text(f"Moves: {moves}")
    expect(tile.get_by_role("img", name="1-day streak")).to_be_visible()
    tile.click()
    expect(ready(page).locator(".heap")).to_be_attached()
    expect(orbs(page)).to_have_count(0)
