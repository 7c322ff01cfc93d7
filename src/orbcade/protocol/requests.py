"""What the page may say over its WebSocket. These messages are private and may change."""

import functools
import operator
from collections.abc import Mapping
from typing import Annotated, ClassVar, Literal, TypeAlias

import msgspec
from msgspec import Meta, Struct

from orbcade.core.moves import MAX_MOVE_LENGTH, MAX_TIME_MS
from orbcade.protocol.errors import RequestError

MAX_MESSAGE_BYTES = 128_000
MAX_FRAMES = 500

HEAVY = 10

Name: TypeAlias = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_.-]{1,64}\Z")]
Count: TypeAlias = Annotated[int, Meta(ge=0, le=MAX_TIME_MS)]
Whole: TypeAlias = Annotated[int, Meta(ge=-MAX_TIME_MS, le=MAX_TIME_MS)]
MoveText: TypeAlias = Annotated[str, Meta(max_length=MAX_MOVE_LENGTH)]
Typed: TypeAlias = Annotated[str, Meta(max_length=200)]
Preference: TypeAlias = Annotated[str, Meta(max_length=4000)]
Values: TypeAlias = Annotated[dict[Name, bool | Whole | str], Meta(max_length=32)]


class Message(Struct, tag=str.lower, forbid_unknown_fields=True, frozen=True, kw_only=True):
    ref: Count | None = None
    """Echoed in the reply. A message without one is answered only if it fails."""
    cost: ClassVar[int] = 1
    """What it takes from the sender's allowance."""


class Question(Message, frozen=True):
    """It may take seconds, so later messages do not wait for its answer."""

    cost = HEAVY


class Open(Message, frozen=True):
    """Join a stored game. Without an ID: the latest one, or null if that is over."""

    cost = HEAVY
    game: Name
    id: Name | None = None


class New(Message, frozen=True):
    """Deal a game and join it."""

    cost = HEAVY
    game: Name
    options: Values = {}
    seed: str | None = None
    daily: Name | None = None
    """`today`, or a date."""
    resume: bool = False
    """Join an unfinished game with this seed and these options instead, if there is one."""


class Prepare(Message, frozen=True):
    cost = HEAVY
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


class Advice(Question, frozen=True):
    name: Name
    args: Values = {}


class Tool(Question, frozen=True):
    game: Name
    name: Name
    args: Values = {}


class Daily(Message, frozen=True):
    cost = HEAVY
    game: Name


class Results(Message, frozen=True):
    cost = HEAVY
    game: Name
    where: Values = {}
    result: Literal["won", "lost", "finished", "open"] | None = None
    ranked_by: Annotated[list[Name], Meta(max_length=4)] = []
    limit: Annotated[int, Meta(ge=1, le=500)] = 50


class Prefer(Message, frozen=True):
    name: Name
    value: Preference
    replaces: Preference | None = None
    """If given, it is stored only in place of this value. The reply is the value now stored."""


class Preferences(Message, frozen=True):
    cost = HEAVY


class Detach(Message, frozen=True):
    """Step away from the open game or room, as closing the tab would."""


class WarmUp(Message, frozen=True):
    game: Name


class Practice(Message, frozen=True):
    """Join a game that is made from whole settings and counts for nothing."""

    cost = HEAVY
    game: Name
    settings: Values
    seed: str


class Replay(Message, frozen=True):
    cost = HEAVY
    id: Name


class Frames(Message, frozen=True):
    cost = HEAVY
    id: Name
    first: Count
    count: Annotated[int, Meta(ge=1, le=MAX_FRAMES)]


class Ask(Question, frozen=True):
    """A game's advice about a finished game, as it stood after `upto` moves."""

    id: Name
    name: Name
    args: Values = {}
    upto: Count | None = None


class Overview(Message, frozen=True):
    cost = HEAVY


class Statistics(Message, frozen=True):
    cost = HEAVY
    game: Name


class History(Message, frozen=True):
    cost = HEAVY
    game: Name | None = None
    before: tuple[Count, Name] | None = None
    """The `next` of the page before."""
    limit: Annotated[int, Meta(ge=1, le=200)] = 50


class Erase(Message, frozen=True):
    cost = HEAVY


class _Envelope(Struct):
    ref: Count | None = None


class Board(Message, frozen=True):
    """Everyone's counted attempts at a daily, ranked."""

    cost = HEAVY
    game: Name
    day: Name = "today"


class Rename(Message, frozen=True):
    cost = HEAVY
    nickname: Typed


class Transfer(Message, frozen=True):
    """Make a code with which another device can take up this profile."""

    cost = HEAVY


class Forget(Message, frozen=True):
    """Sign every other device out of this profile."""

    cost = HEAVY


class Host(Message, frozen=True):
    """Open a room."""

    cost = HEAVY
    game: Name
    options: Values = {}


class Join(Message, frozen=True):
    """Enter a room: as the player this tab was, else in a free seat, else to watch."""

    cost = HEAVY
    code: Typed
    key: Name
    """Tells apart the tabs of one profile, and lasts through a reload."""


class Ready(Message, frozen=True):
    cost = HEAVY
    ready: bool = True


class Here(Message, frozen=True):
    """A player whose page is hidden counts as having dropped."""

    cost = HEAVY
    here: bool


class Pulse(Message, frozen=True):
    """Sent every second that a player in a room sends no input."""


class Leave(Message, frozen=True):
    """Leave a room for good, which frees the seat and forfeits any round under way."""

    cost = HEAVY


KINDS = tuple(
    kind for base in (Message, Question) for kind in base.__subclasses__() if kind is not Question
)

_REQUESTS: msgspec.json.Decoder[Message] = msgspec.json.Decoder(
    functools.reduce(operator.or_, KINDS)
)
_UNREADABLE = (msgspec.DecodeError, RecursionError, UnicodeError)


def parse(data: str | bytes) -> Message:
    if len(data) > MAX_MESSAGE_BYTES:
        raise RequestError(
            "message_too_large", "A message holds at most {most} bytes.", most=MAX_MESSAGE_BYTES
        )
    try:
        return _REQUESTS.decode(data)
    except _UNREADABLE as error:
        raise RequestError("bad_message", "Bad message: {why}.", why=str(error)[:200]) from None


def encode(message: Mapping[str, object]) -> str:
    """One of the server's own messages."""
    return msgspec.json.encode(message).decode()


def ref_of(data: str | bytes) -> int | None:
    """Whom to answer about a message that `parse` refused."""
    try:
        return msgspec.json.decode(data, type=_Envelope).ref
    except _UNREADABLE:
        return None
