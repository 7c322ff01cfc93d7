"""A profile's statistics for one game, in the shape that the page draws."""

from sqlite3 import Connection

import msgspec

from orbcade.core.manifest import Manifest
from orbcade.storage import totals
from orbcade.storage.totals import FINISHED, OVERALL, Tally

RECENT_GAMES = 40
MAX_CATEGORIES = 200


def statistics(sql: Connection, profile: int, manifest: Manifest) -> dict[str, object]:
    def shown(category: str, tally: Tally) -> dict[str, object]:
        counts = msgspec.structs.asdict(tally)
        extremes = {"least": counts.pop("least"), "most": counts.pop("most")}
        bests = {
            measure.name: extremes[measure.best][measure.name]
            for measure in manifest.measures
            if measure.name in extremes[measure.best]
        }
        return {**counts, "bests": bests, "recent": _recent(sql, profile, manifest.name, category)}

    found = totals.of_game(sql, profile, manifest.name)
    overall = found.pop(OVERALL, Tally())
    most_played = sorted(found, key=lambda category: -found[category].played)[:MAX_CATEGORIES]
    return {
        "overall": shown(OVERALL, overall),
        "categories": [
            {"category": msgspec.json.decode(category), **shown(category, found[category])}
            for category in most_played
        ],
    }


def _recent(sql: Connection, profile: int, game: str, category: str) -> list[dict[str, object]]:
    in_category = "" if category == OVERALL else "AND category = :category"
    newest_first = sql.execute(
        f"""SELECT id, touched_at, result, hints, measures FROM games
            WHERE profile = :profile AND game = :game AND {FINISHED} {in_category}
            ORDER BY touched_at DESC LIMIT {RECENT_GAMES}""",
        {"profile": profile, "game": game, "category": category},
    ).fetchall()
    return [
        {
            "id": game_id,
            "at": ended_at,
            "result": result,
            "helped": hints > 0,
            "measures": msgspec.Raw(measures),
        }
        for game_id, ended_at, result, hints, measures in reversed(newest_first)
    ]
