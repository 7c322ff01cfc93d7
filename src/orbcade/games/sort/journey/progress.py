"""How far a player has come, and what their stars unlock. It all follows from their wins."""

from collections.abc import Container, Mapping
from itertools import count

from orbcade.core.game import Progress, Wins
from orbcade.games.sort.journey.chapters import FIRST_LEVELS, PLACES, WAVE
from orbcade.games.sort.view_types import JourneyProgress, UnlockKind

UNLOCKS: tuple[tuple[UnlockKind, str, int], ...] = (
    ("balls", "glass", 0),
    ("tubes", "clear", 0),
    ("background", "place", 0),
    ("balls", "candy", 10),
    ("tubes", "jar", 25),
    ("background", "sunset", 45),
    ("balls", "gem", 70),
    ("tubes", "bamboo", 100),
    ("background", "aurora", 140),
    ("balls", "neon", 190),
    ("tubes", "brass", 250),
    ("background", "blueprint", 320),
    ("balls", "planet", 400),
    ("tubes", "crystal", 500),
    ("background", "nebula", 620),
)
"""Each with the stars that it takes."""


def reached(wins: Wins) -> dict[str, int]:
    """The last open level of each journey. One that was won beyond it, by a link, opens none.

    Having reached a level of the first journey opens as many of this one.
    """
    old = _first_missing(_best_stars(wins, "journey"), 1)
    return {"journey": old, "trail": _first_missing(_best_stars(wins, "trail"), old)}


def stars_earned(wins: Wins) -> int:
    return sum(sum(_best_stars(wins, journey).values()) for journey in ("trail", "journey"))


def journey_progress(wins: Wins) -> JourneyProgress:
    best, last_open = _best_stars(wins, "trail"), reached(wins)["trail"]
    stars = stars_earned(wins)
    return {
        "won": sorted(best.items()),
        "open": last_open,
        "next": max((number for number in best if number < last_open), default=0) + 1,
        "stars": stars,
        "wave": len(WAVE),
        "chapters": [
            {"place": place, "first": first}
            for place, first in zip(PLACES, FIRST_LEVELS, strict=True)
        ],
        "unlocks": [
            {"kind": kind, "name": name, "stars": needed, "unlocked": stars >= needed}
            for kind, name, needed in UNLOCKS
        ],
    }


def _best_stars(wins: Wins, journey: str) -> Mapping[int, int]:
    best: dict[int, int] = {}
    for measures in wins:
        if number := measures.get(journey):
            best[number] = max(best.get(number, 0), measures.get("stars", 1))
    return best


def _first_missing(won: Container[int], start: int) -> int:
    return next(number for number in count(start) if number not in won)


PROGRESS = Progress(
    numbered_by=("trail", "journey"), graded_by=("stars",), reached=reached, answer=journey_progress
)
