"""Finding an opponent for a rated match, and what everyone may see of ratings and matches.

A waiting page asks again every second, and each asking is one transaction that may pair it. So the
queue is only a table, which any server can serve, and a page that is gone drops out by its silence.
"""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from orbcade.core.game import Game
from orbcade.core.manifest import RatedPlay
from orbcade.core.options import Settings
from orbcade.protocol.errors import RequestError
from orbcade.protocol.replies import LiveMatch, RatingEntry, RatingInfo, SeekStatus
from orbcade.sessions.codes import fresh_code
from orbcade.sessions.context import Context
from orbcade.sessions.nicknames import distinct
from orbcade.sessions.quota import check_room
from orbcade.sessions.repositories import PairingRule, Seeker
from orbcade.sessions.rooms.directory import CODE_LENGTH
from orbcade.sessions.rooms.record import RatedRecord, RoomMember, RoomRecord, names_of
from orbcade.sessions.rooms.round_factory import checked_picks, room_rules

WINS_NEEDED = 2
BOT_OFFER_MS = 20_000
PAIRING = PairingRule(
    first_gap=100, gap_per_second=40, silence_ms=3000, arrival_ms=20_000, recent_ms=86_400_000
)
RATED_MEETINGS = 3
"""Of one pair's recent matches, only so many are rated, so that a partner cannot feed a rating."""
SHOWN_PLAYERS = 50
SHOWN_MATCHES = 20

_LONGEST_ROUND_MS = 15 * 60_000
"""A room that nothing has touched for longer was left behind by a server that stopped."""


def _rated_play(game: Game[Any]) -> RatedPlay:
    if (rated := room_rules(game).rated) is None:
        raise RequestError("not_rated", "This game has no rated matches.")
    return rated


def _room_for(
    game: Game[Any], picked: Settings, pair: Sequence[Seeker], meetings: int
) -> RoomRecord:
    return RoomRecord(
        fresh_code(CODE_LENGTH),
        game.name,
        {**_rated_play(game).options, **picked},
        people=[RoomMember(each.profile, "", each.nickname) for each in pair],
        last_profiles=[each.profile for each in pair],
        first_to=WINS_NEEDED,
        rated=RatedRecord(
            [RatingInfo.of(each.rating) for each in pair], is_repeat=meetings >= RATED_MEETINGS
        ),
    )


def _agree(options: Settings, picked: Settings) -> bool:
    return all(options.get(name, value) == value for name, value in picked.items())


async def seek(
    context: Context, profile: int, game: Game[Any], options: Mapping[str, object]
) -> SeekStatus:
    rated = _rated_play(game)
    picked = checked_picks(game, rated.picks, options)
    await check_room(context, profile)
    room, waited_ms, rating = await context.store.seekers.seek(
        profile,
        game.name,
        picked,
        context.clock.unix_ms(),
        PAIRING,
        partial(_room_for, game, picked),
    )
    bot = None
    suited = [each for each in rated.bots if _agree(each.options, picked)]
    if room is None and waited_ms >= BOT_OFFER_MS and suited:
        nearest = min(suited, key=lambda each: abs(each.rating - rating.value))
        bot = {**nearest.options, **picked}
    return SeekStatus(room, waited_ms, RatingInfo.of(rating), bot)


async def leaderboard(context: Context, profile: int, game: Game[Any]) -> list[RatingEntry]:
    players = await context.store.ratings.leaderboard(game.name, top=SHOWN_PLAYERS, also=profile)
    by_age = sorted(players, key=lambda player: player.profile)
    names = dict(zip(by_age, distinct(player.nickname for player in by_age), strict=True))
    return [
        RatingEntry(
            rank=None if player.rating.is_provisional else player.rank,
            nickname=names[player],
            rating=RatingInfo.of(player.rating),
            matches=player.matches,
            won=player.won,
            own=player.profile == profile,
        )
        for player in players
    ]


async def live_matches(context: Context, profile: int, game: Game[Any]) -> list[LiveMatch]:
    """Only rated ones: a friend's room is private, and its code is its only key."""
    since = context.clock.unix_ms() - _LONGEST_ROUND_MS
    return [
        LiveMatch(
            room.code,
            names_of(filter(None, room.people)),
            room.rated.ratings,
            room.wins,
            room.picked,
            own=profile in room.last_profiles,
        )
        for room in await context.store.seekers.matches(profile, game.name, since, SHOWN_MATCHES)
        if room.rated and room.has_begun
    ]
