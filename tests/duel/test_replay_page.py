from dataclasses import replace
from itertools import islice

import pytest
from playwright.sync_api import expect

from orbcade.core.jobs import no_search
from orbcade.core.timeline import new_record
from orbcade.games.duel import GAME
from tests.lab.pages import expect_field, press

PRIMED = {"mode": "practice", "difficulty": "hard", "field": ".YYYG./BBBBY.", "queue": "PO"}

FLOOR_IS = """(wanted) => {
  const canvas = document.querySelector(".chain-field canvas");
  // The canvas reaches half a cell beyond the field.
  const [pen, cell] = [canvas.getContext("2d"), canvas.width / 7];
  const alphaAt = (x) => pen.getImageData((x + 1) * cell, canvas.height - cell, 1, 1).data[3];
  return [0, 1, 2, 3, 4, 5].map((x) => (alphaAt(x) > 200 ? "#" : ".")).join("") === wanted;
}"""


@pytest.fixture
def page(tabs, tmp_path):
    """Half a minute in which nobody touches a key. The first pair sets off a chain of two."""
    record = new_record(GAME, PRIMED, "idle")
    referee = GAME.referee(record.settings, record.seed, no_search)
    played = islice(referee.play_out(GAME.start(record.settings, record.seed)), 30)
    file = tmp_path / "duel.json"
    file.write_text(replace(record, moves=tuple(move for _, move, _ in played)).to_json())
    page = tabs.open("/replay", motion=False)
    with page.expect_file_chooser() as chooser:
        press(page, "Choose a file")
    chooser.value.set_files(file)
    expect(page.get_by_role("slider")).to_be_visible()
    return page


def test_the_speed_gauge_follows_a_scrub_in_both_directions(page):
    gauge, slider = page.get_by_role("meter"), page.get_by_role("slider")
    slider.press("End")
    expect(gauge).to_have_attribute("aria-valuenow", "2")
    slider.fill("5000")
    expect(gauge).to_have_attribute("aria-valuenow", "1")


def test_a_scrub_into_a_chain_shows_that_moment_and_opens_the_lab_at_its_start(page):
    slider = page.get_by_role("slider")
    press(page, "Step forward")
    expect(slider).not_to_have_value("0")
    locked_at = int(slider.input_value())
    for since_lock, floor in ((2000, "..#.#."), (700, ".####."), (100, "#####.")):
        slider.fill(str(round(locked_at + since_lock, -1)))
        page.wait_for_function(FLOOR_IS, arg=floor)
    press(page, "Open in the Lab")
    expect_field(page, "..O.../..P.../.YYYG./BBBBY.")
