"""What requests are answered with. Each game declares its own views, events and answers."""

from collections.abc import Mapping, Sequence
from typing import Generic, Literal, TypeAlias, TypeVar

from msgspec import Struct

from orbcade.core.glicko import Rating
from orbcade.core.manifest import Manifest
from orbcade.core.moves import Move, Outcome, Result
from orbcade.core.options import Settings

View = TypeVar("View")
GameEvent = TypeVar("GameEvent")

GameKind: TypeAlias = Literal["played", "practice", "copy", "round"]
"""Only `played` games count and are kept. A `copy` was opened from a file, and a `round` is under
way in a room."""

RoomPhase: TypeAlias = Literal["lobby", "countdown", "playing", "paused", "over"]


class MoveInfo(Struct, frozen=True):
    text: str
    at: int
    seat: int

    @classmethod
    def of(cls, move: Move) -> "MoveInfo":
        return cls(move.text, move.at, move.seat)


class Progress(Struct, Generic[View], frozen=True):
    """What a move can change."""

    view: View
    outcome: Outcome | None
    length: int
    """Moves in the record, the house's included."""
    turn: int
    moves_made: int
    hints: int
    can_undo: bool
    can_redo: bool
    clock: int
    measures: Mapping[str, int]
    """The game's own so far, such as stars."""
    counted: bool
    """Whether this is the attempt at a daily that counts. It lapses if unbegun at midnight."""


class Snapshot(Progress[View], frozen=True, kw_only=True):
    """All that a page needs to draw an open game."""

    id: str
    game: str
    rules_version: int
    seed: str
    options: Settings
    settings: Settings
    daily: str | None
    practice: bool
    room: str | None
    names: Sequence[str] | None
    """In a room, the nickname of each seat."""
    seats: Sequence[int]
    playing: bool


class GameInfo(Struct, frozen=True, kw_only=True):
    """A stored game, without its moves."""

    id: str
    game: str
    kind: GameKind
    rules_version: int
    seed: str
    options: Settings
    settings: Settings
    category: Settings
    daily: str | None
    counted: bool
    seat: int | None
    names: Sequence[str]
    """Of a round in a room, the nickname of each seat."""
    created_at: int
    touched_at: int
    turn: int
    hints: int
    clock_ms: int
    result: Result | None
    measures: Mapping[str, int]
    """When two people shared the screen, the result is `finished`, and `winner` is a seat."""
    caption: Settings = {}
    """The level or the opponent. Only lists of games fill in this and `people`."""
    people: int = 1
    """Unless one person played, the measures are one seat's and not the game's result."""


class HistoryPage(Struct, frozen=True):
    games: list[GameInfo]
    next: tuple[int, str] | None


class ReplayInfo(Struct, Generic[View], frozen=True, kw_only=True):
    summary: GameInfo
    settings: Settings
    seed: str
    seats: Sequence[int]
    view: View
    """Before the first move."""
    measures: Mapping[str, int]
    """Before the first move."""
    times: list[int]
    outcome: Outcome | None


class ReviewedSection(Struct, frozen=True):
    summary: GameInfo
    settings: Settings
    section: int
    sections: int
    review: object
    """The answer of the game's `Reviewer`."""


class Frame(Struct, Generic[View, GameEvent], frozen=True):
    move: MoveInfo
    events: Sequence[GameEvent]
    view: View
    measures: Mapping[str, int]


class DailyArchive(Struct, frozen=True):
    today: str
    ends_in_ms: int
    streak: int
    attempts: list[GameInfo]


class DailyStanding(Struct, frozen=True):
    status: Literal["new", "begun", "done"]
    streak: int
    attempt: GameInfo | None
    """Null also when it is `done` and was erased."""


class GameOverview(Struct, frozen=True):
    open: GameInfo | None
    """The latest that is begun and unfinished, unless it was left behind on a won level."""
    played: int
    won: int
    daily: DailyStanding | None


class ProfileOverview(Struct, frozen=True):
    today: str
    ends_in_ms: int
    games: dict[str, GameOverview]


class LeaderboardEntry(Struct, frozen=True):
    rank: int
    nickname: str
    measures: Mapping[str, int]
    own: bool
    id: str | None
    """Null until the asker has finished that daily."""


class CategoryLeaderboard(Struct, frozen=True):
    category: Settings
    count: int
    entries: list[LeaderboardEntry]
    is_outdated: bool
    """Whether these were played under an earlier version of the rules."""


class DailyLeaderboard(Struct, frozen=True):
    day: str
    may_watch: bool
    boards: list[CategoryLeaderboard]


class RecentGame(Struct, frozen=True):
    id: str
    at: int
    result: Result
    helped: bool
    measures: Mapping[str, int]


class CategoryStatistics(Struct, frozen=True, kw_only=True):
    category: Settings
    """Empty for a game as a whole."""
    played: int
    won: int
    lost: int
    helped: int
    streak: int
    best_streak: int
    time_ms: int
    bests: dict[str, int]
    recent: list[RecentGame]


class GameStatistics(Struct, frozen=True):
    overall: CategoryStatistics
    categories: list[CategoryStatistics]


class RatingInfo(Struct, frozen=True):
    """A room stores it as JSON, so its fields keep their names."""

    value: int
    is_provisional: bool
    change: int = 0
    """By the match that has just ended."""

    @classmethod
    def of(cls, rating: Rating, change: int = 0) -> "RatingInfo":
        return cls(round(rating.value), rating.is_provisional, change)


class RatedGame(Struct, frozen=True):
    """Totals store it as JSON, so its fields keep their names."""

    rating: int
    """The player's, afterwards."""
    is_win: bool


class LadderOpponent(Struct, frozen=True):
    rating: int
    options: Settings


class LadderStanding(Struct, frozen=True, kw_only=True):
    picks: Settings
    rating: RatingInfo | None
    """Null until the first games have placed the player."""
    best: int | None
    played: int
    won: int
    recent: list[RatedGame]
    """The oldest first."""
    next: LadderOpponent
    under_way: GameInfo | None


class RatingEntry(Struct, frozen=True, kw_only=True):
    rank: int | None
    """Null while the rating is provisional."""
    nickname: str
    rating: RatingInfo
    matches: int
    won: int
    own: bool


class SeekStatus(Struct, frozen=True):
    room: str | None
    """Its code, once there is an opponent."""
    waited_ms: int
    rating: RatingInfo
    bot: Settings | None
    """The options of a game against a bot, once that is offered."""


class LiveMatch(Struct, frozen=True):
    code: str
    names: list[str]
    ratings: list[RatingInfo]
    wins: list[int]
    options: Settings
    own: bool


class RoomPlayerInfo(Struct, frozen=True):
    nickname: str
    here: bool
    ready: bool
    grace_ms: int
    """How much longer this player may be away before losing the round, or the seat."""


class RoomInfo(Struct, frozen=True, kw_only=True):
    code: str
    game: str
    options: Settings
    phase: RoomPhase
    seat: int | None
    """The recipient's, or null for a spectator."""
    players: list[RoomPlayerInfo | None]
    wins: list[int]
    has_handicap: bool
    spectators: int
    starts_in_ms: int
    winner: int | None
    by_forfeit: bool
    replay: str | None
    rounds: list[str]
    """The recipient's copy of each finished round, if the match is to a number of wins."""
    first_to: int
    """The wins that take the match, or 0 if rounds go on."""
    ratings: list[RatingInfo] | None
    """Each seat's, in a rated match."""
    is_repeat: bool
    """Whether these two have met too often lately for this match to change their ratings."""
    has_begun: bool
    """Whether it is a rated match that both players have come to."""
    is_match_over: bool
    match_winner: int | None
    """Null also if the match was called off."""


class RoomCode(Struct, frozen=True):
    code: str


class TransferCode(Struct, frozen=True):
    code: str
    lasts_ms: int


class OpenedRecord(Struct, frozen=True):
    id: str
    game: str


class ImportCounts(Struct, frozen=True):
    added: int
    updated: int
    skipped: int
    preferences: int


class ProfileInfo(Struct, frozen=True):
    nickname: str
    owner: bool


class SiteFile(Struct, frozen=True):
    path: str
    """From the page's own folder."""
    size: int
    sha256: str


class OfflineSite(Struct, frozen=True, kw_only=True):
    """What the offline edition's page and workers know of their site."""

    version: str
    server: str | None
    """The origin that has rooms and leaderboards."""
    packages: list[str]
    """The games', in Python."""
    runtime: str
    """Pyodide's folder."""
    downloads: Mapping[str, SiteFile]
    """The large files that Python needs to start, by name."""


class Boot(Struct, frozen=True, kw_only=True):
    """What the page is given before it connects."""

    root: str
    """The address that the page's own files are under. It may name their version."""
    home: str = "."
    """The address that the page and its routes are under."""
    games: list[Manifest]
    folders: list[str]
    """Under `games/`: each game's, and each shared package's."""
    preferences: Mapping[str, str]
    access: Literal["local", "lan", "public"]
    site: str
    """The origin for links that other devices will open, or empty for the page's own."""
    profile: ProfileInfo
    was_signed_out: bool
    """Whether the browser came with a cookie that no longer opens a profile."""
    is_routed: bool = False
    """Whether there may be several servers, so that a room needs a socket of its own."""
    offline: OfflineSite | None = None
