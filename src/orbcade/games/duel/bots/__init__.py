"""The computer's players. This module loads with the rules, so it imports no search code."""

from orbcade.core.jobs import Job, Searcher
from orbcade.games.chains.bot_config import Mind, Position, Sight
from orbcade.games.chains.field import EMPTY, PLACEMENTS
from orbcade.games.duel.bots.interface import Bot, Input, Seating
from orbcade.games.duel.bots.levels import character_of
from orbcade.games.duel.bots.player import FIGHT, Player

__all__ = ["WARM_UP", "Bot", "Input", "Seating", "make_bot"]

WARM_UP = (
    Job(FIGHT, (Position(EMPTY, ("PB",), PLACEMENTS), None, Mind(Sight(1, 1, 1), aim=1)), "live"),
)


def make_bot(seating: Seating, searcher: Searcher) -> Bot:
    return Player(character_of(seating.difficulty, seating.level), seating, searcher)
