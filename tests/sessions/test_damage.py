"""Damaged cells, a clock that steps back, and work on a profile that is cut short."""

import contextlib
import itertools
import json

import pytest

from orbcade.games import GAMES
from orbcade.protocol.errors import StoreError
from orbcade.sessions.repositories import OWNER
from tests.support.client import refused
from tests.support.exports import climbs, export_of, exported

# PostgreSQL cannot hold such text.
NOT_UTF8 = pytest.mark.sqlite_only
DAMAGE = ["'{\"cut'", "'[1]'", pytest.param("CAST(x'7bff' AS TEXT)", marks=NOT_UTF8)]
BAD_BYTE_IN_A_MOVE = "UPDATE moves SET batch = replace(batch, '3', x'ff') WHERE game_id = ?"
BAD_BYTE_IN_SETTINGS = "UPDATE games SET settings = replace(settings, 'g', x'ff') WHERE id = ?"


def results(tab):
    return [game["result"] for game in tab.ask("history")["games"]]


def played(tab):
    return tab.ask("statistics", game="climb")["overall"]["played"]


def damage(sessions, statement, *values):
    assert sessions.alter(statement, *values)


@pytest.mark.parametrize("text", DAMAGE)
@pytest.mark.parametrize("column", ["options", "category", "measures", "names"])
def test_a_damaged_summary_costs_no_game(start_sessions, sessions, column, text):
    tab = sessions.tab()
    game_id = tab.finish("33", daily="today")
    tab.finish("33")
    damage(sessions, f"UPDATE games SET {column} = {text} WHERE id = ?", game_id)
    assert (results(tab), played(tab)) == (["won", "won"], 2)
    assert len(tab.ask("results", game="climb", ranked_by=["height"])) == 2
    assert tab.ask("leaderboard", game="climb")["boards"]
    assert start_sessions("other").import_file(sessions.export()).added == 2


@pytest.mark.parametrize("text", DAMAGE)
@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE games SET settings = {} WHERE id = ?",
        "UPDATE moves SET batch = {} WHERE game_id = ?",
    ],
)
def test_a_damaged_record_is_named_and_left_out(start_sessions, sessions, statement, text):
    tab = sessions.tab()
    game_id = tab.finish("33")
    tab.finish("33")
    damage(sessions, statement.format(text), game_id)
    assert results(tab) == ["won", "won"]
    assert tab.ask("results", game="climb", where={"goal": 6})
    with refused("record_field"):
        tab.ask("replay", id=game_id)
    export = sessions.export()
    assert json.loads(export)["damaged"] == [game_id]
    assert start_sessions("other").import_file(export).added == 1


@NOT_UTF8
@pytest.mark.parametrize("statement", [BAD_BYTE_IN_A_MOVE, BAD_BYTE_IN_SETTINGS])
def test_a_bad_byte_within_a_string_spoils_no_export(start_sessions, sessions, statement):
    game_id = sessions.tab().finish("33")
    sessions.tab().finish("33")
    damage(sessions, statement, game_id)
    export = sessions.export()
    assert json.loads(export)["damaged"] == [game_id]
    assert start_sessions("other").import_file(export).added == 1


@NOT_UTF8
@pytest.mark.parametrize(
    ("column", "text", "kept"),
    [("settings", "notes", 1), ("settings", "AB/", 0), ("options", "custom", 1)],
)
def test_a_bad_byte_costs_a_game_only_if_it_no_longer_starts(start_sessions, column, text, kept):
    sessions = start_sessions(games=GAMES)
    settings = {"level": "AB/BA/-/-", "par": 3, "custom": "notes"}
    sessions.import_file(export_of(exported(1, "sort", settings, ["1-3"])))
    damage(sessions, f"UPDATE games SET {column} = replace({column}, ?, x'ff')", text)
    assert start_sessions("other", games=GAMES).import_file(sessions.export()).added == kept


@pytest.mark.parametrize("is_backup_finished", [False, True])
@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE games SET settings = '{' WHERE id = ?",
        "UPDATE moves SET batch = '[1]' WHERE game_id = ?",
        pytest.param(BAD_BYTE_IN_A_MOVE, marks=NOT_UTF8),
        pytest.param(BAD_BYTE_IN_SETTINGS, marks=NOT_UTF8),
    ],
)
def test_a_backup_repairs_a_damaged_game(sessions, statement, is_backup_finished):
    sessions.import_file(export_of(*climbs(2)))
    damage(sessions, statement, "0")
    counts = sessions.import_file(export_of(*climbs(2, moves="33" if is_backup_finished else "3")))
    assert (counts.updated, counts.skipped) == (1, 1)
    assert len(json.loads(sessions.export())["games"]) == 2
    assert played(sessions.tab()) == 1 + is_backup_finished


def test_damaged_totals_are_counted_again(sessions):
    tab = sessions.tab()
    tab.finish("33")
    damage(sessions, "UPDATE tallies SET tally = '{'")
    tab.finish("33")
    assert played(tab) == 2


def test_a_damaged_preference_is_left_out_of_an_export(sessions):
    for name in ("sound", "theme"):
        sessions.tab().ask("prefer", name=name, value="1")
    damage(sessions, "UPDATE preferences SET value = '{' WHERE name = 'theme'")
    assert json.loads(sessions.export())["preferences"] == {"sound": "1"}


def test_an_export_keeps_the_records_of_a_game_that_is_no_longer_installed(sessions):
    sessions.tab().finish("33")
    damage(sessions, "UPDATE games SET game = 'gone'")
    (game,) = json.loads(sessions.export())["games"]
    assert len(game["record"]["moves"]) == 2


def test_the_latest_game_is_the_last_one_played_though_the_clock_stepped_back(start_sessions):
    before = start_sessions()
    before.advance(3_600_000)
    tab = before.tab()
    older = tab.ask("new", game="climb")["id"]
    tab.play("1")
    before.close()
    tab = start_sessions().tab()
    newer = tab.ask("new", game="climb")["id"]
    tab.play("1")
    assert tab.ask("open", game="climb")["id"] == newer
    tab.ask("open", game="climb", id=older)
    assert [game["id"] for game in tab.ask("unfinished")] == [older, newer]


def cut_short(sessions, monkeypatch, work, writes):
    """Fail every write after so many, as a kill would. Returns whether the work got to its end."""
    write, left = sessions.database.write, iter(range(writes))
    failed = []

    async def write_or_fail(*args, **options):
        if next(left, None) is None:
            failed.append(True)
            raise StoreError("store_failed", "Saving failed.")
        return await write(*args, **options)

    with monkeypatch.context() as patch, contextlib.suppress(StoreError):
        patch.setattr(sessions.database, "write", write_or_fail)
        sessions.run(work)
    sessions.run(sessions.services.chores.resume())
    for table in ("chores", "staged"):
        assert sessions.connection.execute(f"SELECT * FROM {table}").fetchall() == []
    return not failed


@pytest.mark.parametrize("slices_a_commit", [1, 3])
def test_an_import_cut_short_anywhere_stores_all_or_nothing(sessions, monkeypatch, slices_a_commit):
    sessions.database.slices_a_commit = slices_a_commit
    upload, outcomes = sessions.upload(export_of(*climbs(52))), set()
    for writes in itertools.count():
        profile = sessions.new_profile()
        work = sessions.services.files.import_file(profile, upload)
        is_done = cut_short(sessions, monkeypatch, work, writes)
        tab = sessions.tab(profile)
        outcomes.add((len(tab.ask("history", limit=200)["games"]), played(tab)))
        if is_done:
            break
    assert outcomes == {(0, 0), (52, 52)}


def test_a_merge_cut_short_anywhere_moves_all_or_nothing(sessions, monkeypatch):
    outcomes = set()
    for writes in itertools.count():
        source, target = sessions.new_profile(), sessions.new_profile()
        sessions.import_file(export_of(*climbs(14)), source)
        work = sessions.services.merge_profiles(source, target)
        is_done = cut_short(sessions, monkeypatch, work, writes)
        outcomes.add((len(results(sessions.tab(source))), played(sessions.tab(target))))
        if is_done:
            break
    assert outcomes == {(14, 0), (0, 14)}


def test_an_erase_cut_short_leaves_totals_that_match_the_games(sessions, monkeypatch):
    left = set()
    for writes in itertools.count():
        sessions.import_file(export_of(*climbs(14)))
        work = sessions.services.chores.erase(OWNER, sessions.services.dailies.today())
        is_done = cut_short(sessions, monkeypatch, work, writes)
        left.add(count := len(results(sessions.tab())))
        assert played(sessions.tab()) == count
        if is_done:
            break
    assert left > {0, 14}


def test_a_recount_that_an_erase_overtakes_counts_no_erased_game(sessions, monkeypatch):
    sessions.import_file(export_of(*climbs(14)))
    services = sessions.services

    async def erase_once():
        monkeypatch.undo()
        await services.chores.erase(OWNER, services.dailies.today())

    monkeypatch.setattr("orbcade.storage.totals.pause", erase_once)
    sessions.run(services.context.store.measures.recount(OWNER))
    assert (results(sessions.tab()), played(sessions.tab())) == ([], 0)


def begin_merge_into_owner(sessions, *games):
    """As a kill leaves it, with none of the games moved."""
    source = sessions.new_profile()
    sessions.import_file(export_of(*games), source)
    profiles = sessions.services.context.store.profiles
    sessions.run(profiles.begin_merge(source, OWNER, lambda _own, _incoming: {}))


def test_an_erase_takes_the_games_of_an_unfinished_merge_too(sessions):
    begin_merge_into_owner(sessions, *climbs(14))
    sessions.tab().ask("erase")
    sessions.run(sessions.services.chores.resume())
    assert (results(sessions.tab()), played(sessions.tab())) == ([], 0)


def test_a_merge_that_is_finished_later_closes_the_open_games(sessions):
    sessions.import_file(export_of(*climbs(1, moves="1")))
    begin_merge_into_owner(sessions, *climbs(1, moves="11"))
    tab = sessions.tab()
    game_id = tab.ask("open", game="climb")["id"]
    sessions.run(sessions.services.chores.resume())
    assert game_id not in sessions.services.open_games
    assert tab.ask("open", game="climb")["turn"] == 2
    assert tab.play("1")["turn"] == 3


def test_an_export_has_the_games_of_an_unfinished_merge(sessions):
    begin_merge_into_owner(sessions, *climbs(14))
    assert len(json.loads(sessions.export())["games"]) == 14
