"""Every tab hears of a change of preferences, and none undoes another's."""

import json

import pytest
from playwright.sync_api import expect

from tests.server.pages import set_hidden
from tests.shell.screens import close_dialog, documents_loaded, open_settings, switch_language
from tests.sort.pages import button
from tests.support.browser import ready
from tests.support.forked_server import ForkedServer

SIM = "/lab/sim?field=PP....&pairs=PB"

# As when two tabs write at the same moment, and each one's push is still on its way.
_MISS_PUSHES = """async () => {
    const { transport } = await import("shell/transport.js");
    const emit = transport.emit.bind(transport);
    transport.emit = (type, message) => type === "preferences" || emit(type, message);
    await transport.request("preferences");
}"""


@pytest.fixture
def server(tmp_path):
    with ForkedServer(tmp_path / "data") as running:
        yield running


def unaware_tabs(tabs, path):
    pages = [tabs.open(path, motion=False) for _ in range(2)]
    for page in pages:
        page.evaluate(_MISS_PUSHES)
    return pages


def save_position(page, name):
    page.get_by_role("textbox").fill(name)
    button(page, "Save").click()
    expect(page.get_by_role("textbox")).to_have_value("")


def saved_names(page):
    preferences = page.request.get("/export").json()["preferences"]
    return {
        slot: value["name"]
        for slot, text in preferences.items()
        if slot.startswith("lab.saved.") and (value := json.loads(text))
    }


def test_theme_language_and_volume_follow_in_the_other_tab(tabs):
    first, second = tabs.open("/sort"), tabs.open("/stats")
    loads = documents_loaded(second)
    open_settings(second)
    settings = open_settings(first)
    settings.get_by_role("radio", name="Day").check()
    settings.get_by_role("slider", name="Music").fill("15")
    expect(second.locator("html")).to_have_attribute("data-theme", "light")
    expect(second.get_by_role("slider", name="Music")).to_have_value("15")
    settings.get_by_role("radio", name="Español").check()
    expect(second.locator("h1")).to_have_text("Estadísticas")
    expect(second.get_by_role("radio", name="Español")).to_be_checked()
    assert loads == []


def test_another_tabs_language_waits_for_a_dialog_with_typed_text(tabs):
    first, second = tabs.open("/"), tabs.open(SIM)
    button(second, "Import").click()
    second.get_by_role("textbox").fill("half a field")
    switch_language(first, "es")
    open_settings(first).get_by_role("radio").nth(6).check()
    expect(second.locator("html")).to_have_attribute("data-theme", "light")
    expect(second.get_by_role("textbox")).to_have_value("half a field")
    close_dialog(second)
    expect(second.locator("html")).to_have_attribute("lang", "es")


def test_a_hidden_tab_changes_language_once_it_shows(tabs):
    first, second = tabs.open("/"), tabs.open("/sort")
    set_hidden(second, True)
    switch_language(first, "es")
    open_settings(first).get_by_role("radio").nth(6).check()
    expect(second.locator("html")).to_have_attribute("data-theme", "light")
    expect(second.locator("html")).to_have_attribute("lang", "en")
    set_hidden(second, False)
    expect(second.locator("html")).to_have_attribute("lang", "es")


def test_a_tab_catches_up_after_a_lost_connection(tabs, server):
    first, second = unaware_tabs(tabs, "/")
    open_settings(first).get_by_role("radio", name="Day").check()
    first.evaluate(_MISS_PUSHES)
    expect(second.locator("html")).to_have_attribute("data-theme", "auto")
    server.stop()
    server.start()
    expect(second.locator("html")).to_have_attribute("data-theme", "light")


def test_two_tabs_save_positions_side_by_side(tabs):
    first, second = unaware_tabs(tabs, SIM)
    for page, name in ((first, "one"), (second, "two")):
        button(page, "Saved positions").click()
        save_position(page, name)
    assert saved_names(first) == {"lab.saved.1": "one", "lab.saved.2": "two"}


def test_deleting_a_position_spares_the_one_that_took_its_slot(tabs):
    first, second = tabs.open(SIM), tabs.open(SIM)
    for page in (first, second):
        button(page, "Saved positions").click()
    save_position(first, "old")
    expect(second.locator(".lab-saved")).to_contain_text("old")
    second.evaluate(_MISS_PUSHES)
    for page in (second, first):
        page.get_by_role("button", name="Delete").click()
    button(first, "Delete").click()
    expect(first.locator(".lab-saved")).not_to_contain_text("old")
    save_position(first, "new")
    button(second, "Delete").click()
    expect(second.locator(".lab-saved")).to_contain_text("new")
    assert saved_names(first) == {"lab.saved.1": "new"}


def test_two_tabs_rebind_different_keys(tabs):
    first, second = unaware_tabs(tabs, "/duel")
    for page, slot, key in ((first, "Left: ←", "KeyJ"), (second, "Right: →", "KeyL")):
        open_settings(page).get_by_role("button", name=slot).click()
        page.keyboard.press(key)
        page.evaluate(_MISS_PUSHES)
    expect(button(second, "Left: J")).to_be_visible()
    second.evaluate(_MISS_PUSHES)
    first.reload()
    open_settings(ready(first))
    for name in ("Left: J", "Right: L"):
        expect(button(first, name)).to_be_visible()
