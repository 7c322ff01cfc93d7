import json
from contextlib import closing
from dataclasses import replace

from orbcade.core.registry import Registry
from orbcade.games.sort import GAME
from orbcade.games.sort.notation import format_step
from orbcade.games.sort.search.solver import solve
from orbcade.sessions.remeasuring import remeasure
from tests.sessions.conftest import InlineSqlite, Sessions

FIRST_MEASURES = replace(
    GAME,
    manifest=replace(GAME.manifest, measures_version=1),
    measures=lambda state, _counts: {"moves": state.moves, "over_par": state.moves - state.par},
)


def way_through(snapshot):
    return [format_step(step) for step in solve(tuple(snapshot["view"]["tubes"])).steps]


def bests(sessions):
    return sessions.tab().ask("statistics", game="sort")["overall"]["bests"]


def test_an_old_daily_with_a_restart_is_measured_again(tmp_path):
    with closing(Sessions(InlineSqlite(tmp_path / "games"), Registry(FIRST_MEASURES))) as sessions:
        tab = sessions.tab()
        way = way_through(tab.ask("new", game="sort", daily="today"))
        tab.play(*way[:6], "restart", *way)
        assert bests(sessions)["over_par"] == 0
    with closing(Sessions(InlineSqlite(tmp_path / "games"), Registry(GAME))) as sessions:
        sessions.run(remeasure(sessions.services.context))
        assert (bests(sessions)["moves"], bests(sessions)["over_par"]) == (len(way) + 6, 6)


def test_an_imported_par_that_was_edited_sets_no_best(tmp_path):
    with closing(Sessions(InlineSqlite(tmp_path / "games"), Registry(GAME))) as sessions:
        tab = sessions.tab()
        way = way_through(tab.ask("new", game="sort", seed="1"))
        tab.play(way[0], "undo", *way)
        export = json.loads(sessions.export())
        export["games"][0]["record"]["settings"]["par"] = 9999
        other = sessions.new_profile()
        sessions.import_file(json.dumps(export).encode(), other)
        overall = sessions.tab(other).ask("statistics", game="sort")["overall"]
        assert (overall["won"], "over_par" in overall["bests"]) == (1, False)
        assert bests(sessions)["over_par"] == 0


def test_continue_passes_over_an_attempt_left_behind_on_a_level_that_is_won(tmp_path):
    with closing(Sessions(InlineSqlite(tmp_path / "games"), Registry(GAME))) as sessions:
        tab = sessions.tab()

        def play(moves, **options):
            sessions.advance(10)
            dealt = tab.ask("new", game="sort", seed="trail", options=options)
            tab.inbox.clear()
            sessions.advance(10)
            for move in way_through(dealt)[:moves]:
                tab.play(move)
            return dealt["id"]

        def continued():
            return (tab.ask("overview")["games"]["sort"]["open"] or {}).get("id")

        left = play(4, trail=2)
        play(0, trail=2, redeal=1)
        assert continued() == left
        play(None, trail=2, redeal=1)
        assert continued() is None
        assert [game["id"] for game in tab.ask("unfinished")] == [left]

        onward = play(1, trail=3)
        for_stars = play(1, trail=2, redeal=2)
        assert continued() == for_stars
        play(None, trail=1)
        assert continued() == onward
