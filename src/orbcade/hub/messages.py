"""What the page may say over its WebSocket. These messages are private and may change."""

from typing import Annotated, Literal, TypeAlias

import msgspec
from msgspec import Meta, Struct

from orbcade.core.moves import MAX_MOVE_LENGTH, MAX_TIME_MS
from orbcade.hub.errors import RequestError

MAX_MESSAGE_BYTES = 128_000

Name: TypeAlias = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_.-]{1,64}\Z")]
Count: TypeAlias = Annotated[int, Meta(ge=0, le=MAX_TIME_MS)]
Whole: TypeAlias = Annotated[int, Meta(ge=-MAX_TIME_MS, le=MAX_TIME_MS)]
MoveText: TypeAlias = Annotated[str, Meta(max_length=MAX_MOVE_LENGTH)]
Values: TypeAlias = Annotated[dict[Name, bool | Whole | str], Meta(max_length=32)]


class Message(Struct, tag=str.lower, forbid_unknown_fields=True, frozen=True, kw_only=True):
    ref: Count | None = None
    """Echoed in the reply. A message without one is answered only if it fails."""


class Open(Message, frozen=True):
    """Join a stored game. Without an ID: the latest one, or null if that is over."""

    game: Name
    id: Name | None = None


class New(Message, frozen=True):
    """Deal a game and join it."""

    game: Name
    options: Values = {}
    seed: str | None = None
    daily: Name | None = None
    """`today`, or a date."""
    resume: bool = False
    """Join an unfinished game with this seed and these options instead, if there is one."""


class Prepare(Message, frozen=True):
    game: Name
    options: Values = {}
    seed: str | None = None


class Move(Message, frozen=True):
    text: MoveText
    turn: Count


class Input(Message, frozen=True):
    text: MoveText
    at: Count
    seat: Count


class Pause(Message, frozen=True):
    pass


class Resume(Message, frozen=True):
    pass


class Advice(Message, frozen=True):
    name: Name
    args: Values = {}


class Tool(Message, frozen=True):
    game: Name
    name: Name
    args: Values = {}


class Daily(Message, frozen=True):
    game: Name


class Results(Message, frozen=True):
    game: Name
    where: Values = {}
    result: Literal["won", "lost", "finished", "open"] | None = None
    ranked_by: Annotated[list[Name], Meta(max_length=4)] = []
    limit: Annotated[int, Meta(ge=1, le=500)] = 50


class Prefer(Message, frozen=True):
    name: Name
    value: Annotated[str, Meta(max_length=4000)]


Request: TypeAlias = (
    Open | New | Prepare | Move | Input | Pause | Resume | Advice | Tool | Daily | Results | Prefer
)


class _Envelope(Struct):
    ref: Count | None = None


_REQUESTS: msgspec.json.Decoder[Request] = msgspec.json.Decoder(Request)
_UNREADABLE = (msgspec.DecodeError, RecursionError, UnicodeError)


def parse(data: str | bytes) -> Request:
    if len(data) > MAX_MESSAGE_BYTES:
        raise RequestError(
            "message_too_large", "A message holds at most {most} bytes.", most=MAX_MESSAGE_BYTES
        )
    try:
        return _REQUESTS.decode(data)
    except _UNREADABLE as error:
        raise RequestError("bad_message", "Bad message: {why}.", why=str(error)[:200]) from None


def ref_of(data: str | bytes) -> int | None:
    """Whom to answer about a message that `parse` refused."""
    try:
        return msgspec.json.decode(data, type=_Envelope).ref
    except _UNREADABLE:
        return None
