"""Driving the Lab's pages as a player does."""

from playwright.sync_api import expect

from orbcade.games.chains.field import ENTRY_COLUMN
from orbcade.games.chains.notation import parse_field
from tests.support.browser import Finger


def press(page, name):
    """The button in the topmost layer: an open dialog, or else the page."""
    page.get_by_role("button", name=name, exact=True).last.click()


def message(page):
    return page.locator(".lab-message")


def expect_field(page, field):
    columns = parse_field(field) if isinstance(field, str) else field
    expect(page.locator(".lab-board")).to_have_attribute("data-field", ",".join(columns))


def expect_result(page, title):
    expect(page.get_by_role("dialog").get_by_role("heading").first).to_have_text(title)


def cell_center(page, column, row=5):
    box = page.locator(".lab-board .chain-field").bounding_box()
    cell = box["width"] / 6
    return box["x"] + (column + 0.5) * cell, box["y"] + box["height"] - (row + 0.5) * cell


def place_by_keys(page, column, turn):
    for key in [*["KeyX"] * turn, f"Digit{column + 1}", "Space"]:
        page.keyboard.press(key)


def place_by_mouse(page, column, turn):
    for _ in range(turn):
        page.mouse.click(*cell_center(page, ENTRY_COLUMN), button="right")
    page.mouse.click(*cell_center(page, column))


def place_by_touch(page, column, turn):
    finger = Finger(page)
    for _ in range(-turn % 4):
        finger.drag(cell_center(page, ENTRY_COLUMN))
    if column != ENTRY_COLUMN:
        finger.drag(cell_center(page, column))
    finger.drag(cell_center(page, column, 8), cell_center(page, column, 5))
