from orbcade.games import GAMES
from orbcade.sessions.statistics import RECENT_GAMES
from tests.support.client import refused


def finish_with_a_hint(tab, steps):
    tab.ask("new", game="climb")
    tab.ask("advice", name="line")
    tab.inbox.clear()
    tab.play(*steps)


def test_wins_losses_and_helped_games_count_as_documented(tab):
    tab.finish("222")
    tab.finish("1122")
    finish_with_a_hint(tab, "33")
    tab.finish("3", options={"goal": 1})
    tab.finish("1113")
    tab.ask("new", game="climb")
    statistics = tab.ask("statistics", game="climb")
    overall, (six, one) = statistics["overall"], statistics["categories"]

    def counts(tally):
        return [
            tally[name] for name in ("played", "won", "lost", "helped", "streak", "best_streak")
        ]

    assert counts(overall) == [5, 4, 1, 1, 1, 2]
    assert counts(six) == [4, 4, 0, 1, 3, 3]
    assert six["category"] == {"goal": 6, "roped": False}
    # Neither the helped game's two moves nor the lost game's one is a best.
    assert overall["bests"]["moves_made"] == 3
    assert one["bests"] == {"height": 3}
    assert [game["measures"]["moves_made"] for game in six["recent"]] == [3, 4, 2, 4]
    assert [game["helped"] for game in six["recent"]] == [False, False, True, False]
    assert overall["time_ms"] == sum(game["measures"]["time_ms"] for game in overall["recent"])


def test_a_players_own_level_is_filed_under_no_size_or_difficulty(start_app):
    tab = start_app(games=GAMES).tab()
    tab.ask("new", game="sort", options={"custom": "AAA/A"})
    tab.play("2-1")
    (own,) = tab.ask("statistics", game="sort")["categories"]
    assert own["category"] == {"mix": "custom"}


def test_history_pages_through_every_game_once_and_trends_are_bounded(tab):
    played = [tab.finish("1", options={"goal": 1}) for _ in range(RECENT_GAMES + 3)]
    for game in (None, "climb"):
        seen, before = [], None
        while page := tab.ask("history", game=game, before=before, limit=7):
            seen += page["games"]
            if (before := page["next"]) is None:
                break
        assert sorted(found["id"] for found in seen) == sorted(played)
        assert seen == sorted(seen, key=lambda found: -found["touched_at"])
    assert tab.ask("history", game="race") == {"games": [], "next": None}
    assert len(tab.ask("statistics", game="climb")["overall"]["recent"]) == RECENT_GAMES


def test_results_are_narrowed_and_ranked(tab):
    slow, quick = tab.finish("1113"), tab.finish("33")
    tab.finish("333", options={"goal": 7})
    ranked = tab.ask("results", game="climb", where={"goal": 6}, ranked_by=["moves_made"])
    assert [found["id"] for found in ranked] == [quick, slow]
    assert len(tab.ask("results", game="climb", result="lost")) == 1
    with refused("unknown_measure"):
        tab.ask("results", game="climb", ranked_by=["luck"])


def test_the_overview_offers_a_game_once_it_is_begun(tab):
    game_id = tab.ask("new", game="climb", daily="today")["id"]
    card = tab.ask("overview")["games"]["climb"]
    assert (card["open"], card["daily"]["status"]) == (None, "new")
    tab.play("3")
    card = tab.ask("overview")["games"]["climb"]
    assert (card["open"]["id"], card["daily"]["status"]) == (game_id, "begun")
    tab.play("3")
    games = tab.ask("overview")["games"]
    assert (games["climb"]["open"], games["climb"]["won"]) == (None, 1)
    assert (games["climb"]["daily"]["status"], games["climb"]["daily"]["streak"]) == ("done", 1)
    assert games["race"]["daily"] is None


def test_erasing_leaves_nothing_even_under_an_open_tab(app, tab):
    tab.finish("33")
    tab.ask("prefer", name="theme", value='"dark"')
    other = app.tab()
    other.ask("new", game="climb")
    other.play("1")
    tab.ask("erase")
    assert other.expect("problem")["code"] == "no_such_game"
    with refused("no_such_game"):
        other.play("1")
    export = app.browser().get("/export").json()
    assert (export["games"], export["preferences"]) == ([], {})
    assert tab.ask("statistics", game="climb")["overall"]["played"] == 0
    assert other.finish("33")
