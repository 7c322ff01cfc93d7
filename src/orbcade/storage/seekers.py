"""`SeekerRepository` in SQL: the queue for rated matches, which all servers share."""

from collections.abc import Callable, Sequence

from orbcade.core.options import Settings
from orbcade.sessions.repositories import PairingRule, Seeker, SeekOutcome
from orbcade.sessions.rooms.record import RoomRecord
from orbcade.sessions.summary import canonical
from orbcade.storage.bounds import count_bytes
from orbcade.storage.database import Repository
from orbcade.storage.ratings import count_meetings, select_rating
from orbcade.storage.rooms import decode_room, encode_room
from orbcade.storage.sql import Connection, lock_profiles

_OWN = "profile = :profile AND game = :game"
_IS_WAITING = """room IS NULL AND game = :game AND picked = :picked
    AND seen_at >= :seen_since AND barred_until <= :now"""
_DECODING_A_ROOM = 2000


class SqlSeekers(Repository):
    async def seek(
        self,
        profile: int,
        game: str,
        picked: Settings,
        now: int,
        rule: PairingRule,
        room_for: Callable[[Sequence[Seeker], int], RoomRecord],
    ) -> SeekOutcome:
        def write(sql: Connection) -> SeekOutcome:
            lock_profiles(sql, profile)
            own = _seeker(sql, profile, game)
            values = {"profile": profile, "game": game, "now": now, **rule._asdict()}
            values |= {"rating": round(own.rating.value), "seen_since": now - rule.silence_ms}
            values["picked"] = canonical(picked)
            query = f"SELECT * FROM seekers WHERE {_OWN} {sql.dialect.for_update}"
            row = sql.execute(query, values).fetchone()
            if row and row["room"] and _is_expected(sql, row["room"], now - row["seen_at"], rule):
                return SeekOutcome(row["room"], 0, own.rating)
            is_waiting = row and not row["room"] and row["seen_at"] >= now - rule.silence_ms
            since = values["since"] = min(row["since"], now) if is_waiting else now
            sql.execute(
                """INSERT INTO seekers
                   VALUES (:profile, :game, :picked, :rating, :since, :now, NULL, 0)
                   ON CONFLICT (profile, game) DO UPDATE
                   SET picked = :picked, rating = :rating, since = :since, seen_at = :now,
                       room = NULL""",
                values,
            )
            rival = None if row and row["barred_until"] > now else _nearest(sql, values)
            if rival is None:
                return SeekOutcome(None, now - since, own.rating)
            meetings = count_meetings(sql, game, profile, rival, since=now - rule.recent_ms)
            room = room_for([_seeker(sql, rival, game), own], meetings)
            sql.execute("INSERT INTO rooms VALUES (?, ?, ?)", (room.code, now, encode_room(room)))
            sql.execute(
                "UPDATE seekers SET room = ?, seen_at = ? WHERE game = ? AND profile IN (?, ?)",
                (room.code, now, game, profile, rival),
            )
            return SeekOutcome(room.code, now - since, own.rating)

        return await self._database.write(write)

    async def withdraw(self, profile: int, game: str) -> None:
        statement = "UPDATE seekers SET seen_at = 0 WHERE profile = ? AND game = ? AND room IS NULL"
        await self._execute(statement, profile, game)

    async def matches(
        self, profile: int, game: str, touched_since: int, limit: int
    ) -> list[RoomRecord]:
        query = """SELECT rooms.room FROM rooms JOIN (
                SELECT room AS paired_in, sum(rating) AS strength,
                    sum(CASE WHEN profile = ? THEN 1 ELSE 0 END) AS own FROM seekers
                WHERE room IS NOT NULL AND game = ? GROUP BY room) AS pairs ON paired_in = code
            WHERE touched_at >= ? ORDER BY own DESC, strength DESC, code LIMIT ?"""
        found = await self._rows(query, profile, game, touched_since, limit)
        return [room for (text,) in found if (room := decode_room(text))]


def _seeker(sql: Connection, profile: int, game: str) -> Seeker:
    row = sql.execute("SELECT nickname FROM profiles WHERE id = ?", (profile,)).fetchone()
    return Seeker(profile, row[0] if row else "", select_rating(sql, profile, game))


def _is_expected(sql: Connection, code: str, paired_ms_ago: int, rule: PairingRule) -> bool:
    """Whether the match has begun, or still may."""
    count_bytes(_DECODING_A_ROOM)
    row = sql.execute("SELECT room FROM rooms WHERE code = ?", (code,)).fetchone()
    room = decode_room(row[0]) if row else None
    return room is not None and (room.has_begun or paired_ms_ago < rule.arrival_ms)


def _nearest(sql: Connection, values: dict[str, object]) -> int | None:
    """The gap that is allowed grows with the longer of the two waits."""
    row = sql.execute(
        f"""SELECT profile FROM seekers WHERE {_IS_WAITING} AND profile != :profile
            AND 1000 * (abs(rating - :rating) - :first_gap) <= :gap_per_second *
                (:now - CASE WHEN since < :since THEN since ELSE :since END)
            ORDER BY abs(rating - :rating), since LIMIT 1 {sql.dialect.skip_locked}""",
        values,
    ).fetchone()
    return int(row[0]) if row else None
