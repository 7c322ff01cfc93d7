"""The export file: everything a profile holds, as one JSON document."""

import json
from collections.abc import AsyncIterator
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from orbcade.protocol.requests import Count, Name, Preference, Values
from orbcade.sessions.clock import unix_ms
from orbcade.sessions.summary import Summary
from orbcade.storage.games import MAX_PREFERENCES, Store

FORMAT = "orbcade-export"
FORMAT_VERSION = 1

_PAGE = 20


class Entry(Struct, frozen=True, kw_only=True):
    """A record, and what the record itself does not say. Results come from replaying it."""

    created_at: Count
    touched_at: Count
    clock_ms: Count
    daily: str | None
    counted: bool
    seat: Annotated[int, Meta(ge=0, le=1)] | None
    options: Values
    record: msgspec.Raw


class Export(Struct, frozen=True):
    preferences: Annotated[dict[Name, Preference], Meta(max_length=MAX_PREFERENCES)]
    games: list[Entry]


async def export_of(store: Store) -> AsyncIterator[bytes]:
    """The file in pieces, a game to a line, so that no size of profile fills the memory."""
    head = {
        "format": FORMAT,
        "version": FORMAT_VERSION,
        "exported_at": unix_ms(),
        "preferences": await store.preferences(),
    }
    yield json.dumps(head).removesuffix("}").encode() + b', "games": ['
    separator, after = b"\n", ""
    while page := await _page(store, after):
        for summary in page:
            if summary.begun:
                yield separator + msgspec.json.encode(await _entry(store, summary))
                separator = b",\n"
        after = page[-1].record_id
    yield b"\n]}\n"


async def _page(store: Store, after: str) -> list[Summary]:
    found = await store.database.rows(
        f"""SELECT * FROM games INDEXED BY games_by_record
            WHERE profile = ? AND record_id > ? AND kind = 'played'
            ORDER BY record_id LIMIT {_PAGE}""",
        store.profile,
        after,
    )
    return [Summary.from_row(row) for row in found]


async def _entry(store: Store, summary: Summary) -> Entry:
    return Entry(
        created_at=summary.created_at,
        touched_at=summary.touched_at,
        clock_ms=summary.clock_ms,
        daily=summary.daily,
        counted=summary.counted,
        seat=summary.seat,
        options=dict(summary.options),
        record=msgspec.Raw(await store.record_file(summary)),
    )
