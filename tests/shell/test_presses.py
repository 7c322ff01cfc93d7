"""A double click or tap acts once, and a first hint is confirmed."""

from playwright.sync_api import expect

from tests.shell.heap import orbs, press, take
from tests.support.browser import PHONE, center, press_twice, ready

# Three buttons in one place: a slow one, one that is replaced when pressed, and one that repeats.
BENCH = """async () => {
    const { button } = await import("shell/controls.js");
    const { root } = await import("shell/layout.js");
    window.runs = [];
    const show = (action) => root.replaceChildren(button(action));
    const noting = (label, more) => ({ label, run: () => runs.push(label), ...more });
    window.bench = {
        plain: () => show(noting("plain")),
        replaced: () => show({ label: "first", run: () => show(noting("second")) }),
        undo: () => show(noting("undo", { icon: "undo" })),
        slow: () => show({ label: "slow", run: () => runs.push("slow") && new Promise(() => {}) }),
    };
}"""


def test_a_second_press_reaches_only_a_button_that_repeats(tabs):
    for page in (tabs.open("/replay"), tabs.open("/replay", PHONE)):
        page.evaluate(BENCH)
        for name, gap, expected in [
            ("plain", 0.1, ["plain"]),
            ("replaced", 0.1, []),
            ("undo", 0.1, ["undo", "undo"]),
            ("plain", 0.5, ["plain", "plain"]),
            ("slow", 0.5, ["slow"]),
        ]:
            page.get_by_role("heading", level=1).click()
            page.evaluate(f"runs.length = 0; bench.{name}()")
            press_twice(page, center(page.locator("main button")), gap)
            page.get_by_role("heading", level=1).click()
            assert page.evaluate("runs") == expected, (name, gap)


def test_a_dialog_opens_once_and_stays(tabs):
    page = tabs.open("/heap", motion=False)
    take(page, 1)
    press_twice(page, center(page.get_by_role("button", name="Modes")))
    expect(page.locator("dialog[open]")).to_have_count(1)
    page.evaluate("document.querySelector('.modes-button').click()")
    expect(page.locator("dialog")).to_have_count(1)
    press(page, "Play")
    expect(orbs(page)).to_have_count(21)
    expect(page.locator("dialog")).to_have_count(0)


def test_a_first_hint_is_confirmed_once(tabs):
    page = tabs.open("/sort?seed=1&colors=4", first_hint=True)
    hint, question = page.get_by_role("button", name="Hint", exact=True), page.get_by_role("dialog")
    hint.click()
    expect(question).to_contain_text("Take a hint?")
    page.keyboard.press("Escape")
    expect(hint).not_to_have_attribute("aria-busy", "true")
    expect(page.locator(".hinted")).to_have_count(0)
    assert page.evaluate("toasts") == []

    hint.click()
    expect(question).to_be_visible()
    page.keyboard.press("Enter")
    expect(page.locator(".hinted")).to_be_visible()

    page.goto("/sort?seed=2&colors=4")
    ready(page)
    hint.click()
    expect(page.locator(".hinted")).to_be_visible()
