"""Another simulator's puzzle, from its link to its result."""

from playwright.sync_api import expect

from tests.lab.pages import expect_result, message, place_by_keys, press

# The only way to pop is over a column 12 high.
OVER_A_WALL = "https://ishikawapuyo.net/simu/pn.html?6006M06M06M06M06M06M06M06M0mM0mM0mM0_q1__u01"


def test_a_link_is_played_as_a_puzzle_and_studied_by_its_own_rules(tabs):
    page = tabs.open("/lab")
    banner = page.get_by_role("banner")
    press(page, "Play a link")
    page.get_by_label("A puzzle's link").fill("BB....")
    press(page, "Play")
    expect(page.get_by_role("dialog")).to_contain_text("must hold pairs and a goal")
    page.get_by_label("A puzzle's link").fill(OVER_A_WALL)
    press(page, "Play")
    expect(banner).to_contain_text("From a link · Tsu")
    expect(page.get_by_role("dialog")).to_have_count(0)
    place_by_keys(page, 0, 0)
    expect_result(page, "First try!")

    page.get_by_role("dialog").get_by_role("link", name="Simulator").click()
    expect(banner).to_contain_text("Simulator · Tsu")
    place_by_keys(page, 0, 0)
    expect(message(page)).to_contain_text("points")
    expect(message(page)).to_contain_text("Goal met!")
    press(page, "Undo")
    press(page, "Play as a puzzle")
    expect(banner).to_contain_text("From a link · Tsu")
    press(page, "New")
    expect(banner).to_contain_text("Puzzles · Easy")
