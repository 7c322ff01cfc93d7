"""What a page is told of its room."""

from collections.abc import Callable

from orbcade.protocol.replies import RoomInfo, RoomPhase, RoomPlayerInfo
from orbcade.sessions.rooms.record import RoomRecord, names_of
from orbcade.sessions.rooms.seats import RoomPlayer, RoomSeats


def room_info(
    record: RoomRecord,
    seats: RoomSeats,
    phase: RoomPhase,
    seat: int | None,
    *,
    starts_in_ms: int,
    grace_left_ms: Callable[[RoomPlayer], int],
) -> RoomInfo:
    ended, rated = record.last_round if phase == "over" else None, record.rated
    names = iter(names_of(seats.seated))
    players = [
        RoomPlayerInfo(next(names), each.present, each.ready, grace_left_ms(each)) if each else None
        for each in seats.players
    ]
    return RoomInfo(
        code=record.code,
        game=record.game,
        options=record.picked,
        phase=phase,
        seat=seat,
        players=players,
        wins=record.wins,
        has_handicap=any(record.carried.values()),
        spectators=seats.spectators,
        starts_in_ms=starts_in_ms,
        winner=ended.winner if ended else None,
        by_forfeit=ended.by_forfeit if ended else False,
        replay=ended.copy_ids[seat] if ended and seat is not None else None,
        rounds=[] if seat is None else [copy_ids[seat] for copy_ids in record.rounds],
        first_to=record.first_to,
        ratings=rated.ratings if rated else None,
        is_repeat=rated is not None and rated.is_repeat,
        has_begun=record.has_begun,
        is_match_over=rated.is_settled if rated else record.leader_at_target is not None,
        match_winner=rated.winner if rated else record.leader_at_target,
    )
