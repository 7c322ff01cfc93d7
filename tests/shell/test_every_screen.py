"""What must hold on each page and in each of the header's dialogs, found by following links."""

import pytest
from playwright.sync_api import expect

from orbcade.games import GAMES
from tests.playthroughs.checking import EXPECTED, read
from tests.shell.screens import close_dialog
from tests.support.axe import violations
from tests.support.browser import DESKTOP, SIDEWAYS_PHONE, SMALL_PHONE, ready
from tests.support.forked_server import ForkedServer

pytestmark = pytest.mark.full_resolution

FIRST_LOAD_BYTES = 300_000
GAME_PAGES = [f"/{game.name}" for game in GAMES]
SHELL_PAGES = ["/", "/stats", "/replay", "/nowhere"]

_LAYOUT_FAULTS = """() => {
    const faults = [];
    const layer = document.querySelector("dialog[open]") ?? document.body;
    for (const element of layer.querySelectorAll("button, a.button, label, h2, dt, dd, .chip")) {
        if (!element.checkVisibility() || element.closest(".unseen")) continue;
        const range = new Range();
        range.selectNodeContents(element);
        // Words for screen readers come last, and are clipped on purpose.
        const last = element.lastElementChild;
        if (last && getComputedStyle(last).clipPath === "inset(50%)") range.setEndBefore(last);
        const [text, box] = [range.getBoundingClientRect(), element.getBoundingClientRect()];
        const scrolls = element.closest("main.scrolls, dialog");
        const name = element.textContent.trim().slice(0, 30);
        if (name && text.width > box.width + 2) faults.push(`clipped: ${name}`);
        if (box.right > innerWidth + 1 || (!scrolls && box.bottom > innerHeight + 1)) {
            faults.push(`off screen: ${name || element.ariaLabel}`);
        }
    }
    return faults;
}"""


@pytest.fixture
def server(tmp_path):
    with ForkedServer(tmp_path / "data") as running:
        yield running


def screens(page, start):
    """Shows each screen that `start` leads to, and yields its name."""
    waiting, seen = [start], {start}
    while waiting:
        path = waiting.pop()
        page.goto(path)
        ready(page).evaluate("document.fonts.ready")
        yield path
        for opener in page.locator(".page-header button:visible").all() if path == start else ():
            opener.click()
            expect(page.get_by_role("dialog")).to_be_visible()
            yield f"{path}, {opener.get_attribute('aria-label')}"
            waiting += _new_parts(page, start, seen)
            close_dialog(page)
        waiting += _new_parts(page, start, seen)


def _new_parts(page, start, seen):
    parts = page.locator(f'a[href^="{start}/"]').evaluate_all("all => all.map(a => a.pathname)")
    new = sorted(set(parts) - seen)
    seen.update(new)
    return new


def faults_on(page, starts, find):
    found = {name: find(page) for start in starts for name in screens(page, start)}
    return {name: faults for name, faults in found.items() if faults}


def shared_names(game):
    return [package.rpartition(".")[2] for package in game.shared_packages]


def without_the_missing_page(errors):
    return [error for error in errors if "/nowhere" not in error]


@pytest.mark.parametrize(
    ("locale", "size"), [("ru", SMALL_PHONE), ("es", SIDEWAYS_PHONE), ("ko", SMALL_PHONE)]
)
@pytest.mark.slow
def test_text_fits_and_no_key_is_missing(tabs, locale, size):
    page = tabs.open("/", size, locale=locale, motion=False)
    faults = faults_on(page, SHELL_PAGES + GAME_PAGES, lambda page: page.evaluate(_LAYOUT_FAULTS))
    tabs.errors[:] = without_the_missing_page(tabs.errors)
    assert faults == {}


@pytest.mark.slow
def test_a_first_load_is_light_and_has_no_other_game_in_it(tabs):
    for path in ["/", "/stats", *GAME_PAGES]:
        page = tabs.open(path, motion=False)
        page.wait_for_load_state("networkidle")
        loads = page.evaluate(
            """() => performance.getEntries().filter((entry) => entry.transferSize)
                .map((entry) => [new URL(entry.name).pathname, entry.transferSize])"""
        )
        assert 20_000 < sum(size for _, size in loads) < FIRST_LOAD_BYTES, path
        scripts = [name for name, _ in loads if name.startswith("/games/") and name.endswith(".js")]
        game = GAMES[path[1:]] if path in GAME_PAGES else None
        allowed = {game.name, *shared_names(game)} if game else set()
        assert {script.split("/")[2] for script in scripts} <= allowed, path
        tabs.close()


@pytest.mark.node
@pytest.mark.parametrize(("theme", "size"), [("dark", SMALL_PHONE), ("light", DESKTOP)])
def test_axe_finds_nothing(tabs, theme, size):
    page = tabs.open("/", size, theme=theme, motion=False)
    faults = faults_on(page, SHELL_PAGES + GAME_PAGES, violations)
    for name in EXPECTED:
        copy = page.request.post("/records", data=read(name).to_json()).json()
        page.goto(f"/replay/{copy['id']}")
        ready(page).keyboard.press("End")
        faults |= {name: found} if (found := violations(page)) else {}
    tabs.errors[:] = without_the_missing_page(tabs.errors)
    assert faults == {}
