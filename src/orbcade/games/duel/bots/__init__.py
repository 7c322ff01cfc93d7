"""The computer's players. This module loads with the rules, so it imports no search code."""

from orbcade.core.search import Job, Searcher
from orbcade.games.duel.bots.interface import Bot, Input, Seating
from orbcade.games.duel.bots.simple import SimpleBot

__all__ = ["WARM_UP", "Bot", "Input", "Seating", "make_bot"]

WARM_UP: tuple[Job, ...] = ()


def make_bot(seating: Seating, _searcher: Searcher) -> Bot:
    return SimpleBot(seating)
