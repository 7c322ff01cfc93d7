"""Each daily's ranking, from attempts whose every move the sessions applied and timed."""

from itertools import groupby
from operator import attrgetter
from typing import Any

from orbcade.core.daily import parse_day
from orbcade.core.game import Game
from orbcade.core.manifest import Measure
from orbcade.protocol.errors import RequestError, no_such_game
from orbcade.protocol.replies import CategoryLeaderboard, DailyLeaderboard, LeaderboardEntry
from orbcade.sessions.context import Context
from orbcade.sessions.dailies import Dailies, daily_of
from orbcade.sessions.nicknames import distinct
from orbcade.sessions.repositories import OWNER
from orbcade.sessions.summary import GameSummary

SHOWN = 50


class Leaderboards:
    def __init__(self, context: Context, dailies: Dailies) -> None:
        self._context = context
        self._dailies = dailies
        self._unranked_profile = None if context.ranks_owner else OWNER

    async def of_day(self, profile: int, game: Game[Any], which: str) -> DailyLeaderboard:
        """For each rules version and category: its best attempts, and the asker's own."""
        day = self._dailies.day_named(which)
        declared = {measure.name: measure for measure in game.manifest.measures}
        measures = [declared.get(name, Measure(name, "least")) for name in daily_of(game).ranked_by]
        may_watch = await self._dailies.has_finished(profile, game, day)
        ranked = await self._context.store.statistics.ranking(
            game.name, day, measures, top=SHOWN, also=profile, without=self._unranked_profile
        )
        by_age = sorted(ranked, key=lambda attempt: attempt.profile)
        shown = distinct(attempt.nickname for attempt in by_age)
        nicknames = {attempt.profile: name for attempt, name in zip(by_age, shown, strict=True)}
        boards = []
        for (version, category, count), attempts in groupby(
            ranked, attrgetter("rules_version", "category", "attempts_on_board")
        ):
            entries = [
                LeaderboardEntry(
                    rank=attempt.rank,
                    nickname=nicknames[attempt.profile],
                    measures=attempt.measures,
                    own=attempt.profile == profile,
                    id=attempt.id if may_watch else None,
                )
                for attempt in attempts
            ]
            is_outdated = version < game.manifest.rules_version
            boards.append(CategoryLeaderboard(category, count, entries, is_outdated))
        return DailyLeaderboard(day.isoformat(), may_watch, boards)

    async def watchable(self, profile: int, game_id: str) -> GameSummary:
        """One's own game, or another's that is ranked in a daily that one has finished."""
        summary = await self._context.store.games.get(game_id)
        if summary and summary.profile == profile and summary.kind != "round":
            return summary
        statistics = self._context.store.statistics
        is_ranked = await statistics.is_ranked(game_id, without=self._unranked_profile)
        if not (summary and summary.daily and is_ranked):
            raise no_such_game()
        game, day = self._context.games[summary.game], parse_day(summary.daily)
        if not await self._dailies.has_finished(profile, game, day):
            raise RequestError("finish_daily_first", "Finish that daily to watch others play it.")
        return summary
