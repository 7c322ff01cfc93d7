"""Reading uploaded files and replaying what they hold. These run as jobs."""

import importlib
from collections.abc import Iterator, Mapping
from datetime import date
from typing import Any, NamedTuple, Protocol

import msgspec
from msgspec.structs import replace

from orbcade.core.daily import day_of_seed
from orbcade.core.errors import OrbcadeError, RecordError
from orbcade.core.game import Game
from orbcade.core.options import Settings, resolve
from orbcade.core.record import Record
from orbcade.core.registry import Registry
from orbcade.core.text import decode
from orbcade.core.timeline import plain, replay, settings_of
from orbcade.protocol.replies import GameKind
from orbcade.protocol.values import Values
from orbcade.sessions.import_export.batches import Batch, CheckedGame, batched
from orbcade.sessions.import_export.export_file import (
    FORMAT,
    FORMAT_VERSION,
    Export,
    ExportedGame,
    Names,
    Preferences,
    is_json,
)
from orbcade.sessions.packed_moves import pack
from orbcade.sessions.summary import GameSummary

MAX_IDLE_MS = 3_600_000
"""How far an imported game's clock may run past its last move."""

_SCALAR_BYTES = 200
_OPTIONS_BYTES = 500_000
_PREFERENCES_BYTES = 10_000_000


class Upload(Protocol):
    """A file's contents, in a form that can be sent to a worker. A `Path` is one."""

    def read_bytes(self) -> bytes: ...


class Destination(NamedTuple):
    """What a job must know of where the file is going."""

    packages: list[str]
    """The games'. A game holds functions that cannot be pickled, so a worker imports it."""
    profile: int
    today: date
    now: int

    def games(self) -> Registry:
        games: list[Game[Any]] = [importlib.import_module(each).GAME for each in self.packages]
        return Registry(*games)


class CheckedExport(NamedTuple):
    batches: list[Batch]
    preferences: Mapping[str, str]


class _Header(msgspec.Struct):
    format: msgspec.Raw = msgspec.Raw(b"null")
    version: msgspec.Raw = msgspec.Raw(b"null")


def check_record(upload: Upload, destination: Destination) -> CheckedGame:
    record = Record.from_json(upload.read_bytes())
    return _replayed(record, destination.games(), destination, "copy")


def check_export(upload: Upload, destination: Destination) -> CheckedExport:
    export, games = read_export(upload.read_bytes()), destination.games()
    preferences = _part(export.preferences, Preferences, "preferences", _PREFERENCES_BYTES)
    for name, value in preferences.items():
        if not is_json(value):
            raise _damaged(f"the preference {name} is not JSON")
    return CheckedExport(list(batched(_all_checked(export, games, destination))), preferences)


def _all_checked(
    export: Export, games: Registry, destination: Destination
) -> Iterator[CheckedGame]:
    for number, exported in enumerate(export.games, 1):
        options = _part(exported.options, Values, f"options of game {number}", _OPTIONS_BYTES)
        names = _part(exported.names, Names, f"names of game {number}", _OPTIONS_BYTES)
        try:
            yield _checked(exported, options, names, games, destination)
        except OrbcadeError as error:
            raise RecordError(
                "export_game",
                "Game {number} of the file cannot be imported: {reason}",
                number=number,
                reason=error,
            ) from error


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
        version = _scalar(header.version)
        if _scalar(header.format) != FORMAT or type(version) is not int or version < 1:
            raise not_an_export
        if version > FORMAT_VERSION:
            raise RecordError("export_too_new", "This file needs a newer version of Orbcade.")
        return msgspec.json.decode(text, type=Export)
    except (msgspec.DecodeError, RecursionError) as error:
        raise _damaged(str(error)[:200]) from None


def _scalar(raw: msgspec.Raw) -> object:
    return msgspec.json.decode(raw) if len(raw) < _SCALAR_BYTES else None


def _part(raw: msgspec.Raw, kind: Any, name: str, most_bytes: int) -> Any:
    """Its size is checked first, since decoding would take many times that in memory."""
    if len(raw) > most_bytes:
        raise _damaged(f"the {name} are too long")
    try:
        return msgspec.json.decode(raw, type=kind)
    except (msgspec.DecodeError, RecursionError) as error:
        raise _damaged(f"in the {name}: {str(error)[:200]}") from None


def _damaged(why: str) -> RecordError:
    return RecordError("export_damaged", "The file is cut short or damaged: {why}.", why=why)


def _replayed(
    record: Record, games: Registry, destination: Destination, kind: GameKind
) -> CheckedGame:
    timeline, now = replay(games[record.game], record), destination.now
    summary = GameSummary.opening(
        timeline.game, record.settings, record.seed, profile=destination.profile, kind=kind, now=now
    ).advanced_to(timeline, 0, now)
    try:
        # JSON can spell a lone surrogate, which no database can store.
        msgspec.json.encode(summary)
        moves = pack([plain(timeline.game, move) for move in record.moves])
    except UnicodeError:
        raise RecordError("not_a_record", "This is not an Orbcade record.") from None
    return CheckedGame(replace(summary, record_id=record.id, imported=True), moves)


def _checked(
    exported: ExportedGame,
    picked: Settings,
    names: list[str],
    games: Registry,
    destination: Destination,
) -> CheckedGame:
    record = Record.from_json(bytes(exported.record))
    summary, moves = _replayed(record, games, destination, "played")
    game = games[record.game].at_version(record.rules_version)
    manifest = game.manifest
    if exported.seat is not None and summary.result:
        summary = replace(summary.for_room_seat(exported.seat), names=names)
    day = day_of_seed(summary.seed) if manifest.daily else None
    is_daily = day is not None and day <= destination.today and day.isoformat() == exported.daily
    options = resolve(manifest.options, picked)
    if is_daily:
        _check_is_the_daily(game, summary, options)
    # A resumed game's referee would have to catch up with the clock, however far ahead it is.
    clock_ms = min(max(summary.clock_ms, exported.clock_ms), summary.clock_ms + MAX_IDLE_MS)
    summary = replace(
        summary,
        options=options,
        daily=exported.daily if is_daily else None,
        counted=exported.counted and is_daily,
        # A game from the future would stay "the latest" whatever is played after it.
        created_at=min(exported.created_at, destination.now),
        touched_at=min(exported.touched_at, destination.now),
        clock_ms=summary.clock_ms if summary.result else clock_ms,
    )
    return CheckedGame(summary, moves)


def _check_is_the_daily(game: Game[Any], summary: GameSummary, options: Settings) -> None:
    """A record holds its own level, so an edited one could pass for an easier daily."""
    assert game.manifest.daily is not None
    dealt = game.prepare({**options, **game.manifest.daily.options}, summary.seed)
    if settings_of(game, dealt) != summary.settings:
        raise RecordError("not_the_daily", "It is not the game that the daily of its date deals.")
