"""The contract between a game and everything that runs it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, Protocol, TypeAlias, TypeVar

from orbcade.core.career import Milestone
from orbcade.core.errors import RecordError
from orbcade.core.jobs import Job, Lane, Searcher
from orbcade.core.ladder import Ladder
from orbcade.core.manifest import Manifest
from orbcade.core.moves import Counts, Event, Move, Outcome, Result, View, ViewPatch
from orbcade.core.options import Option, Settings
from orbcade.core.review import Reviewer
from orbcade.core.rng import Rng

State = TypeVar("State")
_State_contra = TypeVar("_State_contra", contravariant=True)


class Poll(NamedTuple):
    """A referee's answer."""

    move: Move | None = None
    """The next move, if it is due."""
    wake_at: int | None = None
    """Otherwise, when to ask again: no later than one will be due if nothing else happens."""


class Referee(Protocol[_State_contra]):
    """Makes the moves that no person makes: a bot's inputs, a delivery, a time-out.

    It is no part of the rules. Its moves go into the record, so a replay needs no referee, and a
    resumed game gets a new one.
    """

    def poll(self, state: _State_contra, now: int) -> Poll:
        """Called after every move, after every finished job, and at the last `wake_at`."""


@dataclass(frozen=True, slots=True)
class Tool:
    """A question that needs no game in progress, such as solving a pasted position."""

    answer: Callable[[Settings], object]
    """Runs on the server's event loop, so anything slow is returned as a `Job`.

    Its return annotation is the page's type for the answer."""
    params: tuple[Option, ...] = ()


@dataclass(frozen=True, slots=True)
class Advice(Generic[State]):
    """A question about a game. Asked before the game's end, it counts as a hint."""

    answer: Callable[[Sequence[State], Settings], object]
    """Like a tool's, and also given `Timeline.line`, which runs from the opening to the present."""
    params: tuple[Option, ...] = ()


Wins: TypeAlias = Sequence[Mapping[str, int]]
"""Of each way that a profile has won a numbered level, the measures that `Progress` names."""


@dataclass(frozen=True, slots=True)
class Progress:
    """Numbered levels that open in order. Nothing is stored for it but the games."""

    numbered_by: tuple[str, ...]
    """The settings, and a win's measures, that hold a level's number: one name for each series."""
    graded_by: tuple[str, ...]
    """The measures that say how well it was won. They have few values, so that wins repeat."""
    reached: Callable[[Wins], Mapping[str, int]]
    """For each series, the last level that is open. A win beyond it sets no best."""
    answer: Callable[[Wins], object]
    """What the page is told. Its return annotation is the page's type for it."""


def _unchanged(options: Settings, _seed: str) -> Settings:
    return options


def _at_once(_options: Settings) -> None:
    return None


def _no_names(_settings: Settings) -> tuple[str, ...]:
    return ()


def _no_measures(_state: object, _counts: Counts) -> Mapping[str, int]:
    return {}


def _no_caption(_settings: Settings, _measures: Mapping[str, int]) -> Settings:
    return {}


def _one_move(_before: object, _after: object) -> int:
    return 1


def _nothing_kept(_left: State, reached: State) -> State:
    return reached


def _lost(_state: object) -> Result:
    return "lost"


def _never(_settings: Settings) -> bool:
    return False


def _one_person(_settings: Settings) -> tuple[int, ...]:
    return (0,)


@dataclass(frozen=True, slots=True, kw_only=True)
class Game(Generic[State]):
    """A manifest, and pure functions over immutable states. With undo, states must pickle."""

    package: str
    """The game's Python package, which holds its `web` folder."""
    shared_packages: tuple[str, ...] = ()
    """Packages that it shares with other games. Their `web` folders are served too."""
    manifest: Manifest

    start: Callable[[Settings, str], State]
    """From settings that fit the manifest, and a seed. It runs no generator and no solver."""
    apply: Callable[[State, Move], tuple[State, Sequence[Event]]]
    """Raises `NotationError` or `IllegalMoveError`. Never called once there is an outcome."""
    view: Callable[[State, int], View]
    outcome: Callable[[State], Outcome | None]
    draw: Callable[[State], str]
    """The board as plain text."""
    random_move: Callable[[State, Rng], Move | None]
    """A legal move for a person, if there is one. Real-time games give it a time."""
    selftest: Callable[[], Mapping[str, bool]]
    """Each claim that was checked, and whether it holds."""

    view_patch: Callable[[State, int], ViewPatch] | None = None
    """All that a move with no events, by this seat, changed in any view. Such a move changes no
    measure, and pages are sent this in place of the view."""
    plain_move: Callable[[str], str] | None = None
    """The spelling of a player's legal move that is stored. A game needs it if `apply` lets a move
    be padded, as with spaces."""
    measures: Callable[[State, Counts], Mapping[str, int]] = _no_measures
    """The measures so far, such as stars. Every screen shows them, as does an outcome."""
    result_on_giving_up: Callable[[State], Result] = _lost
    moves_between: Callable[[State, State], int] = _one_move
    """How many moves on the board one move of the record counts as."""
    kept_by_undo: Callable[[State, State], State] = _nothing_kept
    """Given the state left and the one that an undo, redo or restart reaches, the latter with
    whatever cannot be taken back, such as what the player has seen."""
    help_moves: frozenset[str] = frozenset()
    """A player's moves that count as a hint."""

    prepare: Callable[[Settings, str], Settings] = _unchanged
    """Turns a player's options and a seed into the settings that the record keeps."""
    prepare_lane: Callable[[Settings], Lane | None] = _at_once
    """The worker that prepares these options, if it is slow. It needs a module-level function."""
    fingerprint: Callable[[Settings], str] | None = None
    """Equal for games that are the same puzzle, so that a new game can skip those already had."""
    unused_settings: Callable[[Settings], tuple[str, ...]] = _no_names
    """The settings that mean nothing beside the others, which statistics do not group by."""
    caption: Callable[[Settings, Mapping[str, int]], Settings] = _no_caption
    """What names a stored game in a list, such as its level or its opponent. It is also given the
    measures, if the game is over."""

    people: Callable[[Settings], tuple[int, ...]] = _one_person
    """The seats that people play. The referee plays any others."""
    is_set_up: Callable[[Settings], bool] = _never
    """Whether the player chose the position, and so could have built a score into it. Like a game
    of two people or of none, it then sets a best only in its own category."""
    referee: Callable[[Settings, str, Searcher], Referee[State]] | None = None
    advice: Mapping[str, Advice[State]] = field(default_factory=dict)
    tools: Mapping[str, Tool] = field(default_factory=dict)
    reviewer: Reviewer[State] | None = None
    progress: Progress | None = None
    ladder: Ladder | None = None
    achievements: tuple[Milestone, ...] = ()
    tracks: tuple[Milestone, ...] = ()
    """The long ways through the game, which a player's page shows as bars."""
    warm_up: tuple[Job[object], ...] = ()
    """Jobs that between them call each of the game's kernels. They compile those at the first
    launch, and load them into their lanes' workers when the game's page opens."""

    previous_rules: "Game[Any] | None" = None
    """This game as it was under the rules version before, by which older records still replay."""

    @property
    def name(self) -> str:
        return self.manifest.name

    def at_version(self, rules_version: int) -> "Game[Any]":
        """This game under the rules that a record names."""
        if rules_version > self.manifest.rules_version:
            raise RecordError("record_too_new", "This record needs a newer version of Orbcade.")
        game: Game[Any] | None = self
        while game and game.manifest.rules_version != rules_version:
            game = game.previous_rules
        if game is None:
            raise RecordError(
                "record_rules",
                "The record names rules version {version}, which never existed.",
                version=rules_version,
            )
        return game
