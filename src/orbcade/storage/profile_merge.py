"""Moving everything of one profile into another. Each function is one transaction."""

from msgspec.structs import replace

from orbcade.core.record import fresh_id
from orbcade.protocol.values import MAX_PREFERENCES
from orbcade.sessions.packed_moves import continues
from orbcade.sessions.repositories import PreferencesToAdd
from orbcade.sessions.summary import GameSummary
from orbcade.storage import chores, ratings, rows, totals
from orbcade.storage.bounds import count_bytes
from orbcade.storage.preferences import put_preferences, select_preferences
from orbcade.storage.rooms import decode_room, encode_room
from orbcade.storage.sql import Connection, lock_profiles


def begin(sql: Connection, source: int, target: int, choose: PreferencesToAdd) -> None:
    """All but the games. From here on the merge is finished, even if the server is killed."""
    lock_profiles(sql, source, target)
    sql.execute(
        """INSERT INTO spent_dailies SELECT ?, game, daily FROM spent_dailies WHERE profile = ?
           ON CONFLICT DO NOTHING""",
        (target, source),
    )
    for (game_id,) in sql.execute(
        """SELECT id FROM spent_dailies AS spent CROSS JOIN games
           WHERE spent.profile = ? AND games.game = spent.game AND games.daily = spent.daily
           AND games.profile IN (?, ?) AND counted AND turn = 0""",
        (target, target, source),
    ).fetchall():
        rows.uncount_game(sql, game_id)
    own = select_preferences(sql, target)
    added = list(choose(own, select_preferences(sql, source)).items())
    put_preferences(sql, target, dict(added[: MAX_PREFERENCES - len(own)]))
    ratings.merge(sql, source, target)
    _reassign_rooms(sql, source, target)
    sql.execute("DELETE FROM devices WHERE profile = ?", (source,))
    sql.execute("UPDATE profiles SET transfer_hash = NULL WHERE id = ?", (source,))
    sql.execute("UPDATE chores SET target = ? WHERE target = ?", (target, source))
    chores.add(sql, source, "merge", target)


def move_some(sql: Connection, source: int, target: int) -> bool:
    """Returns whether there may be more. If not, the source is deleted."""
    found = sql.execute(
        "SELECT * FROM games WHERE profile = ? LIMIT ?", (source, rows.GAMES_A_SLICE)
    ).fetchall()
    for row in found:
        _move(sql, rows.to_summary(row), row["size"] // 1000, target)
    totals.invalidate(sql, target)
    if len(found) < rows.GAMES_A_SLICE:
        sql.execute("DELETE FROM profiles WHERE id = ?", (source,))
    return len(found) == rows.GAMES_A_SLICE


def _reassign_rooms(sql: Connection, source: int, target: int) -> None:
    """The pattern matches others' rooms too, so a row is locked only once it proves to change."""

    def reassigned(text: str) -> str | None:
        count_bytes(len(text))
        room = decode_room(text)
        return encode_room(room) if room and room.reassign(source, target) else None

    found = sql.execute("SELECT code, room FROM rooms WHERE room LIKE ?", (f"%{source}%",))
    for code in [code for code, text in found.fetchall() if reassigned(text)]:
        query = f"SELECT room FROM rooms WHERE code = ? {sql.dialect.for_update}"
        if (row := sql.execute(query, (code,)).fetchone()) and (text := reassigned(row[0])):
            sql.execute("UPDATE rooms SET room = ? WHERE code = ?", (text, code))


def _move(sql: Connection, moved: GameSummary, kilobytes: int, target: int) -> None:
    """Of two copies of a game, one is dropped if the other has all that it has."""
    own = rows.with_record_id(sql, target, moved.record_id) if moved.kind == "played" else None
    if own and _supersedes(sql, own, moved):
        rows.delete_game(sql, moved.id)
        return
    if own and _supersedes(sql, moved, own):
        rows.delete_game(sql, own.id)
    elif own:
        moved = replace(moved, record_id=fresh_id())
    if moved.counted and (
        rival := rows.counted_attempt(sql, target, moved.game, moved.daily or "")
    ):
        # The one that was dealt first counts, unless it was only looked at.
        later = max(moved, rival, key=lambda attempt: (not attempt.begun, attempt.created_at))
        rows.uncount_game(sql, later.id)
    sql.execute(
        "UPDATE games SET profile = ?, record_id = ? WHERE id = ?",
        (target, moved.record_id, moved.id),
    )
    rows.add_kilobytes(sql, target, kilobytes)


def _supersedes(sql: Connection, kept: GameSummary, dropped: GameSummary) -> bool:
    if not kept.is_same_game(dropped) or (dropped.counted and not kept.counted):
        return False
    kept_moves, dropped_moves = rows.select_moves(sql, kept.id), rows.select_moves(sql, dropped.id)
    if kept_moves == dropped_moves:
        # Only a game that was played here can be ranked.
        return dropped.imported or not kept.imported
    return continues(kept_moves, dropped_moves)
