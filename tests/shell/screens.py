"""Going from screen to screen as a player does, in one document."""

from playwright.sync_api import expect

from tests.support.browser import ready

LANGUAGES = {"ko": "한국어", "es": "Español", "ru": "Русский", "en": "English"}

_FOLLOW = """(path) => {
    const link = Object.assign(document.createElement("a"), { href: path });
    document.body.append(link);
    link.click();
    link.remove();
}"""


def click_link_to(page, path):
    """A link that no screen has to offer, and with no wait for its screen."""
    page.evaluate(_FOLLOW, path)


def follow(page, path):
    click_link_to(page, path)
    return ready(page)


def go_back(page):
    page.go_back()
    return ready(page)


def open_settings(page):
    page.locator(".page-header > button").last.click()
    return page.get_by_role("dialog")


def close_dialog(page):
    """Returns once the dialog's history entry has gone too."""
    page.keyboard.press("Escape")
    expect_dialogs(page, 0)


def expect_dialogs(page, count):
    expect(page.locator("dialog[open]")).to_have_count(count)
    page.wait_for_function("(count) => (history.state?.dialogs ?? 0) === count", arg=count)


def switch_language(page, code):
    open_settings(page).get_by_role("radio", name=LANGUAGES[code]).check()
    expect(page.locator("html")).to_have_attribute("lang", code)
    close_dialog(ready(page))


def interruptions(page):
    """Yields after each way of leaving the screen and coming back, in English every time."""
    switch_language(page, "ru")
    switch_language(page, "en")
    yield "language"
    page.get_by_role("link", name="Home").first.click()
    expect(ready(page).locator(".game-cards")).to_be_visible()
    go_back(page)
    yield "back"
    page.reload()
    ready(page)
    yield "reload"


def documents_loaded(page):
    """A list that gains the URL of each document that the page asks for from now on."""
    loads = []
    page.on("request", lambda asked: asked.is_navigation_request() and loads.append(asked.url))
    return loads
