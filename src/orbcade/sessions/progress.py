"""A profile's way through a game's numbered levels."""

from collections.abc import Mapping, Sequence
from typing import Any

from orbcade.core.game import Game, Wins
from orbcade.sessions.repositories import HistoryRepository, LevelWin
from orbcade.sessions.summary import GameSummary

MAX_LEVEL_WINS = 32_768
MAX_PASSED_OVER = 500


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


async def game_to_continue(
    history: HistoryRepository, profile: int, game: Game[Any]
) -> GameSummary | None:
    """The latest unfinished game, passing over attempts that were left behind on a won level."""
    first = next(iter(await history.unfinished(profile, game.name, 1)), None)
    if first is None or not _levels_in(first.settings, game):
        return first
    latest = await history.latest(profile, game.name)
    # The last game played stands even on a won level: it is a try for a better grade.
    if latest and latest.id == first.id:
        return first
    wins = await level_wins(history, profile, game)
    won = {level for win in wins for level in _levels_in(win.measures, game)}
    unfinished = await history.unfinished(profile, game.name, MAX_PASSED_OVER)
    return next((each for each in unfinished if not won & _levels_in(each.settings, game)), None)


def _levels_in(values: Mapping[str, object], game: Game[Any]) -> set[tuple[str, object]]:
    """The series and the number that a game's settings, or a win's measures, name."""
    series = game.progress.numbered_by if game.progress else ()
    return {(name, values[name]) for name in series if values.get(name)}
