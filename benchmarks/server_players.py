"""For the load benchmark: simulated people, who send what the page sends at a person's pace."""

import asyncio
import itertools
import time
from collections import Counter, defaultdict, deque
from collections.abc import Iterator
from typing import Any

import msgspec
from server_socket import Wire

from orbcade.core.rng import Rng
from orbcade.core.timeline import Timeline
from orbcade.games import GAMES
from orbcade.games.chains.field import ENTRY_COLUMN, WIDTH
from orbcade.games.duel.steering import Falling, lock_time, steer

THINK_MS = (200, 500)
"""Before a pair's first key. With the keys and the drop, a pair takes about a second and a half."""
KEY_MS = (80, 160)
TURN_MS = (1000, 3000)
MOVES_BEFORE_GIVING_UP = 60
PULSE_SECONDS = 1


class Ledger:
    def __init__(self, steps_a_ms: int = 1) -> None:
        self._steps_a_second = 1000 * steps_a_ms
        self.reply_ms: defaultdict[str, Counter[int]] = defaultdict(Counter)
        """For each kind of message, how many replies took each number of steps of time."""
        self.faults: Counter[str] = Counter()
        self.rounds = 0

    def note(self, kind: str, sent: float) -> None:
        self.reply_ms[kind][int((time.perf_counter() - sent) * self._steps_a_second) + 1] += 1


class Heard(msgspec.Struct):
    """Of any message, the little that a simulated player reads."""

    type: str
    ref: int | None = None
    code: str = ""
    phase: str = ""
    playing: bool = False
    clock: int = 0
    move: dict[str, Any] = {}
    events: list[msgspec.Raw] = []
    view: msgspec.Raw = msgspec.Raw()
    value: Any = None


_HEARD = msgspec.json.Decoder(Heard)


class Person:
    def __init__(self, number: int, ledger: Ledger) -> None:
        self.address = f"198.18.{number // 250}.{number % 250 + 1}"
        self.wire = Wire(self._receive, lambda: ledger.faults.update(["disconnected"]))
        self._ledger = ledger
        self._rng = Rng.named(str(number), "person")
        self._refs = itertools.count()
        self._asked: dict[int, asyncio.Future[Any]] = {}

    async def ask(self, kind: str, **fields: object) -> Any:
        ref, sent = next(self._refs), time.perf_counter()
        answer = self._asked[ref] = asyncio.get_running_loop().create_future()
        self.wire.send(type=kind, ref=ref, **fields)
        value = await answer
        self._ledger.note(kind, sent)
        return value

    def _receive(self, text: bytes) -> None:
        heard = _HEARD.decode(text)
        if heard.type in ("error", "problem"):
            self._ledger.faults[heard.code] += 1
        if heard.type == "heartbeat":
            self.wire.send(type="pulse")
        elif heard.ref is None:
            self._hear(heard)
        elif not (answer := self._asked.pop(heard.ref)).cancelled():
            answer.set_result(heard.value)

    def _hear(self, heard: Heard) -> None:
        pass

    def _within(self, span: tuple[int, int]) -> int:
        return span[0] + self._rng.below(span[1] - span[0])


class Puzzler(Person):
    """Makes random legal moves in a turn-based game, and starts another when it ends or drags."""

    async def play(self, name: str) -> None:
        game = GAMES[name]
        while dealt := await self.ask("new", game=name):
            timeline = Timeline.begin(game, dealt["settings"], dealt["seed"])
            for turn in range(1 + self._rng.below(2 * MOVES_BEFORE_GIVING_UP)):
                await asyncio.sleep(self._within(TURN_MS) / 1000)
                move = None if timeline.outcome else game.random_move(timeline.state, self._rng)
                if move is None:
                    break
                timeline, _ = timeline.after(move)
                await self.ask("move", text=move.text, turn=turn)


class Duelist(Person):
    """Turns each pair, carries it to a low column and soft-drops it. Always wants a rematch."""

    seat = 0
    _pair_number = -1
    _clock_zero = _next_pulse = 0.0
    _timer: asyncio.TimerHandle | None = None

    async def play(self, code: str) -> None:
        self._in_flight: deque[float] = deque()
        self._phase = ""
        self.seat = (await self.ask("join", code=code, key="tab"))["seat"]
        await self.ask("ready")
        while True:
            await asyncio.sleep(self._next_pulse - time.perf_counter())
            if time.perf_counter() >= self._next_pulse:
                self._next_pulse = time.perf_counter() + PULSE_SECONDS
                self.wire.send(type="pulse")

    def _hear(self, heard: Heard) -> None:
        if heard.type in ("update", "patch", "refused") and heard.move["seat"] == self.seat:
            self._ledger.note("input", self._in_flight.popleft())
            self._next_pulse = time.perf_counter() + PULSE_SECONDS
        if heard.type == "snapshot" and heard.playing:
            self._clock_zero = time.perf_counter() - heard.clock / 1000
            self._pair_number = -1
            self._in_flight.clear()
            self._look(heard.view)
        elif heard.type == "update" and heard.events:
            self._look(heard.view)
        elif heard.type == "room":
            if heard.phase == "paused":
                self._ledger.faults["paused"] += 1
            if heard.phase == "over" != self._phase:
                self._ledger.rounds += self.seat
                asyncio.get_running_loop().call_later(2, lambda: self.wire.send(type="ready"))
            self._phase = heard.phase

    def _now(self) -> int:
        return int((time.perf_counter() - self._clock_zero) * 1000)

    def _look(self, encoded: msgspec.Raw) -> None:
        side = msgspec.json.decode(encoded)["sides"][self.seat]
        if side["pair"] and side["number"] != self._pair_number:
            self._pair_number = side["number"]
            if self._timer:
                self._timer.cancel()
            self._press_next(self._keys(Falling(**side["pair"]), list(map(len, side["field"]))))

    def _keys(self, pair: Falling, heights: list[int]) -> Iterator[tuple[str, int]]:
        column = min(range(WIDTH), key=lambda each: heights[each] + self._rng.below(4))
        across = ["right" if column > ENTRY_COLUMN else "left"] * abs(column - ENTRY_COLUMN)
        at = max(pair.at, self._now()) + self._within(THINK_MS)
        for action in (*["ccw"] * self._rng.below(4), *across, "soft"):
            pair = steer(pair, heights, action, at)
            yield action, at
            if pair.locked:
                return
            at += self._within(KEY_MS)
        yield "advance", lock_time(pair, heights)

    def _press_next(self, keys: Iterator[tuple[str, int]]) -> None:
        def press(action: str, at: int) -> None:
            self._in_flight.append(time.perf_counter())
            self.wire.send(
                type="input", text=f"{action} {self._pair_number}", at=at, seat=self.seat
            )
            self._press_next(keys)

        if key := next(keys, None):
            delay = (key[1] - self._now()) / 1000
            self._timer = asyncio.get_running_loop().call_later(delay, press, *key)
