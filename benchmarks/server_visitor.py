"""For `server_heavy_requests.py`: one visitor's heaviest requests, each within the stated limits.

Each function is one round of a case. It runs in a process of its own, so that its client's work is
not counted against the other players' replies.
"""

import contextlib
import functools
import http.client
import itertools
import json
import socket
import time
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from server_socket import HOST
from websockets.sync.client import ClientConnection, connect

from orbcade.core.rng import Rng
from orbcade.games.sort.rules import COLORS

LONGEST_GAME = 200_000
GAMES_A_FILE = 50_000

_SMALL_LEVEL = {"level": "AB/BA/-/-", "par": 3}
_WON = [[1, 0, "1-3"], [2, 0, "2-1"], [3, 0, "2-3"]]


class RefusedError(Exception):
    pass


class Visitor:
    def __init__(self, port: int, address: str) -> None:
        self._port = port
        self._headers = {"Host": HOST, "X-Forwarded-For": address, "Origin": f"https://{HOST}"}
        self._refs = itertools.count()
        self.request("GET", "/")

    def request(self, method: str, path: str, body: bytes | None = None) -> bytes:
        with contextlib.closing(http.client.HTTPConnection("127.0.0.1", self._port)) as link:
            link.request(method, path, body, self._headers)
            response = link.getresponse()
            answer = response.read()
        if cookie := response.headers["Set-Cookie"]:
            self._headers["Cookie"] = cookie.partition(";")[0]
        if response.status != 200:
            raise RefusedError(json.loads(answer)["code"])
        return answer

    def tab(self) -> ClientConnection:
        return connect(
            f"ws://{HOST}/ws",
            sock=socket.create_connection(("127.0.0.1", self._port)),
            additional_headers={k: v for k, v in self._headers.items() if k != "Host"},
            max_size=None,
            max_queue=None,
            ping_interval=None,
            open_timeout=None,
            close_timeout=0.1,
        )

    def ask(self, tab: ClientConnection, kind: str, /, **fields: object) -> Any:
        (value,) = self.ask_all(tab, [{"type": kind, **fields}])
        return value

    def ask_all(self, tab: ClientConnection, requests: Sequence[dict[str, Any]]) -> list[Any]:
        """All are sent at once. Past a rate limit the answer is None."""
        values: dict[int, Any] = {}
        for request in requests:
            tab.send(json.dumps({"ref": next(self._refs), **request}))
        while len(values) < len(requests):
            message = json.loads(tab.recv())
            if message["type"] == "error" and message["code"] != "too_fast":
                raise RefusedError(message["code"])
            if message.get("ref") is not None:
                values[message["ref"]] = message.get("value")
        return [values[ref] for ref in sorted(values)]

    def take_in(self, games: Sequence[dict[str, Any]]) -> None:
        export = {"format": "orbcade-export", "version": 1, "preferences": {}, "games": games}
        self.request("POST", "/import", json.dumps(export, separators=(",", ":")).encode())


def exported(
    name: str, game: str, settings: object, moves: object, clock_ms: int = 0
) -> dict[str, Any]:
    record = {"format": "orbcade-record", "version": 1, "id": name, "game": game}
    record |= {"rules_version": 1, "seed": "1", "settings": settings, "moves": moves}
    times = {"created_at": 1, "touched_at": 1, "clock_ms": clock_ms}
    return {**times, "daily": None, "counted": False, "seat": None, "options": {}, "record": record}


def _latest(visitor: Visitor, tab: ClientConnection, game: str) -> str:
    return str(visitor.ask(tab, "open", game=game)["id"])


def resume_a_duel_far_behind_its_clock(visitor: Visitor) -> None:
    settings = {"mode": "watch", "first_to": 20}
    visitor.take_in([exported("late", "duel", settings, [], clock_ms=10**10)])
    with visitor.tab() as tab:
        _latest(visitor, tab, "duel")
        visitor.ask(tab, "resume")
        until = time.monotonic() + 5
        while time.monotonic() < until:
            tab.recv()


def import_symmetrical_levels(visitor: Visitor) -> None:
    # The most colors that a file may hold, and the most that are ever dealt.
    for colors in (COLORS, COLORS[:10]):
        pairs = zip(colors[::2], colors[1::2], strict=True)
        level = "/".join(f"{a * 4}{b * 4}/{b * 4}{a * 4}" for a, b in pairs) + "/-/-"
        settings = {"level": level, "par": 1}
        visitor.take_in([exported(f"{colors}{n}", "sort", settings, []) for n in range(100)])


def play_padded_moves(visitor: Visitor) -> None:
    with visitor.tab() as tab:
        game_id = visitor.ask(tab, "practice", game="sort", settings=_SMALL_LEVEL, seed="1")["id"]
        for turn, text in enumerate(["1-3", *["3-4", "4-3"] * 25]):
            visitor.ask(tab, "move", text=text.ljust(16_000), turn=turn)
            time.sleep(0.09)
        visitor.ask(tab, "replay", id=game_id)


def open_the_longest_games(visitor: Visitor) -> None:
    moves = [[0, 0, "1-3"], *[[0, 0, "3-4"], [0, 0, "4-3"]] * (LONGEST_GAME // 2 - 1)]
    visitor.take_in([exported(f"long{n}", "sort", _SMALL_LEVEL, moves) for n in range(2)])
    with contextlib.ExitStack() as stack:
        for game in visitor.ask(stack.enter_context(visitor.tab()), "unfinished"):
            visitor.ask(stack.enter_context(visitor.tab()), "open", game="sort", id=game["id"])


def import_nested_lists(visitor: Visitor) -> None:
    body = b'{"format":[%b[]],"version":1}' % (b"[]," * 10_000_000)
    with contextlib.suppress(RefusedError):
        visitor.request("POST", "/import", body)
    time.sleep(2)


def read_and_write_links(visitor: Visitor) -> None:
    request = {"type": "tool", "game": "lab", "args": {"link": "/lab/sim?v=1&seed=7&skip=10000"}}
    with visitor.tab() as tab:
        for _ in range(20):
            visitor.ask_all(tab, [request | {"name": name} for name in ("read", "write") * 5])


@functools.cache
def _hard_level() -> str:
    balls = "".join(Rng.named("hard", "level").shuffled(list(COLORS * 8)))
    return "/".join(balls[at : at + 8] for at in range(0, len(balls), 8)) + "/-" * 4


def queue_hard_solves(visitor: Visitor) -> None:
    request = {"type": "tool", "game": "sort", "name": "solve", "args": {"level": _hard_level()}}
    with visitor.tab() as tab:
        visitor.ask_all(tab, [request] * 2)


def fill_and_erase_a_profile(visitor: Visitor) -> None:
    def games(first: int, count: int) -> Iterator[dict[str, Any]]:
        return (exported(str(n), "sort", _SMALL_LEVEL, _WON) for n in range(first, first + count))

    for first, count in ((0, GAMES_A_FILE), (GAMES_A_FILE, GAMES_A_FILE), (2 * GAMES_A_FILE, 1)):
        visitor.take_in(list(games(first, count)))
    with visitor.tab() as tab:
        visitor.ask(tab, "new", game="sort", seed="1", resume=True)
        visitor.ask(tab, "erase")


def read_a_large_daily_board(visitor: Visitor) -> None:
    with visitor.tab() as tab:
        for _ in range(10):
            visitor.ask_all(tab, [{"type": "leaderboard", "game": "sort"}] * 10)


CASES: Sequence[Callable[[Visitor], None]] = (
    resume_a_duel_far_behind_its_clock,
    import_symmetrical_levels,
    play_padded_moves,
    open_the_longest_games,
    import_nested_lists,
    read_and_write_links,
    queue_hard_solves,
    fill_and_erase_a_profile,
    read_a_large_daily_board,
)


def repeat(case: Callable[[Visitor], None], port: int, address: str, seconds: int) -> int:
    """For so long, or until the address meets a limit. Each round has a new profile."""
    rounds, until = 0, time.monotonic() + seconds
    while not rounds or time.monotonic() < until:
        try:
            case(Visitor(port, address))
        except RefusedError as error:
            if not (rounds and str(error).startswith("too_many")):
                raise
            break
        rounds += 1
    return rounds
