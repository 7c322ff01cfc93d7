"""Starting a game, playing it and asking for help."""

from orbcade.core.moves import Move
from orbcade.core.options import resolve
from orbcade.core.rng import clean_seed
from orbcade.protocol import requests
from orbcade.protocol.errors import no_such_game
from orbcade.sessions.client_session import Visitor
from orbcade.sessions.queries import tool_of
from orbcade.sessions.real_time_table import RealTimeTable
from orbcade.sessions.summary import Summary
from orbcade.sessions.turn_table import TurnTable


async def on_open(visitor: Visitor, request: requests.Open) -> object:
    game = visitor.services.games[request.game]
    if request.id is None:
        latest = await visitor.store.latest(game.name)
        return await visitor.sit(latest.id) if latest and latest.result is None else None
    if (await visitor.store.summary(request.id)).game != game.name:
        raise no_such_game()
    return await visitor.sit(request.id)


async def on_new(visitor: Visitor, request: requests.New) -> object:
    return await visitor.sit((await _deal(visitor, request)).id)


async def _deal(visitor: Visitor, request: requests.New) -> Summary:
    services, store = visitor.services, visitor.store
    game = services.games[request.game]
    if request.daily is not None:
        return await services.dailies.attempt(store, game, request.options, request.daily)
    options = resolve(game.manifest.options, request.options)
    seed = None if request.seed is None else clean_seed(request.seed)
    if seed is not None:
        await services.dailies.check_free_seed(store, game, seed)
        for earlier in await store.with_seed(game.name, seed) if request.resume else ():
            if earlier.result is None and earlier.options == options and not earlier.daily:
                return earlier
    return await services.dealer.deal(store, game, options, seed)


async def on_practice(visitor: Visitor, request: requests.Practice) -> object:
    game, store = visitor.services.games[request.game], visitor.store
    seed = clean_seed(request.seed)
    await visitor.services.dailies.check_free_seed(store, game, seed)
    summary = Summary.opening(game, request.settings, seed, store.profile, "practice")
    await store.add(summary)
    return await visitor.sit(summary.id)


async def on_prepare(visitor: Visitor, request: requests.Prepare) -> None:
    game = visitor.services.games[request.game]
    options = resolve(game.manifest.options, request.options)
    seed = None if request.seed is None else clean_seed(request.seed)
    await visitor.services.dealer.prepare(visitor.store, game, options, seed)


async def on_move(visitor: Visitor, request: requests.Move) -> None:
    await visitor.table_of_kind(TurnTable).move(visitor.tab, request.text, request.turn)


async def on_input(visitor: Visitor, request: requests.Input) -> None:
    visitor.show_life()
    move = Move(request.text, request.at, request.seat)
    await visitor.table_of_kind(RealTimeTable).input(visitor.tab, move)


async def on_pause(visitor: Visitor, request: requests.Pause) -> None:
    await visitor.table.pause(visitor.tab)


async def on_resume(visitor: Visitor, request: requests.Resume) -> object:
    visitor.table.resume(visitor.tab)
    return visitor.table.snapshot(visitor.tab)


async def on_advice(visitor: Visitor, request: requests.Advice) -> object:
    return await visitor.table.advise(request.name, request.args)


async def on_tool(visitor: Visitor, request: requests.Tool) -> object:
    answer = tool_of(visitor.services.games[request.game], request.name, request.args)
    return await visitor.services.workers.answer(visitor.store.profile, answer)
