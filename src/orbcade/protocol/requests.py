"""The messages that the page sends. `MoveRequest` has the `type` "move", and so on."""

from typing import Annotated, ClassVar, Generic, Literal, TypeAlias, TypeVar

from msgspec import Meta, Struct

from orbcade.core.moves import Event, Result, View
from orbcade.protocol import careers, replies
from orbcade.protocol.values import Count, MoveText, Name, PreferenceValue, UserText, Values

MAX_FRAMES = 500
HEAVY_COST = 10

ReplyValue = TypeVar("ReplyValue")

_Snapshot: TypeAlias = replies.Snapshot[View]


class Request(
    Struct,
    Generic[ReplyValue],
    tag=lambda name: name.removesuffix("Request").lower(),
    forbid_unknown_fields=True,
    frozen=True,
    kw_only=True,
):
    ref: Count | None = None
    """Echoed in the reply. A request without one is answered only if it fails."""
    cost: ClassVar[int] = HEAVY_COST
    """Tokens that it takes from the sender's rate limit."""
    is_play: ClassVar[bool] = False
    """Whether it is part of playing, and so must not wait behind the sender's other work."""
    is_slow: ClassVar[bool] = False
    """Whether it may take seconds, so that later requests must not wait for its reply."""


# Opening a game


class OpenRequest(Request[_Snapshot | None], frozen=True):
    """Open a stored game. Without an ID: the latest one, or null if that is over."""

    game: Name
    id: Name | None = None


class NewRequest(Request[_Snapshot], frozen=True):
    """Deal a game and open it. Opening anything else meanwhile cancels it."""

    is_slow = True
    game: Name
    options: Values = {}
    seed: str | None = None
    daily: Name | None = None
    """`today`, or a date."""
    resume: bool = False
    """Open an unfinished game with this seed and these options instead, if there is one."""
    rated: bool = False
    """Open the ladder's game that is under way, or else its next. `options` holds only picks."""


class PracticeRequest(Request[_Snapshot], frozen=True):
    """Open a game that is made from whole settings and counts for nothing."""

    game: Name
    settings: Values
    seed: str


class PrepareRequest(Request[None], frozen=True):
    """Begin on a game that is likely to be dealt next."""

    game: Name
    options: Values = {}
    seed: str | None = None


class WarmUpRequest(Request[None], frozen=True):
    """Have a game's kernels ready, before those of the others."""

    game: Name


class DetachRequest(Request[None], frozen=True):
    """Step away from the open game or room, as closing the page would."""

    cost = 1


# Playing the open game


class MoveRequest(Request[None], frozen=True):
    """A turn-based move. It is stored before the reply."""

    cost = 1
    is_play = True
    text: MoveText
    turn: Count
    """How many moves the sender has seen, so that a stale or repeated one is refused."""
    game_id: Name | None = None
    """If given, the move is refused when another game has been opened since."""


class InputRequest(Request[None], frozen=True):
    """A real-time move."""

    cost = 1
    is_play = True
    text: MoveText
    at: Count
    seat: Count


class PauseRequest(Request[None], frozen=True):
    cost = 1
    is_play = True


class ResumeRequest(Request[_Snapshot], frozen=True):
    cost = 1
    is_play = True


class AdviceRequest(Request[object], frozen=True):
    """One of the open game's `advice`. Before the game's end, it counts as a hint."""

    is_slow = True
    name: Name
    args: Values = {}


class ToolRequest(Request[object], frozen=True):
    """One of a game's `tools`."""

    is_slow = True
    game: Name
    name: Name
    args: Values = {}


# Stored games


class OverviewRequest(Request[replies.ProfileOverview], frozen=True):
    pass


class UnfinishedRequest(Request[list[replies.GameInfo]], frozen=True):
    """The games that are begun and not over, the latest first."""

    game: Name | None = None
    limit: Annotated[int, Meta(ge=1, le=500)] = 200


class GiveUpRequest(Request[replies.GameInfo], frozen=True):
    """End an unfinished game where it stands. Pages that have it open get an update."""

    id: Name


class DailyRequest(Request[replies.DailyArchive], frozen=True):
    game: Name


class CalendarRequest(Request[careers.DailyCalendar], frozen=True):
    """Every game's dailies, over the `days` that end with `last`."""

    last: Name = "today"
    days: Annotated[int, Meta(ge=1, le=31)] = 7


class CareerRequest(Request[careers.PlayerCareer], frozen=True):
    pass


class AchievementsRequest(Request[list[careers.MilestoneStanding]], frozen=True):
    """Those of a game that were earned since any page of the profile last asked."""

    game: Name
    is_after_game: bool = False
    """Whether the open game has just ended. Then only what it can have changed is read."""


class LeaderboardRequest(Request[replies.DailyLeaderboard], frozen=True):
    """Everyone's counted attempts at a daily, ranked."""

    game: Name
    day: Name = "today"


class ResultsRequest(Request[list[replies.GameInfo]], frozen=True):
    """Games whose settings include `where`: the best first, or else the newest."""

    game: Name
    where: Values = {}
    result: Result | Literal["open"] | None = None
    ranked_by: Annotated[list[Name], Meta(max_length=4)] = []
    limit: Annotated[int, Meta(ge=1, le=500)] = 50


class ProgressRequest(Request[object], frozen=True):
    """The answer of the game's `progress`."""

    game: Name


class StatisticsRequest(Request[replies.GameStatistics], frozen=True):
    game: Name


class LaddersRequest(Request[list[replies.LadderStanding]], frozen=True):
    game: Name


class HistoryRequest(Request[replies.HistoryPage], frozen=True):
    game: Name | None = None
    before: tuple[Count, Name] | None = None
    """The `next` of the page before."""
    limit: Annotated[int, Meta(ge=1, le=200)] = 50


class ReplayRequest(Request[replies.ReplayInfo[View]], frozen=True):
    id: Name


class FramesRequest(Request[list[replies.Frame[View, Event]]], frozen=True):
    id: Name
    first: Count
    count: Annotated[int, Meta(ge=1, le=MAX_FRAMES)]


class AskRequest(Request[object], frozen=True):
    """One of a finished game's `advice`, about the game as it stood after `upto` moves."""

    is_slow = True
    id: Name
    name: Name
    args: Values = {}
    upto: Count | None = None


class ReviewRequest(Request[replies.ReviewedSection], frozen=True):
    """One section of a game's review, by default the last."""

    is_slow = True
    id: Name
    section: Count | None = None


# The profile


class PreferRequest(Request[str], frozen=True):
    """Store a preference. The reply is the value that is now stored."""

    cost = 1
    name: Name
    value: PreferenceValue
    replaces: PreferenceValue | None = None
    """If given, the value is stored only in place of this one (compare-and-set)."""


class PreferencesRequest(Request[dict[str, str]], frozen=True):
    pass


class EraseRequest(Request[None], frozen=True):
    """Delete the profile's games and preferences."""


class ProfileRequest(Request[replies.ProfileInfo], frozen=True):
    pass


class RenameRequest(Request[str], frozen=True):
    nickname: UserText


class TransferRequest(Request[replies.TransferCode], frozen=True):
    """Make a code with which another device can take up this profile."""


class SignOutOthersRequest(Request[None], frozen=True):
    """Sign every other device out of this profile."""


# Rooms


class HostRequest(Request[replies.RoomCode], frozen=True):
    game: Name
    options: Values = {}
    first_to: Annotated[int, Meta(ge=0, le=20)] = 0
    """The wins that take the match, or 0 for rounds without end."""


class FindRoomRequest(Request[replies.RoomCode], frozen=True):
    """Check a code as it was typed, without entering the room."""

    code: UserText


class InviteRequest(Request[None], frozen=True):
    """Let the local network in, as `--lan` does. The server starts again, and the page follows."""


class JoinRequest(Request[replies.RoomInfo], frozen=True):
    """Enter a room: as the player that this page was, else in a free seat, else to watch.

    A second page of a profile that is seated watches.
    """

    code: UserText
    key: Name
    """Tells apart the tabs of one profile, and lasts through a reload."""
    watch: bool = False
    """Take no seat, as when a spectator reconnects."""


class TakeSeatRequest(Request[replies.RoomInfo], frozen=True):
    """A spectator takes the seat that is free."""


class ReadyRequest(Request[None], frozen=True):
    ready: bool = True


class HereRequest(Request[None], frozen=True):
    """A player whose page is hidden counts as away."""

    here: bool


class PulseRequest(Request[None], frozen=True):
    """Answers a heartbeat. A player in a room also sends one each second without input."""

    cost = 1
    is_play = True


class LeaveRequest(Request[None], frozen=True):
    """Leave a room for good, which frees the seat and forfeits any round under way."""


# Rated matches


class SeekRequest(Request[replies.SeekStatus], frozen=True):
    """Join the queue, or stay in it: ask every second. `detach` leaves it.

    A player whose rated match is under way is given its room.
    """

    game: Name
    options: Values = {}
    """Among the picks of the game's `RatedPlay`."""


class RatingsRequest(Request[list[replies.RatingEntry]], frozen=True):
    """The best, and the asker wherever they are."""

    game: Name


class MatchesRequest(Request[list[replies.LiveMatch]], frozen=True):
    """Rated matches that are under way, the strongest first."""

    game: Name


REQUEST_TYPES = tuple(Request.__subclasses__())
