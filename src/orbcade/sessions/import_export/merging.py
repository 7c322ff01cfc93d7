"""Adding an export to a profile. What the profile has wins, unless the file continues a game."""

from collections import Counter
from collections.abc import Collection
from typing import Literal, NamedTuple

from msgspec.structs import replace

from orbcade.core.registry import Registry
from orbcade.protocol.replies import ImportCounts
from orbcade.sessions.import_export.checking import CheckedExport, CheckedGame
from orbcade.sessions.packed_moves import continues
from orbcade.sessions.preference_merge import preferences_to_add
from orbcade.sessions.repositories import ImportTransaction
from orbcade.sessions.summary import GameSummary


class Merged(NamedTuple):
    counts: ImportCounts
    new_preferences: dict[str, str]


def merge(
    rows: ImportTransaction, export: CheckedExport, open_ids: Collection[str], registry: Registry
) -> Merged:
    """Games that a page has open are left alone."""
    games = Counter(_merge_game(rows, game, open_ids) for game in export.games)
    if games["added"] or games["updated"]:
        rows.recount()
    missing = preferences_to_add(registry, rows.preferences(), export.preferences)
    rows.add_preferences(missing)
    counts = ImportCounts(games["added"], games["updated"], games["skipped"], len(missing))
    return Merged(counts, missing)


def _merge_game(
    rows: ImportTransaction, game: CheckedGame, open_ids: Collection[str]
) -> Literal["added", "updated", "skipped"]:
    summary, moves = game
    if known := rows.with_record_id(summary.record_id):
        is_same_game = known.record() == summary.record()
        if known.id in open_ids or not (is_same_game and continues(moves, rows.moves(known.id))):
            return "skipped"
        rows.delete(known.id)
        # A file cannot take back an attempt at a daily, or there would be a second one.
        rows.add(replace(summary, id=known.id, daily=known.daily, counted=known.counted), moves)
        return "updated"
    if not rows.is_id_taken(summary.record_id):
        # Links to its replay, and preferences that name it, go on working.
        summary = replace(summary, id=summary.record_id)
    if summary.counted and not _claim_counted_slot(rows, summary, open_ids):
        summary = replace(summary, counted=False)
    rows.add(summary, moves)
    return "added"


def _claim_counted_slot(
    rows: ImportTransaction, daily: GameSummary, open_ids: Collection[str]
) -> bool:
    """One attempt a day counts: the profile's own, unless it was only looked at."""
    if daily.result is None and rows.is_daily_spent(daily.game, daily.daily or ""):
        # Playing on from an export made before an erase would be a second attempt.
        return False
    own = rows.counted_attempt(daily.game, daily.daily or "")
    if own is None:
        return True
    if own.begun or own.id in open_ids:
        return False
    rows.delete(own.id)
    return True
