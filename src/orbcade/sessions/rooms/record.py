"""What of a room outlives the server. It is stored as JSON, so its fields keep their names."""

import msgspec

from orbcade.core.options import Value


class RoomMember(msgspec.Struct):
    profile: int
    key: str
    """Tells apart the tabs of one profile."""
    nickname: str


class RoomRecord(msgspec.Struct):
    code: str
    game: str
    picked: dict[str, Value]
    """The options that the host chose."""
    carried: dict[str, Value] = {}
    """The options that the last round handed on, such as a handicap."""
    people: list[RoomMember | None] = msgspec.field(default_factory=lambda: [None, None])
    wins: list[int] = msgspec.field(default_factory=lambda: [0, 0])
    round_id: str | None = None
    """The round under way, if there is one."""
