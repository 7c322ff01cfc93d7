"""Reading and driving Ball Sort's pages."""

from playwright.sync_api import expect

from orbcade.games.sort.rules import COLORS
from orbcade.games.sort.search.solver import solve

ORBS = "orange blue green yellow purple red cyan pink white brown lime teal navy magenta gray olive"
_LETTERS = dict(zip(ORBS.split(), COLORS, strict=True)) | {"hidden": "?"}

_READ_BOARD = """(tubes) => tubes.map((tube) =>
    [...tube.querySelectorAll(".orb")].map((ball) => ball.dataset.orb))"""


def tube(page, number):
    return page.locator(f'[data-tube="{number}"]')


def button(page, name):
    """The topmost: a dialog's, if one is open."""
    return page.get_by_role("button", name=name, exact=True).last


def tubes_on(page):
    drawn = page.locator(".tube").evaluate_all(_READ_BOARD)
    return tuple("".join(_LETTERS[ball] for ball in balls) for balls in drawn)


def shortest_way(page):
    """The moves that win what is drawn, with tubes counted from 1."""
    return [(source + 1, target + 1) for source, target in solve(tubes_on(page)).steps]


def press_moves(page, moves):
    """As fast as keys can go, without waiting for the server or an animation."""
    for number in (number for move in moves for number in move):
        page.keyboard.press(f"{'Shift+' * (number > 10)}Digit{number % 10}")


def expect_moves(page, count):
    expect(page.locator(".score-moves")).to_have_text(str(count))


def expect_stars(page, count):
    expect(page.locator(".score-stars .earned")).to_have_count(count)


def press_on_layout(page, key, code, **held):
    """A key as another layout reports it. Playwright's own keyboard is a US one."""
    event = {"key": key, "code": code, "bubbles": True, **held}
    page.evaluate(
        "(event) => document.activeElement.dispatchEvent(new KeyboardEvent('keydown', event))",
        event,
    )


def expect_result(page, title, stars):
    result = page.get_by_role("dialog", name=title)
    expect(result.get_by_role("img", name=f"{stars} star")).to_be_visible()
    return result
