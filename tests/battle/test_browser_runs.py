"""Whole runs and the pages around them, in Chromium."""

import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from orbcade.core.daily import daily_seed, day_at
from orbcade.games.battle import constants
from orbcade.games.battle.board import cascade, combos_of, dragged, opening_board
from tests.battle.player import Player, give_up
from tests.support.browser import (
    PHONE,
    SMALL_PHONE,
    announcements,
    center,
    expect_toast,
    open_game_id,
    press_twice,
    ready,
)
from tests.support.files import shared_text

TODAY = day_at(datetime.now(UTC))


def hinted_path(page):
    """Read the drawn path back into cells."""
    expect(page.locator(".guide .trail")).to_be_attached()
    legs = page.locator(".guide .trail-line").evaluate_all(
        "all => all.map(l => l.getAttribute('d'))"
    )
    spots = [legs[0][1:].split("L")[0], *(leg.split("L")[1] for leg in legs)]
    return [6 * int(float(y)) + int(float(x)) for x, y in map(str.split, spots)]


def choose_mode(page, name):
    page.get_by_role("button", name="Modes").click()
    page.get_by_role("dialog").get_by_role("button", name=name).first.click()


def test_the_daily_is_won_by_touch_then_shared_and_kept_in_the_archive(tabs):
    page = tabs.open("/battle?daily=today", PHONE, motion=False)
    player = Player(page)
    assert player.board == opening_board(daily_seed(TODAY))
    page.get_by_role("button", name="Hint").click()
    expect_toast(page, "no hints")

    player.move(player.by_touch, player.plan())
    expect(page.locator(".coach")).to_be_visible()
    player.by_touch(player.plan())
    expect(page.locator(".coach")).to_have_count(0)
    player.finish_run(player.by_touch)
    expect(player.dialog).to_contain_text("Victory!")
    expect(player.dialog.locator(".verdict")).to_have_text(re.compile(r"(under|over|On|with) par"))
    expect(player.dialog.locator(".facts").last).to_contain_text(re.compile(r"Daily streak1\D"))
    moves = player.moves.inner_text()
    shared = shared_text(page)
    assert f"\nMoves {moves} " in shared
    assert shared.endswith(f"/battle?v=1&daily={TODAY}")

    page.keyboard.press("Escape")
    page.get_by_role("button", name="Daily").click()
    expect(page.locator(".day.won.counted small")).to_have_text(moves)
    page.get_by_role("button", name="Earlier month").click()
    earlier = TODAY.replace(day=1) - timedelta(days=1)
    page.locator(f"[data-day='{earlier}']").scroll_into_view_if_needed()
    press_twice(page, center(page.locator(f"[data-day='{earlier}']")))
    player.expect_board(opening_board(daily_seed(earlier)))
    expect(player.held).not_to_be_attached()

    page.get_by_role("button", name="Daily").click()
    player.dialog.get_by_role("link", name="Result").click()
    expect(player.dialog).to_contain_text("Victory!")
    expect(player.moves).to_have_text(moves)


def test_a_change_of_pace_applies_at_once_only_before_the_first_move(tabs):
    page = tabs.open("/battle?daily=today", PHONE, motion=False)
    player, header = Player(page), page.locator("header").first
    page.get_by_role("button", name="Modes").click()
    page.get_by_role("radio", name="Relaxed").click()
    expect(header).to_contain_text(re.compile("Daily .* Relaxed"))
    page.keyboard.press("Escape")
    expect(player.dialog).not_to_be_attached()
    assert player.board == opening_board(daily_seed(TODAY))

    player.move(player.by_touch, player.plan(swaps=1))
    page.get_by_role("button", name="Modes").click()
    page.get_by_role("radio", name="Timed").click()
    expect_toast(page, "keeps its drag time")
    expect(header).to_contain_text("Relaxed")
    expect(player.moves).to_have_text("1")


_NOTE_A_POP = """(board) => new MutationObserver(() => {
    window.hasPopped ||= board.dataset.board.includes(".");
}).observe(board, { attributes: true })"""

_COVERED_CONTROLS = """(dialog) => [...dialog.querySelectorAll("button, label")].filter((each) => {
    const { x, y, width, height } = each.getBoundingClientRect();
    const onTop = (share) => document.elementFromPoint(x + width / 2, y + height * share);
    return ![0.1, 0.9].every((share) => each.contains(onTop(share)));
}).map((each) => each.outerHTML)"""


@pytest.mark.slow
def test_a_run_is_won_by_mouse_then_reviewed_and_a_board_retried(tabs):
    page = tabs.open("/battle?seed=mouse&pace=timed", (900, 560), motion=False)
    player = Player(page)
    page.get_by_role("button", name="Hint").click()
    hinted_path(page)
    player.move(player.by_mouse, player.plan(swaps=1))
    second_board = player.board
    player.move(player.by_mouse, [*range(6), *range(11, 5, -1), *range(12, 18)])
    player.finish_run(player.by_mouse)
    # An achievement's medal may put line breaks between the two.
    expect(player.dialog).to_contain_text(re.compile("Victory!.*With help", re.DOTALL))

    player.dialog.get_by_role("button", name="Review").click()
    review = page.locator("dialog.review")
    caption = review.locator(".caption")
    expect(caption).to_contain_text(re.compile("1 swap.*The best drag deals 10 more"))
    expect(review.locator(".accuracy")).to_contain_text(re.compile(r"\d+%"))
    review.get_by_role("radio", name="Yours").press("ArrowLeft")
    expect(review.get_by_role("radio", name="Longer drag")).to_be_checked()
    expect(caption).to_contain_text(re.compile("^[2-8] swaps[^.]*A few more swaps[^.]*[.]$"))
    review.locator(".board").evaluate(_NOTE_A_POP)
    review.get_by_role("button", name="Watch this drag").click()
    page.wait_for_function("() => window.hasPopped")
    review.get_by_role("button", name="Worst move").click()
    expect(review).to_contain_text(re.compile("Move 2 of.*The best drag deals"))
    expect(review.locator(".board")).to_have_attribute("data-board", second_board)
    for width, height in ((1280, 800), (1366, 650), (360, 640)):
        page.set_viewport_size({"width": width, "height": height})
        assert review.locator(".board").bounding_box()["width"] > 0.75 * min(width, height, 768)
        assert review.evaluate(_COVERED_CONTROLS) == []

    review.get_by_role("radio", name="Best").check()
    review.get_by_role("button", name="Retry this board").click()
    page.wait_for_url("**/battle/practice?*")
    player.expect_board(second_board)
    page.go_back()
    expect(review).to_contain_text("Move 2 of")
    expect(review.get_by_role("radio", name="Best")).to_be_checked()


@pytest.mark.slow
def test_a_daily_is_left_with_a_notice_and_tried_again_after_a_defeat(tabs):
    page = tabs.open("/battle?daily=today", PHONE, motion=False)
    player, header = Player(page), page.locator("header").first
    page.get_by_role("button", name="New").click()
    expect_toast(page, "Your daily is saved")
    page.get_by_role("button", name="Daily").click()
    page.get_by_role("button", name="Play today's board").click()
    player.expect_board(opening_board(daily_seed(TODAY)))
    expect(player.dialog).not_to_be_attached()
    player.lose()
    page.goto(f"/battle?game={open_game_id(page)}")
    expect(page.locator(".portrait svg").first).to_be_visible()
    assert "\nDefeated · Moves " in shared_text(page)
    player.dialog.get_by_role("button", name="Try again").click()
    expect(header).to_contain_text("Practice · ")
    player.expect_board(opening_board(daily_seed(TODAY)))


@pytest.mark.slow
def test_a_relaxed_run_is_won_by_keys_and_announcements_alone(tabs):
    page = tabs.open("/battle?seed=keys", SMALL_PHONE, motion=False)
    player = Player(page)
    for key in ("ArrowDown", "Space"):
        page.keyboard.press(key)
    expect(announcements(page)).to_contain_text("Press R for relaxed mode")
    page.keyboard.press("KeyR")
    expect(page.locator("header")).to_contain_text("Relaxed")
    assert player.board == opening_board("keys")

    page.keyboard.press("KeyB")
    names = dict(zip("ETVDL", ("Ember", "Tide", "Volt", "Dusk", "Leaf"), strict=True))
    last_row = ", ".join(names[orb] for orb in player.board[30:])
    expect(announcements(page)).to_contain_text(f"Row 6: {last_row}.")
    player.move(player.by_keys, player.plan())
    expect(announcements(page)).to_contain_text(re.compile(r"You deal \d+ damage.*You have \d+ HP"))
    player.finish_run(player.by_keys, swaps=20)
    expect(announcements(page)).to_contain_text("Victory. Moves")


def test_a_hint_draws_a_path_of_the_length_picked_that_makes_its_combos(tabs):
    page = tabs.open("/battle?seed=hint&mode=gauntlet", SMALL_PHONE, motion=False)
    player = Player(page)
    page.get_by_role("button", name="Hint").click()
    assert 6 < len(hinted_path(page)) <= 9
    for swaps in (6, 5):
        page.get_by_role("button", name="A shorter drag").click()
        expect(page.locator(".hint")).to_contain_text(f"Up to {swaps} swaps")
    expect(page.locator(".guide .trail-line").nth(5)).not_to_be_attached()
    promised = int(re.search(r"(\d+) combos", page.locator(".hint").inner_text())[1])
    player.move(player.by_taps, hinted_path(page))
    assert int(page.locator(".multiplier small").inner_text().split()[0]) >= promised > 1
    expect(page.locator(".guide .trail")).not_to_be_attached()
    give_up(page)
    assert " · 1 hint\n" in shared_text(page)


def test_the_gauntlet_explains_a_shield_and_shows_it_block_a_small_move(tabs):
    page = tabs.open("/battle?seed=g&mode=gauntlet&pace=relaxed", SMALL_PHONE, motion=False)
    player, enemy = Player(page), page.locator(".foe")
    while "Cinder Imp" in enemy.inner_text():
        player.move(player.by_mouse, player.plan(swaps=25))
    expect(page.locator(".note")).to_contain_text("blocks any move of fewer than 4 combos")
    small = next(
        path
        for path in ((cell, cell + 6) for cell in range(30))
        if 0 < len(combos_of(cascade(dragged(player.board, path)))) < 2
    )
    player.move(player.by_mouse, small)
    expect(page.locator(".sum > b")).to_have_text("Blocked")
    expect(enemy).to_contain_text("500 / 500")


@pytest.mark.slow
def test_a_gauntlet_is_continued_and_ends_with_the_players_own_best(tabs):
    page = tabs.open("/battle?seed=g&mode=gauntlet&pace=relaxed", PHONE, motion=False)
    player = Player(page)
    while "Cinder Imp" in page.locator(".foe").inner_text():
        player.move(player.by_mouse, player.plan(swaps=25))
    board, header = player.board, page.locator("header").first
    choose_mode(page, "Free play")
    expect(header).to_contain_text("Free play · Relaxed")
    choose_mode(page, "Gauntlet")
    page.get_by_role("button", name="New run").click()
    expect(page.locator(".foe")).to_contain_text("Cinder Imp")
    choose_mode(page, "Gauntlet")
    page.get_by_role("button", name="Continue").click()
    player.expect_board(board)
    choose_mode(page, "Unfinished games")
    page.get_by_role("button", name="Give up").click()
    page.get_by_role("dialog", name="Give up this").get_by_role("button", name="Give up").click()
    expect(player.dialog).to_have_count(1)
    expect(player.dialog).to_contain_text(re.compile("Your deepest run yet!.*Stage1"))
    page.goto("/battle?seed=h&mode=gauntlet&pace=relaxed")
    ready(page)
    player.lose()
    expect(player.dialog).to_contain_text("Your best is 1 stage.")
    Player(tabs.open("/battle", PHONE)).expect_board(opening_board(daily_seed(TODAY)))


def test_a_relaxed_link_leads_to_relaxed_runs_until_a_timer_is_asked_for(tabs):
    page = tabs.open("/battle?seed=calm&pace=relaxed", PHONE, motion=False)
    player, header = Player(page), page.locator("header").first
    page.get_by_role("button", name="New").click()
    expect(player.grid).not_to_have_attribute("data-board", opening_board("calm"))
    expect(header).to_contain_text("Relaxed")
    player.move(player.by_touch, player.plan(swaps=1))
    page.get_by_role("button", name="Modes").click()
    page.get_by_role("radio", name="Timed").click()
    page.get_by_role("button", name="Free play").click()
    page.get_by_role("button", name="New run").click()
    expect(player.moves).to_have_text("0")
    expect(header).not_to_contain_text("Relaxed")


def test_a_newcomer_gets_a_free_run_which_the_tutorial_leaves_untouched(tabs):
    page = tabs.open("/battle", SMALL_PHONE)
    player, coach = Player(page), page.locator(".coach")
    expect(page.locator("header").first).to_contain_text("Free play")
    board = player.board
    coach.get_by_role("button", name="Show me").click()
    hinted_path(page)
    player.by_touch((35, 34))
    expect_toast(page, "Not quite")
    room = page.locator("main").bounding_box()
    for step, onward in ((2, "Next"), (4, "Next"), (6, "Done")):
        player.by_touch(hinted_path(page))
        expect(coach).to_contain_text(f"{step}/6")
        assert page.locator("main").bounding_box() == room
        # The move settles while the coach's endless glow is on the HP bar.
        player.cut_animation_short()
        coach.get_by_role("button", name=onward).click()
    player.expect_board(board)
    expect(player.moves).to_have_text("0")


def test_the_practice_board_is_pasted_painted_solved_and_linked(tabs):
    page = tabs.open("/battle/practice", PHONE, motion=False)
    player = Player(page)
    page.get_by_role("button", name="Paste").click()
    for link, said in (("V" + "R" * 35, "column 1 holds"), ("R" * 31, "31 orbs")):
        player.dialog.get_by_role("textbox").fill(f"https://pad.dawnglare.com/?patt={link}")
        page.get_by_role("button", name="Use this board").click()
        expect(player.dialog.get_by_role("alert")).to_contain_text(said)
    page.reload()
    box = player.dialog.get_by_role("textbox")
    expect(box).to_have_value(re.compile("=R{31}$"))
    box.fill("https://pad.dawnglare.com/?patt=" + "RBLDH" * 7 + "R")
    pasted = "ETVDL" * 7 + "E"
    assert f"board={pasted}" in shared_text(page, "Copy link")
    player.expect_board(pasted)

    page.get_by_role("radio", name="Dusk").click()
    player.by_touch((0, 5))
    painted = "D" * 6 + pasted[6:]
    player.expect_board(painted)
    # A French keyboard's Z, and then Colemak's T, which is where a US keyboard has F.
    player.grid.dispatch_event("keydown", {"key": "z", "code": "KeyW", "ctrlKey": True})
    player.expect_board(pasted)
    player.grid.dispatch_event("keydown", {"key": "t", "code": "KeyF"})
    player.expect_board("T" + pasted[1:])
    page.get_by_role("button", name="Undo").click()
    player.by_touch((0, 5))
    page.get_by_role("button", name="Random").click()
    expect(player.grid).not_to_have_attribute("data-board", painted)
    page.reload()
    page.get_by_role("button", name="Undo").click()
    player.expect_board(painted)

    page.get_by_role("button", name="Solve").click()
    path = hinted_path(page)
    damage = re.search(r"(\d+) damage", page.locator(".hint").inner_text())[1]
    player.by_touch(path)
    expect(page.locator(".sum > b")).to_have_text(f"= {damage}")
    player.expect_board(painted)

    page.get_by_role("button", name="Solve").click()
    assert hinted_path(page) == path
    page.get_by_role("button", name="Watch this drag").click()
    expect(page.locator(".sum > b")).to_have_text(f"= {damage}")
    expect(page.locator(".hint")).to_contain_text(f"{damage} damage")
    player.expect_board(painted)

    page.get_by_role("button", name="Options").click()
    page.get_by_role("radio", name="Combos").check()
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Paste").click()
    link = shared_text(page, "Copy link")
    expect(page).to_have_url(link)
    other = tabs.open(link, PHONE, motion=False)
    Player(other).expect_board(painted)
    other.get_by_role("button", name="Options").click()
    expect(other.get_by_role("radio", name="Combos")).to_be_checked()


@pytest.mark.one_edition
def test_the_rules_page_names_every_constant_beside_its_number(tabs):
    page = tabs.open("/battle/rules", motion=False)
    cells = [text.split() for text in page.locator(".constants td").all_inner_texts()]
    shown = {name: int(number.replace(",", "")) for number, name in cells}
    numbers = {name: value for name, value in vars(constants).items() if isinstance(value, int)}
    assert shown | {"CELLS": 36} == numbers
    expect(page.locator("main")).to_contain_text("1,450 HP, hits for 74")


@pytest.mark.one_edition
def test_a_link_of_another_size_opens_with_its_path_and_hazards(tabs):
    query = "width=5&height=4&patt=RRBGLHJRPTEBGLDHJBGL&replay=7|3|2"
    page = tabs.open(f"/battle/practice?{query}", PHONE, motion=False)
    player = Player(page)
    player.expect_board("EETLVSJEPMXTLVDSJTLV")
    page.get_by_role("button", name="Watch this drag").click()
    expect(page.locator(".sum")).to_have_text("1 combo")
    page.get_by_role("button", name="Solve").click()
    expect_toast(page, "10 kinds of orb")
    expect(page.locator(".hint")).to_have_text("The link's path2 swaps")
    expect(page).to_have_url(re.compile("&path=7-3-2$"))

    page.get_by_role("button", name="Options").click()
    expect(page.get_by_role("radio", name="Damage")).to_be_hidden()
    page.get_by_role("radio", name="7 × 6").check()
    expect(player.grid.get_by_role("gridcell", include_hidden=True)).to_have_count(42)
    page.keyboard.press("Escape")
    page.get_by_role("radio", name="Jammer").click()
    player.by_touch((35, 41))
    expect(player.grid).to_have_attribute("data-board", re.compile("J{7}$"))
    page.get_by_role("button", name="Solve").click()
    expect(page.locator(".hint small")).to_have_text(re.compile(r"^\d+ combos$"))
