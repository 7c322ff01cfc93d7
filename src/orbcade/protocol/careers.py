"""The replies that span every game: the dailies' calendar, and a player's page."""

from msgspec import Struct

from orbcade.protocol.replies import GameInfo, LadderStanding, RatingInfo


class DailyStreaks(Struct, frozen=True):
    """Of days with any game's daily."""

    current: int
    longest: int
    full_days: int
    """Those with every game's, in a row or not."""


class DailyCalendar(Struct, frozen=True):
    streaks: DailyStreaks
    days: dict[str, dict[str, GameInfo]]
    """By date and game, the attempt that stands for it."""


class MatchStanding(Struct, frozen=True):
    rating: RatingInfo
    played: int
    won: int


class MilestoneStanding(Struct, frozen=True):
    name: str
    count: int
    """At most the target."""
    target: int
    part: str


class GameCareer(Struct, frozen=True, kw_only=True):
    played: int
    time_ms: int
    ladders: list[LadderStanding]
    matches: MatchStanding | None
    """Null until a rated match against a person is over."""
    tracks: list[MilestoneStanding]
    achievements: list[MilestoneStanding]


class PlayerCareer(Struct, frozen=True):
    streaks: DailyStreaks
    games: dict[str, GameCareer]
