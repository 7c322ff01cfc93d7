"""How long the statistics page's requests take with 100,000 stored games, beside a full recount."""

import asyncio
import json
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from typing import Any

from msgspec.structs import replace
from server_process import serving
from websockets.sync.client import ClientConnection, connect

from orbcade.core.moves import Outcome
from orbcade.core.rng import Rng
from orbcade.core.timeline import new_record
from orbcade.games import GAMES
from orbcade.sessions.repositories import OWNER
from orbcade.sessions.summary import GameSummary, level_win_of
from orbcade.storage import rows, totals
from orbcade.storage.data_folder import DATABASE_NAME
from orbcade.storage.database import InlineDatabase
from orbcade.storage.opening import open_database

TARGET_MS = 200
STORED_GAMES = 100_000
LEVELS = 1000
"""Every game is on the journey, whose wins the statistics read."""
GAME = GAMES["sort"]
CATEGORIES = [
    {"colors": colors, "difficulty": difficulty}
    for colors in (4, 6, 8, 10)
    for difficulty in ("easy", "normal", "hard", "expert")
]


def fill(path: Path) -> float:
    """Summaries only, which is all that statistics read. Returns the milliseconds of a recount."""
    rng = Rng.named("statistics", "games")
    dealt = [new_record(GAME, options, "1") for options in CATEGORIES]
    models = [
        GameSummary.opening(GAME, each.settings, each.seed, profile=OWNER, kind="played", now=0)
        for each in dealt
    ]
    with closing(open_database(path)) as sql, sql:
        for number in range(STORED_GAMES):
            level = 1 + rng.below(LEVELS)
            measures = {name: rng.below(100) for name in ("over_par", "time_ms", "moves")}
            measures |= {"trail": level, "stars": 1 + rng.below(3)}
            outcome = Outcome(rng.choice(("won", "won", "lost")), measures)
            finished = replace(
                models[level % len(models)],
                id=f"g{number}",
                record_id=f"g{number}",
                seed=str(number),
                touched_at=number * 60_000,
                result=outcome.result,
                hints=int(rng.below(10) == 0),
                measures=measures,
                level_win=level_win_of(GAME, outcome),
            )
            rows.insert_game(sql, finished)
        began = time.perf_counter()
        asyncio.run(totals.recount(InlineDatabase(sql), OWNER))
        return (time.perf_counter() - began) * 1000


def timed(link: ClientConnection, request: dict[str, Any]) -> tuple[float, Any]:
    began = time.perf_counter()
    link.send(json.dumps({"ref": 1, **request}))
    value = json.loads(link.recv())["value"]
    return (time.perf_counter() - began) * 1000, value


def main() -> int:
    requests = {
        "statistics": {"type": "statistics", "game": GAME.name},
        "streaks, ratings and achievements": {"type": "career"},
        "history, first page": {"type": "history", "game": GAME.name},
        "history, last page": {"type": "history", "before": [50 * 60_000, "g"]},
        "home page": {"type": "overview"},
    }
    with tempfile.TemporaryDirectory() as data_dir:
        recount_ms = fill(Path(data_dir, DATABASE_NAME))
        with serving(data_dir) as server:
            site = f"127.0.0.1:{server.port}"
            with connect(f"ws://{site}/ws", origin=f"http://{site}", proxy=None) as link:
                answers = {name: timed(link, request) for name, request in requests.items()}
    if answers["statistics"][1]["overall"]["played"] != STORED_GAMES:
        raise SystemExit("The statistics miss some games.")
    tracks = answers["streaks, ratings and achievements"][1]["games"][GAME.name]["tracks"]
    if any(track["count"] < track["target"] for track in tracks):
        raise SystemExit("The journey's progress misses some wins.")
    print(f"{f'First request after launch, {STORED_GAMES:,} games':44}{'ms':>8}")
    for name, (ms, _) in answers.items():
        print(f"{name:44}{ms:8.1f}")
    print(f"{'baseline: counting every summary again':44}{recount_ms:8.1f}")
    holds = sum(ms for ms, _ in answers.values()) <= TARGET_MS
    print(f"Target: all five together within {TARGET_MS} ms. {'Met' if holds else 'MISSED'}.")
    return 0 if holds else 1


if __name__ == "__main__":
    sys.exit(main())
