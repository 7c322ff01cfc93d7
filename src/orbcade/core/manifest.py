"""What a game declares about itself as data. Its words live in its catalogs."""

from dataclasses import dataclass
from typing import Literal

from orbcade.core.options import Option, Settings, Value


@dataclass(frozen=True, slots=True)
class Measure:
    """A number that finished games are compared by, such as `moves` or `score`."""

    name: str
    best: Literal["least", "most"]


@dataclass(frozen=True, slots=True)
class Daily:
    """One game a day for everyone."""

    options: Settings
    """Options that the daily fixes. The player picks the others."""
    ranked_by: tuple[str, ...]
    """Names of measures, the deciding one first."""
    timed_from_first_move: bool = False
    """Whether its clock waits while the player only looks."""


@dataclass(frozen=True, slots=True)
class RealTime:
    """The page stamps each move with its time, and play does not wait for the disk."""

    save_on: tuple[str, ...]
    """The types of event after which the moves so far are stored."""


@dataclass(frozen=True, slots=True)
class OfferedBot:
    """An unrated game against the computer, for a player who finds no opponent."""

    rating: int
    """It is offered to the players whose rating is nearest."""
    options: Settings
    """If they name a pick, it is offered only to those who picked the same."""


@dataclass(frozen=True, slots=True)
class RatedPlay:
    """Strangers are paired by rating, in rooms that the server opens."""

    options: Settings
    """They go before the room's own."""
    bots: tuple[OfferedBot, ...] = ()
    picks: tuple[str, ...] = ()
    """The choices that a player makes. Only players who chose alike are paired."""


@dataclass(frozen=True, slots=True)
class Overruling:
    """While one option has this value, it leaves no choice in some others."""

    option: str
    value: Value
    others: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Rooms:
    """Two people at different screens play rounds of a real-time game, each round a record.

    The rules must accept the house's move `forfeit <seat>` at any moment, and end the round on it.
    """

    options: Settings
    """Options that a room fixes. They give seats 0 and 1 to people."""
    picks: tuple[str, ...] = ()
    """The options that whoever opens the room may choose."""
    carried: tuple[str, ...] = ()
    """Measures of a round's outcome that become the next round's options of the same name."""
    one_view: bool = False
    """Whether both seats see the same, so that the server makes the view once a move."""
    rated: RatedPlay | None = None
    overrulings: tuple[Overruling, ...] = ()
    """Among the picks, so that the form offers only those that count."""


@dataclass(frozen=True, slots=True)
class Tutorial:
    """The practice game that the script in the game's `web` folder is played on."""

    settings: Settings
    """Whole settings, as a record holds them: `prepare` is not run."""
    seed: str = "tutorial"


@dataclass(frozen=True, slots=True)
class SavedSlots:
    """Numbered preferences that each hold something the player saved, such as a position."""

    prefix: str
    count: int

    def names(self) -> list[str]:
        return [f"{self.prefix}.{number}" for number in range(1, self.count + 1)]


@dataclass(frozen=True, slots=True, kw_only=True)
class Manifest:
    name: str
    """The game's address, command and key in records."""
    rules_version: int
    """Raised by any change that would make an old record replay differently.

    The rules as they were then become the game's `previous_rules`."""
    tags: tuple[str, ...]
    minutes: tuple[int, int]
    """The shortest and longest typical game."""
    hue: int = 250
    """The game's accent color, as an OKLCH hue in degrees."""
    options: tuple[Option, ...] = ()
    """What a player picks: modes, sizes, difficulties."""
    prepared: tuple[Option, ...] = ()
    """What `prepare` adds to make the settings: timings, par, a generated position."""
    grouped_by: tuple[str, ...] = ()
    """The settings that statistics are kept apart by."""
    measures: tuple[Measure, ...] = ()
    """The game's own, and any of `moves_made`, `time_ms` and `hints`, which every game has."""
    measures_version: int = 1
    """Raised when a record would be measured differently, so that stored results are redone."""
    undo: bool = False
    daily: Daily | None = None
    tutorial: Tutorial | None = None
    real_time: RealTime | None = None
    rooms: Rooms | None = None
    has_review: bool = False
    """Whether the game has a `Reviewer`, and shows its answers at the address `GAME/review`."""
    saved_slots: SavedSlots | None = None
    companion_of: str | None = None
    """The game that this one is practice for. The home page lists it without a card."""
