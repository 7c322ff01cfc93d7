"""One game's rows. These run inside a transaction."""

from collections.abc import Sequence
from sqlite3 import Connection, Row

import msgspec
from msgspec.structs import asdict

from orbcade.core.manifest import Measure
from orbcade.core.moves import Move
from orbcade.sessions.packed_moves import PackedMoves, concatenate, pack
from orbcade.sessions.summary import GameSummary, canonical

NEWEST_FIRST = "touched_at DESC, rowid DESC"
IS_FINISHED = "kind = 'played' AND result IS NOT NULL"

_COLUMNS = GameSummary.__struct_fields__
_JSON_COLUMNS = ("options", "settings", "category", "measures", "names")
_INSERT_GAME = f"INSERT INTO games ({', '.join(_COLUMNS)}) VALUES (:{', :'.join(_COLUMNS)})"
_UPDATE_GAME = """
    UPDATE games SET touched_at = ?, turn = ?, hints = ?, clock_ms = ?, result = ?, measures = ?
    WHERE id = ?
"""


def best_first(measures: Sequence[Measure]) -> list[str]:
    """ORDER BY terms. The names come from a manifest, never from a player."""
    directions = {"least": "ASC", "most": "DESC"}
    return [
        f"json_extract(measures, '$.{measure.name}') {directions[measure.best]} NULLS LAST"
        for measure in measures
    ]


def to_summary(row: Row) -> GameSummary:
    decoded = {name: msgspec.json.decode(row[name]) for name in _JSON_COLUMNS}
    flags = {"counted": bool(row["counted"]), "imported": bool(row["imported"])}
    return GameSummary(**{**dict(row), **decoded, **flags})


def select_game(sql: Connection, game_id: str) -> GameSummary | None:
    row = sql.execute("SELECT * FROM games WHERE id = ?", (game_id,)).fetchone()
    return to_summary(row) if row else None


def select_moves(sql: Connection, game_id: str) -> PackedMoves:
    found = sql.execute("SELECT batch FROM moves WHERE game_id = ? ORDER BY first", (game_id,))
    return concatenate(batch for (batch,) in found.fetchall())


def insert_game(sql: Connection, summary: GameSummary, moves: PackedMoves | None = None) -> None:
    row = asdict(summary)
    sql.execute(_INSERT_GAME, row | {name: canonical(row[name]) for name in _JSON_COLUMNS})
    if moves:
        sql.execute("INSERT INTO moves VALUES (?, 0, ?)", (summary.id, moves))


def advance_game(sql: Connection, summary: GameSummary, first: int, moves: Sequence[Move]) -> None:
    """Moves that are saved together share a row: a real-time game has tens of thousands."""
    if moves:
        sql.execute("INSERT INTO moves VALUES (?, ?, ?)", (summary.id, first, pack(moves)))
    progress = (summary.touched_at, summary.turn, summary.hints, summary.clock_ms, summary.result)
    sql.execute(_UPDATE_GAME, (*progress, canonical(summary.measures), summary.id))


def uncount_game(sql: Connection, game_id: str) -> None:
    sql.execute("UPDATE games SET counted = 0 WHERE id = ?", (game_id,))


def is_daily_spent(sql: Connection, profile: int, game: str, day: str) -> bool:
    query = "SELECT 1 FROM spent_dailies WHERE profile = ? AND game = ? AND daily = ?"
    return sql.execute(query, (profile, game, day)).fetchone() is not None


def delete_game(sql: Connection, game_id: str) -> None:
    sql.execute("DELETE FROM games WHERE id = ?", (game_id,))
