"""Moving everything of one profile into another. It runs in one transaction."""

from sqlite3 import Connection

import msgspec

from orbcade.core.record import fresh_id
from orbcade.protocol.values import MAX_PREFERENCES
from orbcade.sessions.packed_moves import continues
from orbcade.sessions.rooms.record import RoomRecord
from orbcade.storage import rows, totals
from orbcade.storage.preferences import put_preferences, select_preferences


def merge_profiles(sql: Connection, source: int, target: int) -> None:
    _drop_repeated_records(sql, source, target)
    _keep_one_counted_attempt_a_day(sql, source, target)
    for table in ("games", "devices", "spent_dailies"):
        sql.execute(f"UPDATE OR IGNORE {table} SET profile = ? WHERE profile = ?", (target, source))
    own = select_preferences(sql, target)
    missing = [item for item in select_preferences(sql, source).items() if item[0] not in own]
    put_preferences(sql, target, dict(missing[: MAX_PREFERENCES - len(own)]))
    for code, text in sql.execute("SELECT code, room FROM rooms").fetchall():
        room = msgspec.json.decode(text, type=RoomRecord)
        if room.reassign(source, target):
            encoded = msgspec.json.encode(room).decode()
            sql.execute("UPDATE rooms SET room = ? WHERE code = ?", (encoded, code))
    sql.execute("DELETE FROM profiles WHERE id = ?", (source,))
    totals.recount(sql, target)


def _drop_repeated_records(sql: Connection, source: int, target: int) -> None:
    """Of two copies of a game, the longer stays. Two that went different ways both stay."""
    for moved, own in sql.execute(
        """SELECT moved.id, own.id FROM games AS moved JOIN games AS own USING (record_id, kind)
           WHERE moved.profile = ? AND own.profile = ? AND kind = 'played'""",
        (source, target),
    ).fetchall():
        moved_moves, own_moves = rows.select_moves(sql, moved), rows.select_moves(sql, own)
        if continues(moved_moves, own_moves):
            rows.delete_game(sql, own)
        elif moved_moves == own_moves or continues(own_moves, moved_moves):
            rows.delete_game(sql, moved)
        else:
            sql.execute("UPDATE games SET record_id = ? WHERE id = ?", (fresh_id(), moved))


def _keep_one_counted_attempt_a_day(sql: Connection, source: int, target: int) -> None:
    """The one that was dealt first counts, unless it was only looked at."""
    for pair in sql.execute(
        """SELECT moved.id, own.id FROM games AS moved JOIN games AS own USING (game, daily)
           WHERE moved.profile = ? AND own.profile = ? AND moved.counted AND own.counted""",
        (source, target),
    ).fetchall():
        attempts = filter(None, (rows.select_game(sql, game_id) for game_id in pair))
        later = max(attempts, key=lambda attempt: (not attempt.begun, attempt.created_at))
        rows.uncount_game(sql, later.id)
