"""The interface between the referee and a bot."""

from typing import NamedTuple, Protocol

from orbcade.games.duel.settings import Rules
from orbcade.games.duel.view_types import DuelView


class BotSeat(NamedTuple):
    """Which bot plays a seat, for one round."""

    seat: int
    level: int
    difficulty: str
    rules: Rules
    seed: str
    """For the bot's random choices."""


class BotInput(NamedTuple):
    action: str
    """One of `steering.ACTIONS`."""
    at: int


class ForfeitError(Exception):
    """A bot in the arena cannot go on, and so loses its round."""

    def __init__(self, seat: int, reason: str) -> None:
        super().__init__(seat, reason)
        self.seat = seat
        self.reason = reason


class Bot(Protocol):
    def begin_pair(self, view: DuelView) -> None:
        """Called once for each of the bot's pairs, which may not have appeared yet."""

    def next_input(self, inputs: int, clock: int) -> BotInput | None:
        """The next input for that pair, given its side's count of inputs and its clock.

        It is called on every poll, and only a rise in `inputs` shows that an answer was played.
        None leaves the pair to gravity. `advance` asks to be called again at that time.
        """
