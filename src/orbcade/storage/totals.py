"""The table `tallies`: each profile's `Totals`, by game and category."""

import contextlib
from collections import defaultdict

import msgspec

from orbcade.sessions.pacing import pause
from orbcade.sessions.summary import GameSummary, canonical
from orbcade.sessions.totals import Totals
from orbcade.storage import chores
from orbcade.storage.database import Database
from orbcade.storage.rows import IS_FINISHED, decoded
from orbcade.storage.sql import Connection, Row, lock_profiles

OVERALL = ""
"""Stands for a category in the totals of a game as a whole."""

_DECODER = msgspec.json.Decoder(Totals)
_GAMES_A_SLICE = 50


class DamagedTotalsError(Exception):
    """They can be counted again."""


def select_all(sql: Connection, profile: int, game: str) -> dict[str, Totals]:
    found = sql.execute(
        "SELECT category, tally FROM tallies WHERE profile = ? AND game = ?", (profile, game)
    )
    return {category: _decoded(totals) for category, totals in found.fetchall()}


def select(sql: Connection, profile: int, game: str, category: str = OVERALL) -> Totals:
    row = sql.execute(
        "SELECT tally FROM tallies WHERE profile = ? AND game = ? AND category = ?",
        (profile, game, category),
    ).fetchone()
    return _decoded(row[0]) if row else Totals()


def count(sql: Connection, finished: GameSummary) -> None:
    lock_profiles(sql, finished.profile)
    ending = finished.result, finished.hints, finished.clock_ms, finished.measures
    for category in (OVERALL, canonical(finished.category)):
        # Whoever next reads them has them counted again.
        with contextlib.suppress(DamagedTotalsError):
            totals = select(sql, finished.profile, finished.game, category)
            totals.add(*ending, is_overall=category == OVERALL)
            _put(sql, finished.profile, finished.game, category, totals)


def invalidate(sql: Connection, profile: int) -> None:
    """Call it in each transaction that deletes finished games, or adds older ones."""
    sql.execute("UPDATE profiles SET revision = revision + 1 WHERE id = ?", (profile,))
    chores.add(sql, profile, "recount")


async def recount(database: Database, profile: int) -> None:
    """Start over from the games' summaries, as is needed when older games are added.

    Games that end meanwhile are the newest, so the last slice counts them.
    """
    while not await _try_recount(database, profile):
        await pause()


async def _try_recount(database: Database, profile: int) -> bool:
    """Stores nothing, and returns False, if the totals were invalidated meanwhile."""
    revision = await database.read(lambda sql: _revision(sql, profile))
    counted: defaultdict[tuple[str, str], Totals] = defaultdict(Totals)
    after = (-1, "")

    def next_slice_or_finish(sql: Connection) -> list[Row] | None:
        lock_profiles(sql, profile)
        if _revision(sql, profile) != revision:
            return None
        found = sql.execute(
            f"""SELECT touched_at, id, game, category, result, hints, clock_ms, measures
                FROM games INDEXED BY history WHERE profile = ? AND {IS_FINISHED}
                AND (touched_at, id) > (?, ?) ORDER BY touched_at, id LIMIT {_GAMES_A_SLICE}""",
            (profile, *after),
        ).fetchall()
        if not found:
            sql.execute("DELETE FROM tallies WHERE profile = ?", (profile,))
            for (game, category), totals in counted.items():
                _put(sql, profile, game, category, totals)
            chores.remove(sql, profile, "recount")
        return found

    while found := await database.write(next_slice_or_finish):
        for touched_at, game_id, game, category, result, hints, clock_ms, measures in found:
            values = decoded("measures", measures)
            counted[game, OVERALL].add(result, hints, clock_ms, values, is_overall=True)
            counted[game, category].add(result, hints, clock_ms, values)
            after = touched_at, game_id
        await pause()
    return found is not None


def _revision(sql: Connection, profile: int) -> int | None:
    row = sql.execute("SELECT revision FROM profiles WHERE id = ?", (profile,)).fetchone()
    return int(row[0]) if row else None


def _decoded(text: str) -> Totals:
    try:
        return _DECODER.decode(text)
    except (msgspec.DecodeError, UnicodeError):
        raise DamagedTotalsError from None


def _put(sql: Connection, profile: int, game: str, category: str, totals: Totals) -> None:
    row = (profile, game, category, msgspec.json.encode(totals).decode())
    statement = """INSERT INTO tallies VALUES (?, ?, ?, ?)
                   ON CONFLICT (profile, game, category) DO UPDATE SET tally = excluded.tally"""
    sql.execute(statement, row)
