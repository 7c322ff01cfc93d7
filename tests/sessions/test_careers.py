"""A player's page and the dailies' calendar are worked out from the stored games alone."""

import json
from dataclasses import replace

import pytest

from orbcade.core.career import Career, CategoryCareer, Milestone
from orbcade.core.registry import Registry
from orbcade.core.timeline import settings_of
from orbcade.games import GAMES
from orbcade.games.lab.lessons import LESSONS
from orbcade.sessions.remeasuring import remeasure
from orbcade.storage.history import SqlHistory
from orbcade.storage.statistics import SqlStatistics
from tests.duel.records import FIVE_CHAIN, record_of
from tests.playthroughs.checking import read
from tests.support.client import refused
from tests.support.exports import export_of, exported
from tests.toys import TOYS

DAY_MS = 86_400_000

CLIMB = replace(
    TOYS["climb"],
    achievements=(
        Milestone("wins", 3, lambda career: career.having(goal=6).won),
        Milestone("high", 9, lambda career: career.most("height")),
        Milestone("days", 5, lambda career: career.longest_streak, source="streak"),
    ),
    tracks=(Milestone("all_wins", 9, lambda career: career.won),),
    caption=lambda settings, _measures: {"goal": settings["goal"]},
)
HIKE = replace(TOYS["climb"], manifest=replace(CLIMB.manifest, name="hike"))


@pytest.fixture
def sessions(start_sessions):
    return start_sessions(games=Registry(CLIMB, HIKE))


def counts(tab):
    career = tab.ask("career")["games"]["climb"]
    return {each["name"]: each["count"] for each in career["achievements"] + career["tracks"]}


def play_daily(tab, game, steps="33", day="today"):
    tab.ask("new", game=game, daily=day)
    tab.play(*steps)


def test_milestones_follow_the_games_through_export_erase_and_import(sessions):
    tab = sessions.tab()
    nothing = {"wins": 0, "high": 0, "days": 0, "all_wins": 0}
    assert counts(tab) == nothing
    for _ in range(4):
        play_daily(tab, "climb")
        sessions.advance(DAY_MS)
    tab.finish("331", options={"goal": 7})
    tab.ask("new", game="climb", options={"goal": 9})
    tab.ask("advice", name="line")
    tab.inbox.clear()
    tab.play(*"333")
    # Four wins stop at the target, and the helped game's height is no best.
    assert counts(tab) == {"wins": 3, "high": 7, "days": 4, "all_wins": 6}
    assert [game["caption"]["goal"] for game in tab.ask("history", limit=6)["games"]].count(6) == 4

    before, export = tab.ask("career"), sessions.export()
    assert counts(sessions.tab(sessions.new_profile())) == nothing
    tab.ask("erase")
    assert counts(tab) == nothing
    sessions.import_file(export)
    assert tab.ask("career") == before


def claimed(tab, **fields):
    return [each["name"] for each in tab.ask("achievements", game="climb", **fields)]


def test_an_achievement_is_claimed_once_and_an_imported_one_before_the_next_game(sessions):
    tab, other_tab, news = sessions.tab(), sessions.tab(), []
    for _ in range(5):
        play_daily(tab, "climb")
        news.append(claimed(tab, is_after_game=True))
        assert claimed(other_tab) == []
        sessions.advance(DAY_MS)
    assert news == [[], [], ["wins"], [], ["days"]]

    # A file from before there were achievements lists none as known.
    export = json.loads(sessions.export()) | {"preferences": {}}
    tab.ask("erase")
    sessions.import_file(json.dumps(export).encode())
    tab.ask("prefer", name="achievements.climb", value='{"not": "a list"}')
    assert claimed(tab) == ["wins", "days"]
    tab.finish("333", options={"goal": 9})
    assert claimed(tab, is_after_game=True) == ["high"]


def test_a_claim_reads_only_what_an_unearned_achievement_needs(sessions, monkeypatch):
    tab = sessions.tab()
    tab.ask("prefer", name="achievements.climb", value='["wins", "high"]')
    tab.finish("33")
    monkeypatch.delattr(SqlStatistics, "all_totals")
    monkeypatch.delattr(SqlHistory, "days_played")
    assert claimed(tab, is_after_game=True) == []


@pytest.mark.parametrize("game", list(GAMES), ids=lambda game: game.name)
def test_a_milestone_reads_only_the_source_that_it_names(game):
    parts = {
        "totals": {"categories": [], "own_most": {}},
        "levels": {"level_wins": []},
        "streak": {"longest_streak": 0},
        "preferences": {"preferences": {}},
    }
    absent = dict.fromkeys(Career.__slots__)
    for each in (*game.achievements, *game.tracks):
        assert each.count(Career(**absent | parts[each.source])) == 0, each.name


def test_one_calendar_and_one_streak_hold_every_daily(sessions):
    tab = sessions.tab()
    for games in (["climb"], ["hike"], ["climb", "hike"], [], ["hike"]):
        sessions.advance(DAY_MS)
        for game in games:
            play_daily(tab, game, "223")
    # A later win stands neither for a counted loss nor for a missed day.
    play_daily(tab, "hike")
    play_daily(tab, "climb", day="2026-03-14")
    tab.ask("new", game="climb", daily="today")

    calendar = tab.ask("calendar", days=4)
    assert calendar["streaks"] == {"current": 1, "longest": 3, "full_days": 1}
    shown = {
        day[-2:]: {name: (game["result"], game["counted"]) for name, game in games.items()}
        for day, games in calendar["days"].items()
    }
    lost = ("lost", True)
    assert shown == {
        "12": {"hike": lost},
        "13": {"climb": lost, "hike": lost},
        "14": {"climb": ("won", False)},
        "15": {"hike": lost},
    }
    assert list(tab.ask("calendar", last="2026-03-11", days=31)["days"]) == ["2026-03-11"]
    assert tab.ask("calendar", last="0001-01-02", days=31)["days"] == {}
    with refused("daily_in_future"):
        tab.ask("calendar", last="2026-03-16")


def reached(game, *categories, level_wins=(), preferences=None):
    """Each category is its settings, and the measures of its one win."""
    career = Career(
        categories=[CategoryCareer(each, 1, found, found, 0) for each, found in categories],
        level_wins=level_wins,
        longest_streak=0,
        preferences=preferences or {},
    )
    milestones = (*GAMES[game].achievements, *GAMES[game].tracks)
    return {each.name: each.count(career) for each in milestones}


def test_only_the_campaign_counts_toward_its_rivals():
    others = [({"mode": mode}, {"wins": 8}) for mode in ("versus", "watch")]
    found = reached("duel", *others, ({"mode": "campaign"}, {"wins": 3}))
    assert (found["campaign"], found["champion"]) == (3, 3)


def test_the_journey_counts_levels_in_order_and_no_level_of_ones_own():
    wins = [{"trail": 1, "stars": 1}, {"trail": 1, "stars": 3}, {"trail": 2}, {"trail": 40}]
    found = reached("sort", ({"mix": "custom"}, {"over_par": 0}), level_wins=wins)
    assert (found["journey"], found["stars"], found["par"], found["colors"]) == (2, 5, False, 0)
    found = reached("sort", ({"mix": "steered", "colors": 8}, {"over_par": 0}))
    assert (found["par"], found["colors"]) == (True, 8)


def test_the_lab_counts_its_own_lessons_and_puzzles():
    first, second, *_ = LESSONS
    marks = {first: "true", second: "false", "unknown": "true"}
    found = reached(
        "lab",
        ({"pasted": True}, {"tries": 1}),
        ({"difficulty": "expert"}, {"tries": 2}),
        preferences={f"lab.lesson.{name}": mark for name, mark in marks.items()},
    )
    assert found == {"lessons": 1, "puzzles": 1, "expert": False}


@pytest.mark.parametrize(
    ("settings", "measures", "caption"),
    [
        ({"mode": "quick", "opponent": 5}, {}, {"opponent": 5}),
        ({"mode": "campaign"}, {"wins": 3}, {"opponent": 4}),
        ({"mode": "campaign"}, {"wins": 8}, {"opponent": 8}),
        *[({"mode": mode}, {}, {}) for mode in ("campaign", "versus", "online", "solo", "watch")],
    ],
)
def test_a_duel_is_named_by_the_bot_that_was_faced(settings, measures, caption):
    assert GAMES["duel"].caption(settings_of(GAMES["duel"], settings), measures) == caption


def test_a_level_of_the_journey_is_listed_by_its_number(start_sessions):
    sessions = start_sessions(games=GAMES)
    level = {"level": "AAAB/BBBA/-", "par": 3, "mix": "trail", "place": "meadow", "trail": 12}
    way = ["1-3", "2-1", "3-2"]
    won = [
        exported(n, "sort", level | {"trail": trail}, way) for n, trail in enumerate((12, 12, 1))
    ]
    sessions.import_file(export_of(*won, exported(9, "sort", level, way[:1])))
    tab = sessions.tab()
    listed = [*tab.ask("history")["games"], *tab.ask("unfinished")]
    assert sorted(game["caption"]["trail"] for game in listed) == [1, 12, 12, 12]
    tracks = tab.ask("career")["games"]["sort"]["tracks"]
    assert [(each["name"], each["count"]) for each in tracks] == [("journey", 1), ("stars", 6)]


@pytest.mark.parametrize("kind", ["two people", "watched", "set up"])
def test_only_a_players_own_duel_sets_an_overall_best_or_earns_a_chain(start_sessions, kind):
    sessions = start_sessions(games=GAMES)
    other = {
        "two people": lambda: read("duel-two-players"),
        "watched": lambda: read("duel-tsu"),
        "set up": lambda: record_of(["6 up"], field=FIVE_CHAIN, queue="BO"),
    }[kind]()
    own = record_of(["1 up"], mode="solo")
    games = [exported(0, "duel", {}) | {"record": json.loads(r.to_json())} for r in (other, own)]
    sessions.import_file(export_of(*games))
    tab = sessions.tab()
    statistics, career = tab.ask("statistics", game="duel"), tab.ask("career")
    overall = statistics["overall"]
    bests = {each["category"]["mode"]: each["bests"] for each in statistics["categories"]}
    assert (overall["played"], overall["bests"]) == (2, bests.pop("solo"))
    assert sum("score" in game["measures"] for game in overall["recent"]) == 1
    (others,) = bests.values()
    assert others["best_chain"] > 0
    chains = {each["name"]: each["count"] for each in career["games"]["duel"]["achievements"]}
    assert chains["long_chain"] == overall["bests"]["best_chain"] == 0

    # As an earlier version left them: results with no mark, and totals that count them.
    sessions.alter("UPDATE games SET measures = replace(measures, 'not_own_play', 'other')")
    sessions.run(sessions.services.context.store.measures.recount(1))
    assert tab.ask("statistics", game="duel")["overall"]["bests"] != overall["bests"]
    sessions.run(remeasure(sessions.services.context))
    assert tab.ask("statistics", game="duel") == statistics
