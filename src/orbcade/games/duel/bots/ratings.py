"""Elo ratings with error bars, from a Bradley-Terry fit to all rounds at once."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from orbcade.games.duel.bots.arena import RoundResult

MEAN_RATING = 1500

_ELO_PER_LOGIT = 400 / math.log(10)
_STANDARD_ERRORS_IN_95_PERCENT = 1.96
_NEWTON_STEPS = 50


class Rating(NamedTuple):
    elo: float
    error: float
    """Half of the 95% interval, for the distance from the entrants' mean."""

    def __str__(self) -> str:
        return f"{self.elo:.0f} +- {self.error:.0f}"


def ratings_of(names: Sequence[str], rounds: Sequence[RoundResult]) -> dict[str, Rating]:
    """Each pairing that met is given one extra draw, so that a clean sweep has a finite rating."""
    points = np.zeros((len(names), len(names)))
    for played in rounds:
        first, second = map(names.index, played.names)
        share = 0.5 if played.winner is None else 1 - played.winner
        points[first, second] += share
        points[second, first] += 1 - share
    points += 0.5 * (points + points.T > 0)
    meetings = points + points.T

    strength = np.zeros(len(names))
    for _ in range(_NEWTON_STEPS):
        expected = 1 / (1 + np.exp(strength[np.newaxis] - strength[:, np.newaxis]))
        variance = meetings * expected * (1 - expected)
        # Only differences are known. The pseudo-inverse measures them from the mean.
        information = np.diag(variance.sum(axis=1)) - variance
        covariance = np.linalg.pinv(information, rtol=1e-10, hermitian=True)
        strength += covariance @ (points - meetings * expected).sum(axis=1)

    errors = _STANDARD_ERRORS_IN_95_PERCENT * np.sqrt(covariance.diagonal())
    return {
        name: Rating(MEAN_RATING + _ELO_PER_LOGIT * float(logit), _ELO_PER_LOGIT * float(error))
        for name, logit, error in zip(names, strength, errors, strict=True)
    }
