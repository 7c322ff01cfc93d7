"""Take the README's screenshots, of each game in mid-play: python -m scripts.pictures"""

import io
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw

from tests.battle.player import Player
from tests.duel import playing as duel
from tests.sort import pages as sort
from tests.support.browser import PHONE, Tabs, running_browser
from tests.support.server import Server

PICTURES = Path(__file__).parents[1] / "docs" / "pictures"
SCALE = 2
CORNER = 28 * SCALE
GAP = 20 * SCALE
SETTLE_MS = 1500

STAIRS = "....O./.YGBO./YGBPPO/YGBPOG/YGBPGG"
RIVAL_STACK = "#...../G#..Y./GO#.YB/OOPPBB/YGGPOY"


def without_tutorial(page):
    page.get_by_role("button", name="No, thanks").click()
    return page


def battle_in_mid_drag(tabs):
    player = Player(without_tutorial(tabs.open("/battle?seed=orbcade&pace=relaxed", PHONE)))
    player.move(player.by_mouse, player.plan(5))
    player.page.wait_for_timeout(3 * SETTLE_MS)
    player.press(*player.plan(9))
    player.page.wait_for_timeout(SETTLE_MS)
    return player.page


def duel_before_a_chain(tabs):
    page = duel.open_duel(
        tabs, PHONE, mode="practice", field=STAIRS, rival_field=RIVAL_STACK, queue="PB,GY"
    )
    without_tutorial(page).get_by_role("button", name="Play", exact=True).click()
    duel.expect_pair(page)
    page.keyboard.press("ArrowRight")
    page.wait_for_timeout(2 * SETTLE_MS)
    return page


def sort_with_a_ball_in_hand(tabs):
    page = without_tutorial(tabs.open("/sort?seed=7&colors=8&difficulty=hard", PHONE))
    moves = sort.shortest_way(page)
    sort.press_moves(page, moves[:11])
    sort.expect_moves(page, 11)
    sort.tube(page, moves[11][0]).tap()
    page.wait_for_timeout(SETTLE_MS)
    return page


def side_by_side(screens):
    width, height = screens[0].size
    corners = Image.new("L", (width, height))
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, width, height), CORNER, fill=255)
    sheet = Image.new("RGBA", (len(screens) * (width + GAP) - GAP, height))
    for index, screen in enumerate(screens):
        sheet.paste(screen, (index * (width + GAP), 0), corners)
    return sheet


def main():
    screens = []
    with (
        tempfile.TemporaryDirectory() as data,
        Server(data) as server,
        running_browser() as browser,
    ):
        tabs = Tabs(browser, server.url, scale=SCALE)
        for play in (battle_in_mid_drag, duel_before_a_chain, sort_with_a_ball_in_hand):
            screens.append(Image.open(io.BytesIO(play(tabs).screenshot())))
            tabs.close()
    PICTURES.mkdir(exist_ok=True)
    side_by_side(screens).save(PICTURES / "games.webp", quality=80, method=6)


if __name__ == "__main__":
    main()
