"""Rated games, on the Lab's ladder and the duel's."""

from dataclasses import replace

import pytest

from orbcade.core.ladder import PLACEMENT_OPPONENTS, Opponent, Standing
from orbcade.core.moves import Move
from orbcade.core.registry import Registry
from orbcade.games import GAMES
from orbcade.games.duel.bot_ratings import BOT_RATINGS
from orbcade.games.lab import play, solver
from orbcade.games.lab.rated import puzzle_rating
from orbcade.games.lab.turns import format_placement
from orbcade.sessions.repositories import OWNER
from tests.support.client import refused
from tests.support.exports import export_of, exported

# Puzzles of one pair are made at once, and need no kernel.
_EASY_ONLY = replace(
    GAMES["lab"].ladder, opponents=lambda _picks: [Opponent(630, {"difficulty": "easy"})]
)


@pytest.fixture
def sessions(start_sessions):
    lab = replace(GAMES["lab"], ladder=_EASY_ONLY)
    return start_sessions(games=Registry(GAMES["duel"], lab, GAMES["sort"]))


def ladders(tab, game="lab"):
    return tab.ask("ladders", game=game)


def answer_to(puzzle):
    attempt = play.start(puzzle["settings"], "")
    found = solver.solve(attempt.fields[0], attempt.pairs, attempt.goal)
    return [format_placement(placement) for placement in found.placements]


def miss_in(puzzle):
    attempt = play.start(puzzle["settings"], "")
    moves = map(format_placement, attempt.choices)
    return next(each for each in moves if not play.apply(attempt, Move(each))[0].result)


def play_rated(sessions, tab, results):
    """Solve a puzzle for each `w`, and give one up for each `l`. Returns the games."""
    games = []
    for mark in results:
        puzzle = tab.ask("new", game="lab", rated=True)
        tab.inbox.clear()
        tab.play(*(answer_to(puzzle) if mark == "w" else ["resign"]))
        games.append((puzzle["settings"]["opponent_rating"], mark == "w"))
        sessions.advance(1000)
    return games


def rating_after(games):
    standing = Standing()
    for rating, is_win in games:
        standing = standing.after(rating, is_win=is_win)
    return round(standing.rating.value)


def test_a_rating_is_shown_and_charted_once_the_player_is_placed(sessions):
    tab = sessions.tab()
    games = play_rated(sessions, tab, "w")
    [standing] = ladders(tab)
    assert (standing["rating"], standing["recent"], standing["played"]) == (None, [], 1)
    games += play_rated(sessions, tab, "lw")
    [standing] = ladders(tab)
    before, now = rating_after(games[:2]), rating_after(games)
    assert standing["rating"] == {"value": now, "is_provisional": True, "change": now - before}
    assert [tuple(game.values()) for game in standing["recent"]] == [(before, False), (now, True)]
    assert (standing["won"], standing["best"]) == (2, now)


@pytest.mark.parametrize("slip", ["hint", "second try"])
def test_a_puzzle_solved_with_help_or_at_a_later_try_is_a_loss(sessions, slip):
    tab = sessions.tab()
    puzzle = tab.ask("new", game="lab", rated=True)
    if slip == "hint":
        tab.ask("advice", name="hint")
    else:
        tab.play(miss_in(puzzle), "back")
    assert tab.play(*answer_to(puzzle))["outcome"]["result"] == "won"
    [standing] = ladders(tab)
    assert (standing["played"], standing["won"]) == (1, 0)


def test_a_puzzle_carries_its_own_rating_and_its_link_deals_it_unrated(sessions):
    tab = sessions.tab()
    puzzle = tab.ask("new", game="lab", rated=True)
    assert puzzle["settings"]["opponent_rating"] == puzzle_rating(puzzle["settings"])
    tab.play("resign")
    again = tab.ask("new", game="lab", options=puzzle["options"], seed=puzzle["seed"])
    assert again["settings"]["field"] == puzzle["settings"]["field"]
    tab.play(*answer_to(again))
    tab.ask("practice", game="lab", settings=puzzle["settings"], seed="1")
    tab.inbox.clear()
    tab.play(*answer_to(again))
    assert [(each["played"], each["won"]) for each in ladders(tab)] == [(1, 0)]


@pytest.mark.parametrize(
    ("code", "fields"),
    [
        ("chosen_not_rated", {"rated": True, "seed": "1"}),
        ("chosen_not_rated", {"rated": True, "daily": "today"}),
        ("chosen_not_rated", {"rated": True, "options": {"opponent": 1}}),
        ("chosen_not_rated", {"rated": True, "options": {"speed": "easy"}}),
        ("bad_choice", {"rated": True, "options": {"rules": "mine"}}),
        ("unknown_option", {"options": {"rated": True}}),
        ("unknown_option", {"options": {"opponent_rating": 3000}}),
        ("not_rated", {"rated": True, "game": "sort"}),
    ],
)
def test_nothing_that_a_player_chose_is_rated(sessions, code, fields):
    with refused(code):
        sessions.tab().ask("new", **{"game": "duel", **fields})


@pytest.mark.parametrize("rules", BOT_RATINGS)
def test_a_rated_duel_comes_back_until_it_ends_and_giving_up_loses_it(sessions, rules):
    tab, picks = sessions.tab(), {"rules": rules}
    first = tab.ask("new", game="duel", rated=True, options=picks)
    settings = first["settings"]
    rating = BOT_RATINGS[rules][settings["difficulty"]][settings["opponent"] - 1]
    ratings = [each for row in BOT_RATINGS[rules].values() for each in row]
    nearest = min(ratings, key=lambda each: abs(each - PLACEMENT_OPPONENTS[0]))
    assert settings["opponent_rating"] == rating == nearest
    tab.ask("new", game="duel")
    assert sessions.tab().ask("new", game="duel", rated=True, options=picks)["id"] == first["id"]
    tab.ask("giveup", id=first["id"])
    [standing] = [each for each in ladders(tab, "duel") if each["played"]]
    assert (standing["picks"], standing["won"], standing["under_way"]) == (picks, 0, None)
    second = tab.ask("new", game="duel", rated=True, options=picks)["settings"]
    assert second["opponent_rating"] == standing["next"]["rating"] == min(ratings)


@pytest.mark.parametrize("way", ["give up", "ask for the next"])
@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE games SET settings = '{'",
        "UPDATE moves SET batch = '[1]'",
        """UPDATE moves SET batch = '[[0,0,"fly"]]'""",
    ],
)
def test_a_damaged_rated_duel_ends_and_moves_no_rating(sessions, damage, way):
    rated = exported("old", "duel", {"rated": True, "opponent_rating": 900}, [[2500, 0, "left"]])
    sessions.import_file(export_of(rated))
    assert sessions.alter(damage)
    tab = sessions.tab()
    under_way = ladders(tab, "duel")[0]["under_way"]
    assert under_way is None or under_way["settings"]["opponent"] == 1
    with refused("no_such_game"):
        sessions.tab(sessions.new_profile()).ask("giveup", id="old")
    for _ in range(2 * (way == "give up")):
        assert tab.ask("giveup", id="old")["result"] == "lost"
    assert tab.ask("new", game="duel", rated=True)["id"] != "old"
    assert (tab.ask("unfinished"), ladders(tab, "duel")[0]["played"]) == ([], 0)
    assert tab.ask("statistics", game="duel")["overall"]["played"] == 1


def test_a_rated_duel_with_a_newer_servers_option_is_left_for_that_server(sessions):
    rated = exported("old", "duel", {"rated": True, "opponent_rating": 900}, [[2500, 0, "left"]])
    sessions.import_file(export_of(rated))
    assert sessions.alter("UPDATE games SET settings = replace(settings, 'waiting', 'novel')")
    tab = sessions.tab()
    with refused("record_settings"):
        tab.ask("new", game="duel", rated=True)
    assert tab.ask("history")["games"] == []


@pytest.mark.parametrize("way", ["give up", "ask for the next"])
@pytest.mark.parametrize("limit", ["MAX_MOVES", "MAX_TIME_MS"])
def test_a_full_rated_duel_ends_as_a_loss_that_exports(sessions, monkeypatch, limit, way):
    most = {"MAX_MOVES": 1, "MAX_TIME_MS": 2500}[limit]
    for module in ("core.record", "core.timeline", "sessions.game_session"):
        monkeypatch.setattr(f"orbcade.{module}.{limit}", most, raising=False)
    settings = {"rated": True, "opponent_rating": 900}
    rated = exported("old", "duel", settings, [[2500, 0, "left"]], clock_ms=3000)
    sessions.import_file(export_of(rated))
    tab, guest = sessions.tab(), sessions.new_profile()
    if way == "give up":
        assert tab.ask("giveup", id="old")["result"] == "lost"
    assert tab.ask("new", game="duel", rated=True)["id"] != "old"
    assert sessions.import_file(sessions.export(), guest).added == 1
    for each in (tab, sessions.tab(guest)):
        standing = ladders(each, "duel")[0]
        assert (standing["played"], standing["won"]) == (1, 0)


def test_a_duel_that_has_just_ended_counts_before_its_moves_are_stored(sessions):
    tab = sessions.tab()
    game_id = tab.ask("new", game="duel", rated=True)["id"]
    services = sessions.services

    async def end_and_ask():
        session = await services.open_games.attach(tab.link, OWNER, "duel", game_id)
        session.audience.remove(tab.link)
        await session.house_move("give_up")
        assert session.has_unsaved_moves
        return await services.ladders.standings(OWNER, GAMES["duel"])

    standing = sessions.run(end_and_ask())[0]
    assert (standing.played, standing.under_way) == (1, None)


def test_a_rating_survives_export_and_import_with_the_game_under_way(sessions):
    tab, guest = sessions.tab(), sessions.new_profile()
    play_rated(sessions, tab, "wlwl")
    tab.play(miss_in(tab.ask("new", game="lab", rated=True)))
    sessions.import_file(sessions.export(), guest)
    [own], [imported] = ladders(tab), ladders(sessions.tab(guest))
    assert own["played"] == 4
    assert imported["under_way"]["turn"] == 1
    assert imported | {"under_way": None} == own | {"under_way": None}


def test_merged_profiles_are_rated_by_all_their_games_in_order(sessions):
    guest = sessions.new_profile()
    own, theirs = sessions.tab(), sessions.tab(guest)
    turns = ((own, "wl"), (theirs, "l"), (own, "w"), (theirs, "w"))
    games = [game for tab, results in turns for game in play_rated(sessions, tab, results)]
    left = {tab.ask("new", game="lab", rated=True)["id"] for tab in (own, theirs)}
    sessions.run(sessions.services.merge_profiles(guest, OWNER))
    tab = sessions.tab()
    assert ladders(tab)[0]["rating"]["value"] == rating_after(games)
    while left:
        game_id = tab.ask("new", game="lab", rated=True)["id"]
        left.remove(game_id)
        tab.ask("giveup", id=game_id)


@pytest.mark.parametrize("rules", BOT_RATINGS)
def test_the_queue_offers_the_bot_whose_measured_rating_is_nearest(sessions, rules):
    tab, table = sessions.tab(), BOT_RATINGS[rules]
    while not (bot := tab.ask("seek", game="duel", options={"rules": rules})["bot"]):
        sessions.advance(2000)
    gaps = [abs(rating - 1500) for row in table.values() for rating in row]
    assert bot["rules"] == rules
    assert abs(table[bot["difficulty"]][bot["opponent"] - 1] - 1500) == min(gaps)
