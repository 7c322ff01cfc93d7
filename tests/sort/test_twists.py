"""Levels beyond the standard settings, and the rules of playing them."""

from dataclasses import replace
from itertools import product

import pytest

import orbcade
from orbcade.core.rng import Rng
from orbcade.games.sort import GAME
from orbcade.games.sort.notation import format_level, format_step, parse_level
from orbcade.games.sort.rules import HIDDEN, carry, solves, top_run, under_top_run
from orbcade.games.sort.search.solver import solve
from orbcade.games.sort.selftest import variant_claims
from orbcade.games.sort.variants.hasty_bot import hasty_wins
from orbcade.games.sort.variants.levels import AIMS, variant_level
from orbcade.games.sort.variants.shape import Shape
from orbcade.games.sort.variants.sound_player import ranked_uncoverings, sound_solution
from tests.sort.test_scoring import played

SMALL_SHAPES = [Shape(6, *rest) for rest in product((4, 5, 6), (1, 2), (False, True))]
PINNED = {
    (Shape(6, pour=True), "easy"): ("pour-6-easy-1", "CDFB/BDDA/EEEA/CCCF/DBFA/FBEA/-/-", 14),
    (Shape(4, capacity=6, hidden=True), "normal"): (
        "tall6-hidden-4-normal-1",
        "BBCBCC/BBCDDC/DABADA/CADADA/-/-",
        23,
    ),
    (Shape(8, spares=1), "hard"): (
        "onespare-8-hard-1",
        "FFHG/BBBD/FGFG/EEEB/HHDE/CAAA/GHDD/CCCA/-",
        18,
    ),
    (Shape(12), "expert"): (
        "12-expert-1",
        "ILDL/AEID/CCKB/FGHG/GHBA/HBEI/CAEA/JJCB/FKFK/LJFK/GHJD/EDIL/-/-",
        40,
    ),
}


def tubes_of(timeline):
    return format_level(GAME.view(timeline.state, 0)["tubes"])


def with_hidden_balls_shuffled(tubes, rng):
    """Another level that looks the same, or None if a shuffled ball would lengthen a top run."""
    covered = [under_top_run(tube) for tube in tubes]
    pairs = list(zip(tubes, covered, strict=True))
    balls = iter(rng.shuffled("".join(tube[:count] for tube, count in pairs)))
    other = tuple("".join(next(balls) for _ in range(n)) + tube[n:] for tube, n in pairs)
    return other if [*map(under_top_run, other)] == covered else None


@pytest.mark.parametrize(("shape", "difficulty"), PINNED)
def test_an_id_means_the_same_level_forever(shape, difficulty):
    level = variant_level(shape, difficulty, "1")
    assert (level.id, format_level(level.tubes), level.par) == PINNED[shape, difficulty]


@pytest.mark.parametrize("shape", SMALL_SHAPES, ids=lambda shape: "-".join(shape.twists))
def test_a_level_keeps_a_solution_and_its_par_is_the_solvers(shape):
    level = variant_level(shape, "normal", "0")
    assert [claim for claim, holds in variant_claims(shape, level).items() if not holds] == []
    found = solve(level.tubes, pour=shape.pour)
    assert (found.optimal, len(found.steps)) == (True, level.par)
    sound = sound_solution(level.tubes, shape.capacity, shape.pour)
    assert solves(level.tubes, sound, pour=shape.pour)


def test_the_selftest_notices_a_broken_level():
    shape = Shape(4, pour=True)
    level = variant_level(shape, "easy", "0")
    broken = replace(level, tubes=("AAAA", "BBBBB", ""), solution=((0, 0),) * 99, par=0)
    assert not any(variant_claims(shape, broken).values())


def test_the_hasty_bot_wins_less_at_each_difficulty():
    rng = Rng.named("difficulties", "test")
    levels = [variant_level(Shape(10, pour=True), difficulty, "0") for difficulty in AIMS]
    wins = [hasty_wins(level.tubes, 4, 300, rng) for level in levels]
    assert wins == sorted(set(wins), reverse=True)
    assert hasty_wins(parse_level("DDBA/BCBC/ADCC/BADA/-"), 4, 50, rng) == 0
    assert hasty_wins(parse_level("ABAB/BABA/-/-"), 4, 50, rng) == 50


@pytest.mark.parametrize("pour", [False, True])
def test_neither_the_view_nor_the_sound_player_depends_on_an_unseen_ball(pour):
    rng, compared = Rng.named("unseen", "test"), 0
    level = variant_level(Shape(6, spares=1, pour=pour, hidden=True), "easy", "0")
    tubes = level.tubes
    for step in level.solution:
        for other in filter(None, (with_hidden_balls_shuffled(tubes, rng) for _ in range(12))):
            views, plans = [], []
            for each in (tubes, other):
                views.append(GAME.view(played(level=format_level(each), hidden=True).state, 0))
                plans.append([line.steps for line in ranked_uncoverings(each, 4, pour)])
            assert (views[0], plans[0]) == (views[1], plans[1])
            compared += other != tubes
        room = 4 - len(tubes[step[1]])
        tubes = carry(tubes, step, min(top_run(tubes[step[0]]), room) if pour else 1)
    assert compared > 20


def test_a_ball_shows_with_its_run_and_stays_known():
    def after(*moves):
        return played(*moves, level="ABBC/CCAA/BBAC/-/-", par=9, hidden=True)

    assert tubes_of(after()) == "???C/??AA/???C/-/-"
    assert tubes_of(after("1-4")) == "?BB/??AA/???C/C/-"
    for way_back in ("undo", "restart"):
        assert tubes_of(after("1-4", way_back)) == "?BBC/??AA/???C/-/-"
    assert tubes_of(after("1-4", "3-4", "restart", "undo", "undo")) == "?BB/??AA/??AC/C/-"
    assert tubes_of(after("tube", "1-6", "undo", "undo", "redo")) == "?BBC/??AA/???C/-/-/-"
    with pytest.raises(orbcade.IllegalMoveError, match="already at its start"):
        after("1-4", "undo", "restart")


def test_a_hidden_level_shows_no_par_and_the_sound_player_earns_three_stars():
    play = orbcade.start("sort", seed="1", colors=6, hidden=True)
    assert (play.view()["par"], "Par" in str(play), HIDDEN in str(play)) == (None, False, True)
    for step in sound_solution(parse_level(play.record.settings["level"]), 4, pour=False):
        play.move(format_step(step))
    assert play.outcome.measures["stars"] == 3
    assert "over_par" not in play.outcome.measures


def test_a_pour_is_one_move():
    timeline = played("1-3", level="ABBB/BAAA/-", par=3, pour=True)
    assert (tubes_of(timeline), timeline.measures["moves"]) == ("A/BAAA/BBB", 1)
    assert orbcade.start("sort", custom="ABBB/BAAA/-", pour=True).view()["par"] == 3


@pytest.mark.parametrize(("seed", "counted"), [("0", 3), ("daily-2026-03-10", 6)])
def test_balls_moved_together_each_count_and_one_undo_takes_them_back(seed, counted):
    def after(*moves):
        return played(*moves, seed=seed, level="ABBB/BAAA/-", par=7)

    assert tubes_of(after("1-3x3", "undo")) == "ABBB/BAAA/-"
    assert after("1-3x3", "undo", "redo").measures["moves"] == counted
    with pytest.raises(orbcade.IllegalMoveError):
        after("1-3x4")
    assert GAME.plain_move(" 1 -> 3x3") == "1-3x3"


def test_the_extra_tube_rescues_a_lost_level_once_and_is_help_even_if_undone():
    lost = {"level": "DDBA/BCBC/ADCC/BADA/-", "par": 99}
    rescued = played("tube", **lost)
    way = map(format_step, solve(rescued.state.tubes).steps)
    measures = played("tube", *way, **lost).outcome.measures
    assert (measures["stars"], measures["hints"], "over_par" in measures) == (1, 1, False)
    assert played("tube", "undo", **lost).measures["stars"] == 1
    with pytest.raises(orbcade.IllegalMoveError, match="No more tubes"):
        played("tube", "tube", **lost)
