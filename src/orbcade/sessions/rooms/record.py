"""The stored part of a room. It is JSON, so its fields keep their names."""

from collections.abc import Iterable

import msgspec

from orbcade.core.options import Value
from orbcade.sessions.nicknames import distinct


class RoomMember(msgspec.Struct):
    profile: int
    key: str
    """Tells apart the tabs of one profile."""
    nickname: str


def names_of(members: Iterable[RoomMember]) -> list[str]:
    return distinct(member.nickname for member in members)


class RoundResult(msgspec.Struct):
    winner: int | None
    by_forfeit: bool
    copy_ids: list[str]
    """For each seat, the ID that its player keeps the round under."""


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
    last_round: RoundResult | None = None
    last_profiles: list[int | None] = msgspec.field(default_factory=lambda: [None, None])
    """Who last had each seat, even if it has since been freed."""

    def reassign(self, source: int, target: int) -> bool:
        """Follow a merge of profiles. Returns whether anything changed."""
        moved = [member for member in self.people if member and member.profile == source]
        for member in moved:
            member.profile = target
        is_changed = bool(moved) or source in self.last_profiles
        self.last_profiles = [target if each == source else each for each in self.last_profiles]
        return is_changed
