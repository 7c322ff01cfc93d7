"""A daily's ranking, read from an index so that a request costs about the same at any size."""

from collections.abc import Mapping, Sequence

from orbcade.core.manifest import Measure
from orbcade.sessions.repositories import RankedAttempt
from orbcade.storage.bounds import count_bytes
from orbcade.storage.rows import decoded
from orbcade.storage.sql import Connection, Row

IS_RANKED = "counted AND NOT imported AND result != 'lost'"

_ATTEMPTS_A_SLICE = 20
_MIDDLE = 2**63
_ON_BOARD = """FROM games INDEXED BY board WHERE game = :game AND daily = :day
    AND standing IS NOT NULL AND profile != :without"""
_ON_ONE_BOARD = f"{_ON_BOARD} AND rules_version = :version AND category = :category"
_ENTRY = """id, profile, rules_version, category, measures, standing,
    (SELECT nickname FROM profiles WHERE profiles.id = profile) AS nickname"""
_DECODING_AN_ENTRY = 500


def standing_of(measures: Mapping[str, int], by: Sequence[Measure]) -> str:
    """Text that sorts as the attempts rank. One that lacks a measure comes last."""
    signs = {"least": 1, "most": -1}
    return "".join(
        f"{_MIDDLE + signs[each.best] * measures[each.name]:016x}"
        if each.name in measures
        else "f" * 16
        for each in by
    )


def add_some(sql: Connection, game: str, day: str, by: Sequence[Measure]) -> bool:
    """Put newly finished attempts on the board. Returns whether there may be more."""
    found = sql.execute(
        f"""SELECT id, measures FROM games INDEXED BY not_yet_on_board
            WHERE game = ? AND daily = ? AND {IS_RANKED} AND standing IS NULL
            LIMIT ? {sql.dialect.skip_locked}""",
        (game, day, _ATTEMPTS_A_SLICE),
    ).fetchall()
    for game_id, measures in found:
        standing = standing_of(decoded("measures", measures), by)
        sql.execute("UPDATE games SET standing = ? WHERE id = ?", (standing, game_id))
    return len(found) == _ATTEMPTS_A_SLICE


def ranking(
    sql: Connection, game: str, day: str, *, top: int, also: int, without: int | None
) -> list[RankedAttempt]:
    board = {"game": game, "day": day, "without": without or 0, "top": top, "also": also}
    own = sql.execute(
        f"""SELECT {_ENTRY} FROM games INDEXED BY one_counted_attempt
            WHERE game = :game AND daily = :day AND profile = :also AND counted
            AND standing IS NOT NULL AND profile != :without""",
        board,
    ).fetchone()
    ranked = []
    for version, category, count in sql.execute(
        f"""SELECT rules_version, category, count(*) {_ON_BOARD}
            GROUP BY rules_version, category ORDER BY 1 DESC, 3 DESC, category""",
        board,
    ).fetchall():
        values = board | {"version": version, "category": category}
        best = sql.execute(
            f"SELECT {_ENTRY} {_ON_ONE_BOARD} ORDER BY standing, touched_at LIMIT :top", values
        ).fetchall()
        standings = [row["standing"] for row in best]
        ranked += [_attempt(row, standings.index(row["standing"]) + 1, count) for row in best]
        is_own_board = own and (own["rules_version"], own["category"]) == (version, category)
        if is_own_board and all(row["id"] != own["id"] for row in best):
            ((ahead,),) = sql.execute(
                f"SELECT count(*) {_ON_ONE_BOARD} AND standing < :standing",
                values | {"standing": own["standing"]},
            ).fetchall()
            ranked.append(_attempt(own, ahead + 1, count))
    return ranked


def _attempt(row: Row, rank: int, count: int) -> RankedAttempt:
    count_bytes(_DECODING_AN_ENTRY)
    category, measures = (decoded(name, row[name]) for name in ("category", "measures"))
    player = row["id"], row["profile"], row["nickname"]
    return RankedAttempt(*player, row["rules_version"], category, measures, rank, count)
