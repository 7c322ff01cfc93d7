"""A guest's storage quota refuses what is new, and deletes nothing."""

import json

import pytest

from orbcade.games import GAMES
from orbcade.protocol.errors import RequestError
from orbcade.sessions.limits import Limits
from tests.support.client import refused
from tests.support.exports import climbs, export_of, exported


def stored_bytes(sessions, profile):
    return sessions.run(sessions.services.context.store.profiles.stored_bytes(profile))


def test_a_full_profile_keeps_its_games_finishes_them_and_gets_no_new_one(start_sessions):
    sessions = start_sessions(stored_bytes=5000)
    guest = sessions.new_profile()
    tab = sessions.tab(guest)
    for _ in range(4):
        tab.finish("33")
    tab.ask("new", game="climb")
    with refused("storage_full"):
        tab.ask("new", game="climb")
    with refused("storage_full"):
        tab.ask("practice", game="climb", settings={}, seed="s")
    tab.inbox.clear()
    assert tab.play("3", "3")["outcome"]
    assert len(json.loads(sessions.export(guest))["games"]) == 5
    tab.ask("erase")
    assert stored_bytes(sessions, guest) == 0
    assert tab.ask("new", game="climb")


def test_far_over_the_quota_a_game_opens_and_can_be_given_up_but_not_played(start_sessions):
    sessions = start_sessions()
    guest = sessions.new_profile()
    sessions.import_file(export_of(*climbs(3, moves="1")), guest)
    sessions.close()
    tab = start_sessions(stored_bytes=1000).tab(guest)
    game_id = tab.ask("open", game="climb")["id"]
    with refused("storage_full"):
        tab.play("1")
    assert tab.ask("giveup", id=game_id)["result"] == "lost"


def test_an_import_is_charged_only_for_what_it_adds_and_is_refused_whole(start_sessions):
    sessions = start_sessions(stored_bytes=12_000)
    guest = sessions.new_profile()
    assert sessions.import_file(export_of(*climbs(8)), guest).added == 8
    assert sessions.import_file(export_of(*climbs(10)), guest).added == 2
    with pytest.raises(RequestError, match="at most"):
        sessions.import_file(export_of(*climbs(15)), guest)
    assert len(sessions.tab(guest).ask("history")["games"]) == 10


def test_the_owner_has_no_quota(start_sessions):
    assert start_sessions(stored_bytes=0).import_file(export_of(*climbs(2))).added == 2


def test_the_count_follows_moves_merges_and_deletions(sessions):
    source, target = sessions.new_profile(), sessions.new_profile()
    sessions.import_file(export_of(*climbs(2, moves="0" * 150)), source)
    sessions.import_file(export_of(*climbs(1, moves="0" * 10)), target)
    tab = sessions.tab(source)
    tab.ask("open", game="climb")
    tab.play(*"0" * 120)
    sessions.run(sessions.services.merge_profiles(source, target))
    sizes = [size for (size,) in sessions.connection.execute("SELECT size FROM games")]
    assert stored_bytes(sessions, target) == sum(size // 1000 * 1000 for size in sizes) == 5000


@pytest.mark.parametrize("game", ["battle", "duel", "sort"])
def test_the_largest_upload_of_the_smallest_games_fits_the_quota(start_sessions, game):
    sessions, limits = start_sessions(games=GAMES), Limits()
    settings = {"level": "AB/BA/-", "par": 3} if game == "sort" else {}
    export = export_of(*(exported(number, game, settings) for number in range(20)))
    sessions.import_file(export)
    ((size,),) = sessions.connection.execute("SELECT sum(size) FROM games")
    assert size * limits.import_bytes / len(export) < limits.stored_bytes
