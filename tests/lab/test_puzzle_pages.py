import re

import pytest
from playwright.sync_api import expect

from orbcade.core.moves import Move
from orbcade.games.chains.field import UP, Placement
from orbcade.games.lab import answers, play
from orbcade.games.lab.lessons import CHAPTERS, LESSONS, guided
from orbcade.games.lab.puzzles import make_puzzle
from orbcade.games.lab.turns import format_placement, parse_placement, played
from tests.lab.pages import (
    cell_center,
    expect_field,
    expect_result,
    message,
    place_by_keys,
    place_by_mouse,
    place_by_touch,
    press,
)
from tests.support.browser import (
    DESKTOP,
    PHONE,
    SMALL_PHONE,
    center,
    expect_toast,
    open_game_id,
    press_twice,
    ready,
)

LINK = "/lab?v=1&seed=3&difficulty=normal"
PUZZLE = make_puzzle("normal", "any", "3")
TUTORIAL_FIELD = "...Y../...B../YYYB.."

NOTE_RESIZES_IN_VIEW = """() => {
  const board = document.querySelector(".lab-board");
  window.heights = new Set([board.offsetHeight]);
  const note = () => document.querySelector("dialog[open]") || heights.add(board.offsetHeight);
  new ResizeObserver(note).observe(board);
}"""
SEED_OF = """async (id) => {
    const { request } = await import("shell/requests.js");
    return (await request("open", { game: "lab", id })).seed;
}"""

GIVE_UP = """(id) => import("shell/requests.js").then(({ request }) => request("giveup", { id }))"""

# The next answer about the daily is one from the last moments of an earlier day.
END_OF_AN_EARLIER_DAY = """async (ends_in_ms) => {
    const { transport } = await import("shell/transport.js");
    const request = transport.request.bind(transport);
    transport.request = async (type, ...rest) => {
        if (type !== "daily") return request(type, ...rest);
        transport.request = request;
        return { ...(await request(type, ...rest)), today: "2026-03-10", ends_in_ms, streak: 41 };
    };
}"""

KEEP_SHARED = "() => { navigator.clipboard.writeText = async (text) => { window.shared = text; }; }"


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
    press_twice(page, center(page.get_by_role("button", name="Show the solution")))
    expect(message(page)).to_contain_text("That's how")
    expect(page.locator(".lab-steps li.popped")).to_have_count(PUZZLE.goal.chain)


def test_a_second_press_drops_nothing_and_shows_no_error(tabs):
    page = tabs.open(LINK, motion=False)
    placed = page.locator(".lab-pairs li.placed")
    for point in (cell_center(page, 5), center(page.get_by_role("button", name="Drop"))):
        press_twice(page, point)
        expect(placed).to_have_count(1)
        page.keyboard.press("Control+z")
        expect(placed).to_have_count(0)
    # All of these are sent before the first is answered.
    for name, count in (("Space", 2), ("KeyR", 0)):
        page.evaluate(
            """(code) => { for (const _ of "123") document.body.dispatchEvent(
                new KeyboardEvent("keydown", { code, key: code.slice(3), bubbles: true })) }""",
            name,
        )
        expect(placed).to_have_count(count)
    press(page, "Hint")
    expect(page.locator(".lab-marks .ghost")).to_have_count(2)
    expect(page.locator(".lab-tries")).to_contain_text("Try 4")
    assert page.evaluate("toasts") == []


def test_a_difficulty_keeps_its_unfinished_puzzle_and_keys_still_play(tabs):
    page = tabs.open("/lab", motion=False)
    press(page, "No, thanks")
    expect(page.locator(".lab-controls")).to_be_in_viewport(ratio=1)
    page.locator(".lab-side").get_by_text("Normal").click()
    expect(page.locator(".lab-pairs li")).to_have_count(2)
    page.keyboard.press("Space")
    expect(page.locator(".lab-pairs li.placed")).to_have_count(1)
    begun = open_game_id(page)
    page.locator(".lab-side").get_by_text("Easy").click()
    expect(page.locator(".lab-pairs li")).to_have_count(1)
    page.locator(".lab-side").get_by_text("Normal").click()
    expect(page.locator(".lab-pairs li.placed")).to_have_count(1)
    assert open_game_id(page) == begun


def test_the_daily_has_no_hints_and_starts_a_streak(tabs):
    page = tabs.open("/lab?daily=today", motion=False)
    expect(page.locator(".lab-pairs li")).to_have_count(3)
    expect(page.get_by_role("button", name="Hint")).to_be_disabled()
    seed = page.evaluate(SEED_OF, open_game_id(page))
    page.evaluate(NOTE_RESIZES_IN_VIEW)
    for placement in make_puzzle("hard", "any", seed).placements:
        place_by_keys(page, *placement)
    expect_result(page, "First try!")
    expect(page.locator(".coach")).to_have_count(0)
    assert page.evaluate("heights.size") == 1
    expect(page.locator(".result .daily-facts")).to_contain_text("Daily streak1New dailies in")
    press(page, "Daily")
    expect(page.get_by_role("dialog")).to_contain_text("Daily streak1")


def test_a_daily_is_named_by_its_date_and_shared_as_unsolved_once_given_up(tabs):
    page = tabs.open(LINK, motion=False)
    page.evaluate(END_OF_AN_EARLIER_DAY, 0)
    press(page, "Daily chain puzzle")
    expect(page.get_by_role("dialog")).to_contain_text("Daily streak0")
    page.keyboard.press("Escape")

    page.evaluate(END_OF_AN_EARLIER_DAY, 3_600_000)
    press(page, "Daily chain puzzle")
    expect(page.get_by_role("dialog")).to_contain_text("Daily streak41")
    press(page, "Play today's")
    expect(page.locator(".page-heading")).to_contain_text(re.compile("Practice · Mar.* 10"))
    place_by_keys(page, 5, UP)
    expect(page.locator(".lab-pairs li.placed")).to_have_count(1)
    press(page, "Retry")
    expect(page.locator(".lab-tries")).to_contain_text("Try 2")
    page.evaluate(GIVE_UP, open_game_id(page))
    expect_result(page, "Unsolved")
    page.evaluate(KEEP_SHARED)
    press(page, "Share")
    shared = page.wait_for_function("window.shared").json_value()
    assert re.search("Practice · .*\nUnsolved · Tries: 1", shared)


def test_the_tutorial_goes_on_after_a_miss_and_after_an_early_win(tabs):
    page = tabs.open("/lab", SMALL_PHONE, motion=False)
    coach = page.get_by_role("complementary")
    press(page, "Show me")
    expect(coach).to_contain_text("1/4")
    page.keyboard.press("Enter")
    expect(coach).to_contain_text("2/4")
    place_by_touch(page, 5, UP)
    expect_toast(page, "That missed")
    expect(page.get_by_role("button", name="Drop")).to_be_enabled()
    expect(page.locator(".lab-marks .ghost")).to_have_count(2)
    place_by_touch(page, 4, UP)
    expect(coach).to_contain_text("second pop")
    press(page, "Next")
    expect(coach).to_contain_text("try Lessons")
    coach.get_by_role("button", name="Done").press("Enter")
    expect(message(page)).to_contain_text("with this pair")

    press(page, "Help")
    press(page, "Play the tutorial")
    expect_field(page, TUTORIAL_FIELD)
    place_by_touch(page, 4, UP)
    expect(message(page)).to_contain_text("Solved!")
    press(page, "Next")
    expect(coach).to_contain_text("second pop")


def test_a_lesson_stops_guiding_a_player_who_has_left_the_guide(tabs):
    page = tabs.open("/lab/lessons?lesson=stairs", SMALL_PHONE, motion=False)
    place_by_touch(page, 5, UP)
    expect(message(page)).to_contain_text("missed the rings")
    expect(page.locator(".lab-marks .ghost")).to_have_count(0)
    press(page, "Undo")
    expect(page.locator(".lab-marks .ghost")).to_have_count(2)


def answer_to(exercise):
    if exercise.guide:
        return map(parse_placement, exercise.guide)
    attempt, placements = play.start(exercise.settings, ""), []
    while not attempt.result:
        placements.append(Placement(**answers.hint(attempt)["placement"]))
        attempt, _ = play.apply(attempt, Move(format_placement(placements[-1])))
    return placements


@pytest.mark.one_edition
@pytest.mark.slow
def test_the_basics_are_played_by_keys_alone(tabs):
    page = tabs.open("/lab/lessons", motion=False)
    for name, exercises in CHAPTERS["basics"].items():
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
                expect(page.locator(".lab-badge.done")).to_have_count(8)
            page.keyboard.press("Enter")
    expect_field(page, LESSONS["gtr"][0].field)


@pytest.mark.one_edition
@pytest.mark.slow
def test_a_guide_goes_on_under_garbage_and_the_last_lesson_leads_to_the_puzzles(tabs):
    page = tabs.open("/lab/lessons?lesson=counter_tower", motion=False)
    place_by_keys(page, 0, UP)
    expect_field(page, guided(LESSONS["counter_tower"][0])[1].fields[-1])
    expect(message(page)).to_contain_text("Raise the orange tower")
    page.goto("/lab/lessons?lesson=counter_dig&exercise=2")
    expect_field(ready(page), LESSONS["counter_dig"][1].field)
    place_by_keys(page, *answer_to(LESSONS["counter_dig"][1])[0])
    expect_result(page, "Ready for any rival!")
    press(page, "On to the puzzles")
    expect(page.get_by_role("banner")).to_contain_text("Puzzles ·")
