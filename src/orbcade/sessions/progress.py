"""A profile's way through a game's numbered levels."""

from collections.abc import Mapping, Sequence
from typing import Any

from orbcade.core.game import Game
from orbcade.core.manifest import Measure
from orbcade.sessions.repositories import HistoryRepository
from orbcade.sessions.summary import GameSummary

_LIMITS = (64, 512, 4096, 32768)
"""Numbered levels come first among the wins, and most profiles have few."""


async def numbered_wins(
    history: HistoryRepository, profile: int, game: Game[Any]
) -> list[GameSummary]:
    names = game.progress.numbered_by if game.progress else ()
    ranked_by = [Measure(name, "most") for name in names]
    for limit in _LIMITS:
        found = await history.results(
            profile, game.name, where={}, result="won", ranked_by=ranked_by, limit=limit
        )
        wins = [win for win in found if not win.measures.keys().isdisjoint(names)]
        if len(wins) < limit:
            break
    return wins


def furthest_levels(wins: Sequence[GameSummary], reached: Mapping[str, int]) -> dict[str, int]:
    """The bests among these wins. A level from further on than the player has come sets none."""
    bests: dict[str, int] = {}
    for win in wins:
        for name, last_open in reached.items():
            if not win.hints and bests.get(name, 0) < win.measures.get(name, 0) <= last_open:
                bests[name] = win.measures[name]
    return bests
