"""A room's rounds: dealing them, loading them, and each player's copy of a finished one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any
from weakref import WeakSet

from msgspec.structs import replace

from orbcade.core.game import Game
from orbcade.core.manifest import Rooms
from orbcade.core.options import Settings, Value, resolve
from orbcade.protocol.errors import RequestError
from orbcade.sessions.audience import RoomLabel
from orbcade.sessions.clock_policies import RoomClock
from orbcade.sessions.context import Context
from orbcade.sessions.game_factory import GameFactory
from orbcade.sessions.game_session import GameSession
from orbcade.sessions.packed_moves import ends_with
from orbcade.sessions.rooms.record import RoomMember, RoomRecord, RoundResult, names_of
from orbcade.sessions.save_policies import WriteBehind
from orbcade.sessions.stepping import load_timeline
from orbcade.sessions.summary import WINNING_SEAT, GameSummary


@dataclass(slots=True)
class Round:
    session: GameSession
    members: Sequence[RoomMember]
    carried: Sequence[str]
    """The measures of its outcome that become the next round's options."""
    loaded_as_of: int
    """When it had last been stored."""
    by_forfeit: bool = False
    both_left: bool = False

    def result(self) -> RoundResult:
        assert self.session.outcome is not None
        winner = WINNING_SEAT.get(self.session.outcome.result)
        copy_ids = _copy_ids(self.session.id, self.members)
        return RoundResult(winner, self.by_forfeit, copy_ids, self.both_left)

    def carried_on(self) -> dict[str, Value]:
        assert self.session.outcome is not None
        return {name: self.session.outcome.measures[name] for name in self.carried}


class RoundFactory:
    def __init__(self, context: Context, games: GameFactory) -> None:
        self._context = context
        self._games = games
        # One that could not be saved lives on in its timer, even after its room has gone.
        self._sessions: WeakSet[GameSession] = WeakSet()

    async def close(self) -> None:
        """A last try at each round that is not saved yet."""
        for session in list(self._sessions):
            if session.has_unsaved_moves:
                await session.close()

    async def deal(
        self, room: RoomRecord, carried: Settings, members: Sequence[RoomMember]
    ) -> Round:
        game = self._context.games[room.game]
        given = {**room_rules(game).options, **room.picked, **carried}
        options = resolve(game.manifest.options, given)
        summary = await self._games.deal(members[0].profile, game, options, None, kind="round")
        return await self._load(summary, room.code, members)

    async def resume(self, room: RoomRecord, members: Sequence[RoomMember]) -> Round | None:
        """The round that was under way when the server last stopped, if there was one."""
        if room.round_id is None:
            return None
        games = self._context.store.games
        if summary := await games.get(room.round_id):
            return await self._load(summary, room.code, members)
        # It had ended, and only the room's own record was not stored.
        for copy_id in _copy_ids(room.round_id, members):
            if copy := await games.get(copy_id):
                ended = await self._load(copy, room.code, members, room.round_id)
                ended.by_forfeit = ends_with(await games.moves(copy_id), "forfeit 0", "forfeit 1")
                return ended
        return None

    async def _load(
        self, summary: GameSummary, code: str, members: Sequence[RoomMember], round_id: str = ""
    ) -> Round:
        """`round_id` is for a player's copy, which is stored under another."""
        context = self._context
        timeline = await load_timeline(context, summary)
        summary = replace(summary, id=round_id or summary.id)
        label = RoomLabel(code, partial(names_of, members))
        saving = WriteBehind(context, summary, timeline, partial(_copies, members))
        session = GameSession(context, summary, timeline, RoomClock(), saving, label)
        self._sessions.add(session)
        return Round(session, members, room_rules(timeline.game).carried, summary.touched_at)


def _copy_ids(round_id: str, members: Sequence[RoomMember]) -> list[str]:
    """For each seat, the ID that its player keeps the finished round under.

    No record's ID holds a dot, so no import can take one of these first. A profile that plays
    both seats, as it may after a merge in mid-round, keeps one copy.
    """
    profiles = [member.profile for member in members]
    return [f"{round_id}.{profiles.index(profile)}" for profile in profiles]


def _copies(members: Sequence[RoomMember], finished: GameSummary) -> list[GameSummary]:
    profiles, ids = [member.profile for member in members], _copy_ids(finished.id, members)
    return [
        replace(
            finished.for_room_seat(seat), id=ids[seat], profile=profile, names=names_of(members)
        )
        for seat, profile in enumerate(profiles)
        if profiles.index(profile) == seat
    ]


def checked_picks(
    game: Game[Any], picks: Sequence[str], picked: Mapping[str, object]
) -> dict[str, Value]:
    """A value for each of the picks, in the manifest's order."""
    return resolve([option for option in game.manifest.options if option.name in picks], picked)


def room_rules(game: Game[Any]) -> Rooms:
    if game.manifest.rooms is None:
        raise RequestError("no_rooms", "This game is not played in rooms.")
    return game.manifest.rooms
