"""Who is in a room."""

from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import dataclass

from orbcade.core.clock import Clock
from orbcade.sessions.recipient import Recipient
from orbcade.sessions.rooms.record import RoomMember
from orbcade.sessions.timing import Stopwatch


class Absence:
    """Time spent away, in all."""

    def __init__(self, clock: Clock) -> None:
        self._stopwatch = Stopwatch(clock)
        self._least_total_ms = 0

    def total_ms(self) -> int:
        return self._stopwatch.elapsed_ms()

    def begin(self, least_ms: int = 0) -> None:
        """This absence counts for `least_ms` even if it ends sooner."""
        if not self._stopwatch.running:
            self._least_total_ms = self.total_ms() + least_ms
            self._stopwatch.start()

    def end(self) -> None:
        self._stopwatch.reset(max(self.total_ms(), self._least_total_ms))

    def clear(self) -> None:
        self._least_total_ms = 0
        self._stopwatch.reset()


@dataclass(slots=True, eq=False)
class RoomPlayer:
    member: RoomMember
    absence: Absence
    """Time away in this round, or between rounds, time since disconnecting."""
    page: Recipient | None = None
    hidden: bool = False
    silent: bool = False
    heard_at: int = 0
    """By the monotonic clock."""
    ready: bool = False
    has_quit: bool = False

    @property
    def present(self) -> bool:
        return self.page is not None and not (self.hidden or self.silent)


class RoomSeats:
    def __init__(self, members: list[RoomMember | None], clock: Clock) -> None:
        self._clock = clock
        self.players = [RoomPlayer(each, Absence(clock)) if each else None for each in members]
        self.pages: dict[Recipient, RoomMember] = {}
        """The players' and the spectators'."""

    def __iter__(self) -> Iterator[tuple[int, RoomPlayer]]:
        """The seats that are taken."""
        return ((seat, player) for seat, player in enumerate(self.players) if player)

    @property
    def members(self) -> list[RoomMember | None]:
        return [player.member if player else None for player in self.players]

    @property
    def seated(self) -> list[RoomMember]:
        return [player.member for _, player in self]

    @property
    def spectators(self) -> int:
        return len(self.pages) - sum(player.page is not None for _, player in self)

    def seat_of(self, page: Recipient) -> int | None:
        for seat, player in enumerate(self.players):
            if player and player.page is page:
                return seat
        return None

    def player_of(self, page: Recipient) -> RoomPlayer | None:
        seat = self.seat_of(page)
        return None if seat is None else self.players[seat]

    def seat_for(
        self, page: Recipient, member: RoomMember, last_profiles: Sequence[int | None]
    ) -> int | None:
        """The seat that this tab had, else one that its profile left, else a free one.

        A spectator stays one, and a second tab of a seated profile becomes one.
        """
        if page in self.pages:
            return self.seat_of(page)
        own = [(seat, held) for seat, held in self if held.member.profile == member.profile]
        candidates = (
            *(seat for seat, held in own if held.member.key == member.key),
            *(seat for seat, held in own if held.page is None),
        )
        if own:
            return candidates[0] if candidates else None
        return self.free_seat(member, last_profiles)

    def rated_seat_for(self, page: Recipient, member: RoomMember, *, watch: bool) -> int | None:
        """A player's newest tab takes over, and none of them watches an empty seat forfeit."""
        takes_over = page not in self.pages and not watch
        for seat, held in self:
            if held.member.profile == member.profile and (takes_over or held.page in (None, page)):
                return seat
        return None

    def free_seat(self, member: RoomMember, last_profiles: Sequence[int | None]) -> int | None:
        """If both are free, the one that this profile had, or else one that nobody had."""
        free = [seat for seat, held in enumerate(self.players) if held is None]
        return max(
            free,
            key=lambda seat: (last_profiles[seat] == member.profile, not last_profiles[seat]),
            default=None,
        )

    def take(self, seat: int, page: Recipient, member: RoomMember) -> None:
        player = self.players[seat] or RoomPlayer(copy(member), Absence(self._clock))
        self.players[seat] = player
        # The round refers to the member that was seated first.
        player.member.key, player.member.nickname = member.key, member.nickname
        player.page, self.pages[page] = page, player.member
        player.hidden = player.silent = False
