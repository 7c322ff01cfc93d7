"""The page's steering against Python's, side by side and over a slow line."""

import json
import random

import pytest
from playwright.sync_api import expect

from orbcade.games.duel.steering import ACTIONS, Falling, entry_row, steer
from tests.duel.delaying_proxy import DelayingProxy
from tests.duel.playing import STAIRS, begin, expect_pair, frame, heard, wait_for_locks

STEER_IN_THE_PAGE = """async (json) => {
  const { steer } = await import("games/duel/steering.js");
  return JSON.stringify(JSON.parse(json).map(({ pair, heights, inputs }) =>
    inputs.map(([action, at]) => (pair = steer(pair, heights, action, at)))));
}"""

KEEP_MOVES = """async () => {
  const { transport } = await import("shell/transport.js");
  window.moves = [];
  for (const type of ["update", "patch"])
    transport.on(type, ({ move }) => moves.push([move.text, move.seat]));
}"""

# Presses keys until the round ends. A press is judged on the first frame after it, and only if
# it came well above the stack, where nothing can block it.
PLAY_A_ROUND = """async () => {
  const frame = document.querySelector(".near .duel-frame");
  const pose = () => frame.dataset.pair.split(" ").map(Number);
  const key = (type, code) => dispatchEvent(new KeyboardEvent(type, { code }));
  const frames = async (count) => { while (count--) await new Promise(requestAnimationFrame); };
  const seen = { shown: 0, missed: 0, lastDrawn: {} };
  const isOver = () => ["won", "lost"].includes(frame.dataset.state);
  const plans = [["KeyD", "KeyD", "KeyW"], ["KeyA", "KeyE"], ["KeyD", "KeyX"], ["KeyA", "KeyD"]];
  for (; !isOver(); await frames(1)) {
    const [number] = pose();
    if (!number || number in seen.lastDrawn) continue;
    const isRoomy = !/1\\d/.test(frame.firstChild.ariaLabel);
    for (const code of plans[(number - 1) % plans.length]) {
      const [, column, , turn] = pose();
      key("keydown", code);
      key("keyup", code);
      await frames(1);
      if (isRoomy) seen[pose()[1] === column && pose()[3] === turn ? "missed" : "shown"]++;
    }
    key("keydown", "KeyS");
    for (; pose()[0] === number; await frames(1)) seen.lastDrawn[number] = [pose()[1], pose()[3]];
    key("keyup", "KeyS");
  }
  return seen;
}"""


def generated_case(rng):
    hidden = rng.randrange(2)
    heights = [rng.choice([0, 1, 3, 6, 9, 10, 11, 12, 12 + hidden]) for _ in range(6)]
    heights[2] = min(heights[2], 11)
    pair = Falling(rng.randrange(10**6), rng.choice([20, 40, 240, 1200]), 40, 500)
    pair = pair._replace(row=entry_row(hidden), hidden_rows=hidden)
    inputs, at = [], pair.at
    for _ in range(30):
        at += rng.choice([-5, 0, 1, 39, 40, 41, 120, 240])
        inputs.append((rng.choices(ACTIONS, [5, 5, 8, 8, 2, 4, 0.2, 2])[0], at))
    return pair, heights, inputs


@pytest.mark.one_edition
def test_javascript_steers_exactly_as_python_does(tabs):
    rng = random.Random(2)
    cases, expected = [], []
    for pair, heights, inputs in (generated_case(rng) for _ in range(1500)):
        cases.append({"pair": pair._asdict(), "heights": heights, "inputs": inputs})
        expected.append([(pair := steer(pair, heights, *made))._asdict() for made in inputs])
    reached = [pair for pairs in expected for pair in pairs]
    assert any(pair["wedged"] for pair in reached)
    assert any(pair["lifts"] == 2 for pair in reached)
    assert any(pair["rest_left_ms"] == 0 for pair in reached)
    answers = json.loads(
        tabs.open("/duel", motion=False).evaluate(STEER_IN_THE_PAGE, json.dumps(cases))
    )
    assert [case for case, a, b in zip(cases, answers, expected, strict=True) if a != b][:1] == []


@pytest.mark.slow
def test_a_slow_line_shows_in_neither_the_keys_nor_the_pairs(tabs, server):
    """The round has a chain on each side, cancelling, and falling garbage."""
    with DelayingProxy(server.port, round_trip_ms=150, jitter_ms=30) as line:
        setting = {"field": STAIRS, "rival_field": ".YYYG./BBBBY.", "queue": "PB", "waiting": 24}
        page = begin(tabs, url=line.url, mode="practice", seed="slow line", **setting)
        seen = page.evaluate(PLAY_A_ROUND)
        locks = {
            str(lock["number"]): [lock["pivot"][0], lock["turn"]] for lock in heard(page, "lock")
        }
        assert seen["shown"] >= 10
        assert seen["missed"] == 0
        assert seen["lastDrawn"].items() <= locks.items()
        assert heard(page, "settle")[0]["cancelled"] == 15
        expect(page.locator(".duel")).to_have_attribute("data-corrections", "0")
        tabs.close()


@pytest.mark.slow
def test_a_winner_who_touches_no_key_is_not_kept_waiting_for_the_verdict(tabs):
    """Left to the house, the idle field would pass the moment of the loss two seconds late."""
    page = begin(tabs, motion=False, mode="versus", seed="two", lead=10)
    page.evaluate(KEEP_MOVES)
    page.keyboard.down("ArrowDown")
    expect(frame(page, "far")).to_contain_text("Winner!")
    assert ["advance 1", 1] in page.evaluate("moves")


@pytest.mark.slow
def test_after_a_long_stall_the_page_takes_the_servers_word_and_plays_on(tabs, server):
    with DelayingProxy(server.port, round_trip_ms=0, jitter_ms=0) as line:
        page = begin(tabs, motion=False, url=line.url, mode="solo")
        line.upload_stall_ms = 4000
        page.keyboard.down("ArrowDown")
        expect(frame(page)).to_have_attribute("data-pair", "")
        page.keyboard.up("ArrowDown")
        line.upload_stall_ms = 0
        expect_pair(page, number=2)
        expect(page.locator(".duel")).not_to_have_attribute("data-corrections", "0")
        page.keyboard.press("ArrowLeft")
        page.keyboard.down("ArrowDown")
        assert wait_for_locks(page, 2)["pivot"] == [1, 0]
        tabs.close()
