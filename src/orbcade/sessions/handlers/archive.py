"""Looking back: results, statistics and replays."""

from typing import Any

from orbcade.core.game import Game
from orbcade.protocol import requests
from orbcade.protocol.errors import RequestError
from orbcade.sessions.client_session import Visitor
from orbcade.sessions.queries import advice_on
from orbcade.sessions.replays import Reel
from orbcade.storage import totals
from orbcade.storage.statistics import statistics


async def on_overview(visitor: Visitor, request: requests.Overview) -> object:
    games = {game.name: await _card(visitor, game) for game in visitor.services.games}
    return {**visitor.services.dailies.calendar(), "games": games}


async def _card(visitor: Visitor, game: Game[Any]) -> dict[str, object]:
    store, dailies = visitor.store, visitor.services.dailies
    latest = await store.latest(game.name)
    tally = await store.database.read(lambda sql: totals.one(sql, store.profile, game.name))
    return {
        "open": latest.for_page() if latest and latest.begun and not latest.result else None,
        "played": tally.played,
        "won": tally.won,
        "daily": await dailies.standing(store, game) if game.manifest.daily else None,
    }


async def on_daily(visitor: Visitor, request: requests.Daily) -> object:
    game = visitor.services.games[request.game]
    return await visitor.services.dailies.archive(visitor.store, game)


async def on_board(visitor: Visitor, request: requests.Board) -> object:
    game = visitor.services.games[request.game]
    return await visitor.services.boards.of_day(visitor.store, game, request.day)


async def on_results(visitor: Visitor, request: requests.Results) -> object:
    game = visitor.services.games[request.game]
    measures = {measure.name: measure for measure in game.manifest.measures}
    if not measures.keys() >= set(request.ranked_by):
        raise RequestError("unknown_measure", "This game has no such measure.")
    found = await visitor.store.results(
        game.name,
        where=request.where,
        result=request.result,
        ranked_by=[measures[name] for name in request.ranked_by],
        limit=request.limit,
    )
    return [summary.for_page() for summary in found]


async def on_statistics(visitor: Visitor, request: requests.Statistics) -> object:
    store, manifest = visitor.store, visitor.services.games[request.game].manifest
    return await store.database.survey(lambda sql: statistics(sql, store.profile, manifest))


async def on_history(visitor: Visitor, request: requests.History) -> object:
    game = None if request.game is None else visitor.services.games[request.game].name
    found = await visitor.store.history(game, request.before, request.limit + 1)
    page = found[: request.limit]
    return {
        "games": [summary.for_page() for summary in page],
        "next": (page[-1].touched_at, page[-1].id) if len(found) > len(page) else None,
    }


async def on_replay(visitor: Visitor, request: requests.Replay) -> object:
    return (await _reel(visitor, request.id)).overview()


async def on_frames(visitor: Visitor, request: requests.Frames) -> object:
    return await (await _reel(visitor, request.id)).frames(request.first, request.count)


async def on_ask(visitor: Visitor, request: requests.Ask) -> object:
    reel = await _reel(visitor, request.id)
    if reel.end.outcome is None:
        raise RequestError("game_not_over", "A game can be reviewed once it is over.")
    timeline = reel.end if request.upto is None else await reel.after(request.upto)
    answer = advice_on(timeline, request.name, request.args)
    return await visitor.services.workers.answer(visitor.store.profile, answer)


async def _reel(visitor: Visitor, game_id: str) -> Reel:
    summary = await visitor.services.boards.readable(visitor.store, game_id)
    return await visitor.services.reels.of(visitor.store, summary)


async def on_prefer(visitor: Visitor, request: requests.Prefer) -> str:
    stored = await visitor.store.prefer(request.name, request.value, request.replaces)
    if stored == request.value:
        push = requests.encode({"type": "preferences", "changed": {request.name: stored}})
        for tab, profile in visitor.services.tabs.items():
            if profile == visitor.store.profile and tab is not visitor.tab:
                tab.send(push)
    return stored


async def on_preferences(visitor: Visitor, request: requests.Preferences) -> object:
    return await visitor.store.preferences()


async def on_detach(visitor: Visitor, request: requests.Detach) -> None:
    await visitor.leave()


async def on_warm_up(visitor: Visitor, request: requests.WarmUp) -> None:
    visitor.services.workers.warm_up(visitor.services.games[request.game])


async def on_erase(visitor: Visitor, request: requests.Erase) -> None:
    tables = visitor.services.tables
    await visitor.leave()
    for game_id in tables.held_by(visitor.store.profile):
        await tables.discard(game_id)
    await visitor.store.erase()
