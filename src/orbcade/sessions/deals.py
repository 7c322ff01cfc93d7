"""Preparing a game's settings: the part of dealing that is a job."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import cycle, islice

from orbcade.core.ladder import OPPONENT_RATING, RATED, Opponent
from orbcade.core.options import Settings
from orbcade.core.rng import fresh_seed

_CLOSE_ENOUGH = 75
_MOST_CANDIDATES = 20


@dataclass(frozen=True, slots=True)
class Deal:
    seed: str
    settings: Settings


def make_deal(
    prepare: Callable[[Settings, str], Settings],
    fingerprint: Callable[[Settings], str] | None,
    options: Settings,
    seed: str | None,
    already_had: str,
    most_seconds: float,
) -> Deal:
    """Without a seed, try fresh ones until the puzzle is new to the player or none seems left.

    `already_had` holds fingerprints, one a line.
    """
    had = set(already_had.splitlines())
    deadline = time.monotonic() + most_seconds
    while True:
        tried = seed or fresh_seed()
        settings = prepare(options, tried)
        is_repeat = fingerprint is not None and fingerprint(settings) in had
        if not is_repeat or time.monotonic() > deadline:
            return Deal(tried, settings)


def make_rated_deal(
    prepare: Callable[[Settings, str], Settings],
    rate: Callable[[Settings], int] | None,
    opponents: Sequence[Opponent],
    aim: int,
    most_seconds: float,
) -> Deal:
    """The first opponent. If each seed has its own rating, the nearest of a few tries at each."""
    deadline = time.monotonic() + most_seconds
    candidates: dict[int, Deal] = {}
    for opponent in islice(cycle(opponents), _MOST_CANDIDATES if rate else 1):
        seed = fresh_seed()
        settings = prepare(opponent.options, seed)
        rating = rate(settings) if rate else opponent.rating
        candidates[rating] = Deal(seed, {**settings, RATED: True, OPPONENT_RATING: rating})
        if abs(rating - aim) <= _CLOSE_ENOUGH or time.monotonic() > deadline:
            break
    return candidates[min(candidates, key=lambda rating: abs(rating - aim))]
