"""Tabs on a real server, in real Chromium, that fail a test by logging an error."""

import time
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from tests.support import chromium

DESKTOP = (1440, 900)
PHONE = (390, 844)
SMALL_PHONE = (320, 568)
SIDEWAYS_PHONE = (844, 390)

PATIENCE_MS = 90_000
"""It only ends a test that hangs. Three first visits to a site at once can take half a minute."""
expect.set_options(timeout=PATIENCE_MS)

# A toast goes after a few seconds, which a busy machine may spend elsewhere.
_KEEP_TOASTS = """
    window.toasts = [];
    window.problems = [];
    new MutationObserver((changes) => {
        const added = changes.flatMap((change) => [...change.addedNodes]);
        for (const node of added) if (node.className === "toast") toasts.push(node.textContent);
        for (const node of added) if (node.dataset?.problem) problems.push(node.dataset.problem);
    }).observe(document, { childList: true, subtree: true });
"""

# A transparent page is still laid out, animated and hit by clicks, but costs nothing to draw.
_HIDE_PIXELS = """
    const transparent = new CSSStyleSheet();
    transparent.replaceSync("html, dialog, ::backdrop { opacity: 0 !important }");
    document.adoptedStyleSheets = [transparent];
"""

_ACCEPT_HINT_COST = """
    import("shell/preferences.js").then(({ prefer, preference }) => {
        if (!preference("hint-cost-accepted", false)) prefer("hint-cost-accepted", true);
    })
"""


@contextmanager
def running_browser(*flags):
    with sync_playwright() as playwright:
        browser = chromium.launch(playwright, flags)
        yield browser
        browser.close()


class Tabs:
    def __init__(self, browser, url, scale=1, *, is_drawn=True):
        self.browser = browser
        self.url = url
        self.scale = scale
        self.is_drawn = is_drawn
        self.errors = []
        self._contexts = []

    def open(
        self,
        path,
        size=DESKTOP,
        *,
        theme="dark",
        motion=True,
        locale="en-US",
        url=None,
        first_hint=False,
    ):
        """A page that has finished opening. Any size but a desktop's has a touch screen.

        Unless `first_hint` is set, its profile has accepted what hints cost.
        """
        is_phone = min(size) < 500
        context = self.browser.new_context(
            base_url=url or self.url,
            viewport={"width": size[0], "height": size[1]},
            device_scale_factor=self.scale,
            has_touch=is_phone,
            is_mobile=is_phone,
            color_scheme=theme,
            reduced_motion="no-preference" if motion else "reduce",
            locale=locale,
            **self._context_options(),
        )
        page = self.adopt(context).new_page()
        self._visit(page, path)
        if not first_hint:
            accept_hint_cost(page)
        return page

    def adopt(self, context):
        """Watch every page of a context, and close it with the others."""
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(_KEEP_TOASTS + ("" if self.is_drawn else _HIDE_PIXELS))
        context.on("weberror", lambda web: self.errors.append(web.error.stack or web.error.message))
        context.on("console", self._note)
        self._contexts.append(context)
        return context

    def _context_options(self):
        return {}

    def _visit(self, page, path):
        page.goto(path)
        ready(page)

    def close(self):
        while self._contexts:
            self._contexts.pop().close()

    def _note(self, message):
        # The browser logs each try at a server that a test has stopped on purpose.
        if message.type == "error" and "WebSocket connection" not in message.text:
            self.errors.append(f"{message.text} ({message.location['url']})")


def ready(page):
    """Wait until the screen takes input, as after a reload or a link."""
    page.wait_for_selector("html[data-ready]", state="attached")
    return page


@contextmanager
def pixels_shown(page):
    """Draw a page of `Tabs` that are not drawn."""
    switch = "(isOff) => document.adoptedStyleSheets.forEach((sheet) => (sheet.disabled = isOff))"
    page.evaluate(switch, True)
    yield page
    page.evaluate(switch, False)


def screenshot(page, **options):
    with pixels_shown(page):
        return page.screenshot(**options)


def accept_hint_cost(page):
    page.evaluate(_ACCEPT_HINT_COST)


def expect_toast(page, text):
    """Wait for a toast with this in it, among those since the last one that was expected."""
    page.wait_for_function("(text) => toasts.some((toast) => toast.includes(text))", arg=text)
    page.evaluate("toasts.length = 0")


def open_game_id(page):
    return page.evaluate("import('shell/screen-state.js').then(({ recall }) => recall('game'))")


def center(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def press_twice(page, point, gap=0.1):
    """The events carry their own times, so a busy machine cannot pull them apart."""
    devtools, start = page.context.new_cdp_session(page), time.time()
    place, is_touch = {"x": point[0], "y": point[1]}, page.evaluate("navigator.maxTouchPoints")
    for count, at in enumerate((start, start + gap), 1):
        if is_touch:
            for kind, touches in (("touchStart", [place]), ("touchEnd", [])):
                event = {"type": kind, "touchPoints": touches, "timestamp": at}
                devtools.send("Input.dispatchTouchEvent", event)
        else:
            for kind in ("mousePressed", "mouseReleased"):
                event = {"type": kind, "button": "left", "clickCount": count, "timestamp": at}
                devtools.send("Input.dispatchMouseEvent", event | place)


def announcements(page):
    """The live regions that screen readers hear."""
    return page.locator("[data-announcer]").last


class Finger:
    """Real touch events. Playwright's own touchscreen only taps."""

    def __init__(self, page):
        self._devtools = page.context.new_cdp_session(page)

    def down(self, point):
        self._send("touchStart", point)

    def move(self, point):
        self._send("touchMove", point)

    def up(self):
        self._send("touchEnd")

    def cancel(self):
        self._send("touchCancel")

    def drag(self, first, *rest):
        self.down(first)
        for point in rest:
            self.move(point)
        self.up()

    def _send(self, kind, *points):
        touches = [{"x": x, "y": y} for x, y in points]
        self._devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
