import re

import pytest
from playwright.sync_api import expect

from orbcade.games.sort.levels import Recipe, make_level
from tests.shell.screens import follow
from tests.sort.pages import (
    button,
    expect_moves,
    expect_result,
    expect_stars,
    press_moves,
    press_on_layout,
    shortest_way,
    tube,
    tubes_on,
)
from tests.support.browser import (
    PHONE,
    SIDEWAYS_PHONE,
    SMALL_PHONE,
    Finger,
    announcements,
    center,
    open_game_id,
    press_twice,
    ready,
)


def numbers(page, kind):
    return page.locator(kind).evaluate_all("(tubes) => tubes.map((tube) => +tube.dataset.tube)")


def test_twelve_tubes_fit_a_small_phone_and_are_won_by_touch(tabs):
    page = tabs.open("/sort/10-easy-1", SMALL_PHONE, motion=False)
    assert tubes_on(page) == make_level(Recipe(10, "easy"), "1").tubes
    for box in (tube(page, number).bounding_box() for number in range(1, 13)):
        assert min(box["width"], box["height"]) >= 44
        assert 0 <= box["x"] <= 320 - box["width"]
        assert 0 <= box["y"] <= 568 - box["height"]
    finger = Finger(page)
    places = {number: center(tube(page, number)) for number in range(1, 13)}
    for turn, (source, target) in enumerate(shortest_way(page)):
        if turn % 2:
            finger.drag(places[source], places[target])
        else:
            finger.drag(places[source])
            finger.drag(places[target])
    expect_result(page, "Perfect!", stars=3)


def test_selecting_cancelling_and_whole_runs(tabs):
    page = tabs.open("/sort?seed=s&custom=ABBB/AAB/CCCA/C/-", PHONE, motion=False)
    tube(page, 1).tap()
    expect(tube(page, 1)).to_have_attribute("aria-pressed", "true")
    assert numbers(page, ".legal") == [2, 5]
    expect(announcements(page)).to_contain_text("blue circle from tube 1. It can go to: 2, 5.")
    tube(page, 4).tap()
    expect(tube(page, 4)).to_have_attribute("aria-pressed", "true")
    assert (numbers(page, ".selected"), numbers(page, ".legal")) == ([4], [5])
    tube(page, 4).tap()
    expect(page.locator(".selected")).to_have_count(0)

    finger = Finger(page)
    finger.drag(center(tube(page, 1)), center(tube(page, 3)))
    expect(announcements(page)).to_contain_text("Not tube 3.")
    finger.down(center(tube(page, 1)))
    finger.move(center(tube(page, 5)))
    finger.cancel()
    expect(page.locator(".selected, .carried")).to_have_count(0)
    expect_moves(page, 0)

    # The second matching ball that is moved by hand brings the offer.
    press_moves(page, [(1, 5), (1, 5)])
    button(page, "Turn on").tap()
    page.keyboard.press("r")
    expect_moves(page, 0)
    tube(page, 1).tap()
    tube(page, 5).tap()
    expect_moves(page, 3)
    expect(tube(page, 5)).to_have_accessible_name(
        "Tube 5, from the top: blue circle × 3. Room for 1"
    )
    button(page, "Undo").tap()
    expect_moves(page, 0)


def test_a_hint_moves_only_its_part_of_a_run(tabs):
    page = tabs.open("/sort?seed=s&custom=B/ACBB/AAA/B/DDDD/CCC", motion=False)
    button(page, "Settings").click()
    page.get_by_role("switch", name="Move matching balls together").check()
    button(page, "Close").click()
    way = shortest_way(page)
    button(page, "Hint").click()
    expect(page.locator(".hinted")).to_be_visible()
    press_moves(page, way[:1])
    page.keyboard.press("h")
    expect(page.locator(".message")).to_contain_text(f"with {len(way) - 1} moves to go")
    expect_moves(page, 1)


def test_undo_redo_restart_and_new_lose_nothing(tabs):
    page = tabs.open("/sort/6-normal-1", motion=False)
    opening = tubes_on(page)
    press_moves(page, shortest_way(page)[:3])
    expect_moves(page, 3)
    after_three = tubes_on(page)
    # On a German keyboard Z and Y change places, and a Russian one has no Latin letters.
    for key, code, moves in [
        ("z", "KeyY", 2),
        ("y", "KeyZ", 3),
        ("я", "KeyZ", 2),
        ("н", "KeyY", 3),
    ]:
        press_on_layout(page, key, code, ctrlKey=True)
        expect_moves(page, moves)
    for key, moves in [("z", 2), ("y", 3), ("r", 0)]:
        page.keyboard.press(key)
        expect_moves(page, moves)
    assert tubes_on(page) == opening
    button(page, "Undo").click()
    expect_moves(page, 3)
    press_twice(page, center(button(page, "New")))
    expect_moves(page, 0)
    assert tubes_on(page) != opening
    button(page, "Go back").click()
    expect_moves(page, 3)
    page.reload()
    assert tubes_on(ready(page)) == after_three


def test_a_lost_position_is_named_and_a_hint_leads_out_of_it(tabs):
    page = tabs.open("/sort/6-expert-6", motion=False)
    press_moves(page, [(2, 7), (2, 8), (5, 8)])
    expect(page.locator(".message")).to_contain_text("No useful moves left.")
    button(page, "Hint").click()
    page.get_by_role("button", name=re.compile(r"Go back \d move")).click()
    expect(page.locator(".message")).to_contain_text("You can still win")
    source, target = shortest_way(page)[0]
    button(page, "Hint").click()
    expect(page.locator(".message")).to_contain_text(f"From tube {source} to tube {target}")
    assert (numbers(page, ".selected"), numbers(page, ".hinted")) == ([source], [target])
    moves = int(page.locator(".score-moves").inner_text())
    press_moves(page, [(source, target)])
    expect_moves(page, moves + 1)

    button(page, "Settings").click()
    page.get_by_role("switch", name="Warn when").check()
    page.keyboard.press("Escape")
    page.keyboard.press("r")
    press_moves(page, [(2, 7), (2, 8)])
    expect(page.locator(".message.warning")).to_contain_text("You can't win from here.")


def test_a_hint_in_a_lost_position_leaves_the_ball_in_hand_and_goes_back_once(tabs):
    page = tabs.open("/sort/6-expert-6", motion=False)
    press_moves(page, [(2, 7), (2, 8), (5, 8)])
    page.keyboard.press("Digit8")
    page.keyboard.press("h")
    go_back = page.get_by_role("button", name="Go back 2 moves")
    expect(go_back).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.locator(".selected")).to_have_count(0)
    go_back.evaluate("(button) => { button.click(); button.click(); }")
    page.keyboard.press("Digit1")
    expect(tube(page, 1)).to_have_attribute("aria-pressed", "true")
    assert page.locator(".score-moves").inner_text() == "1"


def test_help_leaves_one_star_everywhere_and_a_second_press_does_not_stop_it(tabs):
    page = tabs.open("/sort?seed=s&custom=AAAB/BBBA/-", motion=False)
    expect_stars(page, 3)
    button(page, "Hint").click()
    expect_stars(page, 1)
    press_twice(page, center(button(page, "Show solution")))
    expect(expect_result(page, "Solved!", stars=1)).to_contain_text("With help")
    press_twice(page, center(button(page, "Try again")))
    expect_stars(page, 3)
    page.keyboard.press("s")
    expect_moves(page, 1)
    page.keyboard.press("s")
    expect_result(page, "Solved!", stars=1)
    page.get_by_role("link", name="Replay").click()
    page.wait_for_url("**/replay/*")
    expect_stars(ready(page), 3)
    page.keyboard.press("End")
    expect(page.locator(".tube.finished")).to_have_count(2)
    expect_stars(page, 1)


def test_a_level_that_was_left_is_continued_and_one_given_up_says_so(tabs):
    page = tabs.open("/sort/4-easy-1", motion=False)
    press_moves(page, shortest_way(page)[:2])
    expect_moves(page, 2)
    left = open_game_id(page)
    page.goto("/sort/journey-1")
    press_moves(ready(page), shortest_way(page)[:1])
    expect_moves(page, 1)
    page.evaluate(
        "(id) => import('shell/requests.js').then(({ request }) => request('giveup', { id }))",
        open_game_id(page),
    )
    button(expect_result(page, "Gave up", stars=0), "Try again").click()
    expect_moves(page, 0)
    button(page, "Modes").click()
    page.get_by_role("button", name="Continue 4 colors · Easy").click()
    expect_moves(page, 2)
    assert open_game_id(page) == left


def test_the_daily_waits_for_a_move_has_no_help_and_counts_undone_moves(tabs):
    page = tabs.open("/sort?daily=today", motion=False)
    way = shortest_way(page)
    assert (len(tubes_on(page)), 24 <= len(way) <= 26) == (10, True)
    for name in ("Hint", "Tube"):
        expect(button(page, name)).to_have_attribute("aria-disabled", "true")
    page.wait_for_timeout(1300)
    assert page.locator(".score-time").inner_text() == "0:00"
    press_moves(page, way[:1])
    expect(page.locator(".score-time")).not_to_have_text("0:00")
    page.keyboard.press("z")
    press_moves(page, way)
    result = expect_result(page, "Well sorted!", stars=2)
    expect(result).to_contain_text(f"Moves{len(way) + 1}Par{len(way)}")
    expect(result).to_contain_text("Daily streak1New dailies in")
    onward = result.get_by_role("link", name="Next daily: Orb Battle")
    expect(onward).to_have_attribute("href", re.compile(r"battle\?daily=today$"))
    page.get_by_role("link", name="Replay").click()
    page.wait_for_url("**/replay/*")
    ready(page).keyboard.press("End")
    expect_moves(page, len(way) + 1)
    expect_stars(page, 2)


def test_the_tutorial_is_finished_with_arrows_and_enter(tabs):
    page = tabs.open("/sort", SIDEWAYS_PHONE, motion=False)
    level, beside_offer = tubes_on(page), page.locator(".rack").bounding_box()
    button(page, "Show me").click()
    coach = page.locator(".coach")
    expect(coach).to_contain_text("Tap tube 1")
    expect(button(page, "New")).to_have_attribute("aria-disabled", "true")
    page.keyboard.press("n")
    for keys, next_step in [
        ("ArrowRight ArrowRight Enter ArrowLeft Enter", "Tap tube 4"),
        ("ArrowLeft Space", "tube 3 to tube 1"),
        ("ArrowLeft Enter ArrowLeft ArrowLeft Enter", "tube 3 to tube 4"),
        ("Digit3 Digit4", "sort the rest"),
    ]:
        for key in keys.split():
            page.keyboard.press(key)
        expect(coach).to_contain_text(next_step)
    press_moves(page, shortest_way(page))
    button(page, "Done").click()
    expect(page.locator(".tube")).to_have_count(6)
    assert tubes_on(page) == level
    expect(coach).to_have_count(0)
    assert page.locator(".rack").bounding_box() == beside_offer


@pytest.mark.one_edition
def test_back_waits_for_the_moves_that_were_keyed(tabs):
    page = follow(tabs.open("/", motion=False), "/sort/6-normal-1")
    page.evaluate(
        """(tubes) => {
            for (const tube of tubes) {
                const key = { key: `${tube}`, code: `Digit${tube}`, bubbles: true };
                document.body.dispatchEvent(new KeyboardEvent("keydown", key));
            }
            history.back();
        }""",
        [number for move in shortest_way(page)[:12] for number in move],
    )
    expect(page.locator(".game-cards")).to_be_visible()
    expect_moves(follow(ready(page), "/sort"), 12)
