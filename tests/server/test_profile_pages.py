"""What a browser is told when its profile changes, or when it is refused."""

import pytest
from playwright.sync_api import expect

from orbcade.games import GAMES
from orbcade.server.access import Lan
from tests.server.pages import LAN_HOST, button, submit
from tests.support.browser import SMALL_PHONE, Tabs, expect_toast, ready

REFUSE_STORAGE = """
    for (const name of ["sessionStorage", "localStorage"]) {
        Object.defineProperty(window, name, {
            get() { throw new DOMException("Access is denied.", "SecurityError"); },
        });
    }
"""

pytestmark = pytest.mark.named_hosts


@pytest.fixture
def app(start_app):
    return start_app(games=GAMES, access=Lan(LAN_HOST))


@pytest.fixture
def guests(browser, app):
    tabs = Tabs(browser, f"http://{LAN_HOST}:{app.port}", is_drawn=False)
    yield tabs
    errors = [error for error in tabs.errors if "status of 403" not in error]
    tabs.close()
    assert errors == []


def test_an_open_tab_follows_a_pairing_and_is_told_of_a_sign_out(app, guests):
    owner, families = app.tab(), "👨‍👩‍👧‍👦" * 20
    owner.ask("rename", nickname="Owner")
    page = guests.open("/", SMALL_PHONE, motion=False)
    button(page, "Profile").click()
    page.get_by_role("textbox", name="Nickname").clear()
    page.keyboard.insert_text(families)
    page.keyboard.press("Enter")
    expect_toast(page, families)
    submit(page, "Nickname", "x" * 500)
    expect(page.get_by_role("alert").first).to_contain_text("1 to 20 characters")
    page.keyboard.press("Escape")

    page.evaluate("window.isSameDocument = true")
    second = page.context.new_page()
    second.goto(app.state.access.pairing_path)
    page.evaluate("import('shell/boot.js').then(({ boot }) => { window.live = boot; })")
    page.wait_for_function("() => live.profile.owner")
    button(ready(page), "Profile").click()
    expect(page.get_by_role("textbox", name="Nickname")).to_have_value("Owner")
    assert page.evaluate("window.isSameDocument")

    ready(second).wait_for_selector(".game-card")
    owner = app.tab()
    owner.ask("signoutothers")
    for tab in (page, second):
        expect(tab.get_by_role("dialog", name="This device was signed out")).to_be_visible()
    page.reload()
    expect(ready(page).get_by_role("dialog")).to_have_count(0)


def test_a_refusal_and_blocked_cookies_are_explained_in_the_browser_s_language(app, guests):
    page = guests.open("/", SMALL_PHONE, locale="ru-RU")
    for address, reason in [
        ("/pair/out-of-date", "Ссылка устарела"),
        ("/pair/out-of-date?lang=en", "out of date"),
        (f"http://elsewhere.test:{app.port}/", "только своим страницам"),
    ]:
        assert page.goto(address).status == 403
        expect(page.locator("main")).to_contain_text(reason)
        expect(page.locator("main")).to_have_css("text-align", "center")

    def drop_cookies(route):
        page.context.clear_cookies()
        route.continue_()

    page.add_init_script(REFUSE_STORAGE)
    page.route("**/shell/main.js", drop_cookies)
    page.goto("/sort")
    expect(page.locator(".notice-page")).to_contain_text("Разрешите cookie")
