"""Who is in a room, and what of a room outlives the server."""

from collections.abc import Iterator
from dataclasses import dataclass, field

import msgspec

from orbcade.core.options import Value
from orbcade.sessions.clock import Absence
from orbcade.sessions.game_session import Tab


class Person(msgspec.Struct):
    profile: int
    key: str
    nickname: str


class Charter(msgspec.Struct):
    """The stored part of a room."""

    code: str
    game: str
    picked: dict[str, Value]
    carried: dict[str, Value] = {}
    people: list[Person | None] = msgspec.field(default_factory=lambda: [None, None])
    wins: list[int] = msgspec.field(default_factory=lambda: [0, 0])
    round_id: str | None = None


@dataclass(slots=True, eq=False)
class Player:
    person: Person
    tab: Tab | None = None
    hidden: bool = False
    silent: bool = False
    heard_at: float = 0
    """In seconds, by the monotonic clock."""
    ready: bool = False
    absence: Absence = field(default_factory=Absence)
    """Time away in this round, or between rounds, time since dropping."""

    @property
    def here(self) -> bool:
        return self.tab is not None and not (self.hidden or self.silent)


class Seating:
    def __init__(self, people: list[Person | None]) -> None:
        self.seats = [Player(person) if person else None for person in people]
        self.tabs: set[Tab] = set()
        """The players' and the spectators'."""

    def __iter__(self) -> Iterator[tuple[int, Player]]:
        return ((seat, player) for seat, player in enumerate(self.seats) if player)

    @property
    def people(self) -> list[Person | None]:
        return [player.person if player else None for player in self.seats]

    @property
    def spectators(self) -> int:
        return len(self.tabs) - sum(player.tab is not None for _, player in self)

    def seat_of(self, tab: Tab) -> int | None:
        for seat, player in enumerate(self.seats):
            if player and player.tab is tab:
                return seat
        return None

    def player_at(self, tab: Tab) -> Player | None:
        seat = self.seat_of(tab)
        return None if seat is None else self.seats[seat]

    def seat_for(self, tab: Tab, person: Person) -> int | None:
        """The seat that this tab had, else one that its profile left, else a free one."""
        own = [(seat, held) for seat, held in self if held.person.profile == person.profile]
        claims = (
            *(seat for seat, held in own if held.tab is tab),
            *(seat for seat, held in own if held.person.key == person.key),
            *(seat for seat, held in own if held.tab is None),
            *(seat for seat, held in enumerate(self.seats) if held is None),
        )
        return claims[0] if claims else None

    def sit(self, seat: int, tab: Tab, person: Person) -> None:
        player = self.seats[seat] = self.seats[seat] or Player(person)
        player.person, player.tab = person, tab
        player.hidden = player.silent = False
