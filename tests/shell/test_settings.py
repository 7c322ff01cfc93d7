from playwright.sync_api import expect

from tests.shell.heap import orbs, press, take, win
from tests.support.browser import expect_toast, ready

LEAVES_CATALOG_OUT = "/games/heap/text/"


def test_settings_follow_the_profile_into_a_blank_browser(tabs):
    page = tabs.open("/heap")
    press(page, "Settings")
    page.get_by_role("radio", name="Day").check()
    page.get_by_role("radio", name="Reduced").check()
    page.get_by_role("slider", name="Music").fill("15")
    page.keyboard.press("Escape")
    take(page, 1)

    other = tabs.open("/stats")
    expect(other.locator("html")).to_have_attribute("data-theme", "light")
    expect(other.locator("html")).to_have_attribute("data-motion", "reduced")
    press(other, "Settings")
    expect(other.get_by_role("slider", name="Music")).to_have_value("15")


def test_the_language_comes_from_the_browser_unless_a_link_names_one(tabs):
    expect(tabs.open("/replay", locale="es-MX").locator("h1")).to_have_text("Repetición")
    expect(tabs.open("/replay", locale="de-DE").locator("h1")).to_have_text("Replay")
    page = tabs.open("/replay?lang=ko", locale="ru-RU")
    expect(page.locator("h1")).to_have_text("리플레이")
    page.goto("/replay")
    expect(page.locator("html")).to_have_attribute("lang", "ko")


def test_switching_language_keeps_the_game_and_translates_errors(tabs):
    page = tabs.open("/heap")
    left = take(page, 1)
    press(page, "Settings")
    page.get_by_role("radio", name="Русский").click()
    expect(page.get_by_role("dialog", name="Настройки")).to_be_visible()
    expect(orbs(page)).to_have_count(left)
    page.goto("/heap?game=unknown")
    expect_toast(page, "Этой игры здесь нет.")
    # The fourth game has only English, which stands in.
    tabs.errors[:] = [error for error in tabs.errors if LEAVES_CATALOG_OUT not in error]


def test_plurals_and_numbers_follow_the_language(tabs):
    said = tabs.open("/replay", locale="ru-RU").evaluate(
        """async () => {
            const { t } = await import("shell/text.js");
            return [1, 3, 11, 1021].map((count) => t("streak", { count }));
        }"""
    )
    assert said == ["1 день подряд", "3 дня подряд", "11 дней подряд", "1\xa0021 день подряд"]


def test_the_tutorial_is_offered_once_and_gives_the_game_back(tabs):
    page = tabs.open("/heap")
    left = take(page, 1)
    press(page, "Show me")
    expect(orbs(page)).to_have_count(9)
    press(page, "Next")
    expect(page.locator(".coach-target")).to_have_text("Take 1")
    take(page, 1)
    press(page, "Done")
    expect(orbs(page)).to_have_count(left)

    page.reload()
    expect(ready(page).locator(".coach")).to_have_count(0)
    press(page, "Help")
    expect(page.get_by_role("dialog")).to_contain_text("Whoever takes the last orb wins.")
    press(page, "Play the tutorial")
    expect(orbs(page)).to_have_count(9)
    press(page, "Skip")
    expect(orbs(page)).to_have_count(left)


def test_the_offer_goes_once_a_game_is_finished_without_it(tabs):
    page = tabs.open("/heap", motion=False)
    expect(page.locator(".coach")).to_have_count(1)
    win(page)
    expect(page.locator(".coach")).to_have_count(0)
