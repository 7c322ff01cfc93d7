"""The hosting page's own nginx configuration, in real nginx, on loopback."""

import contextlib
import os
import re
import shutil
import socket
import ssl
import subprocess
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from orbcade.sessions.limits import Limits
from tests.server.pages import MARKUP, browser_on_loopback, button, submit
from tests.support.browser import SMALL_PHONE, Tabs, ready
from tests.support.client import PUBLIC_HOST, Browser, eventually
from tests.support.server import ROOT, Server

NGINX = shutil.which("nginx", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")

pytestmark = pytest.mark.skipif(not NGINX, reason="nginx is not installed")

SURROUNDINGS = """
daemon off; master_process off; pid nginx.pid; error_log stderr;
events {}
http {
    access_log off;
    client_body_temp_path body; proxy_temp_path proxy;
    fastcgi_temp_path fastcgi; uwsgi_temp_path uwsgi; scgi_temp_path scgi;
    %s
}
"""


def documented_block(folder, proxy_port, server_port):
    page = (ROOT / "docs" / "hosting.md").read_text("utf-8")
    block = re.search(r"```nginx\n(.*?)```", page, re.S)[1]
    return (
        block.replace("listen 443", f"listen 127.0.0.1:{proxy_port}")
        .replace("127.0.0.1:8642", f"127.0.0.1:{server_port}")
        .replace("/etc/ssl/orbcade", str(folder))
    )


def certify(folder):
    request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1"
    names = f"-subj /CN={PUBLIC_HOST} -addext subjectAltName=DNS:{PUBLIC_HOST}"
    files = "-keyout key.pem -out fullchain.pem"
    command = f"openssl {request} {names} {files}".split()
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return ssl.create_default_context(cafile=folder / "fullchain.pem")


@pytest.fixture(scope="module")
def proxy(tmp_path_factory):
    folder = tmp_path_factory.mktemp("nginx")
    tls = certify(folder)
    with contextlib.ExitStack() as stack:
        with socket.create_server(("127.0.0.1", 0)) as held:
            port = held.getsockname()[1]
            site = f"https://{PUBLIC_HOST}:{port}"
            server = Server(folder / "data", "--public", site)
            stack.enter_context(server)
        (folder / "nginx.conf").write_text(
            SURROUNDINGS % documented_block(folder, port, server.port)
        )
        nginx = stack.enter_context(subprocess.Popen([NGINX, "-p", folder, "-c", "nginx.conf"]))
        stack.callback(nginx.terminate)
        eventually((folder / "nginx.pid").exists)
        yield SimpleNamespace(port=port, site=site, tls=tls)


@pytest.fixture
def visit(proxy):
    with contextlib.ExitStack() as stack:
        yield lambda **options: stack.enter_context(
            contextlib.closing(Browser(proxy.port, proxy.site, tls=proxy.tls, **options))
        )


@pytest.mark.browser
def test_a_profile_moves_between_real_browsers(proxy):
    with browser_on_loopback() as chromium:
        tabs = Tabs(chromium, proxy.site)
        old, new = (tabs.open("/stats", SMALL_PHONE, motion=False) for _ in range(2))
        for page in (old, new):
            button(page, "Profile").click()
        submit(old, "Nickname", MARKUP)
        button(old, "Get a code").click()
        with new.expect_navigation():
            submit(new, "Code from the other device", old.locator(".code").inner_text().lower())
        button(ready(new), "Profile").click()
        expect(new.get_by_role("textbox", name="Nickname")).to_have_value(MARKUP)
        assert (new.evaluate("document.cookie"), tabs.errors) == ("", [])


def test_two_browsers_play_apart_and_meet_in_a_room(visit):
    ann, bob = visit(), visit()
    for browser in (ann, bob):
        assert browser.get("/").boot["site"] == browser.site
    hers, his = ann.tab(), bob.tab()
    game_id = hers.ask("new", game="sort", seed="1", options={"colors": 4})["id"]
    hers.play("1-5")
    assert bob.get(f"/records/{game_id}").status == 404
    assert bob.post("/import", ann.get("/export").body + b" " * 2_000_000).json()["added"] == 1
    code = hers.ask("host", game="duel")["code"]
    assert [tab.ask("join", code=code, key="k")["seat"] for tab in (hers, his)] == [0, 1]


def test_a_foreign_host_or_origin_is_refused(visit):
    assert visit().get("/", Host="127.0.0.1").status == 403
    assert visit().post("/import", b"", Origin="https://evil.example").status == 403


def test_a_forged_address_buys_no_new_allowance(visit):
    def status_from(source, claimed):
        return visit(source=source).get("/", **{"X-Forwarded-For": claimed}).status

    allowed = Limits().new_profiles.burst
    statuses = [status_from("127.0.0.2", f"198.51.100.{n}") for n in range(allowed + 5)]
    assert (statuses[allowed - 1], 429 in statuses) == (200, True)
    assert status_from("127.0.0.3", "198.51.100.1") == 200
