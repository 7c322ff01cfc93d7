import pytest
from playwright.sync_api import expect

from orbcade.core.ladder import by_nearness
from orbcade.core.options import resolve
from orbcade.games.lab import GAME, play, solver
from orbcade.games.lab.rated import LADDER, puzzle_rating
from orbcade.sessions import deals
from tests.lab.pages import expect_result, message, place_by_keys, press
from tests.support.browser import open_game_id, ready

SETTINGS_OF = """async () => {
    const { request } = await import("shell/requests.js");
    const { recall } = await import("shell/screen-state.js");
    return (await request("open", { game: "lab", id: recall("game") })).settings;
}"""


def test_a_puzzle_is_rated_by_its_odds_and_its_steps():
    # Of 22 placements, 2 pop the L, which pops a second group: 400 log10(20 / 2) + 100.
    assert puzzle_rating({"field": "PG..../PPG.../GGY...", "pairs": "PO", "goal": "chain:2"}) == 500


@pytest.mark.parametrize("aim", [500, 850, 1100])
def test_the_puzzle_dealt_is_near_the_aim(aim, monkeypatch):
    seeds = map(str, range(100))
    monkeypatch.setattr(deals, "fresh_seed", lambda: next(seeds))
    opponents = [
        each._replace(options=resolve(GAME.manifest.options, each.options))
        for each in by_nearness(LADDER.opponents({})[:2], aim)
    ]
    deal = deals.make_rated_deal(GAME.prepare, LADDER.rate, opponents, aim, 60)
    assert abs(deal.settings["opponent_rating"] - aim) <= 100


def solve_on_screen(page):
    attempt = play.start(page.evaluate(SETTINGS_OF), "")
    for placement in solver.solve(attempt.fields[0], attempt.pairs, attempt.goal).placements:
        page.evaluate("document.activeElement.blur()")
        place_by_keys(page, *placement)


@pytest.mark.one_edition
def test_rated_puzzles_are_offered_cannot_be_skipped_and_show_in_the_statistics(tabs):
    page = tabs.open("/lab", motion=False)
    dialog = page.get_by_role("dialog")
    solve_on_screen(page)
    press(page, "Play rated puzzles")
    expect(page.get_by_role("switch", name="Rated puzzles")).to_be_checked()
    expect(message(page)).to_contain_text("Only the first try counts.")
    expect(page.get_by_role("group", name="Difficulty")).to_have_count(0)
    solve_on_screen(page)
    expect(dialog).to_contain_text("puzzles get harder until you miss one")
    press(page, "Next puzzle")
    expect(message(page)).to_contain_text("Only the first try counts.")
    second = open_game_id(page)
    page.goto("/lab?rated=true")
    assert open_game_id(ready(page)) == second
    press(page, "Hint")
    expect(dialog).to_contain_text("lowers your rating")
    press(page, "Cancel")
    press(page, "New")
    dialog.get_by_role("button", name="Give up").click()
    expect_result(page, "Unsolved")
    rating = dialog.locator(".ladder-news b").inner_text()
    page.goto("/stats#lab")
    expect(page.locator(".ladder-report dd")).to_have_text([rating, rating.rstrip("?"), "1/2"])
