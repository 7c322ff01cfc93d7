import json


def test_the_profiles_other_pages_hear_of_a_change_and_nobody_else_does(sessions):
    first, second, stranger = sessions.tab(), sessions.tab(), sessions.tab(sessions.new_profile())
    assert first.ask("prefer", name="theme", value='"dark"') == '"dark"'
    assert second.expect("preferences")["changed"] == {"theme": '"dark"'}
    assert (first.inbox, first.link.has_received(), stranger.link.has_received()) == ([], 0, 0)
    assert (second.ask("preferences"), stranger.ask("preferences")) == ({"theme": '"dark"'}, {})


def test_a_page_that_missed_a_change_cannot_overwrite_it(sessions):
    first, second = sessions.tab(), sessions.tab()
    assert first.ask("prefer", name="slot", value="1", replaces="null") == "1"
    assert second.ask("prefer", name="slot", value="2", replaces="null") == "1"
    assert not first.link.has_received()
    assert second.ask("prefer", name="slot", value="2", replaces="1") == "2"
    assert first.ask("preferences") == {"slot": "2"}


def test_every_page_hears_of_an_import_and_of_an_erase(sessions):
    tab = sessions.tab()
    export = {"format": "orbcade-export", "version": 1, "preferences": {"a": "1"}, "games": []}
    sessions.import_file(json.dumps(export).encode())
    assert tab.expect("preferences")["changed"] == {"a": "1"}
    tab.ask("erase")
    assert tab.expect("preferences")["changed"] == {"a": "null"}
