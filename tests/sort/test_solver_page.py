import base64
import io
import re

import pytest
from playwright.sync_api import expect

from orbcade.cli.pictures import decode_picture
from orbcade.games.sort.notation import format_level, parse_level, parse_step
from orbcade.games.sort.rules import is_solved, masked, move, under_top_run
from orbcade.games.sort.screenshot.reader import read_screenshot
from orbcade.games.sort.search.solver import solve
from tests.sort.pages import (
    button,
    expect_result,
    press_moves,
    press_on_layout,
    shortest_way,
    tube,
    tubes_on,
)
from tests.sort.skins import WATER_SEED, draw_shot, relettered
from tests.support.axe import violations
from tests.support.browser import PHONE, center, ready, screenshot

DEAD_END_LEVEL = "CBB/CAC/DDD/BAA/-"
"""With its balls hidden, the best advice loses it once."""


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
    expect(page.locator(".solver-status")).to_contain_text("No tube has room")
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
    assert tubes_on(page) == ("FGG", "GFG", "")
    page.mouse.click(*center(tube(page, 1).locator(".orb").last))
    page.get_by_role("button", name="dark red").click()
    expect(box).to_have_value("dark red, sky, dark red\nsky, dark red, sky\n-")
    button(page, "Shorter tubes").click()
    expect(page.locator(".excess")).to_have_count(2)
    assert tubes_on(page) == ("FGF", "GFG", "")
    button(page, "Example").click()
    button(page, "Clear").click()
    page.reload()
    for _ in range(4):
        button(ready(page), "Undo").click()
    expect(box).to_have_value(text)
    assert tubes_on(page) == ("FGG", "GFG", "")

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
    page.get_by_role("switch", name="desde arriba").check()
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


_PASTE_TEXT = """(text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""

_PASTE_PICTURE = """(packed) => {
    const clipboardData = new DataTransfer();
    const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
    clipboardData.items.add(new File([bytes], "image.png", { type: "image/png" }));
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""


def test_a_screenshot_is_read_fixed_kept_and_poured(tabs):
    page, shot, file = tabs.open("/sort/solver", motion=False), draw_shot(WATER_SEED), io.BytesIO()
    shot.image.save(file, "PNG", compress_level=1)
    with page.expect_file_chooser() as chooser:
        button(page, "From a screenshot").click()
    chooser.value.set_files({"name": "a.png", "mimeType": "image/png", "buffer": b"not one"})
    expect(page.locator(".picture-status")).to_contain_text("damaged")
    page.evaluate(_PASTE_PICTURE, base64.b64encode(file.getvalue()).decode())
    expect(page.locator(".shot-verdict")).to_contain_text("The level was read")
    read = tubes_on(page)
    assert relettered(read) == shot.tubes

    mark = page.locator('.shot [data-number="2"]')
    mark.click(position={"x": 5, "y": mark.bounding_box()["height"] - 5})
    button(page, "Take a ball out").click()
    assert tubes_on(page)[1] == read[1][1:]
    button(page, "Solve").click()
    expect(page.locator(".solver-status")).to_contain_text("The color keys show")
    page.reload()
    button(ready(page), "Undo").click()
    expect(page.locator(".shot canvas")).to_be_visible()
    # The picture has two rows of six tubes, and a board this narrow has three of four.
    page.set_viewport_size({"width": 320, "height": 1200})
    button(page, "Looks right").click()
    pours = len(solve(shot.tubes, pour=True).steps)
    expect(page.get_by_role("heading", name=f"Shortest solution: {pours} pours")).to_be_visible()
    first_move = page.locator(".walk-steps li").first.inner_text().split("→")
    places = [divmod(int(number) - 1, 6) for number in first_move]
    where = " → ".join(f"row {row + 1}, no. {place + 1}" for row, place in places)
    expect(page.locator(".walk-places")).to_have_text(f"In your app: {where}")
    button(page, "End").click()
    expect(page.locator(".pours .finished")).to_have_count(len(set("".join(read))))


@pytest.mark.one_edition
def test_a_screenshot_of_our_own_game_is_read(tabs):
    page = tabs.open("/sort/8-hard-1", PHONE, motion=False)
    for theme in ("dark", "light"):
        page.emulate_media(color_scheme=theme)
        found = read_screenshot(decode_picture(screenshot(page)))
        assert found.tubes == relettered(tubes_on(page)), theme


@pytest.mark.one_edition
@pytest.mark.slow
def test_hidden_balls_are_entered_as_they_show_through_a_dead_end(tabs):
    start = tubes = parse_level(DEAD_END_LEVEL)
    level = format_level(masked(start, list(map(under_top_run, start))))
    page, restarts = tabs.open("/sort/solver", motion=False), 0
    page.evaluate(_PASTE_TEXT, level)
    button(page, "Solve").click()
    button(page, "End").click()
    asked = tubes_on(page)
    page.keyboard.press("c")
    button(page, "Go on").click()
    button(page, "Change the last color").click()
    expect(page.locator(".reveal")).to_be_visible()
    assert tubes_on(page) == asked
    button(page, "Start").click()
    while True:
        heading = page.locator("h2").element_handle()
        if page.get_by_text("Restart the level").count():
            tubes, restarts = start, restarts + 1
        for step in page.locator(".walk-steps li").all_inner_texts():
            tubes = move(tubes, 3, parse_step(step.replace("→", "-")))
        if not page.locator(".reveal").count():
            break
        button(page, "End").click()
        number = int(page.locator(".hinted").get_attribute("data-tube"))
        for ball in tubes[number - 1][under_top_run(tubes[number - 1]) :]:
            page.keyboard.press(ball)
        button(page, "Go on").click()
        heading.wait_for_element_state("hidden")
    assert (restarts, is_solved(tubes, 3)) == (1, True)
    button(page, "Edit").click()
    assert tubes_on(page) == start
    button(page, "Solve").click()
    expect(page.get_by_role("alert").filter(has_text="from the beginning")).to_be_visible()


@pytest.mark.one_edition
def test_spare_tubes_come_with_painting_and_are_offered_when_text_lacks_them(tabs):
    page = tabs.open("/sort/solver", motion=False)
    tube(page, 1).focus()
    page.keyboard.type("abcdefghijkl" * 4)
    assert [len(balls) for balls in tubes_on(page)] == [4] * 12 + [0, 0]
    page.locator("textarea").fill("Level 9\n1) black red\n2) red black")
    expect(page.locator(".reading-notes")).to_contain_text("Skipped as not a tube: 'Level 9'")
    assert "#1c1c22" in tube(page, 1).locator(".orb").first.get_attribute("style")
    button(page, "Solve").click()
    button(page, "Add 2 tubes and solve").click()
    expect(page.get_by_role("heading", name="Shortest solution: 3 moves")).to_be_visible()
    button(page, "Edit").click()
    page.locator("textarea").fill("BBCA/BCAC/ABAC/-")
    button(page, "Solve").click()
    expect(page.locator(".solver-status")).to_contain_text("One more empty tube would do.")
    page.locator(".solver-status button").click()
    expect(page.locator(".walk .tube")).to_have_count(5)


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
