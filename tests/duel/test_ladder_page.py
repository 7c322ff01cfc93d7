import re

import pytest
from playwright.sync_api import expect

from orbcade.games.duel.bot_ratings import BOT_RATINGS
from tests.duel.playing import answer, expect_pair, open_duel


@pytest.mark.one_edition
def test_a_ladder_match_that_is_ended_is_lost_and_brings_a_weaker_bot(tabs):
    page = open_duel(tabs, motion=False, mode="quick", opponent=5)
    dialog, card = page.get_by_role("dialog"), page.locator(".duel-pause-overlay")
    easy = BOT_RATINGS["standard"]["easy"]
    expect(card).to_contain_text(f"Easy · rated {easy[4]}")
    page.get_by_role("button", name="Modes").first.click()
    dialog.get_by_role("button", name="Ladder").click()
    expect(dialog.locator(".duel-ladder-bots td")).to_have_count(24)
    for rules, level in (("Tsu", 1), ("Standard", 2)):
        dialog.get_by_role("radio", name=rules).check()
        rating = BOT_RATINGS[rules.lower()]["easy"][level - 1]
        expect(dialog.locator("td[aria-current]")).to_have_text(str(rating))
    dialog.get_by_role("button", name="Play", exact=True).click()
    expect(page.get_by_role("banner")).to_contain_text("Ladder · Easy")
    card.get_by_role("button", name="Play", exact=True).click()
    expect_pair(page)
    page.keyboard.press("Escape")
    expect(card.get_by_role("heading")).to_have_text("Paused")
    expect(card.get_by_role("button", name="Restart")).to_have_count(0)
    answer(page, "End match", "End the match?")
    expect(dialog).to_contain_text(re.compile(r"Your rating 1\d\d\?"))
    dialog.get_by_role("button", name="Next match").click()
    expect(card.get_by_role("heading")).to_have_text("Pip")
