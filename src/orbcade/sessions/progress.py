"""A profile's way through a game's numbered levels."""

from collections.abc import Mapping, Sequence
from typing import Any

from orbcade.core.game import Game, Wins
from orbcade.sessions.repositories import HistoryRepository, LevelWin

MAX_LEVEL_WINS = 32_768


async def level_wins(history: HistoryRepository, profile: int, game: Game[Any]) -> list[LevelWin]:
    return await history.level_wins(profile, game.name, MAX_LEVEL_WINS) if game.progress else []


def measures_of(wins: Sequence[LevelWin]) -> Wins:
    return [win.measures for win in wins]


def furthest_levels(wins: Sequence[LevelWin], reached: Mapping[str, int]) -> dict[str, int]:
    """The bests among these wins. A level from further on than the player has come sets none."""
    bests: dict[str, int] = {}
    for win in wins:
        for name, last_open in reached.items():
            if win.unhelped_in and bests.get(name, 0) < win.measures.get(name, 0) <= last_open:
                bests[name] = win.measures[name]
    return bests
