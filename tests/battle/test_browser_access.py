"""axe-core on the screens that only play leads to."""

import pytest
from playwright.sync_api import expect

from tests.battle.player import Player
from tests.support.axe import violations
from tests.support.browser import DESKTOP, SMALL_PHONE, ready


def screens(page):
    """Shows each screen, and yields its name."""
    player = Player(page)

    def opened(name, sign):
        page.get_by_role("button", name=name).click()
        expect(page.locator(sign).first).to_be_visible()
        return name

    yield opened("Hint", ".trail")
    player.move(player.by_mouse, player.plan(30))
    yield "a move's sum"
    page.keyboard.press("Space")
    yield "a lifted orb"
    page.keyboard.press("Escape")
    player.finish_run(player.by_mouse, swaps=20)
    yield "the result"
    yield opened("Review", ".caption b")
    page.keyboard.press("Escape")
    yield opened("Daily", ".days")
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Modes").click()
    yield opened("Seed and link", ".seed")

    page.goto("/battle/practice?enemy=crab")
    ready(page)
    yield opened("Solve", ".trail")
    yield opened("Options", ".foe-choice")
    page.keyboard.press("Escape")
    yield opened("Paste", ".letters")

    page.goto("/trainer?seed=a&seconds=0")
    ready(page)
    player.by_mouse(player.plan(4))
    yield opened("Solution", ".lesson")


@pytest.mark.node
@pytest.mark.parametrize(("theme", "size"), [("light", SMALL_PHONE), ("dark", DESKTOP)])
def test_axe_finds_nothing_in_play(tabs, theme, size):
    page = tabs.open("/battle?daily=2026-01-05&pace=relaxed", size, theme=theme, motion=False)
    assert {name: found for name in screens(page) if (found := violations(page))} == {}
