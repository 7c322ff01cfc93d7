"""Players who land on different servers have one site."""

import json

import pytest

from orbcade.server.close_codes import NO_PROFILE, PROFILE_CHANGED
from tests.cluster.sites import Racer, metric, racing
from tests.support.client import Browser, eventually, refused

pytestmark = pytest.mark.postgres


@pytest.fixture
def guests(site):
    return site.guests_on_each_server()


def tab_elsewhere(site, guest, own_server):
    """In a room that another server has than the profile's."""
    while True:
        code = guest.tab().ask("host", game="race")["code"]
        tab = guest.tab(f"?heartbeat&room={code}", pulses=True)
        if site.who_answers(tab, "join", code=code, key="key") is not own_server:
            return tab, code


def test_they_share_a_room_and_each_keeps_the_round(guests):
    ann, bob = racing(guests[:2], length=2)
    fan = Racer(guests[2], ann.code)
    assert guests[2].get(f"/room/{ann.code}/qr.svg").status == 200
    bob.step(), bob.step()
    assert fan.tab.expect("room", phase="over")["winner"] == 1
    results = [guest.tab().ask("history")["games"][0]["result"] for guest in guests[:2]]
    assert results == ["lost", "won"]


def test_they_share_a_daily_board(guests):
    tabs = [guest.tab() for guest in guests]
    for tab, steps in zip(tabs, ("222", "33", "1122"), strict=True):
        tab.finish(steps, daily="today")
    for tab, rank in zip(tabs, (2, 1, 3), strict=True):
        (board,) = tab.ask("leaderboard", game="climb")["boards"]
        assert [entry["rank"] for entry in board["entries"] if entry["own"]] == [rank]


def test_they_are_paired_watched_and_rated(guests):
    first, second, fan = (guest.tab(pulses=True, query="?heartbeat") for guest in guests)
    first.ask("seek", game="race")
    code = second.ask("seek", game="race")["room"]
    assert first.ask("seek", game="race")["room"] == code
    ann, bob = Racer(guests[0], code), Racer(guests[1], code)
    assert eventually(lambda: fan.ask("matches", game="race"))[0]["code"] == code
    ann.tab.ask("leave")
    assert bob.tab.expect("room", is_match_over=True)["match_winner"] == 1
    assert [entry["rating"]["value"] for entry in fan.ask("ratings", game="race")] == [1742, 1258]


def test_preferences_and_a_sign_out_reach_a_page_on_another_server(site, guests):
    ann, phone = guests[0], site.guest()
    claim = json.dumps({"code": ann.tab().ask("transfer")["code"]})
    assert phone.post("/claim", claim).status == 200
    tab, _ = tab_elsewhere(site, phone, site.servers[0])
    ann.tab().ask("prefer", name="theme", value='"light"')
    assert tab.expect("preferences")["changed"] == {"theme": '"light"'}
    ann.tab().ask("signoutothers")
    assert eventually(lambda: tab.link.close_code) == NO_PROFILE


def test_a_merge_takes_both_profiles_from_their_servers(site, guests):
    ann, bob, _ = guests
    playing = ann.tab()
    game_id = playing.ask("new", game="climb")["id"]
    playing.play("1")
    bob.tab().finish("33")
    seated, code = tab_elsewhere(site, bob, site.servers[1])
    old_cookie = bob.headers["Cookie"]
    assert bob.post("/claim", json.dumps({"code": playing.ask("transfer")["code"]})).status == 200
    assert eventually(lambda: seated.link.close_code) == PROFILE_CHANGED
    assert Racer(ann, code).seat == 0
    # If the new cookie was lost on its way, the page's next connection corrects the old one.
    bob.headers["Cookie"] = old_cookie
    bob.get("/build")
    tab = bob.tab()
    assert site.who_answers(tab, "open", game="climb", id=game_id) is site.servers[0]
    assert (tab.turn, len(tab.ask("history")["games"])) == (1, 1)


def test_a_socket_cannot_take_a_room_or_a_game_that_it_was_not_routed_for(guests):
    ann = guests[0]
    code = ann.tab().ask("host", game="race")["code"]
    for query in ("", "?room=BBBBBB", f"?room={code}&x", f"?x&room={code}"):
        with refused("wrong_socket"):
            ann.tab(query).ask("join", code=code, key="key")
    with refused("wrong_socket"):
        ann.tab(f"?room={code}").ask("new", game="climb")


def test_the_public_cannot_read_the_metrics_and_idle_leases_are_let_go(site):
    guest = site.guest()
    assert [guest.get(path).status for path in ("/metrics", "/readyz")] == [404, 200]
    server = site.who_answers(guest.tab(), "profile")
    assert Browser(server.port, site.nginx.site).get("/metrics").status == 404
    held = metric(server, "leases")
    guest.close()
    eventually(lambda: metric(server, "leases") < held)
