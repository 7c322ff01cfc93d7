"""Bringing stored results up to date when a game changes how it measures them."""

import contextlib
from typing import Any

from orbcade.core.errors import RecordError
from orbcade.core.game import Game
from orbcade.sessions.context import Context
from orbcade.sessions.pacing import pause
from orbcade.sessions.stepping import load_timeline
from orbcade.sessions.summary import GameSummary

_GAMES_A_BATCH = 20


async def remeasure(context: Context) -> None:
    """Play goes on meanwhile. If it is cut short, the next launch starts it again."""
    stored_versions = await context.store.measures.versions()
    for game in context.games:
        if game.manifest.measures_version > stored_versions.get(game.name, 1):
            await _remeasure_game(context, game)


async def _remeasure_game(context: Context, game: Game[Any]) -> None:
    repository, after = context.store.measures, ""
    profiles: set[int] = set()
    while batch := await repository.finished_games(game.name, after, _GAMES_A_BATCH):
        await repository.put_results([await _remeasured(context, summary) for summary in batch])
        profiles.update(summary.profile for summary in batch)
        after = batch[-1].id
    for profile in profiles:
        await repository.recount(profile)
    await repository.set_version(game.name, game.manifest.measures_version)


async def _remeasured(context: Context, summary: GameSummary) -> GameSummary:
    await pause()
    # A game that was erased meanwhile, or no longer replays, keeps the result that it had.
    with contextlib.suppress(RecordError):
        timeline = await load_timeline(context, summary)
        if timeline.outcome:
            replayed = summary.advanced_to(timeline, 0, summary.touched_at)
            return replayed if summary.seat is None else replayed.for_room_seat(summary.seat)
    return summary
