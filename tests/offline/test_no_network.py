"""After one visit, with the file server stopped and the browser killed."""

from playwright.sync_api import expect

from orbcade.games.lab.puzzles import make_puzzle
from tests.battle.player import Player
from tests.duel.playing import wait_for_pair
from tests.lab.pages import place_by_keys
from tests.offline.pages import cached, expect_outcome, go
from tests.sort.pages import button, expect_moves, press_moves, shortest_way, tubes_on


def win_ball_sort(page):
    go(page, "sort/8-hard-1")
    button(page, "Hint").click()
    expect(page.locator(".hinted")).to_be_visible()
    press_moves(page, shortest_way(page))
    expect_outcome(page, "won", helped=True)


def win_orb_battle(page):
    player = Player(go(page, "battle?seed=train&pace=relaxed"))
    button(page, "Hint").click()
    expect(page.locator(".guide .trail")).to_be_attached()
    player.finish_run(player.by_mouse)
    expect_outcome(page, "won", helped=True)


def solve_lab_puzzle(page):
    go(page, "lab?seed=3&difficulty=normal")
    button(page, "Hint").click()
    expect(page.locator(".lab-message")).to_contain_text("column")
    for placement in make_puzzle("normal", "any", "3").placements:
        place_by_keys(page, *placement)
    expect_outcome(page, "won", helped=True)


def lose_chain_duel(page):
    """The duel has no hints. Its search is the opponent's."""
    go(page, "duel?mode=quick&opponent=8&difficulty=hard&seed=train")
    button(page, "Play").click()
    wait_for_pair(page, 3, "far")
    page.keyboard.down("ArrowDown")
    expect_outcome(page, "lost", helped=False)
    page.keyboard.up("ArrowDown")


def test_every_game_is_played_to_its_end_from_a_cold_start(device, host):
    cached(device.open())
    host.stop()
    device.kill()

    page = cached(device.open())
    expect(page.get_by_text("Ready to play offline")).to_be_visible()
    sessions_workers = []
    page.on("worker", lambda worker: "sessions" in worker.url and sessions_workers.append(worker))
    for play in (win_ball_sort, win_orb_battle, solve_lab_puzzle, lose_chain_duel):
        play(page)
    rows = go(page, "stats").locator("[data-game-id]")
    expect(rows).to_contain_text(["Chain Duel", "Chain Lab", "Orb Battle", "Ball Sort"])
    assert sessions_workers == [], "Changing games started Python again."

    rows.last.get_by_role("link").click()
    page.get_by_role("slider").press("End")
    page.get_by_role("button", name="Settings").click()
    page.get_by_role("radio", name="한국어").click()
    expect(page.locator("html")).to_have_attribute("lang", "ko")


def test_an_acknowledged_move_survives_killing_the_browser(device):
    page = cached(device.open("sort/8-normal-1"))
    way = shortest_way(page)
    for made, move in enumerate(way[:3], 1):
        press_moves(page, [move])
        expect_moves(page, made)
        tubes = tubes_on(page)
        device.kill()
        page = device.open("sort")
        expect_moves(page, made)
        assert tubes_on(page) == tubes
