"""The export file: everything that a profile holds, as one JSON document."""

import json
from collections.abc import AsyncIterator
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from orbcade.protocol.values import MAX_PREFERENCES, Count, Name, PreferenceValue, UserText, Values
from orbcade.sessions.repositories import Repositories
from orbcade.sessions.summary import GameSummary

FORMAT = "orbcade-export"
FORMAT_VERSION = 1

_GAMES_A_QUERY = 20


class ExportedGame(Struct, frozen=True, kw_only=True):
    """A record, and what the record itself does not say. Results come from replaying it."""

    created_at: Count
    touched_at: Count
    clock_ms: Count
    daily: str | None
    counted: bool
    seat: Annotated[int, Meta(ge=0, le=1)] | None
    names: Annotated[list[UserText], Meta(max_length=2)] = []
    options: Values
    record: msgspec.Raw


class Export(Struct, frozen=True):
    preferences: Annotated[dict[Name, PreferenceValue], Meta(max_length=MAX_PREFERENCES)]
    games: list[ExportedGame]


async def record_file(store: Repositories, summary: GameSummary) -> bytes:
    """The moves pass through as they are stored, so even a long game takes no time."""
    document = msgspec.json.decode(summary.record().to_json())
    document["moves"] = msgspec.Raw(await store.games.moves(summary.id))
    return msgspec.json.encode(document)


async def export_file(store: Repositories, profile: int, now: int) -> AsyncIterator[bytes]:
    """The file in pieces, a game to a line, so that no size of profile fills the memory."""
    head = {
        "format": FORMAT,
        "version": FORMAT_VERSION,
        "exported_at": now,
        "preferences": await store.preferences.all(profile),
    }
    yield json.dumps(head).removesuffix("}").encode() + b', "games": ['
    separator, after = b"\n", ""
    while summaries := await store.history.by_record_id(profile, after, _GAMES_A_QUERY):
        for summary in summaries:
            if summary.begun:
                yield separator + msgspec.json.encode(await _exported(store, summary))
                separator = b",\n"
        after = summaries[-1].record_id
    yield b"\n]}\n"


async def _exported(store: Repositories, summary: GameSummary) -> ExportedGame:
    return ExportedGame(
        created_at=summary.created_at,
        touched_at=summary.touched_at,
        clock_ms=summary.clock_ms,
        daily=summary.daily,
        counted=summary.counted,
        seat=summary.seat,
        names=list(summary.names),
        options=dict(summary.options),
        record=msgspec.Raw(await record_file(store, summary)),
    )
