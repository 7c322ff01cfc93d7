"""The duel's achievements, the way through its campaign, and whom a stored match was against."""

from collections.abc import Mapping

from orbcade.core.career import Career, Milestone
from orbcade.core.options import Settings
from orbcade.games.duel.modes import PLAYER
from orbcade.games.duel.settings import LEVELS, mode_of


def _matches_won(career: Career) -> int:
    return career.where(lambda category: category.get("mode") != "practice").won


def _best_chain(career: Career) -> int:
    return career.own_most.get("best_chain", 0)


def _rivals_beaten(career: Career) -> int:
    return career.having(mode="campaign").most("wins")


ACHIEVEMENTS = (
    Milestone("first_win", 1, _matches_won),
    Milestone("chain", 5, _best_chain),
    Milestone("long_chain", 10, _best_chain),
    Milestone("champion", LEVELS, _rivals_beaten),
    Milestone("rating", 1500, lambda career: career.best_rating),
)
TRACKS = (Milestone("campaign", LEVELS, _rivals_beaten),)


def caption(settings: Settings, measures: Mapping[str, int]) -> Settings:
    """The bot that the player faced: in a campaign that is over, the last one."""
    mode = mode_of(settings)
    if mode.is_campaign:
        return {"opponent": min(measures["wins"] + 1, LEVELS)} if "wins" in measures else {}
    return {"opponent": settings["opponent"]} if mode.has_rival and mode.people == (PLAYER,) else {}
