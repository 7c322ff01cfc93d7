"""A page in Firefox or WebKit: real input, what is painted, and the errors on it."""

from tests.support.client import eventually

ARROW_LEFT, ARROW_RIGHT, ARROW_DOWN = "\ue012", "\ue014", "\ue015"

_NOTICEABLE = 12
"""The least difference in a color channel, of 255, that counts as painted."""


class Page:
    def __init__(self, browser, url):
        self.run = browser.run
        self._browser = browser
        self._url = url

    def open(self, path):
        self._browser.visit(self._url + path)
        eventually(
            lambda: self.read("html[data-ready]", "true") or self.run("return pageErrors[0]")
        )
        errors = self.take_errors()
        assert errors == [], errors

    def wait_for(self, selector):
        eventually(lambda: self.read(selector, "true"))

    def read(self, selector, expression):
        """The expression's value for each `element` that matches."""
        each = f"(element) => {expression}"
        return self.run(
            f"return Array.from(document.querySelectorAll(arguments[0]), {each})", selector
        )

    def text(self, selector):
        return " ".join(self.read(selector, "element.innerText"))

    def box(self, selector):
        """Left, top, width and height of the first match."""
        self.wait_for(selector)
        box = self.read(selector, "element.getBoundingClientRect().toJSON()")[0]
        return box["x"], box["y"], box["width"], box["height"]

    def center(self, selector):
        left, top, width, height = self.box(selector)
        return left + width / 2, top + height / 2

    def drag(self, first, *rest):
        """With one point, it is a click."""
        moves = [{"type": "pointerMove", "x": round(x), "y": round(y)} for x, y in (first, *rest)]
        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        mouse = {"type": "pointer", "id": "mouse", "parameters": {"pointerType": "mouse"}}
        self._browser.perform(mouse | {"actions": [moves[0], down, *moves[1:], up]})

    def click(self, selector):
        self.drag(self.center(selector))

    def key_down(self, key):
        self._keys(key, "keyDown")

    def key_up(self, key):
        self._keys(key, "keyUp")

    def press(self, key):
        self._keys(key, "keyDown", "keyUp")

    def _keys(self, key, *kinds):
        actions = [{"type": kind, "value": key} for kind in kinds]
        self._browser.perform({"type": "key", "id": "keyboard", "actions": actions})

    def painted_share(self, selector):
        """How much of an element's box changes when it is made transparent.

        A pixel must differ from the screenshots both before and after, so motion counts for little.
        """
        from PIL import ImageChops

        left, top, width, height = self.box(selector)
        box = [round(edge) for edge in (left, top, left + width, top + height)]
        before, hidden, after = (self._shot(selector, each).crop(box) for each in ("", "0", ""))
        change = ImageChops.darker(
            *(ImageChops.difference(hidden, each) for each in (before, after))
        )
        red, green, blue = change.split()
        counts = ImageChops.lighter(ImageChops.lighter(red, green), blue).histogram()
        return sum(counts[_NOTICEABLE:]) / sum(counts)

    def _shot(self, selector, opacity):
        self.run(
            """const { style } = document.querySelector(arguments[0]);
            style.transition = "none";
            style.setProperty("opacity", arguments[1], "important");
            const frame = () => new Promise(requestAnimationFrame);
            return frame().then(frame).then(frame);""",
            selector,
            opacity,
        )
        return self._browser.screenshot().convert("RGB")

    def take_errors(self):
        """Those noted since the last call."""
        return self.run("return window.pageErrors.splice(0)")
