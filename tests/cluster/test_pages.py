"""A real duel in real browsers, through nginx."""

import pytest
from playwright.sync_api import expect

from tests.cluster.sites import Site, metric
from tests.duel.playing import drop_pair, wait_for_pair
from tests.server.pages import expect_phase
from tests.support.browser import SMALL_PHONE, Tabs

pytestmark = [pytest.mark.postgres, pytest.mark.named_hosts]


def test_strangers_meet_and_their_round_outlives_its_server(browser, postgres, tmp_path):
    with Site(tmp_path, postgres.new_database(), module="orbcade") as site:
        tabs = Tabs(browser, site.nginx.site, is_drawn=False)
        ann, bob = (tabs.open("/match/duel", SMALL_PHONE, motion=False) for _ in range(2))
        expect_phase("playing", ann, bob)
        wait_for_pair(ann, 0)
        drop_pair(ann)
        wait_for_pair(ann, 1)
        (owner,) = (server for server in site.servers if metric(server, "open_rooms"))
        owner.kill()
        expect_phase("countdown", ann)
        expect_phase("playing", ann, bob)
        wait_for_pair(bob, 1, which="far")
        drop_pair(ann)
        wait_for_pair(bob, 2, which="far")

        ann.get_by_role("link", name="Home").click()
        ann.get_by_role("button", name="Leave").last.click()
        expect(bob.get_by_role("heading", name="You win the match!")).to_be_visible()
        # Her own games are on another socket than the room was.
        ann.get_by_role("link", name="Ball Sort").first.click()
        expect(ann.locator(".tube").first).to_be_visible()
        errors = list(tabs.errors)
        tabs.close()
        assert errors == []
