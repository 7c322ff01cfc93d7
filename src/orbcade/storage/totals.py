"""The table `tallies`: each profile's `Totals`, by game and category."""

from collections import defaultdict
from sqlite3 import Connection

import msgspec

from orbcade.sessions.summary import GameSummary, canonical
from orbcade.sessions.totals import Totals
from orbcade.storage.rows import IS_FINISHED

OVERALL = ""
"""Stands for a category in the totals of a game as a whole."""

_DECODER = msgspec.json.Decoder(Totals)


def select_all(sql: Connection, profile: int, game: str) -> dict[str, Totals]:
    found = sql.execute(
        "SELECT category, tally FROM tallies WHERE profile = ? AND game = ?", (profile, game)
    )
    return {category: _DECODER.decode(totals) for category, totals in found.fetchall()}


def select(sql: Connection, profile: int, game: str, category: str = OVERALL) -> Totals:
    row = sql.execute(
        "SELECT tally FROM tallies WHERE profile = ? AND game = ? AND category = ?",
        (profile, game, category),
    ).fetchone()
    return _DECODER.decode(row[0]) if row else Totals()


def count(sql: Connection, finished: GameSummary) -> None:
    for category in (OVERALL, canonical(finished.category)):
        totals = select(sql, finished.profile, finished.game, category)
        totals.add(finished.result, finished.hints, finished.clock_ms, finished.measures)
        _put(sql, finished.profile, finished.game, category, totals)


def recount(sql: Connection, profile: int) -> None:
    """Start over from the games' summaries, as is needed when older games are added."""
    counted: defaultdict[tuple[str, str], Totals] = defaultdict(Totals)
    for game, category, result, hints, clock_ms, measures in sql.execute(
        f"""SELECT game, category, result, hints, clock_ms, measures FROM games
            WHERE profile = ? AND {IS_FINISHED} ORDER BY touched_at, id""",
        (profile,),
    ):
        decoded = msgspec.json.decode(measures)
        counted[game, OVERALL].add(result, hints, clock_ms, decoded)
        counted[game, category].add(result, hints, clock_ms, decoded)
    sql.execute("DELETE FROM tallies WHERE profile = ?", (profile,))
    for (game, category), totals in counted.items():
        _put(sql, profile, game, category, totals)


def _put(sql: Connection, profile: int, game: str, category: str, totals: Totals) -> None:
    row = (profile, game, category, msgspec.json.encode(totals).decode())
    sql.execute("INSERT OR REPLACE INTO tallies VALUES (?, ?, ?, ?)", row)
