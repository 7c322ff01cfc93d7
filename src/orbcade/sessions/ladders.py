"""Rated games: which one is due, and where a player stands."""

from collections.abc import Mapping
from itertools import product
from typing import Any

from orbcade.core.game import Game
from orbcade.core.ladder import RATED, Ladder, by_nearness
from orbcade.core.options import Settings, resolve
from orbcade.core.timeline import settings_of
from orbcade.protocol.errors import RequestError
from orbcade.protocol.replies import LadderOpponent, LadderStanding, RatingInfo
from orbcade.sessions.context import Context
from orbcade.sessions.game_factory import GameFactory
from orbcade.sessions.locks import KeyedLocks
from orbcade.sessions.open_games import OpenGames
from orbcade.sessions.summary import DAMAGED_SETTINGS, GameSummary, category_of
from orbcade.sessions.totals import LadderTotals


def chosen_game_error() -> RequestError:
    return RequestError("chosen_not_rated", "A rated game's opponent and seed cannot be chosen.")


class Ladders:
    def __init__(self, context: Context, factory: GameFactory, open_games: OpenGames) -> None:
        self._store = context.store
        self._factory = factory
        self._open_games = open_games
        # Two tabs that ask together must get the same game.
        self._locks = KeyedLocks()

    async def game_due(
        self, profile: int, game: Game[Any], picked: Mapping[str, object]
    ) -> GameSummary:
        """A rated game must end before the next is dealt, so leaving one dodges no loss."""
        if (ladder := game.ladder) is None:
            raise RequestError("not_rated", "This game has no rated matches.")
        if picked.keys() - {pick.name for pick in ladder.picks}:
            raise chosen_game_error()
        picks = resolve(ladder.picks, picked)
        async with self._locks[profile]:
            while under_way := await self._under_way(profile, game, picks):
                after = await self._open_games.give_up(profile, under_way.id, only_if_stuck=True)
                # One whose end could not be stored yet is shown again.
                if after.result is None:
                    return after
            aim = (await self._totals(profile, game, picks)).standing.aim
            return await self._factory.deal_rated(profile, game, ladder.opponents(picks), aim)

    async def standings(self, profile: int, game: Game[Any]) -> list[LadderStanding]:
        """One for each choice of the ladder's picks."""
        if (ladder := game.ladder) is None:
            return []
        names = [pick.name for pick in ladder.picks]
        return [
            await self._standing(profile, game, ladder, dict(zip(names, values, strict=True)))
            for values in product(*(pick.values for pick in ladder.picks))
        ]

    async def _standing(
        self, profile: int, game: Game[Any], ladder: Ladder, picks: Settings
    ) -> LadderStanding:
        under_way = await self._under_way(profile, game, picks)
        if under_way and under_way.settings == DAMAGED_SETTINGS:
            under_way = None
        totals = await self._totals(profile, game, picks)
        standing, recent, opponents = totals.standing, totals.recent, ladder.opponents(picks)
        change = recent[-1].rating - recent[-2].rating if len(recent) > 1 else 0
        return LadderStanding(
            picks=picks,
            rating=None if standing.is_placing else RatingInfo.of(standing.rating, change),
            best=totals.best,
            played=standing.played,
            won=standing.won,
            recent=recent,
            next=LadderOpponent(*by_nearness(opponents, standing.aim)[0]),
            under_way=under_way.info() if under_way else None,
        )

    async def _under_way(
        self, profile: int, game: Game[Any], picks: Settings
    ) -> GameSummary | None:
        history, category = self._store.history, _category(game, picks)
        found = await history.rated_under_way(profile, game.name, category)
        # A real-time game's end reaches the page before it reaches storage.
        if found and await self._open_games.save_if_over(found.id):
            return await history.rated_under_way(profile, game.name, category)
        return found

    async def _totals(self, profile: int, game: Game[Any], picks: Settings) -> LadderTotals:
        totals = await self._store.statistics.totals(profile, game.name, _category(game, picks))
        return totals.ladder or LadderTotals()


def _category(game: Game[Any], picks: Settings) -> Settings:
    return category_of(game, settings_of(game, {**picks, RATED: True}))
