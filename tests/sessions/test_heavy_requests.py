"""Requests that are within every limit, and yet could take any time or memory. Work is counted."""

import asyncio
import gc
import itertools
import json
import tracemalloc
from functools import partial

import pytest

from orbcade.core.errors import RecordError
from orbcade.core.jobs import Job
from orbcade.core.moves import MAX_MOVE_LENGTH
from orbcade.core.record import Record
from orbcade.core.rng import Rng
from orbcade.games import GAMES
from orbcade.games.chains.field import COLORS as BALLS
from orbcade.games.lab.study import MAX_PAIRS, MAX_SKIP, seeded_pairs
from orbcade.games.sort import canonical
from orbcade.games.sort.rules import COLORS
from orbcade.sessions.game_session import REFEREE_MOVES_IN_A_ROW
from orbcade.sessions.import_export.checking import MAX_IDLE_MS
from orbcade.sessions.pacing import Sender, current_sender
from orbcade.sessions.queries import ask_tool
from orbcade.storage import history
from tests.support.client import refused
from tests.support.exports import climbs, export_of, exported

SMALL_LEVEL = {"level": "AB/BA/-/-", "par": 3}


def count_calls(monkeypatch, owner, name):
    calls, function = [], getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *args: calls.append(1) or function(*args))
    return calls


def memory_of(action):
    """The bytes that it leaves allocated, and the most that it had at once."""
    gc.collect()
    tracemalloc.start()
    try:
        action()
        # Also empties Python's free lists, whose size depends on the tests that ran before.
        gc.collect()
        return tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(("clock_ms", "kept_ms"), [(5000, 5000), (10**10, MAX_IDLE_MS)])
def test_an_imported_clock_runs_at_most_an_hour_past_the_last_move(
    start_sessions, clock_ms, kept_ms
):
    sessions = start_sessions(games=GAMES)
    duel = exported("late", "duel", {"mode": "watch", "first_to": 20}, clock_ms=clock_ms)
    sessions.import_file(export_of(duel))
    assert sessions.tab().ask("open", game="duel")["clock"] == kept_ms


def test_a_referee_far_behind_the_clock_catches_up_a_few_moves_at_a_time(sessions, monkeypatch):
    race = exported("late", "race", {"rival": "bot", "pace": 1, "length": 100}, clock_ms=1000)
    sessions.import_file(export_of(race))
    tab = sessions.tab()
    tab.ask("open", game="race")
    turns, fire_next = [], sessions.clock.fire_next

    def note_turn(until_ms):
        turns.append(sessions.connection.execute("SELECT turn FROM games").fetchone()[0])
        return fire_next(until_ms)

    monkeypatch.setattr(sessions.clock, "fire_next", note_turn)
    tab.ask("resume")
    assert tab.expect("update", turn=100)["outcome"]["result"] == "lost"
    assert max(b - a for a, b in itertools.pairwise(turns)) <= REFEREE_MOVES_IN_A_ROW


@pytest.mark.parametrize("colors", [10, 16])
def test_a_symmetrical_level_is_fingerprinted_within_a_budget(start_sessions, monkeypatch, colors):
    sessions = start_sessions(games=GAMES)
    pairs = zip(COLORS[:colors:2], COLORS[1:colors:2], strict=True)
    level = "/".join(f"{a * 4}{b * 4}/{b * 4}{a * 4}" for a, b in pairs) + "/-/-"
    tries = []
    monkeypatch.setattr(canonical, "enumerate", partial(noting_each, tries), raising=False)
    counts = sessions.import_file(export_of(exported(1, "sort", {"level": level, "par": 1})))
    assert counts.added == 1
    assert len(tries) <= (1600 if colors == 10 else 0)


def noting_each(noted, items):
    noted += items
    return enumerate(items)


def test_a_padded_move_is_stored_plain_whether_played_or_imported(start_sessions):
    sessions, padded = start_sessions(games=GAMES), "1-3".center(MAX_MOVE_LENGTH)
    tab = sessions.tab()
    tab.ask("practice", game="sort", settings=SMALL_LEVEL, seed="1")
    assert tab.play(padded)["move"]["text"] == "1-3"
    sessions.import_file(export_of(exported(1, "sort", SMALL_LEVEL, [padded])))
    stored = sessions.connection.execute("SELECT batch FROM moves").fetchall()
    assert [batch for (batch,) in stored] == ['[[0,0,"1-3"]]'] * 2


def test_padded_moves_that_the_first_release_stored_open_and_export_plain(start_sessions):
    sessions, texts = start_sessions(games=GAMES), ["1-3", "3-4", "4-3"]
    sessions.import_file(export_of(exported(1, "sort", SMALL_LEVEL, texts)))
    batch = [[0, 0, text.ljust(MAX_MOVE_LENGTH)] for text in texts]
    sessions.alter("UPDATE moves SET batch = ?", json.dumps(batch, separators=(",", ":")))
    tab = sessions.tab()
    game_id = tab.ask("open", game="sort")["id"]
    tab.play("2-1")
    frames = tab.ask("frames", id=game_id, first=0, count=3)
    assert [frame["move"]["text"] for frame in frames] == texts
    export = sessions.export()
    assert len(export) < 1000
    assert start_sessions("other", games=GAMES).import_file(export).added == 1


def test_a_game_stops_growing_before_its_record_would_be_too_large(sessions, monkeypatch):
    monkeypatch.setattr("orbcade.sessions.quota.MAX_GAME_BYTES", 1500)
    tab = sessions.tab()
    game_id = tab.ask("new", game="climb")["id"]
    with refused("record_too_large"):
        tab.play(*"0" * 100)
    assert tab.ask("giveup", id=game_id)["result"] == "lost"


def test_a_long_game_holds_a_few_bytes_a_move_and_can_still_be_undone(start_sessions):
    sessions, moves = start_sessions(games=GAMES), ["1-3", *["3-4", "4-3"] * 2500]
    sessions.import_file(export_of(exported(1, "sort", SMALL_LEVEL, moves)))
    tab = sessions.tab()
    held, _ = memory_of(lambda: tab.ask("open", game="sort"))
    assert held < 40 * len(moves)
    assert tab.play(*["undo"] * 70)["view"]["moves"] == len(moves) - 70


class AtAnAddress(Sender):
    address = "198.51.100.1"


def test_an_address_may_have_only_so_many_long_games_open(start_sessions):
    token = current_sender.set(AtAnAddress())
    sessions = start_sessions(long_game_moves=3, long_games_per_address=1)
    sessions.import_file(export_of(*climbs(2, moves="0000"), *climbs(1, first=2, moves="0")))
    current_sender.reset(token)
    first, second = sessions.tab(), sessions.tab()
    ids = {1: [], 4: []}
    for game in first.ask("unfinished"):
        ids[game["turn"]].append(game["id"])
    first.ask("open", game="climb", id=ids[4][0])
    with refused("too_many_long_games"):
        second.ask("open", game="climb", id=ids[4][1])
    assert second.ask("open", game="climb", id=ids[1][0])
    first.close()
    assert second.ask("open", game="climb", id=ids[4][1])


LISTS = b"[%b[]]" % (b"[]," * 400_000)


@pytest.mark.parametrize(
    "place",
    [b'"orbcade-export"', b'"preferences":{}', b'"options":{}', b'"settings":{}', b'"moves":[]'],
)
def test_a_file_of_nested_lists_is_refused_in_a_few_times_its_size(sessions, place):
    name, colon, _ = place.rpartition(b":")
    data = export_of(exported(1, "climb", {})).replace(place, name + colon + LISTS)

    def refuse():
        with pytest.raises(RecordError):
            sessions.import_file(data)

    assert memory_of(refuse)[1] < 8 * len(data)


def test_brackets_inside_moves_are_not_taken_for_nested_lists():
    record = exported(1, "battle", {}, ["[" * 15_000] * 20)["record"]
    assert len(Record.from_json(json.dumps(record)).moves) == 20


@pytest.mark.parametrize("tool", ["read", "write"])
def test_skipped_pairs_in_a_link_are_not_drawn(monkeypatch, tool):
    draws = count_calls(monkeypatch, Rng, "next64")
    answer = ask_tool(GAMES["lab"], tool, {"link": f"/lab/sim?v=1&seed=7&skip={MAX_SKIP}"})
    assert not isinstance(answer, Job)
    assert 0 < len(draws) <= 2 * MAX_PAIRS


def test_skipping_pairs_gives_those_that_drawing_them_would():
    rng = Rng.named("7", "lab pairs")
    drawn = [rng.choice(BALLS) + rng.choice(BALLS) for _ in range(MAX_SKIP + MAX_PAIRS)]
    assert list(seeded_pairs("7", MAX_SKIP)) == drawn[MAX_SKIP:]


class Transactions:
    """Counts SQLite's steps in each call to the database."""

    def __init__(self, sessions, monkeypatch):
        self.steps = []
        sessions.connection.set_progress_handler(self._count, 10)
        database = sessions.database
        for name in ("read", "write"):
            monkeypatch.setattr(database, name, partial(self._call, getattr(database, name)))

    def longest_during(self, action):
        self.steps = [0]
        action()
        return max(self.steps)

    def _count(self):
        if self.steps:
            self.steps[-1] += 10

    async def _call(self, call, work, **options):
        self.steps.append(0)
        return await call(work, **options)


MOST_STEPS = 4000
"""Reading each game of the profile once would take several times as many."""


@pytest.mark.sqlite_only
def test_no_transaction_on_a_large_profile_is_long(sessions, monkeypatch):
    transactions, tab = Transactions(sessions, monkeypatch), sessions.tab()
    actions = {
        "import": partial(sessions.import_file, export_of(*climbs(1500))),
        "one more": partial(sessions.import_file, export_of(*climbs(1, first=1500))),
        "history": partial(tab.ask, "history", game="climb"),
        "export": sessions.export,
        "erase": partial(tab.ask, "erase"),
    }
    for name, action in actions.items():
        if name == "erase":
            assert tab.ask("statistics", game="climb")["overall"]["played"] == 1501
        assert transactions.longest_during(action) < MOST_STEPS, name
    assert tab.ask("statistics", game="climb")["overall"]["played"] == 0


def test_a_resume_by_seed_decodes_only_the_game_that_it_finds(sessions, monkeypatch):
    tab = sessions.tab()
    begun = tab.ask("new", game="climb", seed="1")["id"]
    sessions.import_file(export_of(*climbs(50)))
    decoded = count_calls(monkeypatch, history, "to_summary")
    assert tab.ask("new", game="climb", seed="1", resume=True)["id"] == begun
    assert len(decoded) == 1


def test_others_play_on_in_the_middle_of_an_import(sessions):
    other = sessions.new_profile()
    store, seen = sessions.services.context.store, set()

    async def together():
        upload = sessions.upload(export_of(*climbs(50)))
        importing = asyncio.create_task(sessions.services.files.import_file(1, upload))
        while not importing.done():
            await store.profiles.rename(other, "Ann")
            seen.add(sessions.connection.execute("SELECT count(*) FROM games").fetchone()[0])
            await asyncio.sleep(0)

    sessions.run(together())
    assert seen >= set(range(0, 51, 5))


@pytest.mark.sqlite_only
def test_a_large_daily_board_is_ranked_once_and_then_read_from_an_index(sessions, monkeypatch):
    tab, size = sessions.tab(), 1000
    own = tab.finish("222", daily="today")
    rng, sql = Rng.named("board", "attempts"), sessions.connection
    row = dict(sql.execute("SELECT * FROM games WHERE id = ?", (own,)).fetchone())
    scores = [(2 + rng.below(3), 1 + rng.below(50)) for _ in range(size)]
    new_profile = "INSERT INTO profiles (nickname, seen_at) VALUES ('', 0)"
    with sql:
        for moves, time_ms in scores:
            profile = sql.execute(new_profile).lastrowid
            measures = json.dumps({"moves_made": moves, "time_ms": time_ms})
            attempt = row | {"id": str(profile), "profile": profile, "measures": measures}
            sql.execute(f"INSERT INTO games VALUES (:{', :'.join(attempt)})", attempt)
    transactions = Transactions(sessions, monkeypatch)
    tab.ask("leaderboard", game="climb")
    changes, transactions.steps = sql.total_changes, [0]
    (board,) = tab.ask("leaderboard", game="climb")["boards"]
    assert sql.total_changes == changes
    assert sum(transactions.steps) < 30 * size
    ranked = sorted([*scores, (3, 0)])
    shown = [
        (entry["rank"], entry["measures"]["moves_made"], entry["measures"]["time_ms"])
        for entry in board["entries"]
    ]
    assert shown == [(ranked.index(score) + 1, *score) for score in [*ranked[:50], (3, 0)]]
