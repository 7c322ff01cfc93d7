"""The queue for rated matches, their leaderboard and the list to watch."""

from orbcade.protocol import requests
from orbcade.protocol.replies import LiveMatch, RatingEntry, SeekStatus
from orbcade.sessions import matchmaking
from orbcade.sessions.client_session import ClientSession
from orbcade.sessions.handlers.table import HandlerTable

table = HandlerTable()


@table.answers(requests.SeekRequest)
async def _seek(client: ClientSession, request: requests.SeekRequest) -> SeekStatus:
    game = client.games[request.game]
    client.sought_games.add(game.name)
    return await matchmaking.seek(client.services.context, client.profile, game, request.options)


@table.answers(requests.RatingsRequest)
async def _ratings(client: ClientSession, request: requests.RatingsRequest) -> list[RatingEntry]:
    game = client.games[request.game]
    return await matchmaking.leaderboard(client.services.context, client.profile, game)


@table.answers(requests.MatchesRequest)
async def _matches(client: ClientSession, request: requests.MatchesRequest) -> list[LiveMatch]:
    game = client.games[request.game]
    return await matchmaking.live_matches(client.services.context, client.profile, game)
