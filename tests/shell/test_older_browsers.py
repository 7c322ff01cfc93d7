"""What stands in for the features that Safari 16.4 lacks."""

import pytest
from playwright.sync_api import expect

from tests.duel.playing import open_duel
from tests.shell.screens import close_dialog, open_settings
from tests.support.browser import center

TOAST = "import('shell/notices.js').then(({ toast }) => toast('Hello. '.repeat(200)))"

WHERE_IT_COUNTS = """() => new Promise((resolve) => {
    const count = document.querySelector(".duel-countdown");
    new MutationObserver(() => {
        const { x, y, width, height } = count.getBoundingClientRect();
        if (count.textContent) resolve([x + width / 2, y + height / 2]);
    }).observe(count, { childList: true });
    [...document.querySelectorAll("button")].find((each) => each.innerText === "Play").click();
})"""


def test_toasts_need_no_popover_and_the_countdown_no_anchor(tabs):
    page = open_duel(tabs, mode="quick")
    page.evaluate("delete HTMLElement.prototype.showPopover")
    dialog = open_settings(page)
    page.evaluate(TOAST)
    expect(dialog.locator(".toast")).to_be_visible()
    close_dialog(page)
    expect(page.locator("body > .toast")).to_be_visible()
    counted_at = page.evaluate(WHERE_IT_COUNTS)
    assert counted_at == pytest.approx(center(page.locator(".near .chain-field")), abs=2)
