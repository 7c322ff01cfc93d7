"""What one tab can ask for: each message, turned into a call."""

from typing import TypeVar, assert_never

from orbcade.core.moves import Move
from orbcade.core.options import resolve
from orbcade.core.rng import clean_seed
from orbcade.core.search import Job
from orbcade.hub import messages
from orbcade.hub.errors import RequestError
from orbcade.hub.real_time_table import RealTimeTable
from orbcade.hub.services import Services
from orbcade.hub.store import Store
from orbcade.hub.summary import Summary
from orbcade.hub.table import Tab, Table
from orbcade.hub.turn_table import TurnTable

_Kind = TypeVar("_Kind", bound=Table)


class Visitor:
    """A tab is at one table at most."""

    def __init__(self, tab: Tab, store: Store, services: Services) -> None:
        self._tab = tab
        self._store = store
        self._services = services
        self._table: Table | None = None

    async def answer(self, request: messages.Request) -> object:  # noqa: C901 (one case a message)
        match request:
            case messages.Open():
                return await self._open(request)
            case messages.New():
                return await self._sit((await self._deal(request)).id)
            case messages.Prepare():
                await self._prepare(request)
            case messages.Move():
                await self._at(TurnTable).move(self._tab, request.text, request.turn)
            case messages.Input():
                move = Move(request.text, request.at, request.seat)
                await self._at(RealTimeTable).input(self._tab, move)
            case messages.Pause():
                await self._seated().pause(self._tab)
            case messages.Resume():
                self._seated().resume(self._tab)
                return self._seated().snapshot(self._tab)
            case messages.Advice():
                return await self._seated().advise(request.name, request.args)
            case messages.Tool():
                return await self._tool(request)
            case messages.Daily():
                game = self._services.games[request.game]
                return await self._services.dailies.status(self._store, game)
            case messages.Results():
                return await self._results(request)
            case messages.Prefer():
                await self._store.prefer(request.name, request.value)
            case _:
                assert_never(request)
        return None

    async def leave(self) -> None:
        table, self._table = self._table, None
        if table:
            await self._services.tables.leave(self._tab, table)

    async def _open(self, request: messages.Open) -> object:
        game = self._services.games[request.game]
        if request.id is None:
            latest = await self._store.latest(game.name)
            return await self._sit(latest.id) if latest and latest.result is None else None
        if (await self._store.summary(request.id)).game != game.name:
            raise RequestError("no_such_game", "That game is not saved here.")
        return await self._sit(request.id)

    async def _deal(self, request: messages.New) -> Summary:
        game = self._services.games[request.game]
        dailies = self._services.dailies
        if request.daily is not None:
            return await dailies.attempt(self._store, game, request.options, request.daily)
        options = resolve(game.manifest.options, request.options)
        seed = None if request.seed is None else clean_seed(request.seed)
        if seed is not None:
            await dailies.check_free_seed(self._store, game, seed)
            for earlier in await self._store.with_seed(game.name, seed) if request.resume else ():
                if earlier.result is None and earlier.options == options and not earlier.daily:
                    return earlier
        return await self._services.dealer.deal(self._store, game, options, seed)

    async def _prepare(self, request: messages.Prepare) -> None:
        game = self._services.games[request.game]
        options = resolve(game.manifest.options, request.options)
        seed = None if request.seed is None else clean_seed(request.seed)
        await self._services.dealer.prepare(self._store, game, options, seed)

    async def _sit(self, game_id: str) -> object:
        table = await self._services.tables.join(self._tab, self._store, game_id)
        if self._table is not table:
            await self.leave()
            self._table = table
        # Saved after the game just left, this becomes the one to come back to.
        await table.save()
        return table.snapshot(self._tab)

    async def _tool(self, request: messages.Tool) -> object:
        tool = self._services.games[request.game].tools.get(request.name)
        if tool is None:
            raise RequestError("unknown_question", "This game has no such help.")
        answer = tool.answer(resolve(tool.params, request.args))
        return await self._services.workers.start(answer) if isinstance(answer, Job) else answer

    async def _results(self, request: messages.Results) -> object:
        game = self._services.games[request.game]
        measures = {measure.name: measure for measure in game.manifest.measures}
        if not measures.keys() >= set(request.ranked_by):
            raise RequestError("unknown_measure", "This game has no such measure.")
        found = await self._store.results(
            game.name,
            where=request.where,
            result=request.result,
            ranked_by=[measures[name] for name in request.ranked_by],
            limit=request.limit,
        )
        return [summary.for_page() for summary in found]

    def _seated(self) -> Table:
        if self._table is None:
            raise RequestError("no_open_game", "No game is open.")
        return self._table

    def _at(self, kind: type[_Kind]) -> _Kind:
        table = self._seated()
        if not isinstance(table, kind):
            raise RequestError("wrong_kind_of_move", "This game does not take moves that way.")
        return table
