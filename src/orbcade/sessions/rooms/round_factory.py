"""A room's dealings with its game and with the store."""

from collections.abc import Callable, Mapping
from sqlite3 import Connection
from typing import Any

import msgspec

from orbcade.core.game import Game
from orbcade.core.manifest import Rooms
from orbcade.core.moves import Outcome
from orbcade.core.options import Value, resolve
from orbcade.core.registry import Registry
from orbcade.core.timeline import replay
from orbcade.protocol.errors import RequestError
from orbcade.server.process_pool import Workers
from orbcade.sessions.clock import unix_ms
from orbcade.sessions.game_factory import Dealer
from orbcade.sessions.rooms.round_table import RoundTable
from orbcade.sessions.rooms.seats import Charter, Seating
from orbcade.sessions.stepping import after_all
from orbcade.sessions.summary import Summary
from orbcade.storage import rows
from orbcade.storage.database import Database
from orbcade.storage.games import Store

_WINNERS = {"won": 0, "lost": 1}


def _rooms_of(game: Game[Any]) -> Rooms:
    if game.manifest.rooms is None:
        raise RequestError("no_rooms", "This game is not played in rooms.")
    return game.manifest.rooms


class Steward:
    def __init__(
        self, games: Registry, database: Database, dealer: Dealer, workers: Workers
    ) -> None:
        self._games = games
        self._database = database
        self._dealer = dealer
        self._workers = workers

    def draw_up(self, code: str, name: str, picked: Mapping[str, object]) -> Charter:
        game = self._games[name]
        picks = _rooms_of(game).picks
        offered = [option for option in game.manifest.options if option.name in picks]
        return Charter(code, name, resolve(offered, picked))

    async def look_up(self, code: str) -> Charter | None:
        found = await self._database.rows("SELECT room FROM rooms WHERE code = ?", code)
        return msgspec.json.decode(found[0][0], type=Charter) if found else None

    async def keep(self, charter: Charter) -> None:
        row = (charter.code, unix_ms(), msgspec.json.encode(charter).decode())
        await self._database.change("INSERT OR REPLACE INTO rooms VALUES (?, ?, ?)", *row)

    async def strike_off(self, code: str) -> None:
        await self._database.change("DELETE FROM rooms WHERE code = ?", code)

    async def begin_round(
        self, charter: Charter, seating: Seating, on_stop: Callable[[], None]
    ) -> RoundTable:
        game = self._games[charter.game]
        given = {**charter.picked, **charter.carried, **_rooms_of(game).options}
        keeper = next(player.person.profile for _, player in seating)
        summary = await self._dealer.deal(
            Store(self._database, keeper),
            game,
            resolve(game.manifest.options, given),
            None,
            kind="round",
        )
        table = await self._table(summary, charter, seating, on_stop)
        charter.round_id = summary.id
        return table

    async def resume_round(
        self, charter: Charter, seating: Seating, on_stop: Callable[[], None]
    ) -> RoundTable | None:
        def find(sql: Connection) -> Summary | None:
            return rows.summary_by_id(sql, charter.round_id or "")

        if summary := await self._database.read(find):
            return await self._table(summary, charter, seating, on_stop)
        charter.round_id = None
        return None

    def score(self, charter: Charter, outcome: Outcome) -> int | None:
        """Note the end of a round, and return its winner unless it was drawn."""
        names = _rooms_of(self._games[charter.game]).carried
        carried: dict[str, Value] = {name: outcome.measures[name] for name in names}
        charter.carried, charter.round_id = carried, None
        winner = _WINNERS.get(outcome.result)
        if winner is not None:
            charter.wins[winner] += 1
        return winner

    async def _table(
        self, summary: Summary, charter: Charter, seating: Seating, on_stop: Callable[[], None]
    ) -> RoundTable:
        store = Store(self._database, summary.profile)
        opening = replay(self._games[summary.game], summary.record())
        timeline = await after_all(opening, await store.moves(summary))
        return RoundTable(
            summary,
            timeline,
            store,
            self._workers,
            code=charter.code,
            seating=seating,
            on_stop=on_stop,
        )
