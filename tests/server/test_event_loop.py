"""The server on each event loop. Windows's path runs here too, since it is the selector loop."""

import asyncio
import contextlib
import socket
import sys
from types import SimpleNamespace

import pytest

from orbcade.server import event_loop
from orbcade.server.socket_protocol import SocketProtocol
from tests.support.client import PATIENCE, eventually


@pytest.fixture
def on_windows(monkeypatch):
    monkeypatch.setattr(event_loop, "sys", SimpleNamespace(platform="win32"))


@pytest.fixture
def without_uvloop(monkeypatch):
    monkeypatch.setitem(sys.modules, "uvloop", None)


@pytest.fixture
def as_installed():
    pass


async def running_loop():
    return asyncio.get_running_loop()


def is_served(connection):
    with contextlib.suppress(ConnectionError):
        connection.sendall(b"HEAD /healthz HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n")
        return connection.recv(1000).startswith(b"HTTP/1.1")
    return False


@pytest.mark.parametrize("system", ["as_installed", "without_uvloop", "on_windows"])
def test_moves_are_played_with_nagles_algorithm_off(system, request, start_app):
    request.getfixturevalue(system)
    app = start_app()
    tab = app.tab()
    tab.ask("new", game="climb")
    tab.play("1")
    assert tab.turn == 1
    (websocket,) = (each for each in app.connections() if isinstance(each, SocketProtocol))
    accepted = websocket.transport.get_extra_info("socket")
    assert accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


def test_windows_gets_the_selector_loop(on_windows, app):
    assert isinstance(app.on_loop(running_loop()), asyncio.SelectorEventLoop)


@pytest.mark.parametrize("failure", [ConnectionAbortedError, ConnectionResetError])
def test_a_failed_accept_leaves_the_listener_open(on_windows, app, monkeypatch, failure):
    accept, failures = socket.socket.accept, [failure]

    def fail_once(listener):
        if failures:
            raise failures.pop()
        return accept(listener)

    monkeypatch.setattr(socket.socket, "accept", fail_once)
    assert app.browser().get("/healthz").status == 200
    assert failures == []


def test_windows_takes_no_more_sockets_than_select_can(on_windows, app, monkeypatch):
    monkeypatch.setattr(event_loop, "WINDOWS_CONNECTIONS", 2)
    with contextlib.ExitStack() as stack:

        def connect():
            return stack.enter_context(socket.create_connection(("127.0.0.1", app.port), PATIENCE))

        first, second, third = connect(), connect(), connect()
        assert [is_served(each) for each in (third, first, second)] == [False, True, True]
        first.close()
        eventually(lambda: is_served(connect()))
