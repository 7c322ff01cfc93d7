"""Preparing a game's settings: the part of dealing that is a job."""

import time
from collections.abc import Callable
from dataclasses import dataclass

from orbcade.core.options import Settings
from orbcade.core.rng import fresh_seed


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
