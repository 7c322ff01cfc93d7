"""What must hold under Pyodide: the pinned playthroughs, and whole dailies through the sessions."""

import asyncio
import itertools
import json
import pickle
import sys
from datetime import datetime
from pathlib import Path
from tempfile import mkdtemp

from orbcade.core.daily import KOREA
from orbcade.games import GAMES
from orbcade.offline.device import Device
from orbcade.storage.database import InlineDatabase
from orbcade.storage.opening import open_database
from tests.playthroughs.checking import EXPECTED, observed
from tests.support.clocks import DatedClock

MOST_MOVES = 100
MOVES_BEFORE_RESTART = 2


class StandInRunner:
    """Plain jobs run here. Searches need Numba, so a native Python answers them."""

    def __init__(self, run_natively):
        self._run_natively = run_natively

    def start(self, job, _lock=None):
        return asyncio.ensure_future(self._run(job))

    def waiting(self, _lane):
        return 0

    async def _run(self, job):
        if job.lane == "plain":
            return job.run()
        return pickle.loads(bytes.fromhex(await self._run_natively(pickle.dumps(job).hex())))


class Page:
    """A device started on a database, and the page that talks to it."""

    def __init__(self, database, runner, clock):
        self.device = Device(GAMES, InlineDatabase(open_database(database)), runner, clock, self)
        self.state = None
        self._replies = {}
        self._refs = itertools.count()

    def send(self, text):
        message = json.loads(text)
        if message["type"] in ("reply", "error"):
            self._replies.pop(message["ref"]).set_result(message)
        else:
            assert message["type"] == "update", message
            self.state |= message

    async def ask(self, kind, /, **fields):
        ref = next(self._refs)
        reply = self._replies[ref] = asyncio.get_running_loop().create_future()
        await self.device.receive(json.dumps({"type": kind, "ref": ref, **fields}))
        message = await reply
        assert message["type"] == "reply", message
        return message["value"]

    async def play(self, choose_move, most_moves):
        for _ in range(most_moves):
            if not self.state["outcome"]:
                await self.ask("move", text=await choose_move(self), turn=self.state["turn"])


async def best_sort_move(page):
    level = "/".join(tube or "-" for tube in page.state["view"]["tubes"])
    solution = await page.ask("tool", game="sort", name="solve", args={"level": level})
    return "-".join(map(str, solution["moves"][0]))


async def best_drag(page):
    view = page.state["view"]
    defense = {name: view["enemy"][name] for name in ("weak", "resists", "shield")}
    args = {"board": view["board"], "swaps": 20, **defense}
    drag = await page.ask("tool", game="battle", name="solve", args=args)
    return ",".join(map(str, drag["path"]))


async def play_daily(game, choose_move, runner):
    """Returns the last state of a daily that was won, with a restart of the device in mid-game."""
    database = Path(mkdtemp(), "orbcade.sqlite3")
    clock = DatedClock(datetime(2026, 3, 10, 12, tzinfo=KOREA))
    page = Page(database, runner, clock)
    page.state = await page.ask("new", game=game, daily="today")
    await page.play(choose_move, MOVES_BEFORE_RESTART)
    await page.device.close()

    left, page = page.state, Page(database, runner, clock)
    await page.device.maintain()
    assert (await page.ask("overview"))["games"][game]["daily"]["status"] == "begun"
    page.state = await page.ask("open", game=game)
    assert (page.state["counted"], page.state["turn"]) == (True, MOVES_BEFORE_RESTART)
    assert (page.state["id"], page.state["view"]) == (left["id"], left["view"])
    await page.play(choose_move, MOST_MOVES)

    outcome = page.state["outcome"]
    overall = (await page.ask("statistics", game=game))["overall"]
    assert (outcome["result"], overall["played"], overall["won"]) == ("won", 1, 1)
    assert [recent["measures"] for recent in overall["recent"]] == [outcome["measures"]]
    assert (await page.ask("daily", game=game))["streak"] == 1
    assert (await page.ask("replay", id=left["id"]))["outcome"] == outcome
    await page.device.close()
    print(f"The daily of {game} was won in {page.state['turn']} moves, across a restart.")
    return page.state


async def main(run_natively):
    assert sys.platform == "emscripten"
    assert EXPECTED
    assert [name for name in EXPECTED if observed(name) != EXPECTED[name]] == []
    print(f"All {len(EXPECTED)} playthroughs are the same.")
    runner = StandInRunner(run_natively)
    level = await play_daily("sort", best_sort_move, runner)
    assert level["turn"] == level["view"]["par"]
    run = await play_daily("battle", best_drag, runner)
    assert run["view"]["par"], "The referee's search did not arrive."
