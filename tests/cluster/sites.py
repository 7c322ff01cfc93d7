"""A site of several real servers, on one PostgreSQL database, behind the manual's nginx block."""

import contextlib
import itertools
import re

from tests.support.client import Browser, eventually
from tests.support.forked_server import ForkedServer
from tests.support.nginx import Nginx


class Site:
    def __init__(self, folder, url, module="tests.toys"):
        self._stack = contextlib.ExitStack()
        self.nginx = self._stack.enter_context(Nginx(folder))
        flags = ("--public", self.nginx.site, "--database", url, "--metrics-port", "0")
        self.servers = [ForkedServer(folder / "data", *flags, module=module) for _ in range(3)]
        self._sources = itertools.cycle(range(2, 250))

    def __enter__(self):
        with contextlib.ExitStack() as unless_started:
            unless_started.push(self._stack)
            for server in self.servers:
                self._stack.enter_context(server)
            self.nginx.start([server.port for server in self.servers])
            unless_started.pop_all()
        return self

    def __exit__(self, *_):
        self._stack.close()

    def guest(self):
        nginx, source = self.nginx, f"127.0.0.{next(self._sources)}"
        browser = Browser(nginx.port, nginx.site, tls=nginx.tls, source=source)
        self._stack.callback(browser.close)
        assert browser.get("/").status == 200
        return browser

    def guests_on_each_server(self):
        """In the order of the servers that their profiles are routed to."""
        found = {}
        while len(found) < len(self.servers):
            guest = self.guest()
            found[self.who_answers(guest.tab(), "profile")] = guest
            guest.close()
        return [found[server] for server in self.servers]

    def who_answers(self, tab, kind, servers=None, **fields):
        name, servers = f'requests_total{{type="{kind}"}}', servers or self.servers
        before = [metric(server, name) for server in servers]
        tab.ask(kind, **fields)
        (server,) = (s for s, count in zip(servers, before, strict=True) if metric(s, name) > count)
        return server


def metric(server, name):
    port = int(re.search(r":(\d+)/metrics", server.greeting)[1])
    text = Browser(port).get("/metrics").body.decode()
    found = re.search(rf"^orbcade_{re.escape(name)} (\S+)$", text, re.MULTILINE)
    return float(found[1]) if found else 0


def readiness(server):
    return Browser(server.port).get("/readyz").status


class Racer:
    """A player in a room of the real-time toy, who connects as the page does."""

    def __init__(self, browser, code):
        self.browser, self.code = browser, code
        self.connect()

    def connect(self):
        self.browser.close()
        self.tab = self.browser.tab(f"?heartbeat&room={self.code}", pulses=True)
        self.room = self.tab.ask("join", code=self.code, key="key")
        self.seat = self.room["seat"]

    def until_playing(self):
        return self.tab.expect("snapshot", playing=True)

    def step(self):
        self.tab.send("input", text="step", at=0, seat=self.seat)

    def until_saved(self, turn):
        return self.tab.take(lambda push: push["type"] == "saved" and push["turn"] >= turn)["turn"]

    def until_closed(self):
        eventually(lambda: self.tab.link.close_code)


def racing(hosts, length=10**6):
    code = hosts[0].tab().ask("host", game="race", options={"length": length})["code"]
    racers = [Racer(browser, code) for browser in hosts]
    for racer in racers:
        racer.tab.ask("ready")
    for racer in racers:
        racer.until_playing()
    return racers
