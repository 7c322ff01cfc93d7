"""The leases that this server holds: taking them, and handing them over.

The proxy decides. Whichever server it sends a room's or a profile's page to asks the holder for the
lease, and the holder stores what it has, closes its sockets and lets go.
"""

import asyncio
import contextlib
import contextvars
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Collection
from dataclasses import dataclass, field

from orbcade.protocol.errors import StoreError
from orbcade.server.close_codes import TRY_AGAIN_LATER
from orbcade.server.coordination import Subject
from orbcade.sessions.locks import KeyedLocks
from orbcade.sessions.services import Services
from orbcade.sessions.timing import run_in_background
from orbcade.storage.lease import Lease, current_leases
from orbcade.storage.postgres.leases import LeaseStore

log = logging.getLogger(__name__)

WAIT_SECONDS = 20
"""For a holder that is alive and does not let go, as in the middle of an import."""

_FIRST_RETRY_SECONDS, _LONGEST_RETRY_SECONDS = 0.02, 0.3


@dataclass(slots=True, eq=False)
class _Held:
    subject: Subject
    lease: Lease
    users: int = 0
    has_no_users: asyncio.Event = field(default_factory=asyncio.Event)
    sockets: set[Callable[[int], None]] = field(default_factory=set)


class Ownership:
    def __init__(
        self, store: LeaseStore, services: Services, ask_for: Callable[[str], Awaitable[None]]
    ) -> None:
        self._store = store
        self._services = services
        self._ask_for = ask_for
        self._held: dict[str, _Held] = {}
        # Held while a lease is taken or handed over.
        self._locks = KeyedLocks()
        self._is_closed = False

    def __len__(self) -> int:
        return len(self._held)

    @contextlib.asynccontextmanager
    async def using(
        self, subjects: Collection[Subject], disconnect: Callable[[int], None] | None, *, asks: bool
    ) -> AsyncIterator[bool]:
        """Unless it asks, it yields False where another server has one of them."""
        with contextlib.ExitStack() as stack:
            leases = []
            # In one order everywhere, or two servers could each wait for the other.
            for subject in sorted(set(subjects), key=str):
                held = await (self._ask_until_held(subject) if asks else self._take(subject))
                if held is None:
                    yield False
                    return
                held.users += 1
                held.has_no_users.clear()
                stack.callback(_end_use, held, disconnect)
                if disconnect:
                    held.sockets.add(disconnect)
                leases.append(held.lease)
            stack.callback(current_leases.reset, current_leases.set(tuple(leases)))
            yield True

    async def hand_over(self, name: str) -> None:
        if held := self._held.get(name):
            log.info("Another server has asked for a %s.", held.subject.kind)
            await self._let_go(held)

    async def tidy(self) -> None:
        """Let go of idle leases, and make memory and the database agree on the rest."""
        playing = self._services.open_games.profiles()
        for name, held in list(self._held.items()):
            kind, key = held.subject
            is_open = key in (self._services.rooms if kind == "room" else playing)
            if not (held.users or is_open or self._locks.is_held(name)):
                self._forget(held)
        before = list(self._held.values())
        stored = await self._store.own_epochs()
        for held in before:
            if stored.get(held.lease.name) != held.lease.epoch:
                held.lease.lost.set()
        unused = (name for name in stored if name not in self._held)
        await self._store.release(
            [stored[name] for name in unused if not self._locks.is_held(name)]
        )

    async def close(self) -> None:
        self._is_closed = True
        await asyncio.gather(*map(self._let_go, list(self._held.values())))

    async def _ask_until_held(self, subject: Subject) -> _Held:
        give_up_at, delay = time.monotonic() + WAIT_SECONDS, _FIRST_RETRY_SECONDS
        while (held := await self._take(subject)) is None:
            if self._is_closed or time.monotonic() > give_up_at:
                raise StoreError("busy_elsewhere", "Your games are busy; try again in a minute.")
            if self._store.is_connected:
                await self._ask_for(str(subject))
            await asyncio.sleep(delay)
            delay = min(2 * delay, _LONGEST_RETRY_SECONDS)
        return held

    async def _take(self, subject: Subject) -> _Held | None:
        name = str(subject)
        async with self._locks[name]:
            if held := self._held.get(name):
                return None if held.lease.lost.is_set() else held
            if self._is_closed or not self._store.is_connected:
                return None
            lease = await self._store.take(name)
            if lease is None:
                return None
            # A request that was under way at the last hand-over may have opened it again.
            await self._close_sessions(subject)
            held = self._held[name] = _Held(subject, lease)
            held.has_no_users.set()
            contextvars.Context().run(run_in_background, self._let_go_once_lost(held))
            return held

    async def _let_go_once_lost(self, held: _Held) -> None:
        await held.lease.lost.wait()
        if self._held.get(held.lease.name) is held:
            # Not its name, since a room's code lets anyone in.
            log.warning("A %s's lease was lost. Its pages will connect again.", held.subject.kind)
            await self._let_go(held)

    async def _let_go(self, held: _Held) -> None:
        async with self._locks[held.lease.name]:
            if self._held.get(held.lease.name) is not held:
                return
            for disconnect in held.sockets:
                disconnect(TRY_AGAIN_LATER)
            # Not for a room, where any spectator could make the players wait.
            if held.subject.kind != "room":
                await held.has_no_users.wait()
            token = current_leases.set((held.lease,))
            try:
                await self._close_sessions(held.subject)
            finally:
                current_leases.reset(token)
                self._forget(held)
            # `tidy` tries again.
            with contextlib.suppress(StoreError):
                await self._store.release([held.lease.epoch])

    async def _close_sessions(self, subject: Subject) -> None:
        if subject.kind == "room":
            await self._services.rooms.close_room(str(subject.key))
        elif subject.kind == "profile":
            await self._services.open_games.close_all_of(int(subject.key))

    def _forget(self, held: _Held) -> None:
        del self._held[held.lease.name]
        held.lease.lost.set()


def _end_use(held: _Held, disconnect: Callable[[int], None] | None) -> None:
    if disconnect:
        held.sockets.discard(disconnect)
    held.users -= 1
    if not held.users:
        held.has_no_users.set()
