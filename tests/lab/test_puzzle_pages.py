import re

import pytest
from playwright.sync_api import expect

from orbcade.games.chains.field import UP
from orbcade.games.chains.notation import parse_field, parse_pairs
from orbcade.games.lab import solver
from orbcade.games.lab.goals import parse_goal
from orbcade.games.lab.lessons import LESSONS
from orbcade.games.lab.puzzles import make_puzzle
from orbcade.games.lab.turns import parse_placement, played
from tests.lab.pages import (
    expect_field,
    expect_result,
    message,
    place_by_keys,
    place_by_mouse,
    place_by_touch,
    press,
)
from tests.support.browser import DESKTOP, PHONE, open_game_id, ready

LINK = "/lab?v=1&seed=3&difficulty=normal"
PUZZLE = make_puzzle("normal", "any", "3")


@pytest.mark.parametrize(
    ("size", "place"),
    [(DESKTOP, place_by_keys), (DESKTOP, place_by_mouse), (PHONE, place_by_touch)],
)
def test_a_puzzle_is_solved_with_no_wait_for_animations(tabs, size, place):
    page = tabs.open(LINK, size)
    for placement in PUZZLE.placements:
        place(page, *placement)
    expect_result(page, "First try!")


def test_a_miss_is_retried_and_a_reload_loses_nothing(tabs):
    page = tabs.open(LINK, motion=False)
    expect(page.get_by_role("radio", name="Normal")).to_be_checked()
    miss = [(5, UP)] * 2
    for placement in miss:
        place_by_keys(page, *placement)
    expect(message(page)).to_contain_text("Not this time")
    page.reload()
    *_, last = played(PUZZLE.field, PUZZLE.pairs, miss)
    expect_field(ready(page), last.field)
    press(page, "Hint")
    expect(message(page)).to_contain_text("Take back 2 pairs")
    press(page, "Retry")
    expect_field(page, PUZZLE.field)
    press(page, "Hint")
    expect(page.locator(".lab-marks .ghost")).to_have_count(2)
    for placement in PUZZLE.placements:
        place_by_keys(page, *placement)
    expect_result(page, "Solved!")
    expect(page.get_by_role("dialog")).to_contain_text(re.compile("Tries2.*Hints2"))

    page.get_by_role("dialog").get_by_role("link", name="Simulator").click()
    page.wait_for_url(re.compile("/lab/sim"))
    expect_field(page, PUZZLE.field)


def test_giving_up_shows_a_solution(tabs):
    page = tabs.open(LINK, motion=False)
    press(page, "Give up")
    press(page, "Give up")
    expect_result(page, "Unsolved")
    press(page, "Show the solution")
    expect(message(page)).to_contain_text("That is how")
    expect(page.locator(".lab-steps li.popped")).to_have_count(PUZZLE.goal.chain)


def test_keys_still_play_after_a_click_on_a_choice(tabs):
    page = tabs.open("/lab", motion=False)
    page.locator(".lab-side").get_by_text("Normal").click()
    expect(page.locator(".lab-pairs li")).to_have_count(2)
    page.keyboard.press("Space")
    expect(page.locator(".lab-pairs li.placed")).to_have_count(1)


def test_the_daily_has_no_hints_and_starts_a_streak(tabs):
    page = tabs.open("/lab?daily=today", motion=False)
    expect(page.locator(".lab-pairs li")).to_have_count(3)
    expect(page.get_by_role("button", name="Hint")).to_be_disabled()
    seed = page.request.get(f"/records/{open_game_id(page)}").json()["seed"]
    for placement in make_puzzle("hard", "any", seed).placements:
        place_by_keys(page, *placement)
    expect_result(page, "First try!")
    press(page, "Daily")
    expect(page.get_by_role("dialog")).to_contain_text("Day streak1")


def test_the_tutorial_is_played_on_the_real_board(tabs):
    page = tabs.open("/lab", PHONE, motion=False)
    press(page, "Show me")
    expect_field(page, "...Y../...B../YYYB..")
    press(page, "Next")
    expect(page.locator(".lab-marks .ghost")).to_have_count(2)
    place_by_touch(page, 4, UP)
    expect(page.get_by_role("complementary")).to_contain_text("second pop")
    press(page, "Next")
    press(page, "Done")
    expect(message(page)).to_contain_text("with this pair")


def answer_to(exercise):
    if exercise.guide:
        return map(parse_placement, exercise.guide)
    field, pairs = parse_field(exercise.field), parse_pairs(exercise.pairs)
    return solver.solve(field, pairs, parse_goal(exercise.goal)).placements


def test_every_lesson_is_played_by_keys_alone(tabs):
    page = tabs.open("/lab/lessons", motion=False)
    for name, exercises in LESSONS.items():
        for exercise in exercises:
            expect_field(page, exercise.field)
            if name == "chain":
                page.reload()
                expect_field(ready(page), exercise.field)
            for placement in answer_to(exercise):
                place_by_keys(page, *placement)
            expect(message(page)).to_have_attribute("data-mood", "good")
            if (name, exercise) == ("five", exercises[-1]):
                expect_result(page, "You can chain!")
                expect(page.locator(".lab-badge.done")).to_have_count(len(LESSONS))
            else:
                page.keyboard.press("Enter")
