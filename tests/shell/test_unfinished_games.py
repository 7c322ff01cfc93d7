"""Every game that was begun can be resumed or given up, from Home and from any game's Modes."""

from playwright.sync_api import expect

from tests.shell.heap import orbs, press, take
from tests.support.browser import PHONE, ready


def give_up(page, row):
    row.get_by_role("button", name="Give up").click()
    question = page.get_by_role("dialog", name="Give up this game?")
    question.get_by_role("button", name="Give up").click()


def test_games_are_listed_resumed_and_given_up(tabs):
    page = tabs.open("/heap?daily=today", PHONE, motion=False)
    lefts = [take(page, 1)]
    for _ in range(3):
        press(page, "Modes")
        press(page, "Play")
        expect(orbs(page)).to_have_count(21)
        lefts.append(take(page, 3))

    page.get_by_role("link", name="Home").click()
    rows = page.locator(".unfinished li")
    expect(rows).to_have_count(3)
    expect(rows.first).to_contain_text("Last Orb")
    expect(rows.first).to_contain_text("played ·")
    rows.first.get_by_role("button", name="Give up").click()
    press(page, "Cancel")
    press(page, "Show all 4")
    listed = page.get_by_role("dialog").locator(".unfinished li")
    give_up(page, listed.first)
    expect(listed).to_have_count(3)
    press(page, "Close")
    expect(rows.last).to_contain_text("Daily")

    # The latest game is over, and Continue goes on with the one before.
    ways_on = page.get_by_role("link", name="Continue")
    expect(ways_on).to_have_count(2)
    expect(ways_on.last).to_have_attribute("href", ways_on.first.get_attribute("href"))
    ways_on.first.click()
    expect(orbs(page)).to_have_count(lefts[2])
    press(ready(page), "Modes")
    press(page, "Unfinished games")
    listed.filter(has_text="Daily").get_by_role("link", name="Resume").click()
    expect(page.locator("dialog")).to_have_count(0)
    expect(orbs(ready(page))).to_have_count(lefts[0])

    press(page, "Modes")
    press(page, "Unfinished games")
    give_up(page, listed.filter(has_text="Daily"))
    expect(page.locator("dialog.result")).to_be_visible()
    expect(page.locator("dialog")).to_have_count(1)
    page.get_by_role("link", name="Replay").click()
    expect(page.locator(".page-heading p")).to_contain_text("Gave up · Daily")

    page.goto("/stats#heap")
    expect(page.locator(".history a")).to_contain_text(["Gave up · Daily", "Gave up"])
    expect(page.locator(".chart")).to_have_count(0)
    press(page, "Erase")
    page.get_by_role("dialog").get_by_role("button", name="Erase").click()
    expect(page.get_by_text("No finished games yet.")).to_be_visible()
    page.get_by_role("link", name="Home").click()
    expect(page.locator('a[href^="/heap?daily=2"]')).to_contain_text("Already played")
    expect(rows).to_have_count(0)


def test_a_result_names_who_won(tabs):
    describe = """(games) => import("shell/game-info.js").then((info) => games.map((game) =>
        info.joinParts([info.describeResult(game), info.describeMode(game)])))"""
    match = {"game": "heap", "category": {}, "names": [], "result": "finished"}
    games = [
        match | {"measures": {"winner": 1}},
        match | {"measures": {"winner": 1, "given_up": 1}},
        match | {"measures": {"winner": 0}, "names": ["Ann", "Bob"]},
        match | {"measures": {}, "names": ["Ann", "Bob"], "result": "lost"},
    ]
    assert tabs.open("/replay").evaluate(describe, games) == [
        "Player 2 won",
        "Gave up",
        "Ann won · Ann vs Bob",
        "Lost · Ann vs Bob",
    ]
