"""Who starts and stops a game's clock, and who times its moves.

The clock runs while any page is playing. A policy says how a page's request changes that set.
"""

from typing import Protocol, TypeAlias

from orbcade.sessions.recipient import Recipient

Playing: TypeAlias = frozenset[Recipient]


class ClockPolicy(Protocol):
    page_times_moves: bool

    def after_resume(self, playing: Playing, page: Recipient) -> Playing | None:
        """None ignores the request."""

    def after_pause(self, playing: Playing, page: Recipient) -> Playing | None: ...

    def runs_for(self, playing: Playing, page: Recipient) -> bool:
        """Whether that page should show the clock running."""


class TurnBasedClock:
    """Any number of pages may play at once, and the session times their moves."""

    page_times_moves = False

    def after_resume(self, playing: Playing, page: Recipient) -> Playing:
        return playing | {page}

    def after_pause(self, playing: Playing, page: Recipient) -> Playing:
        return playing - {page}

    def runs_for(self, playing: Playing, page: Recipient) -> bool:
        return page in playing


class RealTimeClock(TurnBasedClock):
    """Only one page steers. The one that resumes takes over from any other."""

    page_times_moves = True

    def after_resume(self, playing: Playing, page: Recipient) -> Playing:
        return frozenset({page})


class RoomClock:
    """The room sets who is playing, and spectators see the same clock."""

    page_times_moves = True

    def after_resume(self, playing: Playing, page: Recipient) -> None:
        return None

    def after_pause(self, playing: Playing, page: Recipient) -> None:
        return None

    def runs_for(self, playing: Playing, page: Recipient) -> bool:
        return bool(playing)
