"""What one client, and all together, may take. A client is an address."""

import contextlib
import time
from collections import Counter, OrderedDict
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass

from orbcade.protocol.errors import LimitError

_HOUR = 3600
_CLIENTS_REMEMBERED = 50_000


@dataclass(frozen=True, slots=True)
class Rate:
    """`burst` at once, and then `per_second`."""

    burst: int
    per_second: float


@dataclass(frozen=True, slots=True, kw_only=True)
class Limits:
    connections: int = 4000
    connections_per_client: int = 100
    requests: Rate = Rate(5000, 100)
    messages_per_connection: Rate = Rate(2000, 200)
    messages_per_client: Rate = Rate(10_000, 1000)
    unsent_bytes: int = 500_000
    rooms: int = 1000
    rooms_per_client: int = 30
    spectators: int = 50
    new_profiles: Rate = Rate(60, 60 / _HOUR)
    wrong_codes: Rate = Rate(100, 120 / _HOUR)
    files: Rate = Rate(60, 120 / _HOUR)
    import_bytes: int = 32_000_000
    owner_import_bytes: int = 512_000_000
    searches: int = 256
    searches_per_profile: int = 16
    absence_ms: int = 15_000
    least_absence_ms: int = 1000
    """What a drop costs however short it is, or a player could stall for ever by blinking."""
    silence_ms: int = 3000
    """A lost signal closes no socket, so a player whose page says nothing so long has dropped."""
    countdown_ms: int = 3000
    seat_held_ms: int = 60_000
    empty_room_ms: int = 300_000


class Allowance:
    """A token bucket."""

    __slots__ = ("_checked", "_left", "_rate")

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._left = float(rate.burst)
        self._checked = time.monotonic()

    def spend(self, cost: int = 1) -> bool:
        now = time.monotonic()
        earned = (now - self._checked) * self._rate.per_second
        self._left, self._checked = min(self._left + earned, self._rate.burst), now
        if covered := self._left >= cost:
            self._left -= cost
        return covered


class Allowances:
    """One for each client. Only so many are remembered, and the longest silent goes first."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._known: OrderedDict[str, Allowance] = OrderedDict()

    def __getitem__(self, client: str) -> Allowance:
        allowance = self._known.setdefault(client, Allowance(self._rate))
        self._known.move_to_end(client)
        if len(self._known) > _CLIENTS_REMEMBERED:
            self._known.popitem(last=False)
        return allowance


class Guesses:
    """Keeps a client from trying code after code."""

    def __init__(self, rate: Rate) -> None:
        self._allowances = Allowances(rate)

    @contextlib.contextmanager
    def by(self, client: str) -> Iterator[None]:
        """A guess is paid for before it is made, and refunded unless it raises."""
        allowance = self._allowances[client]
        if not allowance.spend():
            raise LimitError("too_many_guesses", "Too many wrong codes; try again in a minute.")
        yield
        allowance.spend(-1)


class Places:
    """Things held at one time, counted for each client and in all."""

    def __init__(self, in_all: int, each: int, refusal: Callable[[], LimitError]) -> None:
        self._free = in_all
        self._each = each
        self._refusal = refusal
        self._held: Counter[Hashable] = Counter()

    def take(self, client: Hashable) -> None:
        if not self._free or self._held[client] >= self._each:
            raise self._refusal()
        self._free -= 1
        self._held[client] += 1

    def give_back(self, client: Hashable) -> None:
        self._free += 1
        self._held[client] -= 1
        if not self._held[client]:
            del self._held[client]

    @contextlib.contextmanager
    def held_by(self, client: Hashable) -> Iterator[None]:
        self.take(client)
        try:
            yield
        finally:
            self.give_back(client)
