"""The export file: everything that a profile holds, as one JSON document."""

import json
import logging
from collections.abc import AsyncIterator
from typing import Annotated, Any, TypeAlias

import msgspec
from msgspec import Meta, Raw, Struct

from orbcade.core.errors import NotationError, OrbcadeError, RecordError, SettingsError
from orbcade.core.game import Game
from orbcade.core.options import Settings, resolve
from orbcade.core.record import damaged
from orbcade.core.timeline import plain, replay
from orbcade.protocol.values import MAX_PREFERENCES, Count, Name, PreferenceValue, UserText
from orbcade.sessions.context import Context
from orbcade.sessions.pacing import Slices
from orbcade.sessions.packed_moves import PackedMoves, concatenate, pack, pieces, unpack
from orbcade.sessions.summary import GameSummary, may_have_bad_byte

log = logging.getLogger(__name__)

FORMAT = "orbcade-export"
FORMAT_VERSION = 1

_GAMES_A_QUERY = 10
_CHARACTERS_A_PIECE = 16_000

Names: TypeAlias = Annotated[list[UserText], Meta(max_length=2)]
Preferences: TypeAlias = Annotated[dict[Name, PreferenceValue], Meta(max_length=MAX_PREFERENCES)]


class ExportedGame(Struct, frozen=True, kw_only=True):
    """A record, and what the record itself does not say. Results come from replaying it."""

    created_at: Count
    touched_at: Count
    clock_ms: Count
    daily: str | None
    counted: bool
    seat: Annotated[int, Meta(ge=0, le=1)] | None
    names: Raw = Raw(b"[]")
    options: Raw
    record: Raw


class Export(Struct, frozen=True):
    preferences: Raw
    games: list[ExportedGame]


def is_json(text: str) -> bool:
    try:
        json.loads(text)
    except (ValueError, RecursionError):
        return False
    return True


async def checked_moves(context: Context, summary: GameSummary, slices: Slices) -> PackedMoves:
    """Raises `RecordError` if the stored game is damaged, and would spoil any file.

    The first release stored moves as they were sent, so their padding is taken off here.
    """
    game, checked = _game_of(context, summary), []
    record = summary.record()
    if game and may_have_bad_byte(record.settings):
        try:
            replay(game, record)
        except OrbcadeError:
            raise damaged("settings") from None
    for piece in pieces(await context.store.games.moves(summary.id)):
        moves = list(unpack(piece))
        try:
            checked.append(pack([plain(game, move) for move in moves]) if game else piece)
        except NotationError:
            raise damaged("moves") from None
        if slices.is_spent():
            await slices.pause()
    return concatenate(checked)


def _game_of(context: Context, summary: GameSummary) -> Game[Any] | None:
    """None if it is no longer installed. Its records are still the player's."""
    try:
        return context.games[summary.game].at_version(summary.rules_version)
    except OrbcadeError:
        return None


async def record_file(summary: GameSummary, moves: PackedMoves) -> AsyncIterator[bytes]:
    head = msgspec.json.encode(msgspec.json.decode(summary.record().to_json()))
    yield head.removesuffix(b"[]}")
    for start in range(0, len(moves), _CHARACTERS_A_PIECE):
        yield moves[start : start + _CHARACTERS_A_PIECE].encode()
    yield b"}"


async def export_file(context: Context, profile: int) -> AsyncIterator[bytes]:
    """The file in pieces, a game to a line, so that no size of profile fills the memory."""
    store, slices = context.store, Slices(context.clock)
    preferences = {}
    for name, value in (await store.preferences.all(profile)).items():
        if is_json(value):
            preferences[name] = value
        if slices.is_spent():
            await slices.pause()
    head = {
        "format": FORMAT,
        "version": FORMAT_VERSION,
        "exported_at": context.clock.unix_ms(),
        "preferences": preferences,
    }
    yield json.dumps(head).removesuffix("}").encode() + b', "games": ['
    separator, left_out = b"\n", []
    async for summary in _begun_games(context, profile, slices):
        try:
            moves = await checked_moves(context, summary, slices)
        except RecordError as error:
            log.warning("The game %s is left out of an export: %s", summary.id, error)
            left_out.append(summary.record_id)
            continue
        yield separator + _before_record(summary, _game_of(context, summary))
        async for piece in record_file(summary, moves):
            yield piece
        yield b"}"
        separator = b",\n"
    yield b"\n]" + (b', "damaged": ' + msgspec.json.encode(left_out) if left_out else b"") + b"}\n"


async def _begun_games(
    context: Context, profile: int, slices: Slices
) -> AsyncIterator[GameSummary]:
    after = ""
    while summaries := await context.store.history.by_record_id(profile, after, _GAMES_A_QUERY):
        for summary in summaries:
            if summary.begun:
                yield summary
            if slices.is_spent():
                await slices.pause()
        after = summaries[-1].record_id


def _options(summary: GameSummary, game: Game[Any] | None) -> Settings:
    options = summary.options
    if game and may_have_bad_byte(options):
        try:
            resolve(game.manifest.options, options)
        except SettingsError:
            options = {}
    # Options that are damaged would default, and then a daily would not pass for its date's.
    picked = {option.name for option in game.manifest.options} if game else set()
    picked &= summary.settings.keys()
    return options or {name: summary.settings[name] for name in sorted(picked)}


def _before_record(summary: GameSummary, game: Game[Any] | None) -> bytes:
    exported = ExportedGame(
        created_at=summary.created_at,
        touched_at=summary.touched_at,
        clock_ms=summary.clock_ms,
        daily=summary.daily,
        counted=summary.counted,
        seat=summary.seat,
        names=Raw(msgspec.json.encode(summary.names)),
        options=Raw(msgspec.json.encode(_options(summary, game))),
        record=Raw(b"null"),
    )
    return msgspec.json.encode(exported).removesuffix(b"null}")
