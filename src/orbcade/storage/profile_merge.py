"""Moving everything of one profile into another. It runs in one transaction."""

from sqlite3 import Connection

import msgspec

from orbcade.core.record import fresh_id
from orbcade.protocol.values import MAX_PREFERENCES
from orbcade.sessions.packed_moves import continues
from orbcade.sessions.repositories import PreferencesToAdd
from orbcade.sessions.rooms.record import RoomRecord
from orbcade.sessions.summary import GameSummary
from orbcade.storage import rows, totals
from orbcade.storage.preferences import put_preferences, select_preferences


def merge_profiles(sql: Connection, source: int, target: int, choose: PreferencesToAdd) -> None:
    _drop_repeated_records(sql, source, target)
    _keep_one_counted_attempt_a_day(sql, source, target)
    for table in ("games", "spent_dailies"):
        sql.execute(f"UPDATE OR IGNORE {table} SET profile = ? WHERE profile = ?", (target, source))
    sql.execute(
        """UPDATE games SET counted = 0 WHERE profile = ? AND counted AND turn = 0
           AND (profile, game, daily) IN (SELECT * FROM spent_dailies)""",
        (target,),
    )
    own = select_preferences(sql, target)
    added = list(choose(own, select_preferences(sql, source)).items())
    put_preferences(sql, target, dict(added[: MAX_PREFERENCES - len(own)]))
    for code, text in sql.execute("SELECT code, room FROM rooms").fetchall():
        room = msgspec.json.decode(text, type=RoomRecord)
        if room.reassign(source, target):
            encoded = msgspec.json.encode(room).decode()
            sql.execute("UPDATE rooms SET room = ? WHERE code = ?", (encoded, code))
    sql.execute("DELETE FROM profiles WHERE id = ?", (source,))
    totals.recount(sql, target)


def _drop_repeated_records(sql: Connection, source: int, target: int) -> None:
    """Of two copies of a game, one is dropped if the other has all that it has."""
    for pair in sql.execute(
        """SELECT moved.id, own.id FROM games AS moved JOIN games AS own USING (record_id, kind)
           WHERE moved.profile = ? AND own.profile = ? AND kind = 'played'""",
        (source, target),
    ).fetchall():
        moved, own = filter(None, (rows.select_game(sql, game_id) for game_id in pair))
        if _supersedes(sql, own, moved):
            rows.delete_game(sql, moved.id)
        elif _supersedes(sql, moved, own):
            rows.delete_game(sql, own.id)
        else:
            sql.execute("UPDATE games SET record_id = ? WHERE id = ?", (fresh_id(), moved.id))


def _supersedes(sql: Connection, kept: GameSummary, dropped: GameSummary) -> bool:
    if kept.record() != dropped.record() or (dropped.counted and not kept.counted):
        return False
    kept_moves, dropped_moves = rows.select_moves(sql, kept.id), rows.select_moves(sql, dropped.id)
    if kept_moves == dropped_moves:
        # Only a game that was played here can be ranked.
        return dropped.imported or not kept.imported
    return continues(kept_moves, dropped_moves)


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
