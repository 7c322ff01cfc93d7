"""The pages for playing together, in a browser for which every host name is loopback."""

from contextlib import contextmanager

from playwright.sync_api import expect

from tests.support.browser import SMALL_PHONE, Tabs, ready

LAN_HOST = "owner.test"
MARKUP = "<img src=x>&amp;{a}"


@contextmanager
def visits_to(browser, app):
    """Yields a function that opens a page as a new guest, or as the owner."""
    tabs = Tabs(browser, f"http://{LAN_HOST}:{app.port}", is_drawn=False)

    def open_page(path, *, owner=False):
        url = f"http://127.0.0.1:{app.port}" if owner else None
        return tabs.open(path, SMALL_PHONE, motion=False, url=url)

    yield open_page
    errors = list(tabs.errors)
    tabs.close()
    assert errors == []


def guest_tab(app):
    guest = app.browser(f"http://{LAN_HOST}:{app.port}")
    guest.get("/")
    return guest.tab()


def button(page, name):
    """The topmost: a dialog's, if one is open."""
    return page.get_by_role("button", name=name, exact=True).last


def submit(page, label, text):
    field = page.get_by_role("textbox", name=label).last
    field.fill(text)
    field.press("Enter")


def open_room(page):
    """From the entrance. Returns the room's address, without its host."""
    button(page, "Open a room").click()
    page.wait_for_url("**/room/*")
    return ready(page).evaluate("location.pathname")


def expect_phase(phase, *pages):
    for page in pages:
        expect(page.locator(".room-overlay")).to_have_attribute("data-phase", phase)


def stack_up(page):
    """Drop pairs where they appear, until that loses the round. The room must allow hard drops."""
    while page.locator(".room-overlay").get_attribute("data-phase") != "over":
        page.keyboard.press("Slash")


def set_hidden(page, hidden):
    """A headless page is never hidden, so this says what a phone would on switching apps."""
    page.evaluate(
        """(value) => {
            Object.defineProperty(document, "hidden", { value, configurable: true });
            document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )
