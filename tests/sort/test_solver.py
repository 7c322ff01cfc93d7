import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import orbcade
from orbcade.core.errors import SettingsError
from orbcade.core.rng import Rng
from orbcade.games.sort.borders import BorderSearch, floors_of
from orbcade.games.sort.notation import parse_level
from orbcade.games.sort.rules import COLORS, carry, legal_steps, solves
from orbcade.games.sort.search.answers import advise
from orbcade.games.sort.search.solver import Solution, is_lost, solve
from tests.sort.positions import brute_par, small_positions

CASES = [
    json.loads(line) for line in (Path(__file__).parent / "levels.jsonl").read_text().splitlines()
]


def shuffled(colors, capacity, spares, seed="0"):
    balls = "".join(Rng.named(seed, "shuffle").shuffled(COLORS[:colors] * capacity))
    return (*(balls[i : i + capacity] for i in range(0, len(balls), capacity)), *[""] * spares)


def check(tubes, par, pour=False):
    found = solve(tubes, pour=pour)
    assert is_lost(tubes) == (par is None)
    if par is None:
        assert found == Solution(solvable=False, optimal=False, steps=())
    else:
        assert (found.solvable, found.optimal, len(found.steps)) == (True, True, par)
        assert solves(tubes, found.steps, pour=pour)


def test_it_matches_the_pars_found_by_an_independent_program():
    assert len(CASES) == 75
    for case in CASES:
        check(parse_level(case["level"]), case["par"])


@settings(max_examples=250, derandomize=True, deadline=None)
@given(small_positions())
def test_it_agrees_with_brute_force(tubes):
    check(tubes, brute_par(tubes))


@settings(max_examples=150, derandomize=True, deadline=None)
@given(small_positions() | small_positions(doubled=1), st.booleans())
def test_pours_and_colors_that_fill_two_tubes_agree_with_brute_force(tubes, pour):
    par = brute_par(tubes, pour)
    check(tubes, par, pour)
    assert BorderSearch(tubes).can_win(floors_of(tubes)) == (par is not None)


def test_it_finds_the_fewest_pours_of_published_levels(shared_cases):
    for line in (shared_cases / "published/pour-levels.jsonl").read_text().splitlines():
        case = json.loads(line)
        check(parse_level(case["level"]), case["pours"], pour=True)


def test_past_its_budget_it_does_not_claim_the_shortest():
    tubes = shuffled(16, 8, 4)
    found = solve(tubes, budget=1 << 14)
    assert (found.solvable, found.optimal) == (True, False)
    assert solves(tubes, found.steps)


def test_running_out_of_budget_is_never_called_unsolvable_or_optimal():
    undecided = 0
    for case in CASES:
        found = solve(parse_level(case["level"]), budget=1024)
        undecided += found.solvable is None
        assert found.solvable in (None, case["par"] is not None)
        assert not found.optimal or len(found.steps) == case["par"]
    assert undecided


def test_the_most_finely_mixed_level_fits_the_tables():
    balls = COLORS * 8
    tubes = tuple(balls[start * 128 // 20 : (start + 1) * 128 // 20] for start in range(20))
    found = solve(tubes, budget=1 << 14)
    assert not found.solvable or solves(tubes, found.steps)


def test_following_hints_wins_at_par():
    line = [parse_level("CACC/BBDB/BDAA/CDAD/-/-")]
    for left in range(14, 0, -1):
        moves = advise(line)["moves"]
        assert len(moves) == left
        line.append(carry(line[-1], (moves[0][0] - 1, moves[0][1] - 1)))
    assert advise(line) == {"solvable": True, "optimal": True, "moves": [], "back": 0}


def test_from_a_lost_position_advice_counts_the_undos_to_the_last_winnable_one():
    rng = Rng.named("lost", "test")
    seen = set()
    for _ in range(30):
        line = [parse_level("BCFD/BDEA/DEED/CBFA/FCFA/ABCE/-/-")]
        while len(line) < 9 and (steps := list(legal_steps(line[-1], 4))):
            line.append(carry(line[-1], rng.choice(steps)))
        winnable = [solve(tubes).solvable for tubes in reversed(line)]
        advice = advise(line)
        assert (advice["solvable"], advice["back"]) == (winnable[0], winnable.index(True))
        seen.add(advice["back"])
    assert len(seen) > 2


def test_a_players_own_level_gets_its_par():
    play = orbcade.start("sort", custom="red blue red blue\nblue red blue red\n-")
    assert (play.view()["tubes"], play.view()["par"]) == (["FBFB", "BFBF", ""], 10)


@pytest.mark.parametrize(
    ("level", "code"), [("AB/BA", "sort_unsolvable"), ("AA/BB/-", "sort_already_solved")]
)
def test_a_level_with_nothing_to_play_is_refused(level, code):
    with pytest.raises(SettingsError) as refusal:
        orbcade.start("sort", custom=level)
    assert refusal.value.code == code
