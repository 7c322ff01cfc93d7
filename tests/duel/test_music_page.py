"""The music follows the stage, a pause, a hidden tab and the next screen."""

import pytest

from tests.duel import playing
from tests.support.browser import SMALL_PHONE

WATCH_PLAYERS = """async () => {
  const { Sequencer } = await import("shell/music/sequencer.js");
  const { playUntil, disconnect } = Sequencer.prototype;
  const sequencers = new Map();
  Sequencer.prototype.playUntil = function (time, mood) {
    sequencers.set(this, `${this.score.key}${mood.isMuffled ? ", muffled" : ""}`);
    playUntil.call(this, time, mood);
  };
  Sequencer.prototype.disconnect = function () {
    sequencers.delete(this);
    disconnect.call(this);
  };
  window.sounding = () => [...sequencers.values()].join(" and ");
}"""
SET_HIDDEN = """(value) => {
  Object.defineProperty(document, "hidden", { value, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
KEEP_CONTEXT = """async () => {
  window.context = (await import("shell/audio.js")).audible("music").context;
}"""


def expect_music(page, heard):
    page.wait_for_function("(heard) => sounding() === heard", arg=heard, polling=50)


def go_to(page, address):
    page.evaluate("(to) => import('shell/router.js').then(({ navigate }) => navigate(to))", address)


@pytest.mark.one_edition
@pytest.mark.slow
def test_one_piece_plays_at_a_time(tabs):
    page = playing.open_duel(tabs, SMALL_PHONE, motion=False, mode="quick", opponent=5)
    page.evaluate(WATCH_PLAYERS)
    page.get_by_role("button", name="Play", exact=True).click()
    expect_music(page, "E phrygian")
    page.keyboard.press("Escape")
    expect_music(page, "E phrygian, muffled")

    page.evaluate(KEEP_CONTEXT)
    for is_hidden, state in ((True, "suspended"), (False, "running")):
        page.evaluate(SET_HIDDEN, is_hidden)
        page.wait_for_function("(state) => context.state === state", arg=state, polling=50)

    go_to(page, "lab/sim")
    expect_music(page, "E dorian")
    go_to(page, "stats")
    expect_music(page, "")
