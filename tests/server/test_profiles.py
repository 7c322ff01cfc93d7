"""--public and --lan: who gets which profile."""

import ipaddress

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from orbcade.protocol.errors import RequestError
from orbcade.server.access import Lan, Public
from orbcade.server.close_codes import NO_PROFILE, PROFILE_CHANGED
from orbcade.server.errors import LaunchError
from orbcade.server.network import likeliest
from orbcade.sessions.limits import Rate
from orbcade.sessions.nicknames import clean_nickname
from tests.support.client import PUBLIC_HOST, refused

SITE = f"https://{PUBLIC_HOST}"
LAN_ADDRESS = "192.0.2.7"


def close_code_of(tab):
    with pytest.raises(ConnectionClosed) as closed:
        tab.expect("anything")
    return closed.value.rcvd.code


def claim(browser, code):
    return browser.post("/claim", f'{{"code": "{code}"}}'.encode())


def test_the_cookie_is_out_of_scripts_reach_and_stored_only_as_a_hash(public):
    cookie = public.browser(SITE).get("/").headers["Set-Cookie"]
    token = cookie.partition(";")[0].removeprefix("__Host-orbcade=")
    assert len(token) >= 43
    assert {"HttpOnly", "Secure", "SameSite=lax", "Path=/"} <= set(cookie.split("; "))
    assert not any(token.encode() in file.read_bytes() for file in public.data_dir.iterdir())


def test_nobody_reads_or_changes_anothers_games(public):
    ann, bob = public.guest(), public.guest()
    hers, his = ann.tab(), bob.tab()
    finished = hers.finish("33")
    hers.ask("prefer", name="theme", value='"dark"')
    for game_id in (finished, hers.ask("new", game="climb", daily="today")["id"]):
        for kind, fields in {
            "open": {"game": "climb"},
            "replay": {},
            "frames": {"first": 0, "count": 1},
            "ask": {"name": "line"},
        }.items():
            with refused("no_such_game"):
                his.ask(kind, id=game_id, **fields)
        assert bob.get(f"/records/{game_id}").status == 404
    assert his.ask("history")["games"] == his.ask("results", game="climb") == []
    assert his.ask("statistics", game="climb")["overall"]["played"] == 0
    assert bob.get("/").boot["preferences"] == {}
    before = ann.get("/export")
    assert bob.post("/import", before.body).json()["added"] == 1
    his.ask("erase")
    assert ann.get("/export").json()["games"] == before.json()["games"]
    assert hers.play("1")


def test_loopback_is_nobody_in_public(start_app, start_public):
    lan = start_app(access=Lan(LAN_ADDRESS))
    lan.tab().finish("33")
    phone = lan.browser(f"http://{LAN_ADDRESS}")
    phone.get(lan.state.access.pairing_path)
    lan.stop()
    app = start_public(lan.data_dir)
    assert app.browser().get("/healthz").status == 200
    assert app.browser().get("/export").status == 403
    with pytest.raises(InvalidStatus):
        app.browser(SITE).tab(origin=f"http://{PUBLIC_HOST}")
    for cookie in ("", "__Host-orbcade=guess", f"__Host-{phone.headers['Cookie']}"):
        stranger = app.browser(SITE, headers={"Cookie": cookie})
        assert stranger.get("/export").refusal == (401, "no_profile")
        assert close_code_of(stranger.tab()) == NO_PROFILE
    assert app.guest().get("/export").json()["games"] == []


def test_forwarded_addresses_are_believed_only_from_the_proxy(start_public):
    app = start_public(new_profiles=Rate(1, 0))

    def statuses(*forwarded, source="127.0.0.1"):
        browsers = [
            app.browser(SITE, headers={"X-Forwarded-For": f}, source=source) for f in forwarded
        ]
        return [browser.get("/").status for browser in browsers]

    assert statuses("198.51.100.1", "198.51.100.2", "198.51.100.9, 198.51.100.1") == [200, 200, 429]
    assert statuses("2001:db8::1", "2001:db8::2", "2001:db8:1::1") == [200, 429, 200]
    assert statuses("198.51.100.3", "198.51.100.4", source="127.0.0.2") == [200, 429]


def test_a_proxy_on_another_machine_is_believed_once_it_is_named(start_app):
    access = Public(SITE, proxies=[ipaddress.ip_network("127.0.0.2/31")])
    app = start_app(access=access, new_profiles=Rate(1, 0))
    statuses = [
        app.browser(SITE, headers={"X-Forwarded-For": f"198.51.100.{number}"}, source=source)
        .get("/")
        .status
        for number, source in enumerate(("127.0.0.3", "127.0.0.3", "127.0.0.4", "127.0.0.4"))
    ]
    assert statuses == [200, 200, 200, 429]


def test_a_transfer_code_works_once_however_it_is_typed(public):
    old, new, thief = public.guest(), public.guest(), public.guest()
    game_id = old.tab().finish("33")
    code = old.tab().ask("transfer")["code"]
    assert claim(new, f" {code[:4].lower()}-{code[4:]} ").status == 200
    assert new.get(f"/records/{game_id}").status == old.get(f"/records/{game_id}").status == 200
    assert claim(thief, code).refusal == (400, "wrong_code")


def test_a_transfer_code_runs_out(public, monkeypatch):
    monkeypatch.setattr("orbcade.server.authenticator.TRANSFER_MS", -1)
    code = public.guest().tab().ask("transfer")["code"]
    assert claim(public.guest(), code).refusal == (400, "wrong_code")


def test_signing_other_devices_out_takes_effect_at_once(public):
    old, new = public.guest(), public.guest()
    claim(new, old.tab().ask("transfer")["code"])
    tab, other = old.tab(), new.tab()
    other.ask("overview")
    tab.ask("signoutothers")
    assert close_code_of(other) == NO_PROFILE
    assert (new.get("/export").status, old.get("/export").status) == (401, 200)
    assert [browser.get("/").boot["was_signed_out"] for browser in (new, new, old)] == [1, 0, 0]


def test_on_a_lan_only_the_secret_link_opens_the_owners_profile(start_app):
    app = start_app(access=Lan(LAN_ADDRESS))
    site = f"http://{LAN_ADDRESS}:{app.port}"
    game_id = app.tab().finish("33")
    assert app.browser().get("/").boot["site"] == site
    phone, guest = app.browser(site), app.browser(site)
    pretender = app.browser(source="127.0.0.2")
    link = app.state.access.pairing_path
    assert "Secure" not in phone.get(link).headers["Set-Cookie"]
    assert guest.get("/pair/%ED%95%9C").refusal == (403, "wrong_link")
    for browser, is_owner in ((phone, True), (guest, False), (pretender, False)):
        assert browser.get("/").boot["profile"]["owner"] == is_owner
        assert (browser.get(f"/records/{game_id}").status == 200) == is_owner
        assert (browser.get("/pair.svg").status == 200) == is_owner
        assert browser.tab().finish("33")
    assert app.browser("http://evil.example").get("/").status == 403
    app.tab().ask("signoutothers")
    assert (phone.get("/export").status, phone.get(link).status) == (401, 403)


def test_the_likeliest_lan_address_is_a_home_networks():
    assert likeliest(["127.0.0.1", "172.17.0.1", "192.168.1.5", "10.8.0.2"]) == "192.168.1.5"
    with pytest.raises(RequestError, match="no network"):
        likeliest(["127.0.0.1"])


def test_a_public_host_is_read_as_people_type_it():
    assert Public("https://Play.Example.org:443/").origin == SITE
    with pytest.raises(LaunchError):
        Public("example.org/games")


def test_a_nickname_keeps_its_text_and_loses_what_hides():
    kept = ["<b>Zoë</b>", "구슬 왕", "Шар", "\U0001f469\u200d\U0001f680"]
    assert [clean_nickname(nickname) for nickname in kept] == kept
    assert clean_nickname(" Zoe\u0308\n\t\u202eX\0 ") == "Zoë X"
    for blank_or_long in ("", " \u3164\u200d", "x" * 21):
        with pytest.raises(RequestError):
            clean_nickname(blank_or_long)


def test_a_nickname_is_as_long_as_it_looks():
    family, flag = "\u200d".join("\U0001f468\U0001f469\U0001f467\U0001f466"), "\U0001f1f0\U0001f1f7"
    for character in (family, flag, "\U0001f44d\U0001f3fd", "\u0915\u093f"):
        assert clean_nickname(character * 20) == character * 20
        with pytest.raises(RequestError):
            clean_nickname(character * 21)
    with pytest.raises(RequestError):
        clean_nickname("x" + "\u0301" * 50)


def test_a_transfer_code_brings_the_browsers_games_and_its_open_tabs_along(public):
    empty, player = public.guest(), public.guest()
    open_tab, old_cookie = player.tab(), dict(player.headers)
    game_id = open_tab.finish("33")
    nickname = empty.tab().ask("rename", nickname="Ann")
    assert claim(player, empty.tab().ask("transfer")["code"]).status == 200
    assert close_code_of(open_tab) == PROFILE_CHANGED
    for browser in (empty, player, public.browser(SITE, headers=old_cookie)):
        tab = browser.tab()
        assert [game["id"] for game in tab.ask("history")["games"]] == [game_id]
        assert tab.ask("profile")["nickname"] == nickname


def test_pairing_brings_a_guests_games_and_the_owners_never_leave(start_app):
    app = start_app(access=Lan(LAN_ADDRESS))
    phone, guest = (app.browser(f"http://{LAN_ADDRESS}:{app.port}") for _ in range(2))
    for browser in (phone, guest):
        browser.get("/")
    game_id = phone.tab().finish("33")
    phone.get(app.state.access.pairing_path)
    assert claim(phone, guest.tab().ask("transfer")["code"]).status == 200
    assert [game["id"] for game in app.tab().ask("history")["games"]] == [game_id]
    assert guest.tab().ask("history")["games"] == []
