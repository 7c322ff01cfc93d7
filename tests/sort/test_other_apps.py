"""What levels from other apps need: hidden balls, one more tube, and our own links."""

import pytest

import orbcade
from orbcade.core.errors import NotationError
from orbcade.games.sort.hidden import deduced, filled_in
from orbcade.games.sort.notation import format_level, parse_tubes
from orbcade.games.sort.pasting import read_pasted
from orbcade.games.sort.rules import is_solved, masked, move, under_top_run
from orbcade.games.sort.search.answers import solution
from orbcade.games.sort.search.solver import is_lost
from tests.sort.test_solver import shuffled


def solved(level, capacity, pour=False):
    return solution(parse_tubes(level), pour=pour, capacity=capacity)


@pytest.mark.parametrize("seed", range(6))
def test_following_the_advice_wins_a_level_with_hidden_balls(seed):
    start, pour = shuffled(7, 4, 2, str(seed)), seed % 2 == 0
    assert not is_lost(start)
    tubes, hidden = start, [under_top_run(tube) for tube in start]
    while not is_solved(tubes, 4):
        answer = solution(masked(tubes, hidden), pour=pour, capacity=4)
        if answer["solvable"] is False or not answer["moves"]:
            assert is_lost(tubes)
            tubes = start
            continue
        for source, target in answer["moves"]:
            tubes = move(tubes, 4, (source - 1, target - 1), pour=pour)
        before, hidden = hidden, list(map(min, hidden, map(under_top_run, tubes)))
        if tube := answer["uncovers"]:
            assert answer["solvable"] is None
            assert hidden[tube - 1] < before[tube - 1]


def test_the_advice_passes_over_a_nearer_ball_that_may_lose():
    tubes = parse_tubes("?DC/?DC/?BB/AAA/-")
    answer = solution(tubes, capacity=3)
    nearest = ("?DC", "?DC", "?", "AAA", "BB")
    deals = [
        deal
        for deal in ("BCD", "BDC", "CBD", "CDB", "DBC", "DCB")
        if not is_lost(filled_in(tubes, deal))
    ]
    assert any(is_lost(filled_in(nearest, deal)) for deal in deals)
    assert not any(is_lost(filled_in(answer["positions"][-1], deal)) for deal in deals)
    assert answer["risk"] == 0


def test_a_ball_too_deep_to_list_the_ways_to_is_still_reached():
    tubes = masked(shuffled(14, 5, 2), [1] * 5 + [0] * 11)
    answer = solution(tubes, capacity=5)
    assert len(answer["moves"]) > 12
    assert answer["positions"][-1][answer["uncovers"] - 1] == "?"


@pytest.mark.parametrize(
    ("level", "known"),
    [
        ("?AB/?BA/ABC/-", "CAB/CBA/ABC/-"),
        ("?AB/?BA/?AB/-", "CAB/CBA/CAB/-"),
        ("?AB/?BC/ACC/-",) * 2,
    ],
)
def test_the_last_hidden_balls_are_deduced_from_the_counts(level, known):
    assert format_level(deduced(parse_tubes(level), 3)) == known
    assert format_level(solved(level, 3)["positions"][0]) == known


def test_hidden_balls_are_called_unsolvable_only_if_every_deal_is():
    assert solved("?AB/?BC/ACC", 3)["solvable"] is False
    on_top = solved("?/?BC/ACC/AB", 3)
    assert (on_top["moves"], on_top["uncovers"]) == ([], 1)


@pytest.mark.parametrize(
    ("level", "enough"),
    [("DDBA/BCBC/ADCC/BADA/-", True), ("DDBA/BCBC/ADCC/BADA", False), ("AB/BA/-", None)],
)
def test_an_unsolvable_level_says_whether_one_more_tube_would_do(level, enough):
    assert solution(parse_tubes(level))["one_more_tube"] is enough


@pytest.mark.parametrize(
    ("link", "seed", "options"),
    [
        ("6-hard-12", "12", {"colors": 6, "difficulty": "hard"}),
        ("http://localhost:8000/sort/4-easy-a%20b", "a b", {}),
        ("Try it: https://example.org/games/#/sort/classic-4-easy-7.", "7", {"classic": True}),
        ("https://example.org/sort/journey-9?lang=es", "journey", {"journey": 9}),
        ("https://example.org/sort?v=1&seed=5&colors=8&classic=false", "5", {"colors": 8}),
        ("https://example.org/sort/trail-140-2", "trail", {"trail": 140, "redeal": 2}),
        (
            "tall5-pour-hidden-6-easy-3",
            "3",
            {"colors": 6, "capacity": 5, "pour": True, "hidden": True},
        ),
        ("onespare-4-easy-3", "3", {"spares": 1}),
        ("/sort?v=1&seed=custom&custom=AB%2FBA%2F-", "custom", {"custom": "AB/BA/-"}),
    ],
)
def test_our_own_link_reads_as_the_level_that_it_deals(link, seed, options):
    dealt = orbcade.start("sort", seed=seed, **options).view()["tubes"]
    assert read_pasted(link)["level"] == format_level(dealt)


def test_the_solver_s_link_keeps_its_rule_and_a_daily_s_is_refused():
    pasted = read_pasted("http://x/sort/solver?v=1&level=%3FB/BA/-&capacity=2&pour=true")
    assert (pasted["level"], pasted["capacity"], pasted["pour"]) == ("?B/BA/-", 2, True)
    with pytest.raises(NotationError, match="does not spell out a level"):
        read_pasted("http://x/sort?v=1&daily=2026-01-02")
