"""The messages that the page receives. Each has its class's tag as its `type`."""

from collections.abc import Mapping, Sequence
from typing import Generic, TypeAlias

from msgspec import Struct

from orbcade.core.errors import ErrorInfo, OrbcadeError
from orbcade.core.moves import ViewPatch
from orbcade.protocol.replies import GameEvent, MoveInfo, Progress, RoomInfo, Snapshot, View


class Reply(Struct, tag="reply", frozen=True):
    ref: int
    value: object
    """Of the type that the request declares."""


class _Failure(Struct, frozen=True):
    code: str
    details: Mapping[str, int | str | ErrorInfo]
    message: str


class ErrorPush(_Failure, tag="error", frozen=True):
    """A request failed, or if `ref` is null, the connection or the room did."""

    ref: int | None

    @classmethod
    def of(cls, error: OrbcadeError, ref: int | None = None) -> "ErrorPush":
        return cls(error.code, error.details, str(error), ref)


class SnapshotPush(Snapshot[View], tag="snapshot", frozen=True):
    """A room's round has begun, started or stopped."""


class UpdatePush(Progress[View], Generic[View, GameEvent], tag="update", frozen=True):
    """A move was made."""

    game_id: str
    move: MoveInfo
    events: Sequence[GameEvent]


class PatchPush(Struct, tag="patch", frozen=True):
    """A move was made that had no events, and changed only a part of the view."""

    game_id: str
    move: MoveInfo
    patch: ViewPatch
    length: int
    turn: int
    moves_made: int


class PausedPush(Struct, tag="paused", frozen=True):
    """Another page took over the game, or a fault stopped it."""

    game_id: str


class SavedPush(Struct, tag="saved", frozen=True):
    """A real-time game is stored up to this turn."""

    game_id: str
    turn: int


class RefusedPush(_Failure, tag="refused", frozen=True):
    """The rules refused a real-time input."""

    game_id: str
    move: MoveInfo


class ProblemPush(_Failure, tag="problem", frozen=True):
    """Something failed in an open game, and no request is to blame."""

    game_id: str


class RoomPush(RoomInfo, tag="room", frozen=True):
    pass


class PreferencesPush(Struct, tag="preferences", frozen=True):
    changed: Mapping[str, str]
    """JSON texts, with `null` for one that was removed."""


class HeartbeatPush(Struct, tag="heartbeat", frozen=True):
    """Sent every second to a socket that was opened with `?heartbeat`."""


Push: TypeAlias = (
    ErrorPush
    | SnapshotPush[View]
    | UpdatePush[View, GameEvent]
    | PatchPush
    | PausedPush
    | SavedPush
    | RefusedPush
    | ProblemPush
    | RoomPush
    | PreferencesPush
    | HeartbeatPush
)
