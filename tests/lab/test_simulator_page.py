import re

import pytest
from playwright.sync_api import expect

from orbcade.games.chains.field import RIGHT, UP
from tests.lab.pages import cell_center, expect_field, message, place_by_keys, press
from tests.support.axe import violations
from tests.support.browser import PHONE, SMALL_PHONE, Finger, center, press_twice, ready

STAIRS = ".GYBO./.PGYBO/.PGYBO/.PGYBO"
SIM = f"/lab/sim?v=1&field={STAIRS}&pairs=PB,GY"


def test_pairs_are_placed_undone_and_redone_and_the_address_holds_it_all(tabs):
    page = tabs.open("/lab/sim?pairs=PB,GY", motion=False)
    place_by_keys(page, 0, UP)
    place_by_keys(page, 4, RIGHT)
    expect_field(page, "B...../P...GY")
    page.reload()
    expect_field(ready(page), "B...../P...GY")
    press(page, "Undo")
    expect_field(page, "B...../P.....")
    press(page, "Redo")
    expect_field(page, "B...../P...GY")


def test_garbage_typed_into_the_address_is_kept(tabs):
    expect_field(tabs.open("/lab/sim?field=PP..../##PP..&pairs=PB"), "PP..../##PP..")


@pytest.mark.one_edition
def test_a_chain_is_found_and_stepped_through_both_ways(tabs):
    page = tabs.open(SIM, motion=False)
    page.get_by_role("button", name="Find the chain").click()
    expect(message(page)).to_have_text(re.compile("Chain of 5, for 29 .* purple .* column 1"))
    press(page, "Next step")
    expect_field(page, "..YBO./..GYBO/..GYBO/.GGYBO")
    expect(message(page)).to_have_text("Step 2: 1 for a group of 4 + 6 for chaining = 7 garbage.")
    press(page, "Previous step")
    expect_field(page, ".GYBO./.PGYBO/.PGYBO/PPGYBO")
    expect(page.locator(".lab-marks .ring")).to_have_count(4)
    press(page, "Play the chain")
    expect_field(page, "-")
    expect(page.locator(".lab-steps h2 b")).to_have_text("29")


@pytest.mark.one_edition
def test_a_pasted_chain_keeps_its_steps(tabs):
    page = tabs.open("/lab/sim?field=.GYBO./.PGYBO/.PGYBO/PPGYBO", motion=False)
    steps = page.locator(".lab-steps li")
    expect(steps).to_have_count(5)
    for keys in (["ArrowRight"], ["KeyP", "KeyP"], []):
        page.keyboard.press("BracketRight")
        expect(message(page)).to_contain_text("Step 2")
        if not keys:
            page.reload()
            ready(page).keyboard.press("ArrowRight")
        for key in keys:
            page.keyboard.press(key)
        expect(message(page)).to_contain_text("pops as it stands")
        expect(steps).to_have_count(5)


def type_key(page, key, code, **held):
    """As another layout would send it."""
    event = {"key": key, "code": code, "bubbles": True, **held}
    page.evaluate("(e) => document.body.dispatchEvent(new KeyboardEvent('keydown', e))", event)


@pytest.mark.one_edition
def test_undo_on_any_layout_brings_back_the_rest_of_a_line(tabs):
    page = tabs.open("/lab/sim?pairs=PB,GY&moves=1u,2u&at=0", motion=False)
    place_by_keys(page, 5, UP)
    expect_field(page, ".....B/.....P")
    for key, code, held, field in [
        ("z", "KeyY", {"ctrlKey": True}, "-"),
        ("y", "KeyZ", {}, "B...../P....."),
        ("Я", "KeyZ", {"ctrlKey": True, "shiftKey": True}, "BY..../PG...."),
        ("y", "KeyZ", {"ctrlKey": True}, ".....B/.....P"),
        ("г", "KeyU", {}, "BY..../PG...."),
    ]:
        type_key(page, key, code, **held)
        expect_field(page, field)


@pytest.mark.one_edition
def test_forms_keep_what_was_typed_through_a_reload(tabs):
    page = tabs.open(SIM, motion=False)
    typed = {"Import": "half a field", "Rules, pairs and goal": "OO Y", "Saved positions": "stairs"}
    for form, text in typed.items():
        page.keyboard.press("Escape")
        press(page, form)
        page.get_by_role("textbox").fill(text)
    page.reload()
    expect(ready(page).get_by_role("textbox")).to_have_value("stairs")
    for form, text in typed.items():
        page.keyboard.press("Escape")
        press(page, form)
        expect(page.get_by_role("textbox")).to_have_value(text)

    page.get_by_role("textbox").press("Enter")
    expect(page.get_by_role("textbox")).to_have_value("")
    page.get_by_role("textbox").press("Enter")
    press_twice(page, center(page.get_by_role("button", name="Save", exact=True)))
    page.reload()
    expect(ready(page).locator(".lab-saved li")).to_have_text([re.compile("stairs")])


def test_the_solver_and_the_bot_point_at_placements(tabs):
    page = tabs.open(f"{SIM}&goal=chain:5", motion=False)
    page.get_by_role("button", name="Bot's move: fight").click()
    expect(message(page)).to_contain_text("The best bot plays column", timeout=180_000)
    page.get_by_role("button", name="Solve the goal").click()
    expect(message(page)).to_contain_text("It takes 1 pair")
    page.keyboard.press("Space")
    expect(message(page)).to_contain_text("Goal met!")


@pytest.mark.one_edition
def test_a_fast_stroke_paints_every_cell_and_is_one_undo(tabs):
    page = tabs.open("/lab/sim", PHONE, motion=False)
    press(page, "Paint")
    press(page, "garbage")
    Finger(page).drag(cell_center(page, 0, 3), cell_center(page, 5, 3))
    expect_field(page, "######")
    for key in ("Digit1", "Digit2"):
        page.keyboard.press(key)
    expect_field(page, "B#####")
    for _ in range(3):
        press(page, "Undo")
    expect_field(page, "-")


@pytest.mark.one_edition
def test_an_import_that_is_refused_keeps_its_text(tabs):
    page = tabs.open(SIM, motion=False)
    press(page, "Import")
    box = page.get_by_role("textbox")
    box.fill("r.....\n......")
    press(page, "Open")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("floats")
    expect(box).to_have_value("r.....\n......")
    box.fill("https://ishikawapuyo.net/simu/pn.html?o04r0A_u1__200")
    press(page, "Open")
    expect_field(page, "B....Y/BB..YY")
    expect(page.locator(".lab-goal p")).to_have_text("Clear the field")


@pytest.mark.one_edition
def test_a_bad_link_loses_neither_itself_nor_the_last_position(tabs):
    page = tabs.open(SIM, motion=False)
    press(page, "Saved positions")
    press(page, "Save")
    expect(page.locator(".lab-saved")).to_contain_text("Position 1")
    page.goto("/lab/sim?field=PPP")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("3 cells")
    expect(page.get_by_role("textbox")).to_have_value(re.compile("field=PPP"))
    expect_field(page, STAIRS)


def test_a_saved_position_keeps_its_name_as_text(tabs):
    page = tabs.open(SIM, motion=False)
    press(page, "Saved positions")
    page.get_by_role("textbox").fill("<b>stairs</b>")
    press(page, "Save")
    expect(page.locator(".lab-saved")).to_contain_text("<b>stairs</b>")
    page.goto("/lab/sim?field=-")
    press(ready(page), "Saved positions")
    page.get_by_role("button", name=re.compile("^<b>stairs")).click()
    expect_field(page, STAIRS)


@pytest.mark.node
def test_axe_finds_nothing_in_a_chain_the_paints_or_the_forms(tabs):
    page = tabs.open(f"{SIM}&moves=1u", SMALL_PHONE, motion=False)
    press(page, "Paint")
    expect(page.get_by_role("button", name="Step 5:")).to_be_visible()
    assert violations(page) == []
    for form in ("Rules, pairs and goal", "Import", "Share and export", "Saved positions"):
        press(page, "Position")
        press(page, form)
        expect(page.get_by_role("dialog", name=form)).to_be_visible()
        assert violations(page) == []
        page.keyboard.press("Escape")


def test_two_bots_are_watched_and_a_field_is_taken_to_the_simulator(tabs):
    page = tabs.open("/lab/watch?left=easy-1&right=easy-3&seed=1", motion=False)
    slider = page.get_by_role("slider")
    expect(slider).to_be_visible(timeout=180_000)
    slider.press("End")
    expect(page.locator(".lab-screen")).to_contain_text("Winner!")
    press(page, "Analyze Pip")
    page.wait_for_url(re.compile("/lab/sim"))
    expect(page.locator(".lab-board")).to_have_attribute("data-field", re.compile("[PBGYO]"))


@pytest.mark.one_edition
def test_a_newer_link_to_a_watched_round_is_refused(tabs):
    expect(tabs.open("/lab/watch?v=2").get_by_text("needs a newer version")).to_be_visible()
