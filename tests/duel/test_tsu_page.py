"""Tsu rules on the duel's page."""

import pytest
from playwright.sync_api import expect

from tests.duel.playing import begin, drop_pair, expect_pair, frame, open_duel


@pytest.mark.one_edition
def test_the_rules_are_chosen_once_for_every_mode_but_the_campaign(tabs):
    page = open_duel(tabs, motion=False, mode="campaign")
    dialog = page.get_by_role("dialog")

    def set_up(mode):
        page.get_by_role("button", name="Modes").first.click()
        dialog.get_by_role("button", name=mode).click()

    set_up("Endless")
    dialog.get_by_role("radio", name="Tsu").check()
    expect(dialog.get_by_role("group", name="Difficulty")).to_have_count(0)
    dialog.get_by_role("button", name="Play", exact=True).click()
    expect(page.get_by_role("banner")).to_contain_text("Endless · Tsu")
    expect(page.locator(".duel-next [role=img] > span")).to_have_count(2)
    set_up("Quick match")
    expect(dialog.get_by_role("radio", name="Tsu")).to_be_checked()
    dialog.get_by_role("button", name="Play", exact=True).click()
    expect(page.get_by_role("banner")).to_contain_text("Quick match · Tsu · Easy")
    expect(page.locator(".duel-margin b")).to_have_text("1:36")


def test_an_all_clear_shows_until_its_bonus_is_sent_as_symbols(tabs):
    page = begin(
        tabs, mode="practice", rules="tsu", field="..BB..", queue="BB,GG,GG", rival_field="-"
    )
    all_clear = frame(page).locator(".duel-all-clear")
    drop_pair(page)
    expect(all_clear).to_be_visible()
    expect(page.locator(".near .duel-score")).to_have_text("40")
    for number in (2, 3):
        expect_pair(page, number)
        drop_pair(page)
    expect(frame(page, "far").locator(".chain-tray .rock")).to_have_count(1)
    expect(page.locator(".near .duel-score")).to_have_text("80")
