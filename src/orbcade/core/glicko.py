"""Glicko-2 ratings, the system of Mark Glickman."""

import math
from collections.abc import Sequence
from typing import NamedTuple

TAU = 0.75
"""How fast a volatility may change."""
PROVISIONAL_DEVIATION = 110

_START, _START_DEVIATION = 1500.0, 500.0
_SCALE = 400 / math.log(10)
"""Rating points to one unit of log odds."""
_PRECISION = 1e-6


class Rating(NamedTuple):
    value: float = _START
    deviation: float = _START_DEVIATION
    volatility: float = 0.09

    @property
    def is_provisional(self) -> bool:
        return self.deviation >= PROVISIONAL_DEVIATION

    def after(self, games: Sequence[tuple["Rating", float]], tau: float = TAU) -> "Rating":
        """One rating period, of at least one game: each an opponent, and a score from 0 to 1."""
        information = surprise = 0.0
        for opponent, score in games:
            weight = 1 / math.sqrt(1 + 3 * (opponent.deviation / _SCALE / math.pi) ** 2)
            expected = 1 / (1 + math.exp(-weight * (self.value - opponent.value) / _SCALE))
            information += weight**2 * expected * (1 - expected)
            surprise += weight * (score - expected)
        prior = (self.deviation / _SCALE) ** 2
        volatility = _next_volatility(self.volatility, prior, information, surprise, tau)
        variance = 1 / (1 / (prior + volatility**2) + information)
        deviation = min(math.sqrt(variance) * _SCALE, _START_DEVIATION)
        return Rating(self.value + variance * surprise * _SCALE, deviation, volatility)


def _next_volatility(
    volatility: float, prior: float, information: float, surprise: float, tau: float
) -> float:
    """The most likely one, by bisection on the logarithm of its square."""
    before = math.log(volatility**2)
    spread, improvement = prior + 1 / information, surprise / information

    def slope(x: float) -> float:
        total = spread + math.exp(x)
        return math.exp(x) * (improvement**2 - total) / (2 * total**2) - (x - before) / tau**2

    # The nearest root, which lies on the side that the slope points to.
    step = math.copysign(tau, slope(before))
    near, far = before, before + step
    while slope(far) * step > 0:
        near, far = far, far + step
    while abs(far - near) > _PRECISION:
        middle = (near + far) / 2
        near, far = (middle, far) if slope(middle) * step > 0 else (near, middle)
    return math.exp(near / 2)
