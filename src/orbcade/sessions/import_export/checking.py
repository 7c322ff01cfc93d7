"""Reading uploaded files and replaying what they hold. A worker runs this."""

import importlib
import json
from collections.abc import Mapping
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from orbcade.core.daily import day_of_seed
from orbcade.core.errors import OrbcadeError, RecordError
from orbcade.core.game import Game
from orbcade.core.options import resolve
from orbcade.core.record import Record
from orbcade.core.registry import Registry
from orbcade.core.text import decode
from orbcade.core.timeline import replay
from orbcade.sessions.clock import unix_ms
from orbcade.sessions.import_export.export_file import FORMAT, FORMAT_VERSION, Entry, Export
from orbcade.sessions.summary import Kind, Summary
from orbcade.storage import rows


class Checked(NamedTuple):
    """A game that replays, ready to be stored."""

    summary: Summary
    batch: str


class _Header(msgspec.Struct):
    format: Any = None
    version: Any = None


def check_record(path: Path, packages: list[str], profile: int) -> Checked:
    return _replayed(Record.from_json(path.read_bytes()), _games_in(packages), profile, "copy")


def check_export(
    path: Path, packages: list[str], profile: int, today: date
) -> tuple[list[Checked], Mapping[str, str]]:
    """Its games and its preferences."""
    export, games = read_export(path.read_bytes()), _games_in(packages)
    checked = []
    for number, entry in enumerate(export.games, 1):
        try:
            checked.append(_entry(entry, games, profile, today))
        except OrbcadeError as error:
            raise RecordError(
                "export_game",
                "Game {number} of the file cannot be imported: {reason}",
                number=number,
                reason=error,
            ) from error
    return checked, export.preferences


def read_export(data: bytes) -> Export:
    not_an_export = RecordError("not_an_export", "This is not an Orbcade export file.")
    try:
        text = decode(data)
    except OrbcadeError:
        raise not_an_export from None
    if FORMAT not in text:
        raise not_an_export
    try:
        header = msgspec.json.decode(text, type=_Header)
        if header.format != FORMAT or type(header.version) is not int or header.version < 1:
            raise not_an_export
        if header.version > FORMAT_VERSION:
            raise RecordError("export_too_new", "This file needs a newer version of Orbcade.")
        export = msgspec.json.decode(text, type=Export)
    except (msgspec.DecodeError, RecursionError) as error:
        raise _damaged(str(error)[:200]) from None
    for name, value in export.preferences.items():
        try:
            json.loads(value)
        except (ValueError, RecursionError):
            raise _damaged(f"the preference {name} is not JSON") from None
    return export


def _damaged(why: str) -> RecordError:
    return RecordError("export_damaged", "The file is cut short or damaged: {why}.", why=why)


def _games_in(packages: list[str]) -> Registry:
    """A game holds functions that cannot be pickled, so it reaches a worker by its package."""
    games: list[Game[Any]] = [importlib.import_module(package).GAME for package in packages]
    return Registry(*games)


def _replayed(record: Record, games: Registry, profile: int, kind: Kind) -> Checked:
    game = games[record.game]
    timeline = replay(game, record)
    summary = Summary.opening(game, record.settings, record.seed, profile, kind).at(timeline, 0)
    try:
        summary.to_row()
        batch = rows.pack(record.moves)
    except UnicodeError:
        raise RecordError("not_a_record", "This is not an Orbcade record.") from None
    return Checked(replace(summary, record_id=record.id, imported=True), batch)


def _entry(entry: Entry, games: Registry, profile: int, today: date) -> Checked:
    summary, batch = _replayed(Record.from_json(bytes(entry.record)), games, profile, "played")
    manifest = games[summary.game].manifest
    if entry.seat is not None and summary.result:
        summary = summary.for_room_seat(entry.seat)
    day = day_of_seed(summary.seed) if manifest.daily else None
    is_daily = day is not None and day <= today and day.isoformat() == entry.daily
    now = unix_ms()
    summary = replace(
        summary,
        options=resolve(manifest.options, entry.options),
        daily=entry.daily if is_daily else None,
        counted=entry.counted and is_daily,
        # A game from the future would stay "the latest" whatever is played after it.
        created_at=min(entry.created_at, now),
        touched_at=min(entry.touched_at, now),
        clock_ms=summary.clock_ms if summary.result else max(summary.clock_ms, entry.clock_ms),
    )
    return Checked(summary, batch)
