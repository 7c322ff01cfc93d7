"""Reading and writing one game's rows. These run on the database's thread, in a transaction."""

from collections.abc import Iterator, Sequence
from sqlite3 import Connection

import msgspec

from orbcade.core.moves import Move
from orbcade.sessions.summary import Summary, canonical
from orbcade.storage import totals

_COLUMNS = Summary.__struct_fields__
_INSERT_GAME = f"INSERT INTO games ({', '.join(_COLUMNS)}) VALUES (:{', :'.join(_COLUMNS)})"
_UPDATE_GAME = """
    UPDATE games SET touched_at = ?, turn = ?, hints = ?, clock_ms = ?, result = ?, measures = ?
    WHERE id = ?
"""
_BATCH = msgspec.json.Decoder(list[tuple[int, int, str]])


def pack(moves: Sequence[Move]) -> str:
    """Moves that are saved together share a row: a real-time game has tens of thousands."""
    return msgspec.json.encode([(move.at, move.seat, move.text) for move in moves]).decode()


def unpack(batch: str) -> Iterator[Move]:
    return (Move(text, at, seat) for at, seat, text in _BATCH.decode(batch))


def insert_game(sql: Connection, summary: Summary, batch: str | None = None) -> None:
    sql.execute(_INSERT_GAME, summary.to_row())
    if batch:
        sql.execute("INSERT INTO moves VALUES (?, 0, ?)", (summary.id, batch))


def advance_game(sql: Connection, summary: Summary, first: int, moves: Sequence[Move]) -> None:
    """Append moves and bring the summary, and the statistics, up to date."""
    if moves:
        sql.execute("INSERT INTO moves VALUES (?, ?, ?)", (summary.id, first, pack(moves)))
    progress = (summary.touched_at, summary.turn, summary.hints, summary.clock_ms, summary.result)
    sql.execute(_UPDATE_GAME, (*progress, canonical(summary.measures), summary.id))
    if moves and summary.result and summary.kind == "played":
        totals.count_in(sql, summary)


def packed_moves(sql: Connection, game_id: str) -> str:
    """All of a game's batches as one."""
    found = sql.execute("SELECT batch FROM moves WHERE game_id = ? ORDER BY first", (game_id,))
    return "[" + ",".join(batch[1:-1] for (batch,) in found.fetchall() if batch != "[]") + "]"


def summary_by_id(sql: Connection, game_id: str) -> Summary | None:
    """Whoever's it is."""
    row = sql.execute("SELECT * FROM games WHERE id = ?", (game_id,)).fetchone()
    return Summary.from_row(row) if row else None
