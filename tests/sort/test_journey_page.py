import pytest
from playwright.sync_api import expect

from orbcade.games.sort.journey.chapters import trail_level
from orbcade.games.sort.notation import counted_from_one
from orbcade.games.sort.variants.levels import variant_level
from orbcade.games.sort.variants.shape import Shape
from tests.shell.screens import close_dialog
from tests.sort.pages import (
    button,
    expect_moves,
    expect_result,
    expect_stars,
    press_moves,
    shortest_way,
    tube,
    tubes_on,
)
from tests.support.browser import PHONE, SMALL_PHONE, center, ready

KEEP_ACHIEVEMENTS = """() => {
  window.earned = new Set();
  new MutationObserver(() => {
    for (const notice of document.querySelectorAll(".achievement-notice")) earned.add(notice);
  }).observe(document.body, { childList: true, subtree: true });
}"""


def expect_level(page, name):
    expect(page.locator(".page-header")).to_contain_text(name)


@pytest.mark.slow
def test_the_journey_is_won_level_by_level_and_its_stars_unlock_a_look(tabs):
    page = tabs.open("/sort", motion=False)
    page.evaluate(KEEP_ACHIEVEMENTS)
    expect_level(page, "Level 1 · Clover Meadow")
    assert tubes_on(page) == trail_level(1).tubes
    (source, target), *rest = shortest_way(page)
    tube(page, source).hover()
    page.mouse.down()
    page.mouse.move(*center(tube(page, target)), steps=3)
    page.mouse.up()
    for number in (number for move in rest for number in move):
        page.mouse.click(*center(tube(page, number)))
    result = expect_result(page, "Perfect!", stars=3)
    expect(result).to_contain_text("Next unlock: Candy · 3 / 10")
    expect(result.locator(".achievement-notice")).to_be_in_viewport(ratio=1)
    button(result, "Next level").click()
    expect_level(page, "Level 2 ·")

    # New gives another level 2, and winning that one counts.
    button(page, "New").click()
    page.keyboard.press("t")
    expect(page.locator(".tube")).to_have_count(7)
    expect_stars(page, 1)
    expect(page.locator(".message")).to_contain_text("counts as help")
    # The map leads back to that level, and not to the one that it stands in for.
    for stop, tubes in (("Level 1, 3 stars of 3", 6), ("Play level 2", 7)):
        page.keyboard.press("m")
        button(page, stop).click()
        expect(page.locator(".tube")).to_have_count(tubes)
    assert tubes_on(page) == (*trail_level(2, 1).tubes, "")
    press_moves(page, shortest_way(page))
    expect(expect_result(page, "Solved!", stars=1)).to_contain_text("With help")
    notices = page.evaluate("[...earned].map((notice) => notice.textContent.trim())")
    assert notices == ["Achievement earned: Perfect Sort"]

    # Links earn their stars, old ones too, and the journey stays where it was.
    for path in ("/sort/journey-3", "/sort/trail-6"):
        page.goto(path)
        press_moves(ready(page), shortest_way(page))
        result = expect_result(page, "Perfect!", stars=3)
    button(result, "Unlocked: Candy").click()
    expect(page.get_by_role("button", name="Gems")).to_be_disabled()
    button(page, "Candy Just unlocked").click()
    expect(page.locator(".sort")).to_have_attribute("data-balls", "candy")
    page.keyboard.press("Escape")
    button(result, "Map").click()
    stops = page.locator(".map-land button:enabled")
    expect(stops).to_have_count(4)
    assert stops.evaluate_all("(all) => all.map((stop) => stop.ariaLabel)") == [
        *("Level 1, 3 stars of 3", "Level 2, 1 star of 3", "Level 3", "Level 6, 3 stars of 3")
    ]
    button(page, "Play level 3").click()
    expect_level(page, "Level 3 ·")


@pytest.mark.slow
def test_a_twist_is_taught_once_and_hidden_liquid_is_poured_to_a_win(tabs):
    level = trail_level(151)
    page = tabs.open("/sort/trail-151", SMALL_PHONE, motion=False)
    lesson = page.get_by_role("dialog", name="Firefly Marsh")
    expect(button(lesson, "Got it")).to_be_in_viewport(ratio=1)
    clock = page.locator(".score-time")
    stopped_at = clock.inner_text()
    page.wait_for_timeout(1300)
    assert clock.inner_text() == stopped_at
    close_dialog(page)
    expect(button(page, "Map")).to_be_in_viewport(ratio=1)
    expect(page.locator(".score-par")).to_be_hidden()
    hidden = page.locator(".liquid > [data-orb=hidden]")
    at_first = hidden.count()
    first, *rest = counted_from_one(level.solution)
    press_moves(page, [first])
    expect_moves(page, 1)
    expect(hidden).not_to_have_count(at_first)
    still_hidden = hidden.count()
    page.keyboard.press("z")
    expect_moves(page, 0)
    expect(clock).not_to_have_text(stopped_at)
    page.goto("/sort/trail-151")
    assert (ready(page).locator("dialog[open]").count(), hidden.count()) == (0, still_hidden)
    press_moves(page, [first, *rest])
    expect(page.locator("dialog.result")).to_contain_text(f"For 3 stars{level.par}")


@pytest.mark.one_edition
def test_free_play_offers_the_twists_and_the_clock_can_be_hidden(tabs):
    page = tabs.open("/sort/tall5-onespare-12-easy-1", PHONE, motion=False)
    level = variant_level(Shape(12, capacity=5, spares=1), "easy", "1")
    assert tubes_on(page) == level.tubes
    press_moves(page, counted_from_one(level.solution)[:3])
    expect_moves(page, 3)
    button(page, "Settings").tap()
    page.get_by_role("switch", name="Hide the clock").check()
    close_dialog(page)
    expect(page.locator(".score-time")).to_be_hidden()
    button(page, "Modes").tap()
    page.get_by_role("radio", name="14").check()
    expect(page.get_by_role("radio", name="5", exact=True)).not_to_be_checked()
    page.get_by_role("switch", name="Pouring").check()
    button(page, "Play").tap()
    expect_level(page, "14 colors · Easy · One spare · Pouring")
    expect(page.locator(".liquid")).to_have_count(15)
