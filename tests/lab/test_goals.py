"""Goals that count what pops, and puzzles under Tsu rules."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import orbcade
from orbcade.core.errors import NotationError
from orbcade.core.moves import Move
from orbcade.games.chains.field import resolve
from orbcade.games.chains.notation import parse_field
from orbcade.games.chains.rule_sets import TSU
from orbcade.games.lab import GAME, answers, play, solver
from orbcade.games.lab.goals import QUOTA_KINDS, Goal, parse_goal, quota_goal
from orbcade.games.lab.links import read_study

EVERY = 10**9
# Step 1 pops five blues, four greens and one garbage. Step 2 pops four yellows.
CHAIN = resolve(parse_field("Y...../GGGG../BBBBB#/YYYPOP"))
OVER_A_WALL = "https://ishikawapuyo.net/simu/pn.html?6006M06M06M06M06M06M06M06M0mM0mM0mM0_q1__u01"


@pytest.mark.parametrize(
    ("met", "missed"),
    [
        ("colors:=2", "colors:3"),
        ("colors:=1", "colors:=3"),
        ("balls:=10", "balls:=9"),
        ("balls:=9:colors", "balls:10:colors"),
        ("balls:=1:garbage", "balls:6:B"),
        ("groups:=2", "groups:2:B"),
        ("size:=5", "size:5:G"),
        ("size:=4:Y", "size:6"),
        ("total-colors:=3", "total-colors:=2"),
        ("total-balls:=14", "total-balls:=10"),
        ("total-balls:13:colors", "total-balls:14:colors"),
    ],
)
def test_each_kind_counts_its_own_thing(met, missed):
    assert (parse_goal(met).is_met_by(CHAIN), parse_goal(missed).is_met_by(CHAIN)) == (True, False)


@st.composite
def problems(draw, kind):
    rng = draw(st.randoms(use_true_random=True))
    heights = rng.choices(draw(st.sampled_from([(1, 2, 3), (2, 11, 12, 13)])), k=6)
    heights[2] = min(heights[2], 11)
    field = tuple("".join(rng.choices("PPBBG#", k=height)) for height in heights)
    pairs = ["PP", "".join(rng.choices("PBG", k=2)), "BB"]
    if kind is None:
        return resolve(field).field, pairs, Goal(rng.randint(1, 2), rng.random() < 0.3)
    amount = rng.randint(4, 7) if "balls" in kind or kind == "size" else rng.randint(1, 2)
    goal = quota_goal(kind, amount, rng.choice(["all", "colors", "B"]), exact=rng.random() < 0.5)
    return resolve(field).field, pairs, goal.after(rng.choice(["", "GGGG#"]))


@pytest.mark.parametrize("kind", [None, *QUOTA_KINDS])
@settings(max_examples=6)
@given(data=st.data())
def test_the_kernel_counts_what_the_plain_rules_count(kind, data):
    problem = data.draw(problems(kind))
    count = solver.plain_count_solutions(*problem, EVERY, TSU).solutions
    assert solver.count_solutions(*problem, EVERY, rules=TSU).solutions == count
    assert solver.count_solutions(*problem, 1, rules=TSU).solutions == min(count, 1)


def test_a_total_counts_every_move_and_forgets_those_taken_back():
    link = "/lab/sim?field=BB..GG&pairs=BB,GG&goal=total-colors:2"
    game = orbcade.start("lab", puzzle=link)
    for move in ("1 up", "back", "4 up", "6 up"):
        game.move(move)
    assert game.outcome is None
    for move in ("retry", "1 up", "6 up"):
        game.move(move)
    assert game.outcome.result == "won"


def test_a_hint_knows_what_has_popped():
    link = "/lab/sim?field=BB..GG&pairs=BB,GG&goal=total-balls:=8"
    attempt = play.start(orbcade.start("lab", puzzle=link).record.settings, "")
    attempt, _ = play.apply(attempt, Move("1 up"))
    assert answers.hint(attempt)["back"] == 0


def test_another_simulators_link_is_a_puzzle_under_tsu_rules():
    game = orbcade.start("lab", puzzle=OVER_A_WALL)
    assert game.view()["rules"]["name"] == "tsu"
    assert GAME.unused_settings(game.record.settings) == ("difficulty",)
    game.move("1 up")
    assert game.outcome.result == "won"


def test_a_goal_is_checked_before_the_field_is_lost():
    columns = f",,{'GY' * 5}G,{'YG' * 4}BBB,,"
    game = orbcade.start(
        "lab", puzzle=f"/lab/sim?rules=tsu&columns={columns}&pairs=BP&goal=chain:1"
    )
    game.move("4 left")
    assert (len(game.view()["field"][2]), game.outcome.result) == (12, "won")


@pytest.mark.parametrize(
    ("link", "code"),
    [
        ("BB....", "lab_not_a_puzzle"),
        ("/lab/sim?pairs=PB", "lab_not_a_puzzle"),
        ("/lab/sim?seed=1&goal=clear", "lab_too_many_pairs"),
        ("https://example.com/puzzle", "link_site"),
    ],
)
def test_a_link_that_is_no_puzzle_is_refused_by_name(link, code):
    with pytest.raises(NotationError) as refusal:
        orbcade.start("lab", puzzle=link)
    assert refusal.value.code == code


def published(shared_cases):
    lines = (shared_cases / "published" / "chain-puzzles.jsonl").read_text().splitlines()
    assert len(lines) == 372
    return [read_study(json.loads(line)["link"], site_rules=TSU) for line in lines]


def assert_solved(study):
    field, pairs, goal = study.field, study.pairs, study.goal
    solvable, placements = solver.solve(field, pairs, goal, rules=study.rules)
    assert solvable, study
    assert answers.describe_turns(field, pairs, placements, goal, TSU)[-1]["meets_goal"]


def test_the_published_puzzles_of_up_to_five_pairs_are_solved(shared_cases):
    for study in published(shared_cases):
        if len(study.pairs) <= 5:
            assert_solved(study)


@pytest.mark.slow
@pytest.mark.slow
def test_those_of_six_are_solved_and_no_longer_one_is_called_unsolvable(shared_cases):
    for study in published(shared_cases):
        if len(study.pairs) == 6:
            assert_solved(study)
        elif len(study.pairs) > 6:
            found = solver.solve(study.field, study.pairs, study.goal, 5_000_000, study.rules)
            assert found.solvable is not False, study
