"""One game's rows. These run inside a transaction."""

from collections.abc import Mapping, Sequence
from typing import Any, get_args

import msgspec
from msgspec.json import Decoder
from msgspec.structs import asdict

from orbcade.core.moves import Move
from orbcade.core.options import Value
from orbcade.protocol.replies import GameKind
from orbcade.sessions.packed_moves import PackedMoves, concatenate, pack, pieces, rows_of
from orbcade.sessions.summary import DAMAGED_SETTINGS, GameSummary, canonical
from orbcade.storage.bounds import count_bytes
from orbcade.storage.sql import Connection, Row

NEWEST_FIRST = "touch_order DESC, rowid DESC"
IS_FINISHED = "kind = 'played' AND result IS NOT NULL"
IS_UNFINISHED = "kind = 'played' AND result IS NULL AND turn > 0"

GAMES_A_SLICE = 6
"""How many to move or delete in one transaction."""
MOVES_A_ROW = 256

_FIELDS = GameSummary.__struct_fields__
_VALUES = Decoder(dict[str, Value])
_JSON_COLUMNS: Mapping[str, tuple[Decoder[Any], Any]] = {
    "options": (_VALUES, {}),
    "settings": (_VALUES, DAMAGED_SETTINGS),
    "category": (_VALUES, {}),
    "measures": (Decoder(dict[str, int]), {}),
    "names": (Decoder(list[str]), []),
}
"""For each, what stands in for a cell that is damaged."""
DAMAGED_MOVES = PackedMoves("[null]")
"""Stands in for moves that are not UTF-8. It does not decode either."""
_DECODING_A_ROW = 2000
"""It takes as long as handling this many bytes."""

_INSERT_GAME = f"""INSERT INTO games ({", ".join(_FIELDS)}, touch_order, size)
    VALUES (:{", :".join(_FIELDS)}, :touch_order, :size)"""
# SQLite would compile it again at each use if `kind` were a parameter, for the partial indexes.
_LAST_TOUCHES = {
    kind: f"""SELECT
        (SELECT max(touch_order) FROM games
         WHERE profile = :profile AND kind = '{kind}' AND game = :game),
        (SELECT max(touch_order) FROM games INDEXED BY unfinished
         WHERE profile = :profile AND {IS_UNFINISHED}),
        (SELECT size FROM games WHERE id = :id)"""
    for kind in get_args(GameKind)
}
_UPDATE_GAME = """
    UPDATE games SET touched_at = ?, turn = ?, hints = ?, clock_ms = ?, result = ?, measures = ?,
        level_win = ?, touch_order = ?, size = size + ?
    WHERE id = ?
"""


def decoded(column: str, text: Any) -> Any:
    decoder, stand_in = _JSON_COLUMNS[column]
    try:
        return decoder.decode(text)
    except (msgspec.DecodeError, TypeError, UnicodeError):
        return stand_in


def to_summary(row: Row) -> GameSummary:
    count_bytes(_DECODING_A_ROW + len(row["options"]) + len(row["settings"]))
    values = {name: row[name] for name in _FIELDS}
    values |= {name: decoded(name, values[name]) for name in _JSON_COLUMNS}
    values |= {name: bool(row[name]) for name in ("counted", "imported", "rated")}
    return GameSummary(**values)


def select_game(sql: Connection, game_id: str) -> GameSummary | None:
    row = sql.execute("SELECT * FROM games WHERE id = ?", (game_id,)).fetchone()
    return to_summary(row) if row else None


def size_of(sql: Connection, game_id: str) -> int:
    row = sql.execute("SELECT size FROM games WHERE id = ?", (game_id,)).fetchone()
    return int(row[0]) if row else 0


def select_moves(sql: Connection, game_id: str) -> PackedMoves:
    count_bytes(size_of(sql, game_id))
    return _moves_from(sql, game_id, 0)


def insert_game(
    sql: Connection, summary: GameSummary, moves: PackedMoves | None = None, *, is_new: bool = False
) -> None:
    """Only a game that is new goes ahead of those with later dates."""
    size = summary.stored_size(moves or "")
    count_bytes(size)
    row = asdict(summary)
    row |= {name: canonical(row[name]) for name in _JSON_COLUMNS}
    touch_order = _next_touch(sql, summary)[0] if is_new else summary.touched_at
    sql.execute(_INSERT_GAME, row | {"touch_order": touch_order, "size": size})
    add_kilobytes(sql, summary.profile, size // 1000)
    first = 0
    # SQLite reads the whole of a row to compare its key, so a large one would slow its neighbors.
    for piece in pieces(moves) if moves else ():
        if piece != "[]":
            sql.execute("INSERT INTO moves VALUES (?, ?, ?)", (summary.id, first, piece))
            first += len(rows_of(piece))


def advance_game(sql: Connection, summary: GameSummary, first: int, moves: Sequence[Move]) -> None:
    """Moves that are saved together share a row: a real-time game has tens of thousands."""
    added = 0
    if moves:
        count_bytes(len(moves) * 50)
        batch = pack(moves)
        added = len(batch) - 1
        sql.execute("INSERT INTO moves VALUES (?, ?, ?)", (summary.id, first, batch))
        if first // MOVES_A_ROW != (first + len(moves)) // MOVES_A_ROW:
            _join_rows(sql, summary.id, first - first % MOVES_A_ROW)
    touch_order, size = _next_touch(sql, summary)
    progress = (summary.touched_at, summary.turn, summary.hints, summary.clock_ms, summary.result)
    ending = (canonical(summary.measures), summary.level_win)
    sql.execute(_UPDATE_GAME, (*progress, *ending, touch_order, added, summary.id))
    if size:
        add_kilobytes(sql, summary.profile, (size + added) // 1000 - size // 1000)


def add_kilobytes(sql: Connection, profile: int, kilobytes: int) -> None:
    if kilobytes:
        statement = "UPDATE profiles SET stored_kb = stored_kb + ? WHERE id = ?"
        sql.execute(statement, (kilobytes, profile))


def uncount_game(sql: Connection, game_id: str) -> None:
    sql.execute("UPDATE games SET counted = FALSE, standing = NULL WHERE id = ?", (game_id,))


def is_daily_spent(sql: Connection, profile: int, game: str, day: str) -> bool:
    query = "SELECT 1 FROM spent_dailies WHERE profile = ? AND game = ? AND daily = ?"
    return sql.execute(query, (profile, game, day)).fetchone() is not None


def with_record_id(sql: Connection, profile: int, record_id: str) -> GameSummary | None:
    row = sql.execute(
        """SELECT * FROM games INDEXED BY games_by_record
           WHERE profile = ? AND record_id = ? AND kind = 'played'""",
        (profile, record_id),
    ).fetchone()
    return to_summary(row) if row else None


def counted_attempt(sql: Connection, profile: int, game: str, day: str) -> GameSummary | None:
    row = sql.execute(
        """SELECT * FROM games INDEXED BY one_counted_attempt
           WHERE game = ? AND daily = ? AND profile = ? AND counted""",
        (game, day, profile),
    ).fetchone()
    return to_summary(row) if row else None


def delete_game(sql: Connection, game_id: str) -> None:
    if row := sql.execute("SELECT profile, size FROM games WHERE id = ?", (game_id,)).fetchone():
        count_bytes(row["size"])
        sql.execute("DELETE FROM games WHERE id = ?", (game_id,))
        add_kilobytes(sql, row["profile"], -(row["size"] // 1000))


def delete_some(sql: Connection, condition: str, *values: object) -> bool:
    """A slice of the games that meet the condition. Returns whether there may be more."""
    query = f"SELECT id FROM games WHERE {condition} LIMIT {GAMES_A_SLICE}"
    found = sql.execute(query, values).fetchall()
    for (game_id,) in found:
        delete_game(sql, game_id)
    return len(found) == GAMES_A_SLICE


def _moves_from(sql: Connection, game_id: str, first: int) -> PackedMoves:
    query = f"""SELECT {sql.dialect.as_bytes.format(column="batch")} FROM moves
                WHERE game_id = ? AND first >= ? ORDER BY first"""
    batches = sql.execute(query, (game_id, first)).fetchall()
    try:
        # Read as text, a bad byte would become U+FFFD and pass for part of a move.
        return concatenate([batch.decode() for (batch,) in batches])
    except UnicodeError:
        return DAMAGED_MOVES


def _join_rows(sql: Connection, game_id: str, since: int) -> None:
    """A turn-based game adds a row a move, and a long one would be slow to read or delete."""
    values = (game_id, since)
    ((first, size),) = sql.execute(
        "SELECT min(first), sum(length(batch)) FROM moves WHERE game_id = ? AND first >= ?", values
    ).fetchall()
    count_bytes(size)
    joined = _moves_from(sql, game_id, since)
    sql.execute("DELETE FROM moves WHERE game_id = ? AND first >= ?", values)
    sql.execute("INSERT INTO moves VALUES (?, ?, ?)", (game_id, first, joined))


def _next_touch(sql: Connection, summary: GameSummary) -> tuple[int, int | None]:
    """The `touch_order` that makes this game the latest, and its size if it is stored."""
    key = {"profile": summary.profile, "game": summary.game, "id": summary.id}
    of_game, of_unfinished, size = sql.execute(_LAST_TOUCHES[summary.kind], key).fetchone()
    return max(summary.touched_at, (of_game or 0) + 1, (of_unfinished or 0) + 1), size
