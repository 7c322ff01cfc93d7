"""The characters on their stage, the upright board, and the time between a verdict and its card."""

import json
import re
from pathlib import Path

import pytest

from orbcade.games import duel
from tests.duel.playing import WINNABLE, begin, expect_a_win, expect_pair, frame, wait_for_locks
from tests.support.browser import PHONE, SMALL_PHONE, Finger, center

WEB = Path(duel.__file__).parent / "web"
CAST = re.findall(r'\bid: "([\w-]+)"', (WEB / "board/characters.js").read_text("utf-8"))

# The page keeps the record and presses the keys, so that a busy machine misses no moment.
WATCH_THE_ENDING = """() => {
  window.seen = { near: [], far: [], calls: [], cards: [] };
  const add = (list, value) => value && list.at(-1) !== value && list.push(value);
  const find = (selector) => document.querySelector(selector);
  const press = (repeat) => dispatchEvent(new KeyboardEvent("keydown", { key: " ", repeat }));
  const look = () => seen.cards.push(find("dialog") !== null);
  const later = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  new MutationObserver(() => {
    for (const side of ["near", "far"]) add(seen[side], find(`.${side} .duel-figure`).dataset.mood);
    add(seen.calls, find(".near .duel-call-out b")?.textContent);
  }).observe(find(".duel"), { subtree: true, attributeFilter: ["data-mood", "data-size"] });
  new MutationObserver(async (_, observer) => {
    if (!find(".confetti")) return;
    observer.disconnect();
    for (const [ms, isHeld] of [[0, false], [800, true], [0, false]]) {
      await later(ms);
      press(isHeld);
      await later(0);
      look();
    }
  }).observe(document.body, { childList: true });
}"""

PARTS = """() => [...document.querySelectorAll(
  ".duel-frame, .duel-stand, .duel-card, .duel-next, .duel-status, .duel-tools, .duel-thumbs > div"
)].map((part) => part.getBoundingClientRect().toJSON()).filter(({ width }) => width > 0)"""


def overlap(one, other):
    across = min(one["right"], other["right"]) - max(one["left"], other["left"])
    return min(across, min(one["bottom"], other["bottom"]) - max(one["top"], other["top"]))


def test_every_character_has_a_body_and_lines_of_its_own():
    drawing = (WEB / "art/characters.svg").read_text("utf-8")
    assert len(CAST) == 10
    for name in CAST:
        for part in ("back", "body", "head", "arm"):
            assert f'id="{name}-{part}"' in drawing
    for catalog in (WEB / "text").glob("*.json"):
        words = json.loads(catalog.read_text("utf-8"))
        lines = {words[f"call.{name}.{size}"] for name in CAST for size in ("big", "huge")}
        assert len(lines) == 2 * len(CAST), catalog.name


@pytest.mark.slow
def test_a_round_is_won_by_swipes_and_taps_and_plays_out_on_a_full_screen(tabs):
    page = begin(tabs, PHONE, **WINNABLE)
    page.evaluate(WATCH_THE_ENDING)
    finger, (x, y) = Finger(page), center(frame(page))
    cell = frame(page).bounding_box()["width"] / 6
    finger.drag((x - cell, y), (x + cell, y))
    finger.drag((x - 2 * cell, y))
    expect_pair(page, column=4, turn=3)
    finger.down((x, y))
    finger.move((x + 0.9 * cell, y + 3 * cell))
    assert wait_for_locks(page, 1)["pivot"][0] == 4
    finger.up()
    page.wait_for_function("() => seen.cards.length === 3")
    seen = page.evaluate("seen")
    # Neither a press meant for the game nor a held key brings the card.
    assert seen["cards"] == [False, False, True]
    assert seen["near"][:2] == ["charging", "striking"]
    assert seen["near"][-1] == "won"
    assert seen["far"][-1] == "lost"
    assert seen["calls"] == ["Here goes!"]
    expect_a_win(page)

    for width, height in (PHONE, SMALL_PHONE):
        page.set_viewport_size({"width": width, "height": height})
        room = page.locator(".duel-thumbs").bounding_box()["y"]
        room -= page.locator(".duel").bounding_box()["y"]
        assert frame(page).bounding_box()["height"] > 0.94 * room
        parts = page.evaluate(PARTS)
        assert all(part["left"] >= 0 and part["right"] <= width for part in parts)
        assert max(overlap(a, b) for at, a in enumerate(parts) for b in parts[:at]) < 1
