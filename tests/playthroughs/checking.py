"""Recorded games, and what replaying each must give on every Python, Pyodide's included.

They stand for what players have stored, so a released one is never recorded again.
"""

import hashlib
import json
from pathlib import Path

from orbcade.core.record import Record
from orbcade.core.timeline import Timeline, new_record, settings_of
from orbcade.games import GAMES

FOLDER = Path(__file__).parent
EXPECTED = json.loads((FOLDER / "expected.json").read_text("utf-8"))


def read(name):
    return Record.from_json((FOLDER / f"{name}.json").read_bytes())


def observed(name):
    record = read(name)
    game = GAMES[record.game]
    settings = settings_of(game, record.settings)
    timeline = Timeline.begin(game, settings, record.seed)
    every_board = hashlib.sha256()
    for move in record.moves:
        timeline, _ = timeline.after(move)
        every_board.update(game.draw(timeline.state).encode())
    options = {each.name: settings.get(each.name, each.default) for each in game.manifest.options}
    return {
        "seed_deals_it_again": new_record(game, options, record.seed).settings == settings,
        "result": timeline.outcome.result,
        # A later release may add measures.
        "measures": {key: timeline.outcome.measures.get(key) for key in EXPECTED[name]["measures"]},
        "last_board": game.draw(timeline.state).splitlines(),
        "every_board": every_board.hexdigest(),
    }
