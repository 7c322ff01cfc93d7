"""What the referee asks of a bot."""

from typing import NamedTuple, Protocol

from orbcade.core.moves import View
from orbcade.games.duel.settings import Rules


class BotSeat(NamedTuple):
    """Who a bot is, for one round."""

    seat: int
    level: int
    difficulty: str
    rules: Rules
    seed: str
    """For the bot's own whims."""


class BotInput(NamedTuple):
    action: str
    """One of `steering.ACTIONS`."""
    at: int


class Bot(Protocol):
    def next_input(self, view: View, now: int) -> BotInput | None:
        """The next input for the pair in play, which may not have appeared yet.

        It is asked again and again, and only the side's count of `inputs` shows that an answer was
        played. None leaves the pair to gravity. An `advance` serves as an alarm clock.
        """
