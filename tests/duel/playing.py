"""Chain Duel's page, as a test plays it."""

import re
from urllib.parse import urlencode

from playwright.sync_api import expect

from tests.support.browser import DESKTOP

# A blue ball in column 4 starts a chain of three, whose 15 garbage bury the rival.
STAIRS = ".YG.../YGB.../YGB.../YGB..."
WINNABLE = {
    "mode": "practice",
    "field": STAIRS,
    "queue": "PB",
    "rival_field": "/".join(["######"] * 9),
}

_KEEP_EVENTS = """async () => {
  const { transport } = await import("shell/transport.js");
  window.heard = [];
  transport.on("update", ({ events }) => heard.push(...events));
}"""


def address(**options):
    text = {
        name: str(value).lower() if isinstance(value, bool) else value
        for name, value in options.items()
    }
    return f"/duel?{urlencode(text)}"


def open_duel(tabs, size=DESKTOP, *, url=None, motion=True, **options):
    page = tabs.open(address(**options), size, url=url, motion=motion)
    page.evaluate(_KEEP_EVENTS)
    return page


def begin(tabs, size=DESKTOP, **options):
    """A page whose first pair has appeared."""
    page = open_duel(tabs, size, **options)
    page.get_by_role("button", name="Play", exact=True).click()
    expect_pair(page)
    return page


def answer(page, action, question):
    """Press a button of the card, and agree to the question that it asks."""
    page.locator(".duel-pause-overlay").get_by_role("button", name=action).click()
    page.get_by_role("dialog", name=question).get_by_role("button", name=action).click()


def frame(page, which="near"):
    return page.locator(f".{which} .duel-frame")


def expect_pair(page, number=r"\d+", column=r"\d", turn=r"\d", which="near"):
    """Wait until the page draws the pair there. Columns count from 0."""
    pose = re.compile(rf"^{number} {column} \d+ {turn}$")
    expect(frame(page, which)).to_have_attribute("data-pair", pose)


def expect_a_win(page):
    """The end of `WINNABLE`."""
    result = page.get_by_role("dialog")
    expect(result.get_by_role("heading")).to_have_text("You win!")
    expect(result.locator(".facts")).to_contain_text("Best chain3Garbage sent15")
    expect(frame(page)).to_contain_text("Winner!")
    expect(frame(page, "far")).to_contain_text("Buried")


def wait_for_pair(page, number, which="near"):
    """Wait for that pair or a later one, since a bot's may come and go between two looks."""
    has_come = "([frame, number]) => parseInt(frame.dataset.pair) >= number"
    page.wait_for_function(has_come, arg=[frame(page, which).element_handle(), number])


def drop_pair(page):
    """Soft-drop one pair. The page itself lets go, so that a slow test drops no second one."""
    page.evaluate(
        """async () => {
          const key = (type) => dispatchEvent(new KeyboardEvent(type, { code: "ArrowDown" }));
          const { dataset } = document.querySelector(".near .duel-frame");
          const number = () => dataset.pair.split(" ")[0];
          const [first, deadline] = [number(), performance.now() + 30_000];
          key("keydown");
          while (number() === first && performance.now() < deadline) {
            await new Promise(requestAnimationFrame);
          }
          key("keyup");
        }"""
    )


def heard(page, kind, seat=0):
    """The server's events of one kind since the page opened."""
    events = page.evaluate("heard")
    return [event for event in events if event["type"] == kind and event.get("seat") == seat]


def wait_for_locks(page, count, seat=0):
    page.evaluate(
        """async ([count, seat]) => {
          const locks = () => heard.filter((e) => e.type === "lock" && e.seat === seat).length;
          const deadline = performance.now() + 30_000;
          while (locks() < count && performance.now() < deadline) {
            await new Promise(requestAnimationFrame);
          }
        }""",
        [count, seat],
    )
    return heard(page, "lock", seat)[count - 1]
