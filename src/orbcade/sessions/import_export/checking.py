"""Reading uploaded files and replaying what they hold. These run as jobs."""

import importlib
import json
from collections.abc import Mapping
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
from orbcade.core.timeline import replay, settings_of
from orbcade.protocol.replies import GameKind
from orbcade.sessions.import_export.export_file import FORMAT, FORMAT_VERSION, Export, ExportedGame
from orbcade.sessions.packed_moves import PackedMoves, pack
from orbcade.sessions.summary import GameSummary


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


class CheckedGame(NamedTuple):
    """A game that replays, ready to be stored."""

    summary: GameSummary
    moves: PackedMoves


class CheckedExport(NamedTuple):
    games: list[CheckedGame]
    preferences: Mapping[str, str]


class _Header(msgspec.Struct):
    format: Any = None
    version: Any = None


def check_record(upload: Upload, destination: Destination) -> CheckedGame:
    record = Record.from_json(upload.read_bytes())
    return _replayed(record, destination.games(), destination, "copy")


def check_export(upload: Upload, destination: Destination) -> CheckedExport:
    export, games = read_export(upload.read_bytes()), destination.games()
    checked = []
    for number, exported in enumerate(export.games, 1):
        try:
            checked.append(_checked(exported, games, destination))
        except OrbcadeError as error:
            raise RecordError(
                "export_game",
                "Game {number} of the file cannot be imported: {reason}",
                number=number,
                reason=error,
            ) from error
    return CheckedExport(checked, export.preferences)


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
        moves = pack(record.moves)
    except UnicodeError:
        raise RecordError("not_a_record", "This is not an Orbcade record.") from None
    return CheckedGame(replace(summary, record_id=record.id, imported=True), moves)


def _checked(exported: ExportedGame, games: Registry, destination: Destination) -> CheckedGame:
    record = Record.from_json(bytes(exported.record))
    summary, moves = _replayed(record, games, destination, "played")
    game = games[record.game].at_version(record.rules_version)
    manifest = game.manifest
    if exported.seat is not None and summary.result:
        summary = replace(summary.for_room_seat(exported.seat), names=exported.names)
    day = day_of_seed(summary.seed) if manifest.daily else None
    is_daily = day is not None and day <= destination.today and day.isoformat() == exported.daily
    options = resolve(manifest.options, exported.options)
    if is_daily:
        _check_is_the_daily(game, summary, options)
    summary = replace(
        summary,
        options=options,
        daily=exported.daily if is_daily else None,
        counted=exported.counted and is_daily,
        # A game from the future would stay "the latest" whatever is played after it.
        created_at=min(exported.created_at, destination.now),
        touched_at=min(exported.touched_at, destination.now),
        clock_ms=summary.clock_ms if summary.result else max(summary.clock_ms, exported.clock_ms),
    )
    return CheckedGame(summary, moves)


def _check_is_the_daily(game: Game[Any], summary: GameSummary, options: Settings) -> None:
    """A record holds its own level, so an edited one could pass for an easier daily."""
    assert game.manifest.daily is not None
    dealt = game.prepare({**options, **game.manifest.daily.options}, summary.seed)
    if settings_of(game, dealt) != summary.settings:
        raise RecordError("not_the_daily", "It is not the game that the daily of its date deals.")
