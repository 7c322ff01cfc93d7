"""A browser, as far as the server can tell: a cookie, requests, and tabs with a socket each."""

import contextlib
import http.client
import itertools
import json
import re
import socket
import threading
import time
from typing import NamedTuple

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

PATIENCE = 180
"""Seconds. It only ends a test that hangs, so it allows for a cold compile on a busy machine."""
PUBLIC_HOST = "play.example.org"


class RefusedError(Exception):
    def __init__(self, error):
        super().__init__(f"{error['code']}: {error['message']}")
        self.code = error["code"]


@contextlib.contextmanager
def refused(code):
    try:
        yield
    except RefusedError as error:
        found = error.code
    else:
        found = None
    assert found == code


def eventually(probe):
    """The first true value that `probe` gives."""
    give_up = time.monotonic() + PATIENCE
    while not (value := probe()):
        assert time.monotonic() < give_up, "It never happened."
        time.sleep(0.01)
    return value


class Reply(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    def json(self):
        return json.loads(self.body)

    @property
    def boot(self):
        return json.loads(re.search(rb'type="application/json"[^>]*>(.*?)</script>', self.body)[1])

    @property
    def refusal(self):
        return self.status, self.json()["code"]


class Browser:
    """It always connects to `port` on loopback, whichever `site` it believes it is visiting."""

    def __init__(self, port, site=None, *, headers=None, source="127.0.0.1", tls=None):
        self.port = port
        self.site = site or f"http://127.0.0.1:{port}"
        self.headers = dict(headers or {})
        self._source = source
        self._tls = tls
        self._tabs = []

    def get(self, path, **headers):
        return self.request("GET", path, None, headers)

    def post(self, path, body, **headers):
        return self.request("POST", path, body, {"Origin": self.site, **headers})

    def request(self, method, path, body, headers):
        with contextlib.closing(http.client.HTTPConnection("127.0.0.1", self.port)) as link:
            link.sock = self.dial()
            link.request(method, path, body, {"Host": self._host, **self.headers, **headers})
            response = link.getresponse()
            reply = Reply(response.status, response.headers, response.read())
        if cookie := reply.headers["Set-Cookie"]:
            self.headers["Cookie"] = cookie.partition(";")[0]
        return reply

    def tab(self, query="", *, pulses=False, **options):
        options = {"origin": self.site, "max_size": None, "max_queue": None, **options}
        link = connect(
            f"ws://{self._host}/ws{query}",
            sock=options.pop("sock", None) or self.dial(),
            additional_headers=self.headers,
            close_timeout=0.1,
            ping_interval=None,
            **options,
        ).__enter__()
        self._tabs.append(Tab(link))
        if pulses:
            threading.Thread(target=_keep_pulsing, args=(link,), daemon=True).start()
        return self._tabs[-1]

    def dial(self):
        link = socket.create_connection(("127.0.0.1", self.port), PATIENCE, (self._source, 0))
        return self._tls.wrap_socket(link, server_hostname=PUBLIC_HOST) if self._tls else link

    def close(self):
        while self._tabs:
            self._tabs.pop().close()

    @property
    def _host(self):
        return self.site.partition("://")[2]


def _keep_pulsing(link):
    """As a page does, or the server and the proxy would take it for dead."""
    with contextlib.suppress(ConnectionClosed):
        while True:
            link.send('{"type": "pulse"}')
            time.sleep(0.5)


class Tab:
    def __init__(self, link):
        self.link = link
        self.inbox = []
        self.turn = 0
        self._refs = itertools.count(1)

    def send(self, kind, /, **fields):
        """Ask without waiting. `reply_to` takes what this returns."""
        ref = next(self._refs)
        self.link.send(json.dumps({"type": kind, "ref": ref, **fields}))
        return ref

    def reply_to(self, ref):
        reply = self.take(lambda message: message.get("ref") == ref)
        if reply["type"] == "error":
            raise RefusedError(reply)
        if isinstance(reply["value"], dict) and "can_undo" in reply["value"]:
            self.turn = reply["value"]["turn"]
        return reply["value"]

    def ask(self, kind, /, **fields):
        return self.reply_to(self.send(kind, **fields))

    def expect(self, kind, /, **fields):
        """The first push of this type that has these values."""
        wanted = {"type": kind, **fields}
        return self.take(lambda message: wanted.items() <= message.items())

    def play(self, *texts):
        """Make turn-based moves, and return the update of the last."""
        for text in texts:
            self.ask("move", text=text, turn=self.turn)
            self.turn += 1
            update = self.expect("update", turn=self.turn)
        return update

    def finish(self, steps, **new):
        """Play a whole game of the turn-based toy, and return its ID."""
        game_id = self.ask("new", game="climb", **new)["id"]
        self.inbox.clear()
        assert self.play(*steps)["outcome"]
        return game_id

    def close(self):
        self.link.close()

    def take(self, wanted):
        for index in itertools.count():
            if index == len(self.inbox):
                self.inbox.append(json.loads(self.link.recv(PATIENCE)))
            if wanted(self.inbox[index]):
                return self.inbox.pop(index)
        return None
