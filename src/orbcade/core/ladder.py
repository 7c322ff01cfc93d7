"""A ladder: games against opponents of known rating, which give one player a Glicko-2 rating."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from orbcade.core.glicko import Rating
from orbcade.core.moves import Outcome
from orbcade.core.options import Choice, Option, Settings, Whole

LOWEST_RATING, HIGHEST_RATING = 100, 4000

RATED, OPPONENT_RATING, RATED_WIN = "rated", "opponent_rating", "rated_win"
RATED_SETTINGS: tuple[Option, ...] = (
    Choice(RATED, (False, True), False, omit_default=True),
    Whole(OPPONENT_RATING, 0, HIGHEST_RATING, 0, omit_default=True),
)
"""A game with a ladder lists these as `prepared`, so no player can pick them. A record keeps its
opponent's rating, so measuring the opponents again changes nobody's past."""

PLACEMENT_OPPONENTS = (400, 850, 1300, 1750, 2200)
"""The first opponents' ratings, until one wins. Even matches from the starting 1500 would give a
beginner a dozen losses in a row."""
STREAK_STEP = 100
"""While a rating is provisional, how far each further win or loss in a row moves the opponent.

A strong player who lost the first game by accident is soon back."""

_OPPONENT_DEVIATION = 50
_HIGHEST_VOLATILITY = 0.1
"""With no cap, a run of upsets makes it grow without bound."""


class Opponent(NamedTuple):
    rating: int
    options: Settings


def _is_won(outcome: Outcome) -> bool:
    return outcome.result == "won"


@dataclass(frozen=True, slots=True, kw_only=True)
class Ladder:
    """A rated game's category must hold `rated`, the picks, and nothing else."""

    opponents: Callable[[Settings], Sequence[Opponent]]
    """Given the picks."""
    picks: tuple[Choice, ...] = ()
    """The options that the player still chooses. Each choice has a rating of its own."""
    rate: Callable[[Settings], int] | None = None
    """Where the seed makes the opponent, as with puzzles, the rating of these prepared settings.
    An `Opponent` then has the typical one. It runs in the game's `prepare_lane`."""
    is_win: Callable[[Outcome], bool] = _is_won
    """Anything else counts as a loss."""

    def measures(self, settings: Settings, outcome: Outcome) -> Mapping[str, int]:
        """All that a rating needs of a finished game."""
        rating = int(settings.get(OPPONENT_RATING, 0))
        return {OPPONENT_RATING: rating, RATED_WIN: int(self.is_win(outcome))}


class Standing(NamedTuple):
    """A player on one ladder. It is stored as JSON, so its fields keep their order."""

    rating: Rating = Rating()
    played: int = 0
    won: int = 0
    streak: int = 0
    """Wins in a row, or below zero, losses."""

    @property
    def is_placing(self) -> bool:
        """Whether the rating is still little more than the starting one, and is not shown."""
        return self.won == self.played < len(PLACEMENT_OPPONENTS)

    @property
    def aim(self) -> int:
        """The rating that the next opponent should have."""
        if self.is_placing:
            return PLACEMENT_OPPONENTS[self.played]
        further = self.streak - 1 if self.streak > 0 else self.streak + 1
        return round(self.rating.value) + STREAK_STEP * further * self.rating.is_provisional

    def after(self, opponent_rating: int, *, is_win: bool) -> "Standing":
        opponent = Rating(opponent_rating, _OPPONENT_DEVIATION)
        value, deviation, volatility = self.rating.after([(opponent, float(is_win))])
        if self.is_placing and self.played and not is_win:
            # One step from so wide a deviation overshoots, to below the opponents just beaten.
            value = max(value, (PLACEMENT_OPPONENTS[self.played - 1] + opponent_rating) / 2)
        value = min(max(value, LOWEST_RATING), HIGHEST_RATING)
        return Standing(
            Rating(value, deviation, min(volatility, _HIGHEST_VOLATILITY)),
            self.played + 1,
            self.won + is_win,
            max(self.streak, 0) + 1 if is_win else min(self.streak, 0) - 1,
        )


def by_nearness(opponents: Sequence[Opponent], aim: int) -> list[Opponent]:
    return sorted(opponents, key=lambda opponent: abs(opponent.rating - aim))
