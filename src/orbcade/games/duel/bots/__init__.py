"""The computer's players. This module loads with the rules, so it imports no search code."""

from orbcade.core.jobs import Searcher
from orbcade.games.chains import jobs
from orbcade.games.chains.bot_config import BotConfig, Position, SearchBudget
from orbcade.games.chains.field import EMPTY, PLACEMENTS
from orbcade.games.duel.bots.controller import BotController
from orbcade.games.duel.bots.interface import Bot, BotSeat
from orbcade.games.duel.bots.levels import character_of

_SMALLEST_SEARCH = BotConfig(SearchBudget(1, 1, 1), target_garbage=1)

WARM_UP = (
    jobs.fight_move(Position(EMPTY, ("PB",), PLACEMENTS), None, _SMALLEST_SEARCH).in_lane("live"),
)


def make_bot(bot_seat: BotSeat, searcher: Searcher) -> Bot:
    character = character_of(bot_seat.difficulty, bot_seat.level, bot_seat.rules.rule_set)
    return BotController(character, bot_seat, searcher)
