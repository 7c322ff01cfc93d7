"""A psycopg connection as the repositories expect one; see `storage/sql.py`."""

import itertools
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, lru_cache
from typing import Any, SupportsIndex

import psycopg
from psycopg.abc import Buffer
from psycopg.adapt import AdaptersMap, Dumper, Loader
from psycopg.conninfo import conninfo_to_dict
from psycopg.types.numeric import Int8Dumper

from orbcade.protocol.errors import StoreError
from orbcade.storage.sql import Dialect

_POSTGRES = Dialect(
    as_bytes="convert_to({column}, 'UTF8')",
    joined_lines="string_agg({column}, chr(10))",
    json_member="(parsed_json({column}) -> CAST({name} AS text))",
    json_parameter="parsed_json(?)",
    last_id="lastval()",
    # Not FOR UPDATE, which would also hold up rows that only refer to these.
    for_update="FOR NO KEY UPDATE",
    skip_locked="FOR NO KEY UPDATE SKIP LOCKED",
)

# A database that has vanished from the network must be noticed in seconds, not minutes.
_UNLESS_GIVEN = {
    "application_name": "orbcade",
    "connect_timeout": "3",
    "keepalives_idle": "2",
    "keepalives_interval": "1",
    "tcp_user_timeout": "5000",
}

_INDEX_HINT = re.compile(r"INDEXED BY \w+|NOT INDEXED")
_PLACEHOLDER = re.compile(r"\?|(?<!:):(\w+)")

_ESCAPE = "\uffff"
"""A noncharacter. PostgreSQL's text cannot hold NUL, and a seed or a preference may."""
_ESCAPED_NUL, _ESCAPED_ESCAPE = f"{_ESCAPE}0", f"{_ESCAPE}1"


class _TextDumper(Dumper):
    def dump(self, text: str) -> bytes:
        return text.replace(_ESCAPE, _ESCAPED_ESCAPE).replace("\0", _ESCAPED_NUL).encode()


class _TextLoader(Loader):
    def load(self, data: Buffer) -> str:
        return str(data, "utf-8").replace(_ESCAPED_NUL, "\0").replace(_ESCAPED_ESCAPE, _ESCAPE)


def connection_options(url: str) -> dict[str, Any]:
    """Keyword arguments for psycopg's `connect`."""
    try:
        given = conninfo_to_dict(url)
    except psycopg.ProgrammingError:
        # Not psycopg's own words, which may quote the password.
        raise StoreError(
            "bad_database", "The database is a URL such as postgresql://USER:PASSWORD@HOST/NAME."
        ) from None
    adapters = AdaptersMap(psycopg.adapters)
    adapters.register_dumper(str, _TextDumper)
    # Otherwise the type would follow the value, and each would need its own prepared statement.
    adapters.register_dumper(int, Int8Dumper)
    adapters.register_loader("text", _TextLoader)
    fixed = {"autocommit": True, "client_encoding": "utf8", "context": adapters}
    return {**_UNLESS_GIVEN, **given, **fixed}


def reason(error: psycopg.Error) -> str:
    return " ".join(str(error).split()).rstrip(".")


class _Row(tuple[Any, ...]):
    __slots__ = ()
    places: Mapping[str, int]

    def __getitem__(self, column: SupportsIndex | slice | str) -> Any:
        return super().__getitem__(self.places[column] if isinstance(column, str) else column)


@cache
def _row_type(names: tuple[bytes | None, ...]) -> type[_Row]:
    places = {name.decode(): place for place, name in enumerate(names) if name}
    return type("Row", (_Row,), {"__slots__": (), "places": places})


def _named_rows(cursor: psycopg.Cursor[Any]) -> Callable[[Sequence[Any]], _Row]:
    result = cursor.pgresult
    return _row_type(tuple(map(result.fname, range(result.nfields))) if result else ())


@lru_cache(maxsize=1024)
def _translated(statement: str) -> tuple[bytes, tuple[str, ...]]:
    """With numbered placeholders and no hints, and the name that each placeholder had."""
    numbers, names = itertools.count(1), []

    def numbered(placeholder: re.Match[str]) -> str:
        names.append(placeholder[1])
        return f"${next(numbers)}"

    return _PLACEHOLDER.sub(numbered, _INDEX_HINT.sub("", statement)).encode(), tuple(names)


class PostgresConnection:
    dialect = _POSTGRES

    def __init__(self, connection: psycopg.Connection[Any]) -> None:
        self._connection = connection

    def execute(self, statement: str, values: Any = (), /) -> psycopg.Cursor[Any]:
        translated, names = _translated(statement)
        ordered = [values[name] for name in names] if isinstance(values, Mapping) else values
        cursor = psycopg.RawCursor(self._connection, row_factory=_named_rows)
        return cursor.execute(translated, ordered)

    def executemany(self, statement: str, values: Iterable[Sequence[object]], /) -> None:
        psycopg.RawCursor(self._connection).executemany(_translated(statement)[0], values)
