"""How much a guest may store, and how large a game may grow. Nothing is deleted to make room."""

from collections.abc import Callable
from functools import partial

from orbcade.core.errors import OrbcadeError
from orbcade.core.record import MAX_RECORD_BYTES, too_large
from orbcade.protocol.errors import RequestError
from orbcade.sessions.context import Context
from orbcade.sessions.repositories import OWNER
from orbcade.sessions.summary import GameSummary

PLAY_ON_UP_TO = 1.25
"""Times the quota, so that games under way can be finished once it is reached."""

MAX_GAME_BYTES = MAX_RECORD_BYTES - 200_000
"""It leaves room for the rest of a record's file, and for the move that gives the game up."""


def _storage_full(context: Context) -> RequestError:
    return RequestError(
        "storage_full",
        "A profile holds at most {megabytes} MB of games; export and erase yours to make room.",
        megabytes=context.limits.stored_bytes // 1_000_000,
    )


async def has_room(context: Context, profile: int, size: int) -> bool:
    if profile == OWNER:
        return True
    return await context.store.profiles.stored_bytes(profile) + size <= context.limits.stored_bytes


async def check_room(context: Context, profile: int, size: int = 1) -> None:
    if not await has_room(context, profile, size):
        raise _storage_full(context)


class GrowthLimit:
    """The bytes of moves that an open game may still add."""

    def __init__(
        self, bytes_left: int = MAX_GAME_BYTES, refusal: Callable[[], OrbcadeError] = too_large
    ) -> None:
        self.bytes_left = bytes_left
        self._refusal = refusal

    def check(self, size: int) -> None:
        if size > self.bytes_left:
            raise self._refusal()


async def growth_limit(context: Context, summary: GameSummary) -> GrowthLimit:
    in_record = MAX_GAME_BYTES - await context.store.games.size(summary.id)
    if summary.profile != OWNER:
        stored = await context.store.profiles.stored_bytes(summary.profile)
        in_profile = int(context.limits.stored_bytes * PLAY_ON_UP_TO) - stored
        if in_profile < in_record:
            return GrowthLimit(in_profile, partial(_storage_full, context))
    return GrowthLimit(in_record)
