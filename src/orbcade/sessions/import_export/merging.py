"""Adding an export to a profile. What the profile has wins, unless damaged or continued."""

from collections import Counter
from collections.abc import Container
from typing import Literal

from msgspec.structs import replace

from orbcade.sessions.import_export.batches import Batch, CheckedGame
from orbcade.sessions.packed_moves import continues, decodes
from orbcade.sessions.repositories import ImportTransaction
from orbcade.sessions.summary import DAMAGED_SETTINGS, GameSummary, may_have_bad_byte


def merge(open_ids: Container[str], rows: ImportTransaction, batch: Batch) -> Counter[str]:
    """Games that a page has open are left alone."""
    return Counter(_merge_game(rows, game, open_ids) for game in batch.games())


def added_bytes(rows: ImportTransaction, batch: Batch) -> int:
    """At most, if the batch were merged."""
    total = 0
    for game in batch.games():
        known = rows.with_record_id(game.summary.record_id)
        total += max(game.size - (rows.size(known.id) if known else 0), 0)
    return total


def _merge_game(
    rows: ImportTransaction, game: CheckedGame, open_ids: Container[str]
) -> Literal["added", "updated", "skipped"]:
    summary, moves = game
    if known := rows.with_record_id(summary.record_id):
        if known.id in open_ids or not _continues_or_repairs(rows, game, known):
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


def _continues_or_repairs(rows: ImportTransaction, game: CheckedGame, known: GameSummary) -> bool:
    summary, moves = game
    if not known.is_same_game(summary):
        is_damaged = known.settings == DAMAGED_SETTINGS or may_have_bad_byte(known.settings)
        return is_damaged and replace(known, settings=summary.settings).is_same_game(summary)
    stored = rows.moves(known.id)
    return stored != moves and (continues(moves, stored) or not decodes(stored))


def _claim_counted_slot(
    rows: ImportTransaction, daily: GameSummary, open_ids: Container[str]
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
