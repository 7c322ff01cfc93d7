import pytest

from orbcade.core.moves import HOUSE, Move
from orbcade.core.timeline import GIVE_UP, HINT, Timeline, settings_of
from orbcade.games.sort import GAME
from orbcade.games.sort.scoring import stars_for

DETOUR = ("3-4", "undo", "redo", "restart")


def played(*moves, seed="0", **chosen):
    settings = settings_of(GAME, {"level": "AAA/A/BBBB/-", "par": 1, **chosen})
    timeline = Timeline.begin(GAME, settings, seed)
    for text in moves:
        timeline, _ = timeline.after(Move(text, seat=HOUSE if text in (HINT, GIVE_UP) else 0))
    return timeline


@pytest.mark.parametrize(("par", "most"), [(7, 8), (10, 12), (24, 28), (25, 30)])
def test_two_stars_reach_a_fifth_over_par(par, most):
    stars = [stars_for(moves, par, 0) for moves in (par, par + 1, most, most + 1)]
    assert stars == [3, 2, 2, 1]


def test_undone_moves_count_only_in_the_daily():
    assert played(*DETOUR, "2-1").measures == {"moves": 1, "over_par": 0, "stars": 3}
    daily = played(*DETOUR, "2-1", seed="daily-2026-03-10")
    assert daily.measures == {"moves": 3, "over_par": 2, "stars": 1}
    assert daily.outcome.measures["moves"] == daily.outcome.measures["moves_made"]
    assert GAME.view(daily.state, 0)["moves"] == 1


def test_a_hint_leaves_one_star_from_then_on():
    assert played().measures["stars"] == 3
    assert played(HINT).measures["stars"] == 1
    assert played(HINT, *DETOUR, "2-1").outcome.measures["stars"] == 1


def test_a_level_that_is_given_up_has_no_star_and_is_no_step_of_the_journey():
    assert played("2-1", journey=20).outcome.measures["journey"] == 20
    given_up = played("3-4", GIVE_UP, journey=20)
    assert (given_up.outcome.result, given_up.measures) == ("lost", {"moves": 1, "stars": 0})


def test_a_win_under_par_is_not_measured_against_it():
    assert "over_par" not in played("2-1", par=9999).outcome.measures
