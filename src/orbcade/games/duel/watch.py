"""A round between two bots, played out by a worker so that the page can treat it as a replay."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from orbcade.core.jobs import search_at_once
from orbcade.core.moves import Move
from orbcade.core.options import Settings, Value
from orbcade.core.timeline import new_record
from orbcade.games.duel import GAME
from orbcade.games.duel.match import Match
from orbcade.games.duel.referee import DuelReferee
from orbcade.games.duel.view_types import BoutFrame, BoutOverview, DuelEvent
from orbcade.games.duel.views import view

LONGEST_MS = 300_000
_ROUNDS_KEPT = 8


Bout: TypeAlias = tuple[tuple[str, Value], ...]
"""The seed, and the duel's options that name the two bots, as items."""


class _Round(NamedTuple):
    settings: Settings
    opening: Match
    frames: list[tuple[Match, Move, Sequence[DuelEvent]]]


def overview(bout: Bout) -> BoutOverview:
    settings, opening, played = _round(bout)
    return {
        "settings": settings,
        "view": view(opening, 0),
        "is_cut_short": not played[-1][0].verdict,
        "times": [move.at for _, move, _ in played],
    }


def frames(bout: Bout, first: int, count: int) -> list[BoutFrame]:
    return [
        {"move": {"text": text, "at": at, "seat": seat}, "events": events, "view": view(match, 0)}
        for match, (text, at, seat), events in _round(bout).frames[first : first + count]
    ]


@lru_cache(_ROUNDS_KEPT)
def _round(bout: Bout) -> _Round:
    """Searches run inline, so a round that was evicted from the cache replays identically."""
    options = {"mode": "watch", **dict(bout)}
    record = new_record(GAME, options, str(options.pop("seed")))
    opening, played = GAME.start(record.settings, record.seed), []
    referee = DuelReferee(record.settings, record.seed, search_at_once)
    for match, move, events in referee.play_out(opening):
        played.append((match, move, events))
        if match.verdict or move.at > LONGEST_MS:
            break
    return _Round(record.settings, opening, played)
