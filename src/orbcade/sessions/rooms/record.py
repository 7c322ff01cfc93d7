"""The stored part of a room. It is JSON, so its fields keep their names."""

from collections.abc import Iterable

import msgspec

from orbcade.core.options import Value
from orbcade.protocol.replies import RatingInfo
from orbcade.sessions.nicknames import distinct

_ROUNDS_KEPT = 50
"""Draws could make a match endless."""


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
    both_left: bool = False
    """The forfeit fell to one of two players who had been away about equally long."""


class RatedRecord(msgspec.Struct):
    ratings: list[RatingInfo]
    has_begun: bool = False
    """Whether both players have come. From then on, leaving loses."""
    is_settled: bool = False
    winner: int | None = None
    is_repeat: bool = False
    """Whether these two have met too often lately for this match to change their ratings."""


class RoomRecord(msgspec.Struct):
    code: str
    game: str
    picked: dict[str, Value]
    """The options that the host chose, or those of a rated match."""
    carried: dict[str, Value] = {}
    """The options that the last round handed on, such as a handicap."""
    people: list[RoomMember | None] = msgspec.field(default_factory=lambda: [None, None])
    wins: list[int] = msgspec.field(default_factory=lambda: [0, 0])
    round_id: str | None = None
    """The round under way, if there is one."""
    last_round: RoundResult | None = None
    last_profiles: list[int | None] = msgspec.field(default_factory=lambda: [None, None])
    """Who last had each seat, even if it has since been freed."""
    first_to: int = 0
    rated: RatedRecord | None = None
    saved_at: int = 0
    rounds: list[list[str]] = []
    """The `copy_ids` of each round so far, if the match is to a number of wins."""

    @property
    def has_begun(self) -> bool:
        return self.rated is not None and self.rated.has_begun

    @property
    def leader_at_target(self) -> int | None:
        """The seat that has the wins that take the match, if either has."""
        most = max(self.wins)
        return self.wins.index(most) if 0 < self.first_to <= most else None

    def score(self, result: RoundResult, carried: dict[str, Value]) -> None:
        self.round_id, self.last_round, self.carried = None, result, carried
        if self.first_to:
            self.rounds = [*self.rounds, result.copy_ids][-_ROUNDS_KEPT:]
        if result.winner is not None:
            self.wins[result.winner] += 1

    def start_afresh(self) -> None:
        self.wins, self.carried, self.rounds = [0, 0], {}, []
        self.round_id = self.last_round = None

    def reassign(self, source: int, target: int) -> bool:
        """Follow a merge of profiles. Returns whether anything changed."""
        moved = [member for member in self.people if member and member.profile == source]
        for member in moved:
            member.profile = target
        is_changed = bool(moved) or source in self.last_profiles
        self.last_profiles = [target if each == source else each for each in self.last_profiles]
        return is_changed
