"""A change of language, going away and coming Back, and a reload all lose nothing."""

import re

import pytest
from playwright.sync_api import expect

from orbcade.games.chains.field import UP
from tests.battle.player import Player
from tests.duel.playing import begin, drop_pair, expect_pair, frame, wait_for_locks
from tests.lab.pages import expect_field, message, place_by_keys
from tests.playthroughs.checking import read
from tests.shell.screens import follow, go_back, interruptions, open_settings, switch_language
from tests.sort.pages import button, expect_moves, press_moves, shortest_way, tubes_on
from tests.support.browser import open_game_id, ready
from tests.support.client import eventually
from tests.support.forked_server import ForkedServer

COMPILING_MS = 180_000
NAMED_LEVEL = "dark red;sky\nsky;dark red\n;"

REFUSALS = {
    "storage throws": """Object.defineProperty(window, "sessionStorage", {
        get() { throw new DOMException("", "SecurityError"); } })""",
    "storage is full": """Storage.prototype.setItem = () => {
        throw new DOMException("", "QuotaExceededError"); }""",
    "replaceState throws": """History.prototype.replaceState = () => {
        throw new DOMException("", "SecurityError"); }""",
    "replaceState is ignored": "History.prototype.replaceState = () => {}",
}


@pytest.fixture
def server(tmp_path):
    with ForkedServer(tmp_path / "data") as running:
        yield running


def walk_to_the_second_move(page):
    page.locator("textarea").fill(NAMED_LEVEL)
    button(page, "Solve").click()
    button(page, "Next").click()
    expect(page.locator(".walk-caption")).to_contain_text("2 of 3")
    return page.locator(".walk-caption").inner_text()


def test_a_walkthrough_keeps_its_step_its_names_and_its_text(tabs):
    page = tabs.open("/sort/solver", motion=False)
    caption = walk_to_the_second_move(page)
    assert re.search("dark red|sky", caption)
    for _ in interruptions(page):
        expect(page.locator(".walk-caption")).to_have_text(caption)
    follow(page, "/")
    expect(follow(page, "/sort/solver").locator(".walk-caption")).to_have_text(caption)
    page.get_by_role("button", name="Edit").click()
    expect(page.locator("textarea")).to_have_value(NAMED_LEVEL)


def test_a_link_to_another_level_starts_afresh_and_back_returns_to_the_first(tabs):
    page = tabs.open("/sort/solver", motion=False)
    caption = walk_to_the_second_move(page)
    assert tubes_on(follow(page, "/sort/solver?level=AA/B&capacity=2")) == ("AA", "B")
    expect(go_back(page).locator(".walk-caption")).to_have_text(caption)


def test_text_that_cannot_be_read_yet_stays_in_the_editor(tabs):
    page = tabs.open("/sort/solver", motion=False)
    page.locator("textarea").fill("red red red blue\nblue red")
    for _ in interruptions(page):
        expect(page.locator("textarea")).to_have_value("red red red blue\nblue red")
        expect(page.locator(".paste-note .refusal")).to_contain_text("red")


@pytest.mark.parametrize("refusal", REFUSALS)
def test_a_browser_that_refuses_to_store_still_keeps_the_screen(tabs, refusal):
    page = tabs.open("/replay", motion=False)
    page.add_init_script(REFUSALS[refusal])
    page.goto("/sort/solver?lang=en")
    caption = walk_to_the_second_move(ready(page))
    for kind in interruptions(page):
        expect(page.locator(".walk-caption")).to_have_text(caption)
        if kind == "back":
            break


def test_a_quick_painter_stays_within_safaris_limit_on_history_writes(tabs):
    page = tabs.open("/battle/practice", motion=False)
    writes_a_second = page.evaluate(
        """async () => {
            const [replace, began] = [history.replaceState.bind(history), performance.now()];
            let writes = 0;
            history.replaceState = (...args) => (writes++, replace(...args));
            const cell = document.querySelector("[data-cell='0']");
            for (let stroke = 0; stroke < 150; stroke++) {
                const code = stroke % 2 ? "KeyE" : "KeyT";
                cell.dispatchEvent(new KeyboardEvent("keydown", { code, bubbles: true }));
                await new Promise((done) => setTimeout(done));
            }
            return (1000 * (writes - 1)) / (performance.now() - began);
        }"""
    )
    assert writes_a_second < 100 / 30
    expect(page).to_have_url(re.compile(f"board={Player(page).board}"))


def test_sorts_tutorial_goes_on_from_its_step_and_gives_the_level_back(tabs):
    page = tabs.open("/sort", motion=False)
    level, coach = tubes_on(page), page.locator(".coach")
    button(page, "Show me").click()
    expect(coach).to_contain_text("1/6")
    for move, step in [((1, 4), "3/6"), ((3, 1), "4/6")]:
        press_moves(page, [move])
        expect(coach).to_contain_text(step)
    board = tubes_on(page)
    for _ in interruptions(page):
        expect(coach).to_contain_text("4/6")
        assert tubes_on(page) == board
    follow(page, "/")
    page.locator("[data-game=sort] a").click()
    expect(coach).to_contain_text("4/6")
    press_moves(page, [(3, 4)])
    expect(coach).to_contain_text("5/6")

    # The first visit was left at step 4, whose move has been made since.
    go_back(go_back(page))
    expect(coach).to_contain_text("5/6")
    button(page, "Skip").click()
    expect(page.locator(".tube")).to_have_count(len(level))
    assert tubes_on(page) == level


def test_battles_tutorial_keeps_its_step(tabs):
    page = tabs.open("/battle", motion=False)
    player, coach = Player(page), page.locator(".coach")
    button(page, "Show me").click()
    expect(page.locator(".guide .trail")).to_be_attached()
    player.by_mouse((19, 25))
    button(page, "Next").click()
    for _ in interruptions(page):
        expect(coach).to_contain_text("3/6")
        expect(page.locator(".guide .trail-leg")).to_have_count(3)
    player.by_mouse((19, 20, 21, 22))
    expect(coach).to_contain_text("4/6")


def test_the_duels_tutorial_keeps_its_step(tabs):
    page = tabs.open("/duel", motion=False)
    coach = page.locator(".coach")
    button(page, "Show me").click()
    expect(coach).to_contain_text("1/6")
    expect_pair(page, number=1)
    page.keyboard.press("ArrowRight")
    expect(coach).to_contain_text("2/6")
    for _ in interruptions(page):
        expect(coach).to_contain_text("2/6")
    page.locator(".duel-pause-overlay .primary").click()
    expect(page.locator(".duel-pause-overlay")).to_be_hidden()
    while "2/6" in coach.inner_text():
        page.keyboard.down("ArrowDown")
    page.keyboard.up("ArrowDown")
    expect(coach).to_contain_text("3/6")


@pytest.mark.parametrize(
    ("path", "drawn"),
    [
        ("/sort/4-easy-1", ".hinted"),
        ("/battle?seed=1", ".guide .trail"),
        ("/lab?v=1&seed=3&difficulty=normal", ".lab-marks .ghost"),
    ],
)
def test_a_hint_stays_on_the_board_and_counts_once(tabs, path, drawn):
    page = tabs.open(path, motion=False)
    button(page, "Hint").click()
    expect(page.locator(drawn).first).to_be_attached(timeout=COMPILING_MS)
    for _ in interruptions(page):
        expect(page.locator(drawn).first).to_be_attached()
    assert page.request.get(f"/records/{open_game_id(page)}").text().count('hint"') == 1


def test_each_visit_keeps_its_own_game(tabs):
    page = tabs.open("/sort/4-easy-1", motion=False)
    press_moves(page, shortest_way(page)[:2])
    expect_moves(page, 2)
    first = tubes_on(page)
    assert tubes_on(follow(page, "/sort/6-easy-2")) != first
    assert tubes_on(go_back(page)) == first
    page.reload()
    assert tubes_on(ready(page)) == first


@pytest.mark.parametrize(("name", "place"), [("sort", "3"), ("duel", "9000")])
def test_a_replay_keeps_its_position_and_speed(tabs, name, place):
    page = tabs.open("/", motion=False)
    copy = page.request.post("/records", data=read(name).to_json()).json()
    slider, speed = page.get_by_role("slider"), page.get_by_role("combobox")
    follow(page, f"/replay/{copy['id']}")
    slider.fill(place)
    speed.select_option("2")
    expect(button(page, "Step back")).to_be_enabled()
    for _ in interruptions(page):
        expect(slider).to_have_value(place)
        expect(speed).to_have_value("2")


def test_the_practice_board_keeps_its_paint_and_options(tabs):
    page = tabs.open("/battle/practice", motion=False)
    player = Player(page)
    page.get_by_role("radio", name="Leaf").check()
    player.by_mouse((0, 1, 2))
    board = player.board
    assert board.startswith("LLL")
    for _ in interruptions(page):
        player.expect_board(board)
        expect(page.get_by_role("radio", name="Leaf")).to_be_checked()


def test_the_simulator_keeps_its_undo_and_its_place_in_a_chain(tabs):
    page = tabs.open("/lab/sim?field=.GYBO./.PGYBO/.PGYBO/.PGYBO&pairs=PB,GY", motion=False)
    button(page, "Empty the field").click()
    expect_field(page, "-")
    button(page, "Undo").click()
    page.get_by_role("button", name="Find the chain").click()
    button(page, "Next step").click()
    for _ in interruptions(page):
        expect_field(page, "..YBO./..GYBO/..GYBO/.GGYBO")
        expect(message(page)).to_contain_text("Step 2")
    button(page, "Redo").click()
    expect_field(page, "-")


def test_a_reload_that_loses_the_history_state_keeps_the_screen(tabs):
    page = tabs.open("/lab/sim?field=PP....&pairs=PB", motion=False)
    button(page, "Empty the field").click()
    page.wait_for_url(re.compile("field=-"))
    page.evaluate("history.replaceState(null, '')")
    page.reload()
    button(ready(page), "Undo").click()
    expect_field(page, "PP....")


def test_a_lesson_keeps_the_pair_that_was_placed(tabs):
    page = tabs.open("/lab/lessons?lesson=stairs&exercise=2", motion=False)
    place_by_keys(page, 5, UP)
    expect(page.locator(".lab-pairs .placed")).to_have_count(1)
    for _ in interruptions(page):
        expect(page.locator(".page-heading")).to_contain_text("2/2")
        expect(page.locator(".lab-pairs .placed")).to_have_count(1)


def test_a_duel_waits_paused_in_mid_round(tabs):
    page = begin(tabs, motion=False, mode="solo")
    page.keyboard.press("ArrowLeft")
    drop_pair(page)
    wait_for_locks(page, 1)
    expect_pair(page, number=2)
    expect_pair(go_back(follow(page, "/")), number=2)
    pose = frame(page).get_attribute("data-pair")
    for _ in interruptions(page):
        expect(page.locator(".duel-pause-overlay")).to_contain_text("Paused")
        expect(frame(page).get_by_role("img")).to_have_accessible_name(re.compile("0, 2, 0, 0"))
        expect(frame(page)).to_have_attribute("data-pair", pose)
    button(page, "Resume").click()
    expect(frame(page)).not_to_have_attribute("data-pair", pose)


def test_a_room_keeps_the_seat_and_a_round_plays_on_through_a_change_of_language(tabs):
    host = tabs.open("/room", motion=False)
    button(host, "Open a room").click()
    expect(host.locator(".lobby")).to_be_visible()
    guest = tabs.open(host.url, motion=False)
    # A host's second tab watches until it asks for the seat.
    guest.locator(".lobby .primary").click()
    expect(host.locator(".vacancy")).to_have_count(0)
    for _ in interruptions(host):
        expect(host.locator(".seat").last).to_contain_text("(you)")
    button(host, "I'm ready").click()
    expect(guest.locator(".seat.ready")).to_have_count(1)
    switch_language(host, "ru")
    # Nobody is ready behind a dialog, and the language is in one.
    expect(guest.locator(".seat.ready")).to_have_count(0)
    host.locator(".lobby .primary").click()
    expect(host.locator(".seat.ready")).to_have_count(1)

    # Both tabs have one profile, so the guest's follows.
    expect(guest.locator("html")).to_have_attribute("lang", "ru")
    expect(ready(guest).locator(".seat.ready")).to_have_count(1)
    guest.locator(".lobby .primary").click()
    expect_pair(host)
    switch_language(host, "en")
    expect(host.locator(".room-overlay")).to_have_attribute("data-phase", "playing")

    def has_moved_left():
        # A held key repeats, so it outlasts the pause that the guest's own change may cause.
        host.keyboard.down("ArrowLeft")
        return re.match(r"\d+ 0 ", frame(guest, "far").get_attribute("data-pair") or "")

    eventually(has_moved_left)


def test_settings_stay_open_and_focused_as_their_language_changes(tabs):
    page = tabs.open("/duel", motion=False)
    open_settings(page).get_by_role("radio", name="English").focus()
    for name, title in [("한국어", "설정"), ("Español", "Ajustes")]:
        page.keyboard.press("ArrowRight")
        expect(page.get_by_role("dialog", name=title)).to_be_visible()
        expect(page.get_by_role("radio", name=name)).to_be_focused()
    expect(page.locator(".duel-bindings")).to_have_count(1)
