import re

import pytest
from playwright.sync_api import expect

from tests.duel.campaigns import Campaign
from tests.duel.playing import answer, expect_pair, frame
from tests.support.browser import ready


def resume(page, campaign):
    campaign.import_into(page)
    page.goto("/duel")
    ready(page).locator(".duel-pause-overlay").get_by_role("button", name="Resume").click()


@pytest.mark.slow
def test_a_win_brings_the_next_opponent_and_the_fourth_loss_ends_the_campaign(tabs):
    page = tabs.open("/stats", motion=False)
    campaign = Campaign("hard", "lives").play("LWLLW")
    resume(page, campaign)
    card = page.locator(".duel-pause-overlay")
    expect(card).to_contain_text("Next: Brack")
    expect(card.get_by_role("img", name="Stage 3/8").locator(".behind")).to_have_count(2)
    card.get_by_role("button", name="Next round").click()
    expect(page.locator(".far .duel-name")).to_have_text("Brack")
    expect(page.get_by_role("banner")).to_contain_text("Stage 3/8")
    expect(page.locator(".near .duel-score")).to_have_text(f"{campaign.score:,}")
    expect(page.get_by_role("img", name="1 life left")).to_be_visible()
    expect_pair(page)
    page.keyboard.down("ArrowDown")
    expect(frame(page)).to_contain_text("Buried")
    page.keyboard.up("ArrowDown")
    result = page.get_by_role("dialog", name="Out of lives")
    expect(result).to_contain_text("No. 1 in the hall of fame.")
    result.get_by_role("button", name="Play again").click()
    expect(page.get_by_role("banner")).to_contain_text("Stage 1/8 · Campaign · Hard")
    expect(page.get_by_role("img", name="4 lives left")).to_be_visible()


@pytest.mark.slow
def test_the_eighth_win_brings_the_ending_and_a_place_in_that_difficultys_hall(tabs):
    page = tabs.open("/stats", motion=False)
    campaign = Campaign("medium", "ending").play("WWWLWWWWW")
    resume(page, campaign)
    result = page.get_by_role("dialog", name="The eclipse is over!")
    score = f"{campaign.score + 250_000:,}"
    expect(result).to_contain_text(f"Score{score}")
    result.get_by_role("button", name="Hall of fame").click()
    hall = page.get_by_role("dialog", name="Hall of fame")
    expect(hall.locator("tbody tr")).to_have_text([re.compile(f"^1{score}Champion")])
    hall.get_by_role("radio", name="Easy").check()
    expect(hall).to_contain_text("No finished campaigns")


def test_a_campaign_under_way_is_found_again_and_keeps_its_score_when_given_up(tabs):
    page = tabs.open("/stats", motion=False)
    campaign = Campaign("hard", "choice").play("LW")
    resume(page, campaign)
    card, header = page.locator(".duel-pause-overlay"), page.get_by_role("banner")
    card.get_by_role("button", name="Next round").click()
    expect_pair(page)
    header.get_by_role("button", name="Modes").click()
    page.get_by_role("button", name="Eight opponents").click()
    setup = page.get_by_role("dialog", name="Campaign")
    expect(setup).to_contain_text("under way (Hard).")
    setup.get_by_role("button", name="Continue the campaign").click()
    expect(setup).not_to_be_attached()
    expect(header).to_contain_text("Stage 2/8")

    header.get_by_role("button", name="Modes").click()
    page.get_by_role("button", name="Quick match").click()
    page.get_by_role("dialog").get_by_role("button", name="Play").click()
    expect(header).to_contain_text("Quick match")
    card.get_by_role("button", name="Play").click()
    expect_pair(page)
    page.keyboard.press("Escape")
    answer(page, "End match", "End the match?")
    expect(page.get_by_role("dialog", name="Mallow wins")).to_be_visible()

    page.goto("/duel?lang=en")
    expect(ready(page).get_by_role("banner")).to_contain_text("Stage 2/8")
    answer(page, "Restart", "Start over?")
    expect(header).to_contain_text("Stage 1/8 · Campaign · Hard")
    expect_pair(page)
    page.keyboard.press("Escape")
    answer(page, "Give up", "Give up the campaign?")
    result = page.get_by_role("dialog", name="Campaign over")
    result.get_by_role("button", name="Hall of fame").click()
    rows = page.get_by_role("dialog", name="Hall of fame").locator("tbody tr")
    expect(rows).to_have_text([re.compile(f"^1{campaign.score:,}Mallow"), re.compile("^20Pip")])
