"""A record is a whole game: replaying it gives the state, with no solver and no bot."""

import json
import re
import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from orbcade.core.errors import OrbcadeError, RecordError
from orbcade.core.moves import HOUSE, Move
from orbcade.core.options import Settings
from orbcade.core.rng import clean_seed
from orbcade.core.text import decode, tidy

FORMAT = "orbcade-record"
FORMAT_VERSION = 1
MAX_RECORD_BYTES = 16_000_000
MAX_MOVES = 200_000

ID_PATTERN = "[0-9A-Za-z_-]{1,64}"

_STRING = re.compile(r'"(?:[^"\\]++|\\.?)*+"?', re.DOTALL)
_MOST_BESIDE_MOVES = 50_000

_Field = TypeVar("_Field")


@dataclass(frozen=True, slots=True, kw_only=True)
class Record:
    id: str
    game: str
    rules_version: int
    seed: str
    settings: Settings
    moves: tuple[Move, ...] = ()

    def to_json(self) -> str:
        return json.dumps(
            {
                "format": FORMAT,
                "version": FORMAT_VERSION,
                "id": self.id,
                "game": self.game,
                "rules_version": self.rules_version,
                "seed": self.seed,
                "settings": dict(self.settings),
                "moves": [[move.at, move.seat, move.text] for move in self.moves],
            },
            separators=(",", ":"),
        )

    @classmethod
    def from_json(cls, data: str | bytes) -> "Record":
        """Read a record's shape. Whether its moves are legal shows when it is replayed."""
        document = _document(data)
        record_id = _field(document, "id", str)
        if not re.fullmatch(ID_PATTERN, record_id):
            raise damaged("id")
        return cls(
            id=record_id,
            game=_field(document, "game", str),
            rules_version=_field(document, "rules_version", int),
            seed=_seed(document),
            settings=_field(document, "settings", dict),
            moves=_moves(_field(document, "moves", list)),
        )


def fresh_id() -> str:
    return secrets.token_hex(8)


def too_large() -> RecordError:
    return RecordError(
        "record_too_large",
        "A record holds at most {megabytes} MB.",
        megabytes=MAX_RECORD_BYTES // 1_000_000,
    )


def _has_too_many_values(text: str) -> bool:
    """Parsing `[[],[],...]` takes 25 times its size in memory, so values are counted first."""
    if text.count('"') > 2 * MAX_MOVES + _MOST_BESIDE_MOVES:
        return True
    # A move is one array and three commas, but its text may hold more of either.
    bare = _STRING.sub("", text) if len(text) > MAX_MOVES else ""
    containers = bare.count("[") + bare.count("{")
    return max(containers, bare.count(",") // 3) > MAX_MOVES + _MOST_BESIDE_MOVES


def _not_a_record() -> RecordError:
    return RecordError("not_a_record", "This is not an Orbcade record.")


def _text_of(data: object) -> str:
    if not isinstance(data, str | bytes):
        raise _not_a_record()
    if len(data) > MAX_RECORD_BYTES:
        raise too_large()
    try:
        return decode(data) if isinstance(data, bytes) else tidy(data)
    except OrbcadeError:
        raise _not_a_record() from None


def _document(data: str | bytes) -> Mapping[str, object]:
    text, not_a_record = _text_of(data), _not_a_record()
    if _has_too_many_values(text):
        raise _too_many_moves() if FORMAT in text else not_a_record
    try:
        document = json.loads(text)
    except json.JSONDecodeError as error:
        if FORMAT not in error.doc:
            raise not_a_record from None
        raise RecordError(
            "record_not_json",
            "The record is cut short or damaged at line {line}, column {column}.",
            line=error.lineno,
            column=error.colno,
        ) from None
    except (RecursionError, ValueError):
        raise not_a_record from None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise not_a_record
    version = _field(document, "version", int)
    if version > FORMAT_VERSION:
        raise RecordError("record_too_new", "This record needs a newer version of Orbcade.")
    if version < 1:
        raise damaged("version")
    return document


def _field(document: Mapping[str, object], name: str, kind: type[_Field]) -> _Field:
    value = document.get(name)
    if isinstance(value, bool) or not isinstance(value, kind):
        raise damaged(name)
    return value


def _seed(document: Mapping[str, object]) -> str:
    seed = _field(document, "seed", str)
    try:
        return clean_seed(seed)
    except OrbcadeError:
        raise damaged("seed") from None


def _moves(rows: list[Any]) -> tuple[Move, ...]:
    # The house may add the one move that gives up a full record.
    if len(rows) > MAX_MOVES + 1:
        raise _too_many_moves()
    for number, row in enumerate(rows, 1):
        if not isinstance(row, list) or [type(part) for part in row] != [int, int, str]:
            raise RecordError(
                "record_move_shape",
                "Move {number} of the record is not [time, seat, text].",
                number=number,
            )
    if len(rows) > MAX_MOVES and rows[-1][1] != HOUSE:
        raise _too_many_moves()
    return tuple(Move(text, at, seat) for at, seat, text in rows)


def _too_many_moves() -> RecordError:
    return RecordError("too_many_moves", "A game holds at most {most} moves.", most=MAX_MOVES)


def damaged(name: str) -> RecordError:
    return RecordError("record_field", "The record's {name} is missing or damaged.", name=name)
