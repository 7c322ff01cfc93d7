"""Raising a game's rules version strands nothing that was stored under the one before."""

from dataclasses import replace
from types import SimpleNamespace

import pytest

from orbcade.api.play import Play
from orbcade.core.errors import RecordError
from orbcade.core.record import Record
from orbcade.core.registry import Registry
from orbcade.sessions.repositories import OWNER
from tests.fourth_game import GAME as VERSION_1
from tests.fourth_game.version_2 import GAME as VERSION_2
from tests.toys import TOYS


def take_the_last_orb(tab, snapshot):
    """Leaving a multiple of four always works. Returns the result."""
    tab.inbox.clear()
    while not snapshot["outcome"]:
        snapshot = tab.play(str(snapshot["view"]["orbs"] % 4))
    return snapshot["outcome"]["result"]


@pytest.fixture
def stored(start_sessions):
    """A won game and an unfinished one, of a size that version 2 no longer has."""
    sessions = start_sessions(games=Registry(VERSION_1))
    tab, files = sessions.tab(), sessions.services.files
    won = tab.ask("new", game="heap", options={"orbs": 9})
    assert take_the_last_orb(tab, won) == "won"
    unfinished = tab.ask("new", game="heap", options={"orbs": 9})
    tab.play("1")
    _, record = sessions.run(files.record(OWNER, won["id"]))
    export = sessions.export()
    sessions.close()
    return SimpleNamespace(won=won["id"], unfinished=unfinished["id"], record=record, export=export)


@pytest.mark.parametrize("source", ["database", "export"])
def test_old_games_keep_their_rules_and_new_ones_get_the_new(start_sessions, stored, source):
    sessions = start_sessions(
        "orbcade" if source == "database" else "new", games=Registry(VERSION_2)
    )
    if source == "export":
        assert sessions.import_file(stored.export).added == 2
    tab = sessions.tab()
    replay = tab.ask("replay", id=stored.won)
    assert (replay["summary"]["rules_version"], replay["outcome"]["result"]) == (1, "won")
    resumed = tab.ask("open", game="heap", id=stored.unfinished)
    assert (resumed["rules_version"], take_the_last_orb(tab, resumed)) == (1, "won")
    new = tab.ask("new", game="heap")
    assert (new["rules_version"], take_the_last_orb(tab, new)) == (2, "lost")
    overall = tab.ask("statistics", game="heap")["overall"]
    assert (overall["won"], overall["lost"]) == (2, 1)


def test_an_old_record_file_opens_and_is_saved_again_unchanged(start_sessions, stored):
    sessions = start_sessions("new", games=Registry(VERSION_2))
    files = sessions.services.files
    copy = sessions.run(files.open_record(OWNER, sessions.upload(stored.record)))
    assert sessions.tab().ask("replay", id=copy.id)["outcome"]["result"] == "won"
    assert sessions.run(files.record(OWNER, copy.id))[1] == stored.record


def test_the_library_replays_by_the_records_rules(stored):
    record = Record.from_json(stored.record)
    play = Play(VERSION_2, record)
    assert (play.outcome.result, play.record) == ("won", record)


@pytest.mark.parametrize(("version", "cause"), [(3, "newer version"), (0, "never existed")])
def test_any_other_version_is_refused_by_name(stored, version, cause):
    with pytest.raises(RecordError, match=cause):
        Play(VERSION_2, replace(Record.from_json(stored.record), rules_version=version))


def test_each_rules_version_has_its_own_daily_board(start_sessions):
    old = TOYS["climb"]
    new = replace(old, manifest=replace(old.manifest, rules_version=2), previous_rules=old)
    for game, ways in ((old, ["33", "222"]), (new, ["1122"])):
        sessions = start_sessions(games=Registry(game))
        for steps in ways:
            tab = sessions.tab(sessions.new_profile())
            tab.finish(steps, daily="today")
        boards = tab.ask("leaderboard", game="climb")["boards"]
        sessions.close()
    ranks = [[(entry["rank"], entry["own"]) for entry in board["entries"]] for board in boards]
    assert ranks == [[(1, True)], [(1, False), (2, False)]]
    assert [(board["is_outdated"], board["count"]) for board in boards] == [(False, 1), (True, 2)]
