"""A seeded random walk through the real page, to find the faults that lie between features.

ORBCADE_WALKS=20 takes twenty walks instead of one. Seeds and timing both decide what a walk meets,
so a failure lists the steps that led to it.
"""

import json
import os
import re
from datetime import timedelta

import pytest
from playwright.sync_api import Error as PlaywrightError
from playwright.sync_api import expect

from orbcade.core.rng import Rng
from orbcade.games import GAMES
from orbcade.server.close_codes import TRY_AGAIN_LATER
from tests.shell.screens import follow
from tests.support.browser import DESKTOP, PHONE, Tabs, ready
from tests.support.client import eventually

STEPS = 90
ADDRESSES = ["/", "/stats", "/battle", "/duel", "/sort", "/lab", "/lab/sim", "/sort/solver"]
ADDRESSES += ["/battle?daily=today", "/sort?daily=today", "/lab?daily=today", "/battle/practice"]
ADDRESSES += ["/lab/lessons", "/battle?mode=gauntlet", "/duel?mode=quick"]

KEYS_THAT_PLAY = {
    "battle": lambda rng: ["Space", *rng.shuffled(["ArrowRight", "ArrowDown"]), "Enter"],
    "duel": lambda rng: ["Enter", rng.choice(["ArrowLeft", "ArrowRight"]), "ArrowUp"],
    "sort": lambda rng: [f"Digit{1 + rng.below(4)}", f"Digit{5 + rng.below(5)}"],
    "lab": lambda rng: [f"Digit{1 + rng.below(6)}", "Space"],
}

# These leave the page, need a real device, or are meant to lose games.
NOT_PRESSED = re.compile(
    "Erase|Export|Import|Save the|Choose a file|Share|Copy|Settings|Fullscreen"
)
PRESSABLE = "button:visible:not([aria-disabled=true], [disabled]), a[href]:visible:not([target])"


class Walk:
    def __init__(self, app, tabs, seed):
        self._app = app
        self._tabs = tabs
        self._rng = Rng.named(seed, "walk")
        self._inspector = app.tab()
        self._practice = set()
        self._errors_sent = set()
        self.begun = set()
        self.steps = []
        first = tabs.open("/", self._rng.choice([DESKTOP, PHONE]), motion=False)
        self._pages = [self._watch(first)]
        self.reload()

    @property
    def page(self):
        return self._pages[0]

    def step(self):
        weights = {
            self.play: 8,
            self.press: 8,
            self.open_screen: 4,
            self.reload: 1,
            self.back: 2,
            self.other_tab: 1,
            self.drop_the_line: 1,
            self.pass_midnight: 1,
        }
        action = self._rng.choice([each for each, count in weights.items() for _ in range(count)])
        self.steps.append(action.__name__)
        action()
        ready(self.page)

    def play(self):
        game = self.page.evaluate("location.pathname").split("/")[1]
        if game == "battle":
            self.page.evaluate("document.querySelector('[role=grid] [tabindex=\"0\"]')?.focus()")
        for key in KEYS_THAT_PLAY.get(game, lambda _: [])(self._rng):
            self.page.keyboard.press(key)

    def press(self):
        dialog = self.page.locator("dialog[open]")
        within = dialog.last if dialog.count() else self.page
        choices = within.locator(PRESSABLE)
        labels = choices.evaluate_all("all => all.map((each) => each.ariaLabel ?? each.innerText)")
        allowed = [place for place, label in enumerate(labels) if not NOT_PRESSED.search(label)]
        if allowed:
            place, clicks = self._rng.choice(allowed), self._rng.choice([1, 1, 2])
            self.steps[-1] += f" {labels[place]!r} x{clicks}"
            try:
                choices.nth(place).click(click_count=clicks, timeout=500)
            except PlaywrightError:
                self.steps[-1] += " (covered or gone)"

    def open_screen(self):
        address = self._rng.choice(ADDRESSES)
        self.steps[-1] += f" {address}"
        follow(self.page, address)

    def reload(self):
        self._check_toasts(self.page)
        self.page.reload()

    def back(self):
        if self.page.evaluate("navigation.canGoBack"):
            self.page.go_back()

    def other_tab(self):
        if len(self._pages) == 1:
            second = self._watch(self.page.context.new_page())
            second.on("pageerror", lambda error: self._tabs.errors.append(error.stack))
            second.goto(self.page.url)
            self._pages.append(second)
        self._pages.reverse()

    def drop_the_line(self):
        async def disconnect_all():
            for disconnect in list(self._app.state.authenticator.connected):
                disconnect(TRY_AGAIN_LATER)

        self._app.on_loop(disconnect_all())
        self._inspector = self._app.tab()

    def pass_midnight(self):
        self._app.clock.now += timedelta(days=1)

    def check(self):
        for page in self._pages:
            self._check_toasts(page)
        assert self.page.get_by_role("heading", name="Something went wrong").count() == 0
        assert self._tabs.errors == []
        # A duel's moves are stored a moment after they are made.
        eventually(self._all_are_reachable)

    def check_home_lists_the_unfinished(self):
        for page in self._pages[1:]:
            page.close()
        self.page.goto("/")
        ready(self.page)
        count = len(self._inspector.ask("unfinished", limit=500))
        if (show_all := self.page.locator(".home-section > button")).count():
            show_all.click()
        expect(self.page.locator(".unfinished").last.locator("li")).to_have_count(count)

    def _all_are_reachable(self):
        for page in self._pages:
            page.evaluate("0")
        listed = self._inspector.ask("unfinished", limit=500)
        listed += self._inspector.ask("history", limit=200)["games"]
        self._inspector.inbox.clear()
        return self.begun - self._practice <= {game["id"] for game in listed}

    def _check_toasts(self, page):
        shown = page.evaluate("window.toasts?.splice(0) ?? []")
        assert self._errors_sent.isdisjoint(shown), shown
        assert page.evaluate("window.problems?.splice(0) ?? []") == [], shown

    def _watch(self, page):
        page.on("websocket", lambda socket: socket.on("framereceived", self._hear))
        return page

    def _hear(self, text):
        message = json.loads(text)
        value = message.get("value")
        if isinstance(value, dict) and value.get("practice"):
            self._practice.add(value["id"])
        elif message["type"] in ("error", "problem"):
            self._errors_sent.add(message["message"])
        elif message["type"] == "update" and message["turn"]:
            is_stored = "sides" not in message["view"] or message["events"]
            self.begun |= {message["game_id"]} if is_stored else set()


@pytest.mark.parametrize("seed", range(int(os.environ.get("ORBCADE_WALKS", "1"))))
@pytest.mark.slow
def test_every_game_begun_stays_reachable_and_no_error_is_shown(start_app, browser, seed):
    app = start_app(games=GAMES)
    tabs = Tabs(browser, f"http://127.0.0.1:{app.port}", is_drawn=False)
    walk = Walk(app, tabs, str(seed))
    try:
        for _ in range(STEPS):
            walk.step()
            walk.check()
        assert walk.begun
        walk.check_home_lists_the_unfinished()
    finally:
        print(*walk.steps, sep="\n")
        tabs.close()
