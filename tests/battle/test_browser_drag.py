"""The feel of the drag, in Chromium."""

import pytest
from playwright.sync_api import expect

from orbcade.games.battle.board import dragged, opening_board
from tests.battle.player import Player
from tests.support.browser import PHONE, Finger, center, ready

BOARD = opening_board("drag")


def seated(tabs, pace, size=PHONE):
    return Player(tabs.open(f"/battle?seed=drag&pace={pace}", size, motion=False))


def changing_path(board):
    """Three cells of the top rows whose every swap changes the board."""
    return next(
        (cell, cell + 1, cell + 7)
        for cell in range(24)
        if cell % 6 < 5 and board[cell] not in (board[cell + 1], board[cell + 7])
    )


@pytest.mark.one_edition
def test_the_orb_follows_the_finger_and_skips_no_cell(tabs):
    player = seated(tabs, "relaxed")
    mouse, path = player.page.mouse, [0]

    def move_to(column, row, *entered):
        mouse.move(*player.point(column, row))
        path.extend(entered)
        player.expect_board(dragged(BOARD, path))

    player.press(0)
    move_to(5.5, 2.5, 1, 7, 8, 9, 10, 16, 17)
    move_to(2.5, 5.5, 16, 22, 21, 27, 26, 32)
    for wobble in (3.05, 2.95, 3.08, 2.9):
        move_to(wobble, 8 - wobble)
    assert center(player.held) == pytest.approx(player.point(2.9, 5.1), abs=1)
    move_to(2.5, -3, 26, 20, 14, 8, 2)
    move_to(4.5, -3, 3, 4)
    mouse.up()
    expect(player.moves).to_have_text("1")


@pytest.mark.one_edition
def test_leaving_the_window_or_losing_the_touch_drops_the_orb(tabs):
    player = seated(tabs, "relaxed")
    player.press(*changing_path(BOARD))
    player.page.evaluate("dispatchEvent(new Event('blur'))")
    expect(player.moves).to_have_text("1")
    expect(player.held).not_to_be_attached()
    player.page.mouse.up()

    player.cut_animation_short()
    finger = Finger(player.page)
    first, *rest = player.points(changing_path(player.board))
    finger.down(first)
    for point in rest:
        finger.move(point)
    finger.cancel()
    expect(player.moves).to_have_text("2")
    expect(player.held).not_to_be_attached()


def test_the_ring_starts_at_the_first_swap_and_drops_the_orb_at_zero(tabs):
    player = seated(tabs, "timed")
    page, ring = player.page, player.page.locator(".ring")
    page.clock.install()
    path = changing_path(BOARD)
    player.press(path[0])
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    expect(player.held).to_be_visible()
    expect(ring).not_to_be_attached()
    page.mouse.move(*player.points(path)[1])
    expect(ring).to_be_visible()
    page.clock.fast_forward(4990)
    expect(player.held).to_be_visible()
    page.clock.run_for(20)
    expect(player.moves).to_have_text("1")


def test_a_drag_that_changes_nothing_costs_no_move_and_a_press_cuts_an_animation_short(tabs):
    player = Player(tabs.open("/battle?daily=today", PHONE))
    first, second, _ = changing_path(player.board)
    player.by_mouse((first, second, first))
    player.by_mouse(player.plan())
    player.press(14)
    expect(player.held).to_be_visible()
    expect(player.page.locator(".sum > b")).to_be_visible()
    expect(player.moves).to_have_text("1")
    assert "." not in player.board


def test_reloading_in_mid_drag_buys_no_time_in_the_daily(tabs):
    page = tabs.open("/battle?daily=today", PHONE, motion=False)
    player = Player(page)
    player.press(*changing_path(player.board))
    page.reload()
    ready(page)
    expect(player.moves).to_have_text("1")
    page.mouse.up()

    # A tab that dies has no chance to drop its orb, so the next one to open does.
    player.cut_animation_short()
    page.evaluate(
        """() => {
            const send = WebSocket.prototype.send;
            WebSocket.prototype.send = function (text) {
                send.call(this, text);
                if (text.includes("hold")) WebSocket.prototype.send = () => {};
            };
        }"""
    )
    player.press(*changing_path(player.board))
    page.close()
    expect(Player(tabs.open("/battle", PHONE, motion=False)).moves).to_have_text("2")
