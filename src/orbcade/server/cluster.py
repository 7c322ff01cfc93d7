"""`Coordination` between servers that share PostgreSQL: leases, and notices of what has changed."""

import asyncio
import contextlib
import itertools
import logging
from collections.abc import Callable, Mapping
from contextlib import AbstractAsyncContextManager

import msgspec

from orbcade.protocol.errors import StoreError
from orbcade.protocol.values import NO_PREFERENCE
from orbcade.server.authenticator import Authenticator
from orbcade.server.coordination import Coordination, Subject
from orbcade.server.ownership import Ownership
from orbcade.sessions.services import Services
from orbcade.sessions.timing import run_in_background
from orbcade.storage.postgres.database import PostgresDatabase
from orbcade.storage.postgres.leases import LeaseStore

log = logging.getLogger(__name__)

_TIDY_SECONDS = 5
_TIDIES_AN_HOUR = 3600 // _TIDY_SECONDS
_NAMES_A_NOTICE = 100


class _Notice(msgspec.Struct, tag=True):
    """Two releases hear each other during an upgrade, so add to these and change none."""

    server: int


class _LeaseWanted(_Notice):
    name: str


class _SignedOut(_Notice):
    profile: int


class _Merged(_Notice):
    source: int
    target: int


class _PreferencesChanged(_Notice):
    profile: int
    names: list[str]


_DECODER = msgspec.json.Decoder(_LeaseWanted | _SignedOut | _Merged | _PreferencesChanged)


class Cluster(Coordination):
    def __init__(
        self, services: Services, database: PostgresDatabase, authenticator: Authenticator
    ) -> None:
        super().__init__(services)
        self._authenticator = authenticator
        self._leases = LeaseStore(database)
        self._id = self._leases.server_id
        self._ownership = Ownership(
            self._leases, services, lambda name: self._send(_LeaseWanted(self._id, name))
        )
        self._tasks: list[asyncio.Task[None]] = []
        services.pages.on_preferences = self._tell_of_preferences
        services.chores.on_merge_begun = self._tell_of_merge

    @property
    def lease_count(self) -> int:
        return len(self._ownership)

    @property
    def is_ready(self) -> bool:
        return self._leases.is_connected

    def owning(
        self, *subjects: Subject, disconnect: Callable[[int], None] | None = None
    ) -> AbstractAsyncContextManager[object]:
        return self._ownership.using(subjects, disconnect, asks=True)

    def owning_if_free(self, *subjects: Subject) -> AbstractAsyncContextManager[bool]:
        return self._ownership.using(subjects, None, asks=False)

    def tell_of_sign_out(self, profile: int) -> None:
        run_in_background(self._send(_SignedOut(self._id, profile)))

    def start(self) -> None:
        self._tasks = [asyncio.create_task(work) for work in (self._listen(), self._keep_tidy())]

    async def close(self) -> None:
        await self._ownership.close()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _tell_of_merge(self, source: int, target: int) -> None:
        run_in_background(self._send(_Merged(self._id, source, target)))

    def _tell_of_preferences(self, profile: int, changed: Mapping[str, str]) -> None:
        """Only their names, since a notice holds 8,000 bytes."""
        names = list(changed)
        for first in range(0, len(names), _NAMES_A_NOTICE):
            some = names[first : first + _NAMES_A_NOTICE]
            run_in_background(self._send(_PreferencesChanged(self._id, profile, some)))

    async def _send(self, notice: _Notice) -> None:
        # If the database is down, every server checks its sockets again when it is back.
        with contextlib.suppress(StoreError):
            await self._leases.notify(msgspec.json.encode(notice).decode())

    async def _listen(self) -> None:
        async with contextlib.aclosing(self._leases.notices()) as notices:
            async for text in notices:
                # Never awaited here: the connection's heartbeat must not wait.
                run_in_background(self._act_on(text))

    async def _act_on(self, text: str | None) -> None:
        try:
            if text is None:
                await self._ownership.tidy()
                await self._authenticator.check_again()
            elif (notice := _DECODER.decode(text)).server != self._id:
                await self._follow(notice)
        except (StoreError, msgspec.DecodeError) as error:
            log.warning("A notice from another server was dropped: %s", error)

    async def _follow(self, notice: _Notice) -> None:
        services = self._services
        match notice:
            case _LeaseWanted(name=name):
                await self._ownership.hand_over(name)
            case _SignedOut(profile=profile):
                await self._authenticator.check_again(profile)
            case _Merged(source=source, target=target):
                services.rooms.reassign(source, target)
                await self._authenticator.check_again(source)
            case _PreferencesChanged(profile=profile, names=names) if profile in services.pages:
                stored = await services.context.store.preferences.all(profile)
                changed = {name: stored.get(name, NO_PREFERENCE) for name in names}
                services.pages.push_here(profile, changed)

    async def _keep_tidy(self) -> None:
        for count in itertools.count():
            await asyncio.sleep(_TIDY_SECONDS)
            with contextlib.suppress(StoreError):
                await self._ownership.tidy()
                if count % _TIDIES_AN_HOUR == _TIDIES_AN_HOUR - 1:
                    await self._leases.delete_abandoned()
