"""Each address's share of the server's CPU time. Past it, the address's work waits."""

import asyncio
import time
import types
from collections import OrderedDict
from collections.abc import Callable, Coroutine, Generator
from typing import Any, NamedTuple, TypeVar

from orbcade.sessions.limits import Limits, Share
from orbcade.sessions.pacing import UNMETERED, Sender, current_sender

_Result = TypeVar("_Result")

_MAX_ADDRESSES = 50_000


class MeteredSender(Sender):
    slice_ms = 1

    def __init__(
        self,
        address: str,
        share: Share,
        now: Callable[[], float] = time.monotonic,
        cpu_time: Callable[[], float] = time.thread_time,
    ) -> None:
        self.address = address
        self._share = share
        self._now = now
        self._cpu_time = cpu_time
        # Two leaky buckets, each kept as the time at which it will have drained.
        self._peak_drains_at = self._lasting_drains_at = 0.0
        self._peak_depth = share.at_once_ms / 1000 / share.peak
        self._lasting_depth = share.burst_ms / 1000 / share.lasting
        self._queue = asyncio.Lock()
        self._large_work = asyncio.Lock()

    async def metered(self, work: Coroutine[Any, Any, _Result]) -> _Result:
        return await self._timed_steps(work)

    def charge(self, seconds: float) -> None:
        now, share = self._now(), self._share
        self._peak_drains_at = max(self._peak_drains_at, now) + seconds / share.peak
        self._lasting_drains_at = max(self._lasting_drains_at, now) + seconds / share.lasting

    def seconds_to_wait(self) -> float:
        peak = self._peak_drains_at - self._peak_depth
        lasting = self._lasting_drains_at - self._lasting_depth
        return max(max(peak, lasting) - self._now(), 0)

    def must_wait(self) -> bool:
        return self._queue.locked() or self.seconds_to_wait() > 0

    async def wait_for_turn(self) -> None:
        if self.must_wait():
            async with self._queue:
                # Whoever left the queue last is charged only once its step has ended.
                await asyncio.sleep(0)
                while seconds := self.seconds_to_wait():
                    await asyncio.sleep(max(seconds, 0.001))

    def one_at_a_time(self) -> asyncio.Lock:
        return self._large_work

    @types.coroutine
    def _timed_steps(self, work: Coroutine[Any, Any, _Result]) -> Generator[Any, None, _Result]:
        """Does what `await work` does, and times each stretch between two suspensions."""
        thrown: BaseException | None = None
        while True:
            began = self._cpu_time()
            try:
                awaited = work.send(None) if thrown is None else work.throw(thrown)
            except StopIteration as end:
                result: _Result = end.value
                return result
            finally:
                thrown = None
                # The work may have found out whose it is, and changed the sender.
                current_sender.get().charge(self._cpu_time() - began)
            try:
                yield awaited
            except BaseException as error:  # noqa: BLE001 (it is thrown into the work)
                thrown = error


class Senders(NamedTuple):
    """Kept apart, so that a long replay delays no move of a classmate at the same address."""

    play: Sender
    other: Sender


OWNERS = Senders(UNMETERED, UNMETERED)


class SendersByAddress:
    """The least recently used address is evicted when there are many."""

    def __init__(self, limits: Limits) -> None:
        self._shares = limits.play_share, limits.other_share
        self._senders: OrderedDict[str, Senders] = OrderedDict()

    def __getitem__(self, address: str) -> Senders:
        if address not in self._senders:
            self._senders[address] = Senders(*(MeteredSender(address, s) for s in self._shares))
            if len(self._senders) > _MAX_ADDRESSES:
                self._senders.popitem(last=False)
        self._senders.move_to_end(address)
        return self._senders[address]
