"""The daily on screen while the date turns, in Chromium."""

from datetime import date, datetime

import pytest
from playwright.sync_api import expect

from orbcade.core.daily import KOREA, daily_seed, end_of
from orbcade.games import GAMES
from orbcade.games.battle.board import opening_board
from tests.battle.player import Player, give_up
from tests.server.conftest import App
from tests.support.browser import PHONE, expect_toast
from tests.support.clocks import DatedClock

DAY_MS = 24 * 3600 * 1000


@pytest.fixture
def server(tmp_path):
    app = App(tmp_path, DatedClock(datetime(2026, 3, 10, 12, tzinfo=KOREA)), GAMES)
    app.url = f"http://127.0.0.1:{app.port}"
    yield app
    app.stop()


def board_of(day):
    return opening_board(daily_seed(date(2026, 3, day)))


def test_only_an_attempt_that_was_begun_outlasts_its_day(server, tabs):
    page = tabs.open("/battle?daily=today&pace=relaxed", PHONE, motion=False)
    player, header = Player(page), page.locator("header").first

    def end_day(day):
        server.clock.now = end_of(date(2026, 3, day))
        page.evaluate("(ms) => { const now = Date.now; Date.now = () => now() + ms; }", DAY_MS)

    end_day(10)
    expect_toast(page, "new day")
    player.expect_board(board_of(11))
    expect(header).to_contain_text("Daily · Mar 11 · Relaxed")

    player.move(player.by_touch, player.plan(swaps=1))
    page.get_by_role("button", name="Daily").click()
    expect(player.dialog).to_contain_text("In progress")
    end_day(11)
    expect(player.dialog.get_by_role("button", name="Play today's board")).to_be_visible()
    expect(page.locator(".day[aria-current]")).to_have_text("12")
    expect(header).to_contain_text("Daily · Mar 11")
    expect(player.moves).to_have_text("1")

    page.get_by_role("button", name="Play today's board").click()
    player.expect_board(board_of(12))
    give_up(page)
    expect(player.dialog).to_contain_text("Gave up")
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Daily").click()
    again = player.dialog.get_by_role("button", name="Play it again")
    expect(again).to_be_visible()
    # The page has not noticed this midnight yet.
    server.clock.now = end_of(date(2026, 3, 12))
    again.click()
    expect(header).to_contain_text("Practice · Mar 12")
