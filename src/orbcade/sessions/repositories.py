"""What the sessions need of storage. Any call may raise `StoreError`.

Each is one transaction, unless it is said to work in slices, between which others have their turn.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Literal, NamedTuple, Protocol, TypeAlias, TypeVar

from orbcade.core.glicko import Rating
from orbcade.core.manifest import Measure
from orbcade.core.moves import Move, Result
from orbcade.core.options import Settings
from orbcade.protocol.replies import RecentGame
from orbcade.sessions.import_export.batches import Batch
from orbcade.sessions.packed_moves import PackedMoves
from orbcade.sessions.rooms.record import RoomRecord
from orbcade.sessions.summary import GameSummary
from orbcade.sessions.totals import Totals

OWNER = 1
"""The profile of whoever runs the server, or owns the device."""

_Value = TypeVar("_Value")

PreferencesToAdd: TypeAlias = Callable[[Mapping[str, str], Mapping[str, str]], dict[str, str]]
"""Given a profile's own preferences and those that are coming in."""


class GameRepository(Protocol):
    """Games by ID, whoever they belong to."""

    async def add(self, summary: GameSummary, moves: PackedMoves | None = None) -> None:
        """Also drops the profile's oldest practice games or copies, if it has too many."""

    async def advance(
        self, summary: GameSummary, first: int, moves: Sequence[Move], *, may_wait_ms: int = 0
    ) -> None:
        """Append moves after the `first` already stored, and update the summary and the totals."""

    async def end(self, summary: GameSummary) -> None:
        """Store and count the result of a game whose record cannot take another move."""

    async def finish_round(
        self, summary: GameSummary, first: int, moves: Sequence[Move], copies: Sequence[GameSummary]
    ) -> None:
        """Append a room's last moves, and replace the round with its players' copies."""

    async def get(self, game_id: str) -> GameSummary | None: ...

    async def moves(self, game_id: str) -> PackedMoves: ...

    async def size(self, game_id: str) -> int:
        """Its `GameSummary.stored_size`."""

    async def uncount(self, game_id: str) -> None:
        """It is no longer the attempt at its daily that counts."""

    async def delete(self, game_id: str) -> None: ...


class LevelWin(NamedTuple):
    """It stands for all wins of a numbered level with the same measures."""

    measures: Mapping[str, int]
    unhelped_in: str | None
    """The level's category, as `canonical` writes it. None if every one of them was helped."""


class HistoryRepository(Protocol):
    """One profile's games of the kind `played`, the newest first unless said otherwise."""

    async def latest(self, profile: int, game: str) -> GameSummary | None: ...

    async def unfinished(self, profile: int, game: str | None, limit: int) -> list[GameSummary]:
        """Those that are begun."""

    async def is_daily_spent(self, profile: int, game: str, day: date) -> bool:
        """Whether a counted attempt at it was begun, and then erased."""

    async def resumable(
        self, profile: int, game: str, seed: str, options: Settings, *, is_daily: bool
    ) -> GameSummary | None:
        """The latest that is not over."""

    async def rated_under_way(
        self, profile: int, game: str, category: Settings
    ) -> GameSummary | None:
        """The oldest, begun or not. An import or a merge can bring a second."""

    async def counted_attempt(self, profile: int, game: str, day: date) -> GameSummary | None: ...

    async def has_finished_attempt(self, profile: int, game: str, day: date) -> bool: ...

    async def dailies(
        self, profile: int, game: str, limit: int, between: tuple[date, date] = (date.min, date.max)
    ) -> list[GameSummary]:
        """Attempts that are over, or counted and begun. Past the limit, counted ones are kept."""

    async def streak(self, profile: int, game: str, today: date) -> int:
        """Of days whose counted attempt is over, and was not given up before its first move."""

    async def days_played(self, profile: int, game: str, limit: int) -> set[date]:
        """The latest of the days that `streak` counts."""

    async def fingerprints(self, profile: int, game: str) -> str:
        """One a line, and under any options, since one puzzle may be met in several modes."""

    async def results(
        self,
        profile: int,
        game: str,
        *,
        where: Settings,
        result: Result | Literal["open"] | None,
        ranked_by: Sequence[Measure],
        limit: int,
    ) -> list[GameSummary]:
        """Finished games, or with `open` those begun and not finished, the best first."""

    async def level_wins(self, profile: int, game: str, limit: int) -> list[LevelWin]: ...

    async def finished(
        self, profile: int, game: str | None, before: tuple[int, str] | None, limit: int
    ) -> list[GameSummary]:
        """From just after the game with this time and ID."""

    async def by_record_id(self, profile: int, after: str, limit: int) -> list[GameSummary]:
        """Every game, a page at a time, in the order of record IDs."""


class CategoryTotals(NamedTuple):
    category: Settings
    totals: Totals
    recent: list[RecentGame]
    """The oldest first."""


class RankedAttempt(NamedTuple):
    id: str
    profile: int
    nickname: str
    rules_version: int
    category: Settings
    measures: Mapping[str, int]
    rank: int
    attempts_on_board: int


class StatisticsRepository(Protocol):
    async def totals(self, profile: int, game: str, category: Settings | None = None) -> Totals:
        """With no category, of the game as a whole."""

    async def all_totals(
        self, profile: int, game: str
    ) -> tuple[Totals, list[tuple[Settings, Totals]]]:
        """The game as a whole, and every category."""

    async def by_category(
        self, profile: int, game: str, *, categories: int, recent: int
    ) -> tuple[CategoryTotals, list[CategoryTotals]]:
        """The game as a whole, and its most played categories."""

    async def ranking(
        self,
        game: str,
        day: date,
        by: Sequence[Measure],
        *,
        top: int,
        also: int,
        without: int | None,
    ) -> list[RankedAttempt]:
        """The `top` of each board in order, and the attempt of the profile `also`.

        It ranks counted attempts that were played here and not lost, but none of the profile
        `without`. Each rules version has a board for each category: the newest version first, and
        then the largest.
        """

    async def is_ranked(self, game_id: str, *, without: int | None) -> bool:
        """Whether `ranking` would rank it."""


class PreferenceRepository(Protocol):
    async def all(self, profile: int) -> dict[str, str]: ...

    async def put(self, profile: int, name: str, value: str, replaces: str | None) -> str:
        """Returns what is stored afterwards, which is not `value` if `replaces` was stale."""


class ImportTransaction(Protocol):
    """One profile's rows, while an export is merged into them."""

    def with_record_id(self, record_id: str) -> GameSummary | None: ...

    def size(self, game_id: str) -> int: ...

    def is_id_taken(self, game_id: str) -> bool:
        """By any profile."""

    def counted_attempt(self, game: str, day: str) -> GameSummary | None: ...

    def is_daily_spent(self, game: str, day: str) -> bool: ...

    def moves(self, game_id: str) -> PackedMoves: ...

    def add(self, summary: GameSummary, moves: PackedMoves) -> None: ...

    def delete(self, game_id: str) -> None: ...


class ImportRepository(Protocol):
    """An import is staged, where nothing else sees it, then committed, then taken in."""

    async def inspect(
        self, profile: int, batch: Batch, work: Callable[[ImportTransaction, Batch], _Value]
    ) -> _Value:
        """`work` only reads."""

    async def stage(self, profile: int, batches: Sequence[Batch]) -> None:
        """In slices."""

    async def commit(
        self, profile: int, preferences: Mapping[str, str], choose: PreferencesToAdd
    ) -> dict[str, str]:
        """Store the preferences, and owe the profile what is staged. Returns those it took."""

    async def discard(self, profile: int) -> None:
        """Whatever is staged, in slices."""

    async def take_some(
        self, profile: int, work: Callable[[ImportTransaction, Batch], _Value]
    ) -> list[_Value]:
        """Do the work on the next staged batches, and delete them. Empty once there are none.

        `work` may run on another thread, and more than once, so it must touch nothing else.
        """


Chore: TypeAlias = Literal["staging", "import", "merge", "recount"]
"""Work in slices that is not done yet. All but `staging`, which is undone, must be finished."""


class PendingChore(NamedTuple):
    profile: int
    chore: Chore
    target: int | None
    """Of a merge."""


class ProfileRepository(Protocol):
    async def nickname(self, profile: int) -> str: ...

    async def rename(self, profile: int, nickname: str) -> None: ...

    async def stored_bytes(self, profile: int) -> int: ...

    async def erase(self, profile: int, today: date) -> list[str]:
        """Its games, totals, ratings and preferences, in slices. Returns the preferences' names.

        A round under way is the rival's too, and stays. So does the fact that today's or
        yesterday's daily was begun.
        """

    async def begin_merge(self, source: int, target: int, choose: PreferencesToAdd) -> None:
        """Move the source's preferences, ratings and seats to the target. Its devices go."""

    async def finish_merge(self, source: int, target: int) -> None:
        """Move the source's games in slices, and delete it. The target then needs a recount."""

    async def recount(self, profile: int) -> None:
        """Work its totals out afresh, in slices."""

    async def chores(self) -> list[PendingChore]:
        """Every profile's."""


class MeasureRepository(Protocol):
    """Every profile's results, for when a game's `measures_version` is raised."""

    async def versions(self) -> dict[str, int]:
        """The version that each game's results are at. One that is missing is at 1."""

    async def set_version(self, game: str, version: int) -> None: ...

    async def finished_games(self, game: str, after_id: str, limit: int) -> list[GameSummary]:
        """In the order of their IDs."""

    async def put_results(self, games: Sequence[GameSummary]) -> None: ...

    async def recount(self, profile: int) -> None: ...


class RoomRepository(Protocol):
    async def get(self, code: str) -> RoomRecord | None: ...

    async def put(self, room: RoomRecord, now: int) -> None: ...

    async def delete(self, code: str) -> None: ...


class RatedPlayer(NamedTuple):
    profile: int
    nickname: str
    rating: Rating
    matches: int
    won: int
    rank: int


class RatingRepository(Protocol):
    async def leaderboard(self, game: str, *, top: int, also: int) -> list[RatedPlayer]:
        """The `top` in order, provisional ratings last, and the profile `also`."""

    async def settle(
        self,
        room: RoomRecord,
        winner: int | None,
        settled: Callable[[Sequence[Rating], Sequence[Rating]], RoomRecord],
        now: int,
        barred_until: Mapping[int, int],
    ) -> RoomRecord:
        """Rate a room's match unless nobody won, and free its players to seek another.

        `settled` is given each seat's rating before and after. What it returns is stored.
        `barred_until` says, by profile, who is not to be paired again before when.
        """


class Seeker(NamedTuple):
    profile: int
    nickname: str
    rating: Rating


class PairingRule(NamedTuple):
    first_gap: int
    """How far apart two ratings may be at first."""
    gap_per_second: int
    silence_ms: int
    """One who has not asked for this long has left the queue."""
    arrival_ms: int
    """A pairing whose match has not begun by then no longer binds."""
    recent_ms: int
    """How far back a pair's earlier matches are counted. Storage keeps them for a day."""


class SeekOutcome(NamedTuple):
    room: str | None
    waited_ms: int
    rating: Rating


class SeekerRepository(Protocol):
    async def seek(
        self,
        profile: int,
        game: str,
        picked: Settings,
        now: int,
        rule: PairingRule,
        room_for: Callable[[Sequence[Seeker], int], RoomRecord],
    ) -> SeekOutcome:
        """Join the queue or stay in it, and pair with the nearest rating that the rule allows.

        Only those who picked the same are paired. `room_for` is also given how many recent matches
        between the two changed their ratings.
        """

    async def withdraw(self, profile: int, game: str) -> None:
        """It does nothing once the profile is paired."""

    async def matches(
        self, profile: int, game: str, touched_since: int, limit: int
    ) -> list[RoomRecord]:
        """The rooms of pairs whose match is not settled: this profile's, and then the strongest."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Repositories:
    games: GameRepository
    history: HistoryRepository
    statistics: StatisticsRepository
    preferences: PreferenceRepository
    profiles: ProfileRepository
    imports: ImportRepository
    measures: MeasureRepository
    rooms: RoomRepository
    ratings: RatingRepository
    seekers: SeekerRepository
