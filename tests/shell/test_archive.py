"""Statistics, replays and files, as a player reaches them."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.playthroughs.checking import read
from tests.shell.heap import orbs, press, win
from tests.shell.screens import expect_dialogs
from tests.support.axe import violations
from tests.support.browser import SMALL_PHONE
from tests.support.files import give_file, saved_by


def figure(page, label):
    return page.locator(".facts > div", has=page.get_by_text(label, exact=True)).locator("dd")


def export_of(playthrough, preferences=None, **changes):
    record = json.loads(read(playthrough).to_json()) | {"id": playthrough} | changes
    times = {"created_at": 0, "touched_at": 0, "clock_ms": 0}
    game = times | {"daily": None, "counted": False, "seat": None, "options": {}, "record": record}
    header = {"format": "orbcade-export", "version": 1}
    return json.dumps(header | {"preferences": preferences or {}, "games": [game]}).encode()


def test_a_replay_steps_scrubs_and_opens_from_its_file(tabs):
    page = tabs.open("/heap", motion=False)
    moves = win(page)
    page.get_by_role("link", name="Replay").click()
    scrubber = page.get_by_role("slider")
    expect(page.locator(".replay-readout")).to_have_text(re.compile(r"0:00 / \d:\d\d"))
    expect(scrubber).to_have_attribute("max", str(moves))
    press(page, "Step forward")
    expect(scrubber).to_have_value("1")
    page.keyboard.press("ArrowLeft")
    expect(orbs(page)).to_have_count(21)
    scrubber.fill(str(moves))
    expect(orbs(page)).to_have_count(0)
    scrubber.fill(str(moves - 1))
    expect(orbs(page)).not_to_have_count(0)
    scrubber.press("Space")
    expect(orbs(page)).to_have_count(0)
    record = saved_by(page, "Save as a file")

    page.goto("/replay")
    too_new = json.dumps(json.loads(record) | {"version": 99}).encode()
    for content, reason in [(record[:-20], "cut short"), (too_new, "newer"), (b"hi", "not an")]:
        give_file(page, "Choose a file", content)
        expect(page.get_by_role("alert")).to_contain_text(reason)
    give_file(page, "Choose a file", record)
    page.get_by_role("combobox", name="Speed").select_option("4")
    press(page, "Play")
    expect(scrubber).to_have_value(str(moves))
    tabs.errors[:] = [error for error in tabs.errors if "/records" not in error]


def test_statistics_survive_export_erase_and_import(tabs):
    page = tabs.open("/heap", motion=False)
    moves = [win(page)]
    press(page, "New")
    expect(orbs(page)).to_have_count(21)
    moves.append(win(page))
    page.goto("/stats#heap")
    expect(figure(page, "Best streak")).to_have_text("2")
    expect(figure(page, "Moves")).to_have_text(str(min(moves)))
    expect(page.locator(".chart-plot .dot")).to_have_count(2)
    export = saved_by(page, "Export")

    press(page, "Erase")
    press(page, "Cancel")
    expect(figure(page, "Played")).to_have_text("2")
    press(page, "Erase")
    page.get_by_role("dialog").get_by_role("button", name="Erase").click()
    expect(page.get_by_text("No finished games yet.")).to_be_visible()

    for content, answer in [
        (export[: len(export) // 2], "Nothing was imported."),
        (export, "Games added: 2."),
        (export, "Games added: 0."),
    ]:
        give_file(page, "Import", content)
        expect(page.get_by_role("status")).to_contain_text(answer)
    expect(figure(page, "Played")).to_have_text("2")
    page.locator(".history a").first.click()
    expect(page.get_by_role("slider")).to_have_attribute("max", str(moves[1]))
    tabs.errors[:] = [error for error in tabs.errors if "/import" not in error]


def test_a_game_with_nothing_to_win_lowers_no_win_rate(tabs):
    page = tabs.open("/stats#battle", motion=False)
    for name, played, rates in [("battle-gauntlet", "1", []), ("battle", "2", ["100%"])]:
        give_file(page, "Import", export_of(name))
        expect(figure(page, "Played")).to_have_text(played)
        assert figure(page, "Win rate").all_inner_texts() == rates


def test_history_names_the_opponent_and_credits_no_score_to_two_players(tabs):
    page = tabs.open("/stats", SMALL_PHONE, motion=False)
    earned = page.locator("[data-earned]")
    expect(page.locator("[data-achievement]").first).to_be_attached()
    expect(earned).to_have_count(0)
    lost = {"settings": {"opponent": 5}, "moves": [[0, -1, "give_up"]]}
    rows = page.locator("[data-game-id]")
    files = [export_of("battle"), export_of("duel", **lost), export_of("duel-two-players")]
    for count, content in enumerate(files, 1):
        give_file(page, "Import", content)
        expect(rows).to_have_count(count)
    expect(rows.filter(has_text="Chain Duel · vs Cinder")).to_contain_text("Score")
    expect(rows.filter(has_text="Two players")).to_contain_text("Time")
    expect(rows.filter(has_text="Two players")).not_to_contain_text("Score")
    expect(figure(page, "With help")).to_have_count(0)
    earned.get_by_role("button", name="Monster Slayer").click()
    expect(page.get_by_role("dialog")).to_contain_text("Beat all three enemies.Earned!")


def test_an_import_shows_at_once_and_is_refused_in_one_language(tabs):
    page = tabs.open("/stats#heap", locale="ru-RU")
    status = page.get_by_role("status")
    for content, reason in [
        (export_of("sort")[:-30], "повреждён"),
        (export_of("sort", moves=[[0, 0, "1-1"]]), "Ход 1"),
        (export_of("lab", moves=[[0, 0, "?"]]), "Игру 1"),
    ]:
        before = status.text_content()
        give_file(page, "Импорт", content)
        expect(status).not_to_have_text(before)
        expect(status).to_contain_text(reason)
        assert re.findall("[A-Za-z]{2,} [a-z]{2,} [a-z]+", status.text_content()) == []
    give_file(page, "Импорт", export_of("sort", {"theme": '"light"'}))
    expect(page.locator(".history a")).to_have_count(1)
    expect(page.locator("html")).to_have_attribute("data-theme", "light")
    # The fourth game has only English.
    tabs.errors[:] = [error for error in tabs.errors if not re.search("/import|heap/text", error)]


@pytest.mark.node
@pytest.mark.parametrize("theme", ["dark", "light"])
def test_axe_finds_nothing_in_a_result_or_in_statistics(tabs, theme):
    page = tabs.open("/heap", SMALL_PHONE, theme=theme, motion=False)
    for _ in range(2):
        expect(orbs(page)).to_have_count(21)
        win(page)
        assert violations(page) == []
        press(page, "New")
    expect_dialogs(page, 0)
    page.goto("/stats#heap")
    expect(page.locator(".chart")).to_be_visible()
    assert violations(page) == []
