"""`RatingRepository` in SQL."""

from collections.abc import Callable, Mapping, Sequence

from orbcade.core.glicko import Rating
from orbcade.protocol.errors import RequestError
from orbcade.sessions.repositories import RatedPlayer
from orbcade.sessions.rooms.record import RoomRecord
from orbcade.storage.database import Repository
from orbcade.storage.rooms import PUT_ROOM, encode_room
from orbcade.storage.sql import Connection, Row, lock_profiles

_PROVISIONAL_BELOW_ALL = 100_000
_PLAYERS = "SELECT ratings.*, nickname FROM ratings JOIN profiles ON id = profile WHERE game = ?"


def select_rating(sql: Connection, profile: int, game: str) -> Rating:
    query = "SELECT * FROM ratings WHERE profile = ? AND game = ?"
    row = sql.execute(query, (profile, game)).fetchone()
    return _rating(row) if row else Rating()


def count_meetings(sql: Connection, game: str, one: int, other: int, *, since: int) -> int:
    """The matches between two profiles that changed their ratings."""
    query = """SELECT count(*) FROM recent_matches WHERE winner IN (:one, :other)
               AND loser IN (:one, :other) AND winner != loser
               AND game = :game AND ended_at > :since"""
    values = {"game": game, "one": one, "other": other, "since": since}
    return int(sql.execute(query, values).fetchone()[0])


def merge(sql: Connection, source: int, target: int) -> None:
    """Where both profiles have a rating, the target's stands."""
    query = f"SELECT room FROM seekers WHERE profile = ? {sql.dialect.for_update}"
    if any(room for (room,) in sql.execute(query, (source,)).fetchall()):
        # Otherwise a player could choose, once the result is clear, whose rating it changes.
        raise RequestError("in_rated_match", "Finish your rated match, then get a new code.")
    sql.execute("DELETE FROM seekers WHERE profile = ?", (source,))
    for side in ("winner", "loser"):
        sql.execute(f"UPDATE recent_matches SET {side} = ? WHERE {side} = ?", (target, source))
    sql.execute(
        """UPDATE ratings SET profile = :target WHERE profile = :source
           AND game NOT IN (SELECT game FROM ratings WHERE profile = :target)""",
        {"source": source, "target": target},
    )


class SqlRatings(Repository):
    async def leaderboard(self, game: str, *, top: int, also: int) -> list[RatedPlayer]:
        def read(sql: Connection) -> list[RatedPlayer]:
            query = f"{_PLAYERS} ORDER BY standing DESC LIMIT ?"
            best = sql.execute(query, (game, top)).fetchall()
            standings = [row["standing"] for row in best]
            players = [_player(row, standings.index(row["standing"]) + 1) for row in best]
            own = sql.execute(f"{_PLAYERS} AND profile = ?", (game, also)).fetchone()
            if own and all(player.profile != also for player in players):
                query = "SELECT count(*) FROM ratings WHERE game = ? AND standing > ?"
                ((ahead,),) = sql.execute(query, (game, own["standing"])).fetchall()
                players.append(_player(own, ahead + 1))
            return players

        return await self._database.read(read)

    async def settle(
        self,
        room: RoomRecord,
        winner: int | None,
        settled: Callable[[Sequence[Rating], Sequence[Rating]], RoomRecord],
        now: int,
        barred_until: Mapping[int, int],
    ) -> RoomRecord:
        profiles = [member.profile for member in room.people if member]

        def write(sql: Connection) -> RoomRecord:
            lock_profiles(sql, *profiles)
            before = after = [select_rating(sql, profile, room.game) for profile in profiles]
            if winner is not None:
                after = [
                    rating.after([(before[1 - seat], seat == winner)])
                    for seat, rating in enumerate(before)
                ]
                for seat, profile in enumerate(profiles):
                    _put(sql, profile, room.game, after[seat], has_won=seat == winner)
                match = room.game, profiles[winner], profiles[1 - winner], now
                sql.execute("INSERT INTO recent_matches VALUES (?, ?, ?, ?)", match)
            record = settled(before, after)
            sql.execute(PUT_ROOM, (room.code, now, encode_room(record)))
            for profile in profiles:
                sql.execute(
                    """UPDATE seekers SET room = NULL, seen_at = 0, barred_until = ?
                       WHERE profile = ? AND room = ?""",
                    (barred_until.get(profile, 0), profile, room.code),
                )
            return record

        return await self._database.write(write)


def _rating(row: Row) -> Rating:
    return Rating(row["rating"], row["deviation"], row["volatility"])


def _player(row: Row, rank: int) -> RatedPlayer:
    return RatedPlayer(
        row["profile"], row["nickname"], _rating(row), row["matches"], row["won"], rank
    )


def _put(sql: Connection, profile: int, game: str, rating: Rating, *, has_won: bool) -> None:
    standing = rating.value - _PROVISIONAL_BELOW_ALL * rating.is_provisional
    sql.execute(
        """INSERT INTO ratings VALUES (?, ?, ?, ?, ?, 1, ?, ?)
           ON CONFLICT (profile, game) DO UPDATE SET rating = excluded.rating,
           deviation = excluded.deviation, volatility = excluded.volatility,
           matches = ratings.matches + 1, won = ratings.won + excluded.won,
           standing = excluded.standing""",
        (profile, game, *rating, int(has_won), standing),
    )
