import pytest
from websockets.exceptions import InvalidStatus

FOREIGN_HOSTS = ["evil.example", "localhost.evil.example", "127.0.0.1@evil.example", "", "[::1"]


def test_only_loopback_names_are_answered(hub):
    for host in ("localhost", "LOCALHOST:1", f"127.0.0.1:{hub.port}", "[::1]:80"):
        assert hub.browser().get("/healthz", Host=host).status == 200
    for host in FOREIGN_HOSTS:
        assert hub.browser().get("/export", Host=host).status == 403


def test_another_sites_script_gets_no_socket_and_cannot_post(hub):
    other_port = f"http://127.0.0.1:{hub.port + 1}"
    for origin in ("http://evil.example", "null", other_port, f"https://127.0.0.1:{hub.port}"):
        with pytest.raises(InvalidStatus, match="403"):
            hub.browser().tab(origin=origin)
        assert hub.browser().post("/import", b"", Origin=origin).status == 403
    with pytest.raises(InvalidStatus, match="403"):
        hub.browser().tab(origin=None)
    with pytest.raises(InvalidStatus, match="403"):
        hub.browser(f"http://evil.example:{hub.port}").tab()


def test_every_answer_carries_a_strict_policy(hub):
    for path in ("/", "/shell/main.js", "/nowhere", "/records/none", "/healthz"):
        headers = hub.browser().get(path).headers
        policy = headers["Content-Security-Policy"]
        assert "default-src 'none'" in policy
        assert "frame-ancestors 'none'" in policy
        assert not any(hole in policy for hole in ("unsafe", "*", "data:", "http"))
        assert headers["X-Content-Type-Options"] == "nosniff"


def test_each_page_names_its_game_and_sets_no_cookie(hub):
    pages = {"/": None, "/stats": None, "/replay/x": None, "/room/X": None, "/climb/a": "climb"}
    for path, game in pages.items():
        page = hub.browser().get(path)
        assert (page.status, page.boot["game"], page.headers["Set-Cookie"]) == (200, game, None)
    assert hub.browser().get("/nowhere", Accept="text/html").status == 404


def test_a_trailing_slash_leads_to_the_page_and_never_to_another_site(hub):
    assert hub.browser().get("/climb/?lang=ko").headers["Location"] == "/climb?lang=ko"
    assert hub.browser().get("//evil.example/").headers["Location"] == "/evil.example"


def test_static_folders_give_up_nothing_outside_them(hub):
    for path in ("/shell/../cli.py", "/shell/%2e%2e/cli.py", "/shell/%00", "/shell/" + "x" * 999):
        assert hub.browser().get(path).status == 404


def test_a_stored_preference_cannot_break_out_of_the_page(hub, tab):
    value = '"</script><script>alert(1)</script>"'
    tab.ask("prefer", name="note", value=value)
    assert hub.browser().get("/").boot["preferences"] == {"note": value}
