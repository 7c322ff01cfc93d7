"""The review's screen, and the ways to it and from it."""

import pytest
from playwright.sync_api import expect

from tests.duel.playing import begin, drop_pair, expect_pair
from tests.duel.records import FIVE_CHAIN, two_idle_rounds
from tests.lab.pages import expect_field, place_by_keys, press
from tests.shell.screens import follow, go_back
from tests.support.axe import violations
from tests.support.browser import SMALL_PHONE, ready
from tests.support.files import give_file

# Only the chain's answer leaves room for the next pair.
THREATENED = {"mode": "practice", "field": FIVE_CHAIN, "queue": "BP,GY", "waiting": 60}


def link(page, name):
    return page.get_by_role("link", name=name).first


def lose_and_review(tabs, *size):
    page = begin(tabs, *size, motion=False, **THREATENED)
    drop_pair(page)
    page.get_by_role("dialog").get_by_role("link", name="Review").click()
    expect(page.locator(".duel-mistake-card")).to_contain_text(
        "Ignored the 60 garbage coming, with a chain of 5 ready to fire."
    )
    return page


def test_a_lost_round_says_why_and_can_be_tried_again(tabs):
    page = lose_and_review(tabs)
    expect(page.get_by_role("img", name="Better: Blue")).to_be_visible()
    link(page, "Try it from here").click()
    press(page, "Play")
    expect_pair(page, 1)
    expect(page.get_by_role("img", name="the columns are 3, 4, 4, 4, 4, 0 high")).to_be_visible()
    expect(page.locator(".chain-tray b").first).to_have_text("60")
    page.keyboard.press("Escape")
    link(page, "Back to the review").click()
    expect(page.locator(".duel-mistake-card")).to_contain_text("Cost 50 of 50")
    link(page, "Back to the game").click()
    expect(page.get_by_role("button", name="Play again")).to_be_visible()


@pytest.mark.slow
@pytest.mark.one_edition
def test_a_mistake_comes_back_as_a_puzzle_in_the_lab(tabs):
    page = lose_and_review(tabs)
    follow(page, "/lab/mistakes")
    puzzle = page.locator(".lab-mistakes a")
    expect(puzzle).to_contain_text("Make a chain of 5")
    expect(puzzle).not_to_contain_text("Solved")
    puzzle.click()
    expect_field(ready(page), FIVE_CHAIN)
    place_by_keys(page, 5, 0)
    link(page.get_by_role("dialog"), "Your mistakes").click()
    expect(puzzle).to_contain_text("Solved")


def open_two_rounds(tabs, **how):
    page = tabs.open("/replay", SMALL_PHONE, motion=False, **how)
    give_file(page, "Choose a file", two_idle_rounds().to_json().encode())
    expect(page.locator(".replay-marks .duel-mistake")).not_to_have_count(0)
    return page


@pytest.mark.one_edition
@pytest.mark.slow
def test_a_replay_marks_mistakes_and_its_review_keeps_the_round_and_the_player(tabs):
    page = open_two_rounds(tabs)
    press(page, "Review")
    expect(page.get_by_role("heading", name="Round 1")).to_be_visible()
    go_back(page)
    page.get_by_role("slider").press("End")
    expect(page.get_by_role("button", name="Step forward")).to_be_disabled()
    press(page, "Review")
    expect(page.get_by_role("heading", name="Round 2")).to_be_visible()
    press(page, "Earlier round")
    expect(page.get_by_role("heading", name="Round 1")).to_be_visible()
    page.get_by_role("radio", name="Player 2").check()
    assert page.locator("main").evaluate("(main) => main.scrollWidth <= main.clientWidth")
    link(page.locator(".duel-mistake-card"), "Replay").click()
    expect(page.get_by_role("slider")).not_to_have_value("0")
    go_back(page)
    expect(page.get_by_role("heading", name="Round 1")).to_be_visible()
    expect(page.get_by_role("radio", name="Player 2")).to_be_checked()


@pytest.mark.node
@pytest.mark.one_edition
def test_axe_finds_nothing_in_a_review(tabs):
    page = open_two_rounds(tabs, theme="light")
    press(page, "Review")
    expect(page.locator(".duel-mistake-card").first).to_be_visible()
    assert violations(page) == []
