"""What the repositories need of a connection. Each statement is written once, for both databases.

Statements keep to what SQLite and PostgreSQL share, with SQLite's placeholders and index hints.
The few expressions that differ come from the connection's `Dialect`.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Protocol


@dataclass(frozen=True, slots=True, kw_only=True)
class Dialect:
    """Pieces of SQL. `{column}` and `{name}` are for `str.format`."""

    as_bytes: str
    joined_lines: str
    """An aggregate."""
    json_member: str
    """NULL if the cell is damaged."""
    json_parameter: str
    """A placeholder for JSON text, which compares with a `json_member`."""
    last_id: str
    """Of the row that was just inserted."""
    for_update: str
    """Ends a query whose rows others must not change until the commit."""
    skip_locked: str
    """The same, but it passes over rows that others have locked."""


class Row(Protocol):
    def __getitem__(self, column: int | str, /) -> Any: ...

    def __iter__(self) -> Iterator[Any]: ...


class Cursor(Protocol):
    def fetchone(self) -> Any:
        """A `Row`, or None."""

    def fetchall(self) -> list[Any]: ...

    def __iter__(self) -> Iterator[Any]: ...

    def close(self) -> None: ...


class Connection(Protocol):
    dialect: Dialect

    def execute(self, statement: str, values: Any = (), /) -> Cursor:
        """`values` is a sequence for `?`, or a mapping for `:name`."""

    def executemany(self, statement: str, values: Iterable[Any], /) -> object: ...


def lock_profiles(sql: Connection, *profiles: int) -> None:
    """Before reading a profile's rows to write them back, since other servers may write too."""
    if sql.dialect.for_update:
        for profile in sorted(profiles):
            sql.execute(f"SELECT 1 FROM profiles WHERE id = ? {sql.dialect.for_update}", (profile,))
