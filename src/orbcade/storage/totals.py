"""Running totals of finished games, so that statistics load as fast at any number of them."""

from collections import defaultdict
from collections.abc import Mapping
from sqlite3 import Connection

import msgspec

from orbcade.sessions.summary import Summary, canonical

OVERALL = ""
"""Stands for a category in the tally of a game as a whole."""

FINISHED = "kind = 'played' AND result IS NOT NULL"


class Tally(msgspec.Struct):
    played: int = 0
    won: int = 0
    lost: int = 0
    helped: int = 0
    streak: int = 0
    best_streak: int = 0
    time_ms: int = 0
    least: dict[str, int] = {}
    most: dict[str, int] = {}

    def add(self, result: str | None, hints: int, time_ms: int, found: Mapping[str, int]) -> None:
        """Count the newest game. A helped one sets no best and lengthens no streak."""
        self.played += 1
        self.won += result == "won"
        self.lost += result == "lost"
        self.helped += hints > 0
        self.time_ms += time_ms
        if result == "lost":
            self.streak = 0
        if hints:
            return
        self.streak += result == "won"
        self.best_streak = max(self.best_streak, self.streak)
        for name, amount in found.items():
            self.most[name] = max(amount, self.most.get(name, amount))
            # A high score stands even in defeat, but losing in few moves is no record.
            if result != "lost":
                self.least[name] = min(amount, self.least.get(name, amount))


_TALLY = msgspec.json.Decoder(Tally)


def of_game(sql: Connection, profile: int, game: str) -> dict[str, Tally]:
    found = sql.execute(
        "SELECT category, tally FROM tallies WHERE profile = ? AND game = ?", (profile, game)
    )
    return {category: _TALLY.decode(tally) for category, tally in found.fetchall()}


def one(sql: Connection, profile: int, game: str, category: str = OVERALL) -> Tally:
    row = sql.execute(
        "SELECT tally FROM tallies WHERE profile = ? AND game = ? AND category = ?",
        (profile, game, category),
    ).fetchone()
    return _TALLY.decode(row[0]) if row else Tally()


def count_in(sql: Connection, ended: Summary) -> None:
    for category in (OVERALL, canonical(ended.category)):
        tally = one(sql, ended.profile, ended.game, category)
        tally.add(ended.result, ended.hints, ended.clock_ms, ended.measures)
        _write(sql, ended.profile, ended.game, category, tally)


def recount(sql: Connection, profile: int) -> None:
    """Start over from the games' summaries, as is needed when older games are added."""
    totals: defaultdict[tuple[str, str], Tally] = defaultdict(Tally)
    for game, category, result, hints, clock_ms, measures in sql.execute(
        f"""SELECT game, category, result, hints, clock_ms, measures FROM games
            WHERE profile = ? AND {FINISHED} ORDER BY touched_at, id""",
        (profile,),
    ):
        found = msgspec.json.decode(measures)
        totals[game, OVERALL].add(result, hints, clock_ms, found)
        totals[game, category].add(result, hints, clock_ms, found)
    sql.execute("DELETE FROM tallies WHERE profile = ?", (profile,))
    for (game, category), tally in totals.items():
        _write(sql, profile, game, category, tally)


def _write(sql: Connection, profile: int, game: str, category: str, tally: Tally) -> None:
    row = (profile, game, category, msgspec.json.encode(tally).decode())
    sql.execute("INSERT OR REPLACE INTO tallies VALUES (?, ?, ?, ?)", row)
