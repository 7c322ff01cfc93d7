"""Every game that was begun can be found again, and resumed or given up."""

from orbcade.core.record import Record
from orbcade.core.timeline import replay
from orbcade.sessions.repositories import OWNER
from orbcade.sessions.totals import Totals
from tests.support.client import refused
from tests.toys import TOYS


def begin(sessions, tab, game="climb"):
    sessions.advance(10)
    game_id = tab.ask("new", game=game)["id"]
    tab.inbox.clear()
    if game == "climb":
        tab.play("1")
    else:
        tab.ask("resume")
        tab.ask("input", text="step", at=0, seat=0)
    return game_id


def ids(games):
    return [game["id"] for game in games]


def test_the_list_has_what_was_begun_whatever_was_played_since(sessions):
    tab = sessions.tab()
    climb, race = begin(sessions, tab), begin(sessions, tab, "race")
    sessions.advance(10)
    tab.finish("33")
    tab.ask("new", game="climb")
    tab.ask("practice", game="climb", settings={}, seed="lesson")
    tab.play("1")
    assert ids(tab.ask("unfinished")) == [race, climb]
    assert ids(tab.ask("unfinished", game="climb")) == [climb]
    assert tab.ask("overview")["games"]["climb"]["open"]["id"] == climb
    assert sessions.tab(sessions.new_profile()).ask("unfinished") == []


def test_giving_up_ends_a_game_once_and_its_record_replays_so(sessions):
    tab = sessions.tab()
    for game in ("climb", "race"):
        game_id = begin(sessions, tab, game)
        tab.ask("detach")
        for _ in range(2):
            assert tab.ask("giveup", id=game_id)["result"] == "lost"
        assert tab.ask("statistics", game=game)["overall"]["lost"] == 1
        _, file = sessions.run(sessions.services.files.record(OWNER, game_id))
        assert replay(TOYS[game], Record.from_json(file)).outcome.result == "lost"
    assert tab.ask("unfinished") == []


def test_a_page_on_a_game_that_is_given_up_elsewhere_sees_it_end(sessions):
    tab = sessions.tab()
    game_id = begin(sessions, tab)
    with refused("no_such_game"):
        sessions.tab(sessions.new_profile()).ask("giveup", id=game_id)
    sessions.tab().ask("giveup", id=game_id)
    assert tab.expect("update")["outcome"]["result"] == "lost"
    with refused("game_over"):
        tab.play("undo")


def test_a_game_that_was_given_up_says_so_and_sets_no_fewest(sessions):
    tab, totals = sessions.tab(), Totals()
    measures = tab.ask("giveup", id=begin(sessions, tab))["measures"]
    assert measures["given_up"] == 1
    totals.add("finished", 0, 0, measures)
    assert (totals.least, totals.most["moves_made"]) == ({}, 1)
