"""What a run that is over comes to: its measures, and the verdict against par."""

import pytest

from orbcade.core.moves import HOUSE, Move
from orbcade.core.timeline import GIVE_UP, Timeline
from orbcade.games.battle import GAME
from orbcade.games.battle.state import RunResult
from orbcade.games.battle.verdict import judge
from tests.battle.test_rules import opening, play


def given_up(state):
    timeline = Timeline(game=GAME, opening=state, state=state)
    return timeline.after(Move(GIVE_UP, 0, HOUSE))[0].outcome


def test_a_gauntlet_that_is_given_up_keeps_its_stages():
    outcome = given_up(play(opening("gauntlet", stage=1, enemy_hp=1), "3,2"))
    assert (outcome.result, outcome.measures["stages"]) == ("finished", 2)


def test_a_run_that_is_given_up_is_lost_and_its_hp_sets_no_best():
    outcome = given_up(play(opening(), "3,2"))
    assert (outcome.result, outcome.measures["moves"]) == ("lost", 1)
    assert "hp" not in outcome.measures


@pytest.mark.parametrize(
    ("mode", "stage", "par", "verdict"),
    [
        ("run", 3, (4, 300, 3), ("under", 2, "gold")),
        ("run", 3, (1, 100, 3), ("over", 1, "bronze")),
        ("run", 3, (2, 150, 3), ("more_hp", 50, "silver")),
        ("run", 3, (2, 230, 3), ("less_hp", 30, "silver")),
        ("run", 3, (2, 200, 3), ("even", 0, "silver")),
        ("run", 2, (9, 200, 3), ("lost", 9, None)),
        ("gauntlet", 5, (30, 0, 3), ("deeper", 2, "gold")),
        ("gauntlet", 3, (30, 0, 3), ("even", 0, "silver")),
        ("gauntlet", 2, (30, 0, 3), ("shallower", 1, None)),
    ],
)
def test_a_run_of_two_moves_and_200_hp_is_judged_against_par(mode, stage, par, verdict):
    turns = play(opening(), "3,2").turns * 2
    end = opening(mode, stage=stage, hp=200, turns=turns)
    assert tuple(judge(end, RunResult(*par)).values()) == verdict


def test_a_run_that_ends_before_par_is_set_gets_the_same_verdict():
    start, ask = opening(), GAME.advice["verdict"].answer
    late = ask([start, start._replace(hp=0)], {}).run()
    par = RunResult(late["count"], 0, 3)
    assert late["count"] > 0
    assert ask([start, start._replace(hp=0, par=par)], {}) == late
