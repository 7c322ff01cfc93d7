"""Enforcing rates and counts."""

import contextlib
from collections import Counter, OrderedDict
from collections.abc import Callable, Hashable, Iterator

from orbcade.core.clock import Clock
from orbcade.core.errors import OrbcadeError
from orbcade.protocol.errors import LimitError
from orbcade.sessions.limits import Rate

_MAX_ADDRESSES = 50_000


class TokenBucket:
    __slots__ = ("_clock", "_rate", "_refilled_at", "_tokens")

    def __init__(self, rate: Rate, clock: Clock) -> None:
        self._rate = rate
        self._clock = clock
        self._tokens = float(rate.burst)
        self._refilled_at = clock.monotonic_ms()

    def spend(self, cost: int = 1) -> bool:
        now = self._clock.monotonic_ms()
        earned = (now - self._refilled_at) * self._rate.per_second / 1000
        self._tokens, self._refilled_at = min(self._tokens + earned, self._rate.burst), now
        if covered := self._tokens >= cost:
            self._tokens -= cost
        return covered


class BucketsByAddress:
    """A token bucket for each address. The least recently used is evicted when there are many."""

    def __init__(self, rate: Rate, clock: Clock) -> None:
        self._rate = rate
        self._clock = clock
        self._buckets: OrderedDict[str, TokenBucket] = OrderedDict()

    def __getitem__(self, address: str) -> TokenBucket:
        bucket = self._buckets.setdefault(address, TokenBucket(self._rate, self._clock))
        self._buckets.move_to_end(address)
        if len(self._buckets) > _MAX_ADDRESSES:
            self._buckets.popitem(last=False)
        return bucket


class GuessLimit:
    """Keeps an address from trying code after code."""

    def __init__(self, rate: Rate, clock: Clock) -> None:
        self._buckets = BucketsByAddress(rate, clock)

    @contextlib.contextmanager
    def guess(self, address: str) -> Iterator[None]:
        """A guess costs a token in advance, which is refunded unless the block raises."""
        bucket = self._buckets[address]
        if not bucket.spend():
            raise LimitError("too_many_guesses", "Too many wrong codes; try again in a minute.")
        yield
        bucket.spend(-1)


class ConcurrencyLimit:
    """Bounds how many of something are held at once, by each holder and in all."""

    def __init__(self, each: int, in_all: int | None, refusal: Callable[[], OrbcadeError]) -> None:
        self._each = each
        self._in_all = in_all
        self._refusal = refusal
        self._held: Counter[Hashable] = Counter()
        self._total = 0

    def acquire(self, holder: Hashable) -> None:
        if self._total == self._in_all or self._held[holder] >= self._each:
            raise self._refusal()
        self._total += 1
        self._held[holder] += 1

    def release(self, holder: Hashable) -> None:
        self._total -= 1
        self._held[holder] -= 1
        if not self._held[holder]:
            del self._held[holder]

    @contextlib.contextmanager
    def held_by(self, holder: Hashable) -> Iterator[None]:
        self.acquire(holder)
        try:
            yield
        finally:
            self.release(holder)
