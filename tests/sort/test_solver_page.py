import re

import pytest
from playwright.sync_api import expect

from tests.sort.pages import (
    button,
    expect_result,
    press_moves,
    press_on_layout,
    shortest_way,
    tube,
    tubes_on,
)
from tests.support.axe import violations
from tests.support.browser import PHONE, center, ready


def test_a_painted_level_is_checked_kept_solved_and_played(tabs):
    page = tabs.open("/sort/solver?level=-/-&capacity=2", PHONE, motion=False)
    for color in ("orange", "orange", "blue"):
        page.get_by_role("button", name=re.compile(f"^{color}")).tap()
    assert tubes_on(page) == ("AA", "B")
    button(page, "Solve").tap()
    expect(page.locator(".solver-status")).to_contain_text("These differ: blue circle: 1.")
    page.touchscreen.tap(*center(tube(page, 1).locator(".orb").last))
    page.get_by_role("button", name=re.compile("^blue")).tap()
    tube(page, 2).press("a")
    assert tubes_on(page) == ("AB", "BA", "")
    button(page, "Remove the last tube").tap()
    button(page, "Solve").tap()
    expect(page.locator(".solver-status")).to_contain_text("Proved unsolvable")
    button(page, "Add a tube").tap()
    expect(page).to_have_url(re.compile("AB/BA/-"))
    page.reload()
    button(ready(page), "Solve").tap()
    expect(page.get_by_role("heading", name="Shortest solution: 3 moves")).to_be_visible()
    button(page, "End").tap()
    expect(page.locator(".finished")).to_have_count(2)
    button(page, "Back").tap()
    expect(page.locator(".walk-caption")).to_contain_text("3 of 3")
    page.get_by_role("link", name="Play this level").tap()
    expect(page.locator(".score-par")).to_have_text("3")
    assert tubes_on(page) == ("AB", "BA", "")


@pytest.mark.one_edition
def test_a_level_is_typed_and_corrected_like_text(tabs):
    page = tabs.open("/sort/solver?level=-/-/-&capacity=2", motion=False)
    tube(page, 1).focus()
    for keys, tubes in [
        ("Backspace a b c d", ("AB", "CD", "")),
        ("Backspace Backspace Backspace", ("A", "", "")),
        ("ArrowLeft b a b", ("AB", "", "BA")),
        ("ArrowRight Delete", ("AB", "", "B")),
    ]:
        for key in keys.split():
            page.keyboard.press(key)
        assert tubes_on(page) == tubes
    page.mouse.click(*center(tube(page, 1).locator(".orb").first))
    button(page, "Take a ball out").click()
    assert tubes_on(page) == ("B", "", "B")
    tube(page, 2).focus()
    press_on_layout(page, "a", "KeyQ")
    assert tubes_on(page) == ("B", "A", "B")
    press_on_layout(page, "z", "KeyY", ctrlKey=True)
    assert tubes_on(page) == ("B", "", "B")


@pytest.mark.one_edition
def test_a_miscounted_paste_is_corrected_on_the_board_and_nothing_is_destroyed(tabs):
    page = tabs.open("/sort/solver", motion=False)
    box, text = page.locator("textarea"), "dark red, sky, sky\nsky, dark red, sky\n-"
    box.fill(text)
    expect(page.locator(".paste-note")).to_contain_text("These differ: sky: 4, dark red: 2.")
    assert tubes_on(page) == ("AGG", "GAG", "")
    page.mouse.click(*center(tube(page, 1).locator(".orb").last))
    page.get_by_role("button", name="dark red").click()
    expect(box).to_have_value("dark red, sky, dark red\nsky, dark red, sky\n-")
    button(page, "Shorter tubes").click()
    expect(page.locator(".excess")).to_have_count(2)
    assert tubes_on(page) == ("AGA", "GAG", "")
    button(page, "Example").click()
    button(page, "Clear").click()
    page.reload()
    for _ in range(4):
        button(ready(page), "Undo").click()
    expect(box).to_have_value(text)
    assert tubes_on(page) == ("AGG", "GAG", "")

    box.fill('[["red", "blue"')
    expect(page.locator(".paste-note")).to_contain_text("JSON is broken")
    page.get_by_role("button", name="dark red").click()
    expect(page.locator(".paste-note")).to_contain_text("not on the board")
    expect(box).to_have_value('[["red", "blue"')


def test_pasted_names_stay_text_and_faults_are_named_in_the_players_language(tabs, tmp_path):
    page = tabs.open("/sort/solver?lang=es", motion=False)
    page.locator("textarea").fill("rojo rojo rojo azul\nazul rojo rojo azul\n-")
    expect(page.locator(".paste-note")).to_contain_text("No cuadran: rojo: 5, azul: 3.")
    path = tmp_path / "level.txt"
    path.write_text("<b>;rojo\r\n<b>\r\nrojo\r\n", "utf-16")
    page.get_by_role("switch").check()
    with page.expect_file_chooser() as chooser:
        button(page, "Abrir un archivo").click()
    chooser.value.set_files(path)
    expect(page.locator(".paste-note .chip")).to_have_text(["rojo", "<b>"])
    assert tubes_on(page) == ("FA", "A", "F")
    button(page, "Resolver").click()
    expect(page.locator(".walk-caption")).to_contain_text("1 de 2: <b>")


@pytest.mark.one_edition
def test_a_file_in_a_legacy_encoding_is_refused_rather_than_misread(tabs):
    page = tabs.open("/sort/solver", motion=False)
    content = "синий;белый\nбелый;синий\n;".encode("cp1251")
    with page.expect_file_chooser() as chooser:
        button(page, "Open a file").click()
    chooser.value.set_files({"name": "level.csv", "mimeType": "text/csv", "buffer": content})
    expect(page.locator(".paste-note")).to_contain_text("save it as UTF-8")
    assert not any(tubes_on(page))


@pytest.mark.node
@pytest.mark.parametrize("theme", ["dark", "light"])
def test_axe_finds_nothing_on_the_screens_reached_by_playing(tabs, theme):
    page = tabs.open("/sort/solver", PHONE, theme=theme, motion=False)
    button(page, "Example").tap()
    assert violations(page) == []
    button(page, "Solve").tap()
    expect(page.locator(".walk-steps")).to_be_visible()
    assert violations(page) == []
    page.goto("/sort")
    button(ready(page), "Hint").tap()
    expect(page.locator(".hinted")).to_be_visible()
    assert violations(page) == []
    page.keyboard.press("Escape")
    press_moves(page, shortest_way(page))
    expect_result(page, "Solved!", stars=1)
    assert violations(page) == []
    button(page, "Close").tap()
    button(page, "Modes").tap()
    page.get_by_role("button", name="Journey").tap()
    for opener in ("About Misty Woods", "1 star"):
        button(page, opener).tap()
        expect(page.locator("dialog[open]")).to_have_count(2)
        assert violations(page) == []
        page.keyboard.press("Escape")
        expect(page.locator("dialog[open]")).to_have_count(1)
    assert violations(page) == []
