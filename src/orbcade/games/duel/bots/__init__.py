"""The computer's players. This module loads with the rules, so it imports no search code."""

from orbcade.core.jobs import Job, Searcher
from orbcade.games.chains.bot_config import BotConfig, Position, SearchBudget
from orbcade.games.chains.field import EMPTY, PLACEMENTS
from orbcade.games.duel.bots.controller import FIGHT, BotController
from orbcade.games.duel.bots.interface import Bot, BotInput, BotSeat
from orbcade.games.duel.bots.levels import character_of

__all__ = ["WARM_UP", "Bot", "BotInput", "BotSeat", "make_bot"]

WARM_UP = (
    Job(
        FIGHT,
        (
            Position(EMPTY, ("PB",), PLACEMENTS),
            None,
            BotConfig(SearchBudget(1, 1, 1), target_garbage=1),
        ),
        "live",
    ),
)


def make_bot(bot_seat: BotSeat, searcher: Searcher) -> Bot:
    return BotController(character_of(bot_seat.difficulty, bot_seat.level), bot_seat, searcher)
