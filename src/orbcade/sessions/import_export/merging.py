"""Adding an export's games to a profile, in one transaction."""

from collections.abc import Collection, Mapping, Sequence
from sqlite3 import Connection
from typing import Literal

from msgspec.structs import replace

from orbcade.sessions.import_export.checking import Checked
from orbcade.sessions.summary import Summary
from orbcade.storage import rows, totals
from orbcade.storage.games import write_preferences


def merge(
    sql: Connection,
    profile: int,
    games: Sequence[Checked],
    preferences: Mapping[str, str],
    in_play: Collection[str],
) -> dict[str, int]:
    """What the profile already has wins, except a game that the file holds more moves of."""
    counts = {"added": 0, "updated": 0, "skipped": 0}
    for summary, batch in games:
        counts[_merge_game(sql, summary, batch, in_play)] += 1
    if counts["added"] or counts["updated"]:
        totals.recount(sql, profile)
    names = sql.execute("SELECT name FROM preferences WHERE profile = ?", (profile,))
    own = {name for (name,) in names.fetchall()}
    missing = {name: value for name, value in preferences.items() if name not in own}
    write_preferences(sql, profile, missing)
    return {**counts, "preferences": len(missing)}


def _merge_game(
    sql: Connection, summary: Summary, batch: str, in_play: Collection[str]
) -> Literal["added", "updated", "skipped"]:
    known = sql.execute(
        """SELECT id FROM games INDEXED BY games_by_record
           WHERE profile = ? AND record_id = ? AND kind = 'played'""",
        (summary.profile, summary.record_id),
    ).fetchone()
    if known:
        if known["id"] in in_play or not _continues(batch, rows.packed_moves(sql, known["id"])):
            return "skipped"
        sql.execute("DELETE FROM games WHERE id = ?", (known["id"],))
        summary = replace(summary, id=known["id"])
    elif rows.summary_by_id(sql, summary.record_id) is None:
        # Links to its replay, and preferences that name it, go on working.
        summary = replace(summary, id=summary.record_id)
    if summary.counted and not _may_count(sql, summary, in_play):
        summary = replace(summary, counted=False)
    rows.insert_game(sql, summary, batch)
    return "updated" if known else "added"


def _continues(longer: str, shorter: str) -> bool:
    return len(longer) > len(shorter) and longer.startswith(shorter.removesuffix("]"))


def _may_count(sql: Connection, daily: Summary, in_play: Collection[str]) -> bool:
    """One attempt a day counts: the profile's own, unless it was only looked at."""
    rival = sql.execute(
        "SELECT * FROM games WHERE game = ? AND daily = ? AND profile = ? AND counted",
        (daily.game, daily.daily, daily.profile),
    ).fetchone()
    if rival is None:
        return True
    if Summary.from_row(rival).begun or rival["id"] in in_play:
        return False
    sql.execute("DELETE FROM games WHERE id = ?", (rival["id"],))
    return True
