import pytest
from websockets.exceptions import InvalidStatus

FOREIGN_HOSTS = ["evil.example", "localhost.evil.example", "127.0.0.1@evil.example", "", "[::1"]


def test_only_loopback_names_are_answered(app):
    for host in ("localhost", "LOCALHOST:1", f"127.0.0.1:{app.port}", "[::1]:80"):
        assert app.browser().get("/healthz", Host=host).status == 200
    for host in FOREIGN_HOSTS:
        assert app.browser().get("/export", Host=host).status == 403


def test_another_sites_script_gets_no_socket_and_cannot_post(app):
    other_port = f"http://127.0.0.1:{app.port + 1}"
    for origin in ("http://evil.example", "null", other_port, f"https://127.0.0.1:{app.port}"):
        with pytest.raises(InvalidStatus, match="403"):
            app.browser().tab(origin=origin)
        assert app.browser().post("/import", b"", Origin=origin).status == 403
    with pytest.raises(InvalidStatus, match="403"):
        app.browser().tab(origin=None)
    with pytest.raises(InvalidStatus, match="403"):
        app.browser(f"http://evil.example:{app.port}").tab()


def test_every_answer_carries_a_strict_policy(app):
    for path in ("/", "/shell/main.js", "/nowhere", "/records/none", "/healthz"):
        headers = app.browser().get(path).headers
        policy = headers["Content-Security-Policy"]
        assert "default-src 'none'" in policy
        assert "frame-ancestors 'none'" in policy
        assert not any(hole in policy for hole in ("unsafe", "*", "data:", "http"))
        assert headers["X-Content-Type-Options"] == "nosniff"


def test_each_page_lists_the_games_and_sets_no_cookie(app):
    for path in ("/", "/stats", "/replay/x", "/room/X", "/climb/a"):
        page = app.browser().get(path)
        assert (page.status, page.headers["Set-Cookie"]) == (200, None)
        assert "climb" in [game["name"] for game in page.boot["games"]]
    assert app.browser().get("/nowhere", Accept="text/html").status == 404


def test_a_trailing_slash_leads_to_the_page_and_never_to_another_site(app):
    assert app.browser().get("/climb/?lang=ko").headers["Location"] == "/climb?lang=ko"
    assert app.browser().get("//evil.example/").headers["Location"] == "/evil.example"


def test_static_folders_give_up_nothing_outside_them(app):
    for path in ("/shell/../cli.py", "/shell/%2e%2e/cli.py", "/shell/%00", "/shell/" + "x" * 999):
        assert app.browser().get(path).status == 404


def test_a_stored_preference_cannot_break_out_of_the_page(app, tab):
    value = '"</script><script>alert(1)</script>"'
    tab.ask("prefer", name="note", value=value)
    assert app.browser().get("/").boot["preferences"] == {"note": value}
