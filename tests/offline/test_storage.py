"""What the page does when the browser will not keep its games, and when two tabs want them."""

import json

import pytest
from playwright.sync_api import expect

from tests.offline.pages import expect_outcome, go, stoppage, storage_banner
from tests.sort.pages import button, expect_moves, press_moves, shortest_way, tubes_on
from tests.support.browser import Tabs, ready
from tests.support.files import give_file, saved_by
from tests.support.site import running

LEVEL = "/sort/4-easy-1"

CHANGE_FIRST_BLOCK = """async ([offset, bytes]) => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = resolve));
    const [{ name }] = await indexedDB.databases();
    const database = (await done(indexedDB.open(name))).target.result;
    const blocks = database.transaction("blocks", "readwrite").objectStore("blocks");
    const block = (await done(blocks.get(0))).target.result;
    block.set(bytes, offset);
    await done(blocks.put(block, 0));
    await new Promise((resolve) => (blocks.transaction.oncomplete = resolve));
}"""

# While it lasts, no other transaction can write.
HOLD_STORAGE = """async () => {
    const { connect, STORES } = await import("offline/workers/block-store.js");
    const { site } = await import("offline/site.js");
    const header = (await connect(site.database)).transaction(STORES).objectStore("header");
    const hold = () => window.released || (header.get("size").onsuccess = hold);
    hold();
}"""

FILL_STORAGE = """async () => {
    const opening = indexedDB.open("filler");
    opening.onupgradeneeded = () =>
        opening.result.createObjectStore("all", { autoIncrement: true });
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const add = (size) => new Promise((resolve) => {
        const adding = opening.result.transaction("all", "readwrite");
        adding.objectStore("all").add(crypto.getRandomValues(new Uint8Array(size)));
        adding.oncomplete = adding.onabort = ({ type }) => resolve(type === "complete");
    });
    for (const size of [60_000, 4000]) while (await add(size));
}"""

USER_VERSION_OFFSET = 60


def reload_with_script_in_worker(page, script):
    def prepend(route):
        route.fulfill(response=(found := route.fetch()), body=f"{script};\n{found.text()}")

    page.context.route("**/workers/stored-file.js", prepend)
    page.reload()
    return running(page)


def reopen_with_changed_file(page, offset, changed):
    page.goto("/blank")
    page.evaluate(CHANGE_FIRST_BLOCK, [offset, list(changed)])
    page.goto("/sort")


@pytest.mark.parametrize(
    ("script", "saying"),
    [
        ("indexedDB.open = () => { throw new DOMException('', 'SecurityError') }", "not saving"),
        ("navigator.storage.getDirectory = () => Promise.reject(new Error())", "private window"),
    ],
    ids=["refused", "private"],
)
def test_the_page_says_that_games_are_not_kept_and_they_can_be_exported(tabs, script, saying):
    page = reload_with_script_in_worker(tabs.open(LEVEL, motion=False), script)
    expect(storage_banner(page)).to_contain_text(saying)
    press_moves(page, shortest_way(page))
    expect_outcome(page, "won", helped=False)
    page.keyboard.press("Escape")
    assert len(json.loads(saved_by(page, "Export"))["games"]) == 1


def test_a_move_is_not_acknowledged_until_it_is_stored(tabs):
    page = tabs.open(LEVEL, motion=False)
    page.evaluate(HOLD_STORAGE)
    press_moves(page, shortest_way(page)[:1])
    page.wait_for_timeout(1000)
    assert page.locator(".score-moves").inner_text() == "0"
    page.evaluate("window.released = true")
    expect_moves(page, 1)


def test_play_goes_on_while_storage_is_full_and_is_stored_once_there_is_room(tabs):
    page = tabs.open("/sort/6-normal-1", motion=False)
    devtools, origin = page.context.new_cdp_session(page), {"origin": tabs.url}
    # Chromium remembers for a while how much room a database had, so this one begins afresh.
    page.goto("/blank")
    devtools.send("Storage.clearDataForOrigin", origin | {"storageTypes": "indexeddb"})
    used = devtools.send("Storage.getUsageAndQuota", origin)["usage"]
    devtools.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": used + 2_000_000})
    page.goto("/sort/6-normal-1")
    running(page).evaluate(FILL_STORAGE)
    press_moves(page, shortest_way(page)[:3])
    expect_moves(page, 3)
    expect(storage_banner(page)).to_contain_text("Storage is full")
    second = page.context.new_page()
    second.goto("/sort")
    expect(stoppage(second)).to_contain_text("games that it could not save")
    second.close()

    devtools.send("Storage.overrideQuotaForOrigin", origin)
    expect(storage_banner(page)).to_be_hidden()
    page.reload()
    expect_moves(running(page), 3)


def test_a_damaged_database_is_kept_aside(tabs):
    page = tabs.open(LEVEL)
    reopen_with_changed_file(page, 0, b"not SQLite")
    expect(storage_banner(running(page))).to_contain_text("damaged")
    assert saved_by(page, "Save the database").startswith(b"not SQLite")
    tabs.errors[:] = [error for error in tabs.errors if "damaged" not in error]


def test_a_newer_database_is_left_untouched(tabs):
    page = tabs.open(LEVEL, motion=False)
    press_moves(page, shortest_way(page)[:2])
    expect_moves(page, 2)
    reopen_with_changed_file(page, USER_VERSION_OFFSET, [1])
    expect(stoppage(page)).to_contain_text("saved by a newer Orbcade")
    reopen_with_changed_file(page, USER_VERSION_OFFSET, [0])
    expect_moves(running(page), 2)


def test_a_second_tab_takes_over_and_the_first_can_take_the_game_back(tabs):
    first = tabs.open("/sort/6-normal-1", motion=False)
    way = shortest_way(first)
    press_moves(first, way[:1])
    expect_moves(first, 1)

    second = first.context.new_page()
    second.goto("/sort")
    expect(stoppage(first)).to_contain_text("open in another tab")
    press_moves(first, way[1:2])
    expect_moves(running(second), 1)
    press_moves(second, way[1:3])
    expect_moves(second, 3)

    button(first, "Play here").click()
    expect(stoppage(second)).to_be_visible()
    expect_moves(first, 3)
    assert tubes_on(first) == tubes_on(second)
    press_moves(ready(first), way[3:4])
    expect_moves(first, 4)


def test_a_frozen_tab_is_displaced_and_stores_nothing_when_it_wakes(tabs):
    first = tabs.open("/sort/6-normal-1", motion=False)
    way = shortest_way(first)
    # As a frozen tab does, it hears nothing of the other, and keeps its worker.
    second = first.context.new_page()
    second.add_init_script("BroadcastChannel.prototype.postMessage = () => {}")
    second.add_init_script("navigator.locks.request = () => Promise.reject(new Error())")
    second.goto("/sort")
    press_moves(running(second), way[:2])
    expect_moves(second, 2)

    expect(stoppage(first)).to_be_hidden()
    press_moves(first, way[:1])
    expect(stoppage(first)).to_contain_text("open in another tab")
    second.reload()
    expect_moves(running(second), 2)


def test_the_lock_is_taken_from_a_tab_that_does_not_answer(tabs):
    first = tabs.open(LEVEL)
    second = first.context.new_page()
    second.add_init_script("BroadcastChannel.prototype.postMessage = () => {}")
    second.goto("/sort")
    running(second)
    expect(stoppage(first)).to_contain_text("open in another tab")


def test_an_export_goes_to_a_server_and_back(tabs, browser, server):
    page = tabs.open(LEVEL, motion=False)
    press_moves(page, shortest_way(page))
    expect_outcome(page, "won", helped=False)
    from_device = saved_by(go(page, "stats"), "Export")

    hosted = Tabs(browser, server.url)
    other = hosted.open("/sort/4-easy-2", motion=False)
    press_moves(other, shortest_way(other))
    expect_outcome(other, "won", helped=False)
    give_file(go(other, "stats"), "Import", from_device)
    expect(other.locator("[data-game-id]")).to_have_count(2)
    from_server = saved_by(other, "Export")
    hosted.close()

    give_file(page, "Import", from_server[:-40])
    expect(page.get_by_role("status").last).to_contain_text("Nothing was imported.")
    give_file(page, "Import", from_server)
    expect(page.locator("[data-game-id]")).to_have_count(2)
    games = json.loads(saved_by(page, "Export"))["games"]
    assert games == json.loads(from_server)["games"]
