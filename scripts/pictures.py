"""Record the README's animation, of each game in play: python -m scripts.pictures

The games are played in real time, so a busy machine drops frames.
"""

import base64
import bisect
import io
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from PIL import Image, ImageDraw

from benchmarks.duel_frames import LONG_CHAIN
from tests.battle.player import Player
from tests.duel import playing as duel
from tests.sort import pages as sort
from tests.support.browser import PHONE, Tabs, running_browser
from tests.support.server import Server

PICTURES = Path(__file__).parents[1] / "docs" / "pictures"
SECONDS = 8
FRAME_MS = 100
SCREEN = (240, 520)
CORNER = 18
GAP = 16
QUALITY = 40
SETTLE_MS = 1500

RIVAL_STACK = "#...../G#..Y./GO#.YB/OOPPBB/YGGPOY"


class Clip:
    """What a page showed, and from when."""

    def __init__(self):
        self._times, self._pictures = [], []

    @contextmanager
    def recording(self, page):
        """It goes on after the block, until the clip is long enough."""
        devtools = page.context.new_cdp_session(page)

        def keep(frame):
            self._times.append(frame["metadata"]["timestamp"])
            self._pictures.append(base64.b64decode(frame["data"]))
            devtools.send("Page.screencastFrameAck", {"sessionId": frame["sessionId"]})

        devtools.on("Page.screencastFrame", keep)
        devtools.send("Page.startScreencast", {"format": "png"})
        end = time.monotonic() + SECONDS
        yield
        page.wait_for_timeout(max(end - time.monotonic(), 0) * 1000)
        devtools.remove_listener("Page.screencastFrame", keep)
        devtools.send("Page.stopScreencast")

    def frame(self, ms):
        index = bisect.bisect(self._times, self._times[0] + ms / 1000) - 1
        picture = Image.open(io.BytesIO(self._pictures[index]))
        return picture.convert("RGB").resize(SCREEN, Image.Resampling.LANCZOS)


def without_tutorial(page):
    page.get_by_role("button", name="No, thanks").click()
    page.wait_for_timeout(SETTLE_MS)
    return page


def battle_drag(tabs, clip):
    page = without_tutorial(tabs.open("/battle?seed=orbcade&pace=relaxed", PHONE))
    player = Player(page)
    first, *rest = player.points(player.plan(10))
    with clip.recording(page):
        page.mouse.move(*first)
        page.wait_for_timeout(400)
        page.mouse.down()
        for point in rest:
            page.mouse.move(*point)
            page.wait_for_timeout(110)
        page.mouse.up()


def duel_chain(tabs, clip):
    fields = {"field": LONG_CHAIN, "rival_field": RIVAL_STACK}
    address = duel.address(mode="practice", opponent=3, queue="OO", seed="orbcade", **fields)
    page = without_tutorial(tabs.open(address, PHONE, theme="light"))
    page.get_by_role("button", name="Play", exact=True).click()
    duel.expect_pair(page)
    page.wait_for_timeout(500)
    with clip.recording(page):
        duel.drop_pair(page)


def sort_moves(tabs, clip):
    page = without_tutorial(tabs.open("/sort?seed=7&colors=8&difficulty=hard", PHONE))
    moves = sort.shortest_way(page)
    made, shown = moves[:-13], moves[-13:-3]
    sort.press_moves(page, made)
    sort.expect_moves(page, len(made))
    page.wait_for_timeout(SETTLE_MS)
    with clip.recording(page):
        for number in (number for move in shown for number in move):
            sort.tube(page, number).tap(force=True)
            page.wait_for_timeout(280)


def side_by_side(screens):
    width, height = SCREEN
    corners = Image.new("L", SCREEN)
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, width, height), CORNER, fill=255)
    sheet = Image.new("RGBA", (len(screens) * (width + GAP) - GAP, height))
    for index, screen in enumerate(screens):
        sheet.paste(screen, (index * (width + GAP), 0), corners)
    return sheet


def main():
    clips = []
    with (
        tempfile.TemporaryDirectory() as data,
        Server(data) as server,
        running_browser() as browser,
    ):
        tabs = Tabs(browser, server.url)
        for play in (battle_drag, duel_chain, sort_moves):
            clips.append(Clip())
            play(tabs, clips[-1])
            tabs.close()
    first, *rest = (
        side_by_side([clip.frame(ms) for clip in clips])
        for ms in range(0, SECONDS * 1000, FRAME_MS)
    )
    PICTURES.mkdir(exist_ok=True)
    animation = {"save_all": True, "append_images": rest, "duration": FRAME_MS, "loop": 0}
    # With `kmax` at 0, every frame after the first holds only what changed.
    first.save(PICTURES / "games.webp", **animation, quality=QUALITY, method=6, kmax=0)


if __name__ == "__main__":
    main()
