import re

import pytest
from playwright.sync_api import expect

from orbcade.core.timeline import new_record
from orbcade.games.battle.score import count_combos
from orbcade.games.battle.trainer import GAME
from tests.battle.player import Player
from tests.support.browser import SMALL_PHONE, ready


def exercises(seed, **options):
    return GAME.start(new_record(GAME, options, seed).settings, seed).exercises


@pytest.mark.slow
def test_a_set_and_a_drill_are_played_and_charted(tabs):
    page = tabs.open("/trainer?seed=a&size=7x6&seconds=0", SMALL_PHONE, motion=False)
    player, figures, lesson = Player(page), page.locator(".goal-card dd"), page.locator(".lesson b")

    def press(name):
        page.get_by_role("button", name=name, exact=True).click()

    first, second = (board for board, _ in exercises("a", size="7x6")[:2])
    player.expect_board(first)
    path = player.plan(swaps=3)
    player.by_touch(path)
    expect(figures.first).to_have_text(re.compile(rf"^{count_combos(first, path)} / 1\d$"))
    expect(figures.nth(1)).to_have_text(str(len(path) - 1))
    press("Solution")
    expect(lesson).to_have_text(re.compile(r"1\d combos · \d+ swaps"))
    expect(player.grid).not_to_have_attribute("data-board", first)
    best = lesson.inner_text()
    press("A shorter drag")
    expect(lesson).not_to_have_text(best)
    assert int(lesson.inner_text().split()[-2]) <= 0.6 * int(best.split()[-2])
    shorter = lesson.inner_text()
    page.reload()
    expect(ready(page).locator(".progress")).to_have_text("1 of 10")
    expect(lesson).to_have_text(shorter)
    press("A longer drag")
    expect(lesson).to_have_text(best)
    press("Hide the solution")
    expect(page.locator(".lesson, .trail")).to_have_count(0)
    player.expect_board(first)
    press("Next")
    player.expect_board(second)

    # Changing the drill keeps the board that was played, as a set of one.
    press("Drills")
    page.get_by_role("radio", name="Cross").check()
    page.get_by_role("radio", name="5 × 4").check()
    press("Play")
    expect(page.locator(".goal-head")).to_have_text("Cross5 × 4 · No timer")
    expect(player.dialog).not_to_be_attached()

    page.goto("/trainer?seed=b&drill=row&size=5x4&seconds=0")
    board, solution = exercises("b", drill="row", size="5x4")[0]
    player.expect_board(board)
    player.by_keys((0, 1))
    expect(page.locator(".headline")).to_have_text("No full row")
    player.by_touch(solution)
    expect(page.locator(".headline")).to_have_text("A full row!")
    press("Finish")
    expect(player.dialog).to_contain_text(re.compile("1 board played.*Boards solved0%"))
    player.dialog.get_by_role("link", name="Statistics").click()
    expect(page.locator("[data-game-id]")).to_contain_text(
        ["Boards solved 0%", f"Avg. combos {count_combos(first, path)} · Accuracy"]
    )

    page.locator("[data-game-id] a").last.click()
    player.expect_board(first)
    page.keyboard.press("ArrowRight")
    expect(figures.first).to_have_text(f"{count_combos(first, path)} / {best.split()[0]}")
    press("Practice board")
    expect(page.locator(".hint small")).to_have_text(best.split(" · ")[1])
    player.expect_board(first)
