"""Past a limit, that client is refused and the next one is served."""

import json
import shutil
import socket

import pytest
from websockets.exceptions import ConnectionClosed

from orbcade.games import GAMES
from orbcade.server.close_codes import PAST_A_LIMIT
from orbcade.server.spool import FOLDER_NAME
from orbcade.sessions.limits import Rate
from tests.server.test_replays import long_record
from tests.support.client import PUBLIC_HOST, eventually, refused
from tests.support.exports import export_of

ELSEWHERE = "198.51.100.2"


def test_connections(start_public):
    app = start_public(connections_per_address=1)
    greedy = app.guest()
    first = greedy.tab()
    first.ask("overview")
    second = greedy.tab()
    assert second.expect("error")["code"] == "too_many_connections"
    with pytest.raises(ConnectionClosed, match=str(PAST_A_LIMIT)):
        second.expect("anything")
    assert app.guest(ELSEWHERE).tab().finish("33")
    first.close()
    eventually(lambda: len(app.state.authenticator.connected) == 1)
    assert greedy.tab().finish("33")


@pytest.mark.parametrize("limit", ["messages_per_connection", "messages_per_address"])
def test_message_rate(start_public, limit):
    app = start_public(**{limit: Rate(20, 0)})
    greedy = app.guest().tab()
    for _ in range(2):
        greedy.ask("overview")
    with refused("too_fast"):
        greedy.ask("overview")
    assert app.guest(ELSEWHERE).tab().finish("33")


def test_request_rate(start_public):
    app = start_public(requests=Rate(2, 0))
    greedy = app.guest()
    assert [greedy.get("/shell/main.js").status for _ in range(2)] == [200, 429]
    assert app.guest(ELSEWHERE).tab().finish("33")


def test_rooms_spectators_and_guessing(start_public):
    app = start_public(rooms_per_address=1, spectators=0, wrong_codes=Rate(2, 0))
    greedy, other = app.guest(), app.guest(ELSEWHERE).tab()
    tab = greedy.tab()
    code = tab.ask("host", game="race")["code"]
    with refused("too_many_rooms"):
        tab.ask("host", game="race")
    assert other.ask("host", game="race")
    for _ in range(2):
        app.guest().tab().ask("join", code=code, key="k")
    with refused("room_full"):
        other.ask("join", code=code, key="k")
    for answer in ("no_such_room", "no_such_room", "too_many_guesses"):
        with refused(answer):
            tab.ask("join", code="NOPE", key="k")
    assert [greedy.post("/claim", '{"code": "X"}').status for _ in range(3)] == [400, 400, 429]


def test_uploads(start_public):
    app = start_public(import_bytes=1000, files=Rate(2, 0))
    greedy = app.guest()
    declared = greedy.post("/import", None, **{"Content-Length": str(10**12)})
    undeclared = greedy.post(
        "/import", b"3e9\r\n" + b" " * 1001, **{"Transfer-Encoding": "chunked"}
    )
    assert declared.refusal == undeclared.refusal == (413, "upload_too_large")
    assert greedy.get("/export").refusal == (429, "too_many_files")
    assert app.guest(ELSEWHERE).get("/export").status == 200


def test_uploaded_bytes(start_public):
    app = start_public(uploaded_bytes=Rate(1000, 0))
    greedy, export = app.guest(), export_of().ljust(600)
    assert greedy.post("/import", export).status == 200
    assert greedy.post("/import", export).refusal == (429, "too_many_uploads")
    assert app.guest(ELSEWHERE).post("/import", export).status == 200


def test_transfers_at_once_and_what_a_killed_one_leaves(start_public, tmp_path):
    app = start_public(transfers_per_address=1)
    greedy, spool = app.guest(), app.data_dir / FOLDER_NAME
    headers = {"Host": PUBLIC_HOST, "Origin": greedy.site, "Content-Length": 9, **greedy.headers}
    lines = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
    with greedy.dial() as stalled:
        stalled.sendall(f"POST /import HTTP/1.1\r\n{lines}\r\n{{".encode())
        eventually(lambda: list(spool.glob("*")))
        assert greedy.get("/export").refusal == (429, "too_many_files")
        left = shutil.copytree(spool, tmp_path / "killed" / FOLDER_NAME)
    eventually(lambda: greedy.get("/export").status == 200)
    assert list(spool.glob("*")) == []
    start_public(left.parent)
    assert not left.exists()


def test_searches_are_bounded_fair_and_never_ahead_of_bots(start_public, tmp_path):
    app = start_public(searches_per_profile=2)
    greedy, other = app.guest().tab(), app.guest(ELSEWHERE).tab()
    gates = [tmp_path / name for name in ("first", "second")]
    asked = [greedy.send("tool", game="climb", name="wait", args={"path": str(g)}) for g in gates]
    with refused("search_busy"):
        greedy.ask("tool", game="climb", name="worker")
    waiting = other.send("tool", game="climb", name="worker")
    assert other.ask("tool", game="climb", name="worker", args={"lane": "live"})
    assert greedy.finish("33")
    gates[0].touch()
    assert other.reply_to(waiting)
    gates[1].touch()
    assert [greedy.reply_to(ref) for ref in asked] == list(map(str, gates))


def test_a_players_own_level_waits_with_searches_and_not_with_new_levels(start_public):
    tab = start_public(games=GAMES, searches_per_profile=0).guest().tab()
    with refused("search_busy"):
        tab.ask("new", game="sort", options={"custom": "AB/BA/-"})
    assert tab.ask("new", game="sort")["view"]["par"]


def deaf_tab(app):
    """A tab that stops reading after its first few messages."""
    link = socket.socket()
    link.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    link.connect(("127.0.0.1", app.port))
    return app.browser().tab(sock=link, max_queue=1)


def test_a_tab_that_asks_and_never_reads_is_dropped(app, tab, monkeypatch):
    monkeypatch.setattr("orbcade.server.socket_protocol.STALL_SECONDS", 0.2)
    game_id = app.browser().post("/records", long_record(20_000).to_json()).json()["id"]
    tab.ask("overview")
    deaf = deaf_tab(app)
    deaf.ask("overview")
    for _ in range(150):
        deaf.link.send(json.dumps({"type": "replay", "ref": 1, "id": game_id}))
    eventually(lambda: len(app.state.authenticator.connected) == 1)
    assert tab.finish("33")
