"""Opening a game, playing it and asking for help."""

from orbcade.core.moves import Move, View
from orbcade.core.options import resolve
from orbcade.core.rng import clean_seed
from orbcade.protocol import requests
from orbcade.protocol.errors import RequestError
from orbcade.protocol.replies import Snapshot
from orbcade.sessions.client_session import ClientSession
from orbcade.sessions.handlers.table import HandlerTable
from orbcade.sessions.ladders import chosen_game_error
from orbcade.sessions.queries import ask_tool
from orbcade.sessions.summary import GameSummary

table = HandlerTable()


@table.answers(requests.OpenRequest)
async def _open(client: ClientSession, request: requests.OpenRequest) -> Snapshot[View] | None:
    game = client.games[request.game].name
    if request.id is not None:
        return await client.open_game(game, request.id)
    latest = await client.store.history.latest(client.profile, game)
    if latest is None or latest.result or client.services.dailies.is_outdated(latest):
        return None
    return await client.open_game(game, latest.id)


@table.answers(requests.NewRequest)
async def _new(client: ClientSession, request: requests.NewRequest) -> Snapshot[View]:
    client.cancel(requests.NewRequest)
    return await client.open_game(request.game, (await _deal(client, request)).id)


async def _deal(client: ClientSession, request: requests.NewRequest) -> GameSummary:
    services, profile, game = client.services, client.profile, client.games[request.game]
    if request.rated:
        if request.seed is not None or request.daily is not None:
            raise chosen_game_error()
        return await services.ladders.game_due(profile, game, request.options)
    if request.daily is not None:
        return await services.dailies.attempt(profile, game, request.options, request.daily)
    options = resolve(game.manifest.options, request.options)
    seed = None if request.seed is None else clean_seed(request.seed)
    if seed is not None:
        await services.dailies.check_free_seed(profile, game, seed)
    if seed is not None and request.resume:
        history = client.store.history
        if earlier := await history.resumable(profile, game.name, seed, options, is_daily=False):
            return earlier
    return await services.factory.deal(profile, game, options, seed)


@table.answers(requests.PracticeRequest)
async def _practice(client: ClientSession, request: requests.PracticeRequest) -> Snapshot[View]:
    game, seed = client.games[request.game], clean_seed(request.seed)
    await client.services.dailies.check_free_seed(client.profile, game, seed)
    summary = await client.services.factory.practice(client.profile, game, request.settings, seed)
    return await client.open_game(game.name, summary.id)


@table.answers(requests.PrepareRequest)
async def _prepare(client: ClientSession, request: requests.PrepareRequest) -> None:
    game = client.games[request.game]
    options = resolve(game.manifest.options, request.options)
    seed = None if request.seed is None else clean_seed(request.seed)
    await client.services.factory.prepare(client.profile, game, options, seed)


@table.answers(requests.WarmUpRequest)
async def _warm_up(client: ClientSession, request: requests.WarmUpRequest) -> None:
    client.services.context.runner.warm_up(client.games[request.game])


@table.answers(requests.DetachRequest)
async def _detach(client: ClientSession, _request: requests.DetachRequest) -> None:
    await client.detach()


@table.answers(requests.MoveRequest)
async def _move(client: ClientSession, request: requests.MoveRequest) -> None:
    session = await client.game_to_play()
    if request.game_id not in (None, session.id):
        raise RequestError("cancelled", "That is no longer wanted.")
    await session.move(client.page, request.text, request.turn)


@table.answers(requests.InputRequest)
async def _input(client: ClientSession, request: requests.InputRequest) -> None:
    if client.room:
        client.room.hear_from(client.page)
    session = await client.game_to_play()
    await session.input(client.page, Move(request.text, request.at, request.seat))


@table.answers(requests.PauseRequest)
async def _pause(client: ClientSession, _request: requests.PauseRequest) -> None:
    await client.require_game().pause(client.page)


@table.answers(requests.ResumeRequest)
async def _resume(client: ClientSession, _request: requests.ResumeRequest) -> Snapshot[View]:
    session = client.require_game()
    session.resume(client.page)
    return session.snapshot(client.page)


@table.answers(requests.AdviceRequest)
async def _advice(client: ClientSession, request: requests.AdviceRequest) -> object:
    session = await client.game_to_play()
    if client.room:
        raise RequestError("no_hints_in_room", "There are no hints in a room.")
    return await session.advise(client.services.jobs, request.name, request.args)


@table.answers(requests.ToolRequest)
async def _tool(client: ClientSession, request: requests.ToolRequest) -> object:
    answer = ask_tool(client.games[request.game], request.name, request.args)
    return await client.services.jobs.settle(client.profile, answer)
