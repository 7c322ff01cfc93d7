"""Campaigns that are already far along, for the page to pick up."""

import json
from dataclasses import replace

from orbcade.core.moves import HOUSE, Move
from orbcade.core.timeline import new_record
from orbcade.games.duel import GAME
from orbcade.games.duel.match import first_loss
from orbcade.games.duel.modes import PLAYER, RIVAL


class Campaign:
    """Each round's loser drops every pair down the middle, while the other only waits."""

    def __init__(self, difficulty, seed):
        self.record = new_record(GAME, {"mode": "campaign", "difficulty": difficulty}, seed)
        self.match = GAME.start(self.record.settings, seed)
        self.moves = []

    @property
    def score(self):
        return self.match.sides[PLAYER].stats.score

    def play(self, results):
        """`results` is a W or an L a round. The last round is left for the server to judge."""
        for result in results:
            if self.moves:
                at = first_loss(self.match)
                self._make("verdict", at)
                self._make("ready", at, PLAYER)
            self._lose(RIVAL if result == "W" else PLAYER)
        return self

    def import_into(self, page):
        """Bring it in as an export file."""
        record = replace(self.record, moves=tuple(self.moves))
        entry = {
            "created_at": 1_800_000_000_000,
            "touched_at": 1_800_000_000_000,
            "clock_ms": first_loss(self.match),
            "daily": None,
            "counted": False,
            "seat": None,
            "options": {name: record.settings[name] for name in ("mode", "difficulty")},
            "record": json.loads(record.to_json()),
        }
        export = {"format": "orbcade-export", "version": 1, "preferences": {}, "games": [entry]}
        send = """async (text) => {
            const { transport } = await import("shell/transport.js");
            return transport.uploadExport(new File([text], "export.json"));
        }"""
        answer = page.evaluate(send, json.dumps(export))
        assert answer.get("added") == 1, answer

    def _lose(self, seat):
        while not (side := self.match.sides[seat]).is_out:
            if side.firing:
                self._make(f"deliver {seat}", side.clock)
            elif side.pair.soft:
                self._make("advance", side.clock + 500, seat)
            else:
                self._make("soft", side.clock, seat)
        self._make(f"gravity {1 - seat}", side.clock)

    def _make(self, text, at, seat=HOUSE):
        self.moves.append(Move(text, at, seat))
        self.match, _ = GAME.apply(self.match, self.moves[-1])
