"""Elo ratings with error bars, from a Bradley-Terry fit to all rounds at once."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from orbcade.games.duel.bots.arena import RoundResult

MEAN_RATING = 1500

_ELO_PER_LOGIT = 400 / math.log(10)
_STANDARD_ERRORS_IN_95_PERCENT = 1.96
_NEWTON_STEPS = 50


class Rating(NamedTuple):
    elo: float
    error: float
    """Half of the 95% interval."""

    def __str__(self) -> str:
        return f"{self.elo:.0f} +- {self.error:.0f}"


def _points(names: Sequence[str], rounds: Sequence[RoundResult]) -> NDArray[np.float64]:
    """What each row's entrant took from each column's."""
    points = np.zeros((len(names), len(names)))
    for played in rounds:
        first, second = map(names.index, played.names)
        share = 0.5 if played.winner is None else 1 - played.winner
        points[first, second] += share
        points[second, first] += 1 - share
    return points


def _expected(strength: NDArray[np.float64]) -> NDArray[np.float64]:
    odds_against: NDArray[np.float64] = np.exp(strength[np.newaxis] - strength[:, np.newaxis])
    return 1 / (1 + odds_against)


def ratings_of(names: Sequence[str], rounds: Sequence[RoundResult]) -> dict[str, Rating]:
    """Ratings around the entrants' mean, with errors for the distance from it.

    Each pairing that met is given one extra draw, so that a clean sweep has a finite rating.
    """
    points = _points(names, rounds)
    points += 0.5 * (points + points.T > 0)
    meetings = points + points.T

    strength = np.zeros(len(names))
    for _ in range(_NEWTON_STEPS):
        expected = _expected(strength)
        variance = meetings * expected * (1 - expected)
        # Only differences are known. The pseudo-inverse measures them from the mean.
        information = np.diag(variance.sum(axis=1)) - variance
        covariance = np.linalg.pinv(information, rtol=1e-10, hermitian=True)
        strength += covariance @ (points - meetings * expected).sum(axis=1)

    errors = _STANDARD_ERRORS_IN_95_PERCENT * np.sqrt(covariance.diagonal())
    return _in_elo(names, strength, errors)


def ratings_on_ladder(
    names: Sequence[str], rounds: Sequence[RoundResult], ladder: Mapping[str, Rating]
) -> dict[str, Rating]:
    """Entrants that the ladder rates keep their ratings, and the others are fitted to them.

    Each of those is given one extra draw, shared among its opponents by how much their rounds say
    about it (Firth's correction). A draw with every far stronger opponent would raise its rating.
    """
    points = _points(names, rounds)
    is_free = np.array([name not in ladder for name in names])
    free = np.ix_(is_free, is_free)
    elos, elo_errors = np.array([ladder.get(name, (MEAN_RATING, 0.0)) for name in names]).T
    strength, errors = (elos - MEAN_RATING) / _ELO_PER_LOGIT, elo_errors / _ELO_PER_LOGIT

    draws, covariance = np.zeros((2, *points.shape))
    for _ in range(_NEWTON_STEPS):
        expected, meetings = _expected(strength), points + points.T + draws
        variance = meetings * expected * (1 - expected)
        covariance[free] = np.linalg.inv((np.diag(variance.sum(axis=1)) - variance)[free])
        step = covariance @ (points + draws / 2 - meetings * expected).sum(axis=1)
        # Far from every opponent the likelihood is nearly straight, and a full step overshoots.
        strength += step / max(np.abs(step).max(), 1)
        own = covariance.diagonal()
        draws = variance * (own[:, np.newaxis] + own - 2 * covariance)

    # Neighbors on the ladder share most of their error, so theirs add up as if they shared all.
    inherited = covariance @ variance @ errors
    sampling = _STANDARD_ERRORS_IN_95_PERCENT * np.sqrt(covariance.diagonal())
    return _in_elo(names, strength, np.hypot(sampling, errors + inherited))


def _in_elo(
    names: Sequence[str], strength: NDArray[np.float64], errors: NDArray[np.float64]
) -> dict[str, Rating]:
    return {
        name: Rating(MEAN_RATING + _ELO_PER_LOGIT * float(logit), _ELO_PER_LOGIT * float(error))
        for name, logit, error in zip(names, strength, errors, strict=True)
    }
