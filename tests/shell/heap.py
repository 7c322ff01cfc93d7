"""Playing the fourth game through its page."""

from playwright.sync_api import expect


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def orbs(page):
    return page.locator(".heap .orb")


def take(page, count):
    """Make a move, and return how many orbs are left after the rival's."""
    before = orbs(page).count()
    page.locator(".toolbar button").nth(count - 1).click()
    expect(orbs(page)).not_to_have_count(before)
    return orbs(page).count()


def win(page):
    """Leaving a multiple of four cannot lose. Returns how many moves it took."""
    left, moves = orbs(page).count(), 0
    while left:
        left, moves = take(page, left % 4), moves + 1
    expect(page.locator("dialog.result")).to_be_visible()
    return moves
