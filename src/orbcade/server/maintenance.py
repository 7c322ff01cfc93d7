"""Work that nobody asks for: remeasuring results, finishing chores and expiring games."""

import asyncio
import itertools
import logging
from collections.abc import Awaitable, Callable
from functools import partial

from orbcade.protocol.errors import StoreError
from orbcade.server.coordination import Subject
from orbcade.server.metering import MeteredSender
from orbcade.server.state import ServerState
from orbcade.sessions.pacing import current_sender
from orbcade.sessions.remeasuring import remeasure
from orbcade.storage.expiry import delete_expired

log = logging.getLogger(__name__)

_EXPIRY_MINUTES = 60
_WHOLE_SITE = Subject("maintenance")


async def maintain(state: ServerState) -> None:
    sender = MeteredSender("maintenance", state.limits.maintenance_share)
    current_sender.set(sender)
    await sender.metered(_maintain(state))


async def _maintain(state: ServerState) -> None:
    while not state.coordination.is_ready:
        await asyncio.sleep(0.1)
    for minute in itertools.count():
        await _try(state, partial(remeasure, state.services.context), _WHOLE_SITE)
        await _try(state, partial(_finish_chores, state))
        if minute % _EXPIRY_MINUTES == 0:
            expire = partial(delete_expired, state.database, state.clock.unix_ms())
            await _try(state, expire, _WHOLE_SITE)
        await asyncio.sleep(60)


async def _finish_chores(state: ServerState) -> None:
    for chore in await state.store.profiles.chores():
        profiles = [Subject("profile", each) for each in (chore.profile, chore.target) if each]
        await _try(state, partial(state.services.chores.resume_one, chore), *profiles)


async def _try(state: ServerState, work: Callable[[], Awaitable[None]], *needs: Subject) -> None:
    """Where another server has what it needs, that one does it."""
    try:
        async with state.coordination.owning_if_free(*needs) as is_owner:
            if is_owner:
                await work()
    except StoreError as error:
        log.warning("Maintenance will be tried again: %s", error)
