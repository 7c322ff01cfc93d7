"""The campaign: the order of its stages, its lives, and the bonus for finishing it."""

from orbcade.games.duel.match import Match
from orbcade.games.duel.modes import PLAYER, RIVAL
from orbcade.games.duel.settings import LEVELS
from orbcade.games.duel.side import SideStats

LIVES = 4
FINISH_BONUS = {"easy": 100_000, "medium": 250_000, "hard": 350_000}


def lives(match: Match) -> int:
    return LIVES - match.wins[RIVAL]


def is_over(match: Match) -> bool:
    return match.wins[PLAYER] == LEVELS or lives(match) == 0


def at_next_stage(match: Match) -> Match:
    """A win brings the next opponent and a loss repeats the stage. The rival's score restarts."""
    if match.sides:
        match = match.with_side(match.sides[RIVAL]._replace(stats=SideStats()))
    return match._replace(level=match.wins[PLAYER] + 1)


def with_finish_bonus(match: Match) -> Match:
    side = match.sides[PLAYER]
    score = side.stats.score + FINISH_BONUS[match.rules.difficulty]
    return match.with_side(side._replace(stats=side.stats._replace(score=score)))
