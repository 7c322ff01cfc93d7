import math
from itertools import pairwise

import pytest

from orbcade.games.chains.rule_sets import RULE_SETS
from orbcade.games.duel.bots.arena import (
    ENTRANTS,
    RoundResult,
    entrants,
    ladder_pairings,
    play,
    play_all,
    rounds_between,
    stats_of,
)
from orbcade.games.duel.bots.ratings import Rating, ratings_of, ratings_on_ladder


def results(first, second, wins, losses, draws=0):
    winners = [0] * wins + [1] * losses + [None] * draws
    return [RoundResult((first, second), winner, 0, ()) for winner in winners]


def test_ratings_match_the_closed_form_for_two():
    a, b = ratings_of("ab", results("a", "b", 74, 24, draws=1)).values()
    assert a.elo - b.elo == pytest.approx(400 * math.log10(3))
    assert a.elo + b.elo == pytest.approx(3000)
    gap_error = 1.96 * 400 / math.log(10) / math.sqrt(100 * 0.75 * 0.25)
    assert a.error == b.error == pytest.approx(gap_error / 2)


def test_ratings_add_up_along_a_chain_and_survive_clean_sweeps():
    names = "abcdefgh"
    rounds = [each for pairing in pairwise(names) for each in results(*pairing, 200, 0)]
    ratings = ratings_of(names, rounds).values()
    gaps = [better.elo - worse.elo for better, worse in pairwise(ratings)]
    assert gaps == pytest.approx([400 * math.log10(401)] * 7)


def test_a_rating_on_the_ladder_matches_the_closed_form_and_inherits_its_error():
    rounds = results("new", "known", 749, 249, draws=1)
    new, known = ratings_on_ladder(["new", "known"], rounds, {"known": Rating(400, 60)}).values()
    assert known == pytest.approx((400, 60))
    assert new.elo == pytest.approx(400 + 400 * math.log10(3), abs=0.01)
    sampling = 1.96 * 400 / math.log(10) / math.sqrt(1000 * 0.75 * 0.25)
    assert new.error == pytest.approx(math.hypot(sampling, 60), abs=0.01)


def test_losses_to_far_stronger_bots_say_nothing_and_a_sweep_is_finite():
    ladder = {"low": Rating(150, 0), **{name: Rating(2900, 0) for name in "abcdef"}}
    names = ["new", *ladder]
    swept = [each for name in "abcdef" for each in results("new", name, 0, 20)]
    even = ratings_on_ladder(names, results("new", "low", 10, 10) + swept, ladder)["new"]
    assert even.elo == pytest.approx(150, abs=10)
    last = ratings_on_ladder(names, results("new", "low", 0, 20) + swept, ladder)["new"]
    assert last.elo == pytest.approx(150 - 400 * math.log10(41), abs=0.01)
    assert last.elo + last.error < 150


def test_rounds_are_the_same_in_any_number_of_processes():
    schedule = list(rounds_between("medium-5", "greedy", 4, "same"))
    alone = list(play_all(schedule, 1))
    assert list(play_all(schedule, 2)) == alone
    assert len({played.duration_ms for played in alone}) == 4


def test_seats_alternate_and_a_shared_pace_replaces_both():
    pace = ENTRANTS["hard-8"].pace
    first, second = rounds_between("easy-1", "medium-2", 2, "seats", pace=pace)
    assert first.names == second.names[::-1] == ("easy-1", "medium-2")
    assert first.speed == "medium"
    assert {character.pace for character in first.characters} == {pace}


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_the_pace_quickens_up_the_ladder(rules):
    pairings, bots = ladder_pairings(), entrants(rules)
    assert len(pairings) == 3 * 7 + 2 * 8
    for weaker, stronger in pairings:
        assert bots[stronger].pace.press_ms < bots[weaker].pace.press_ms


@pytest.mark.parametrize(
    ("stronger", "weaker"),
    [("popper", "easy-1"), ("easy-8", "easy-3"), ("hard-8", "greedy"), ("hard-4", "easy-4")],
)
def test_the_much_stronger_bot_wins(stronger, weaker):
    rounds = [play(arena_round) for arena_round in rounds_between(stronger, weaker, 8, "test")]
    assert stats_of(stronger, rounds).wins[weaker] >= 7


def test_the_popper_only_makes_single_pops():
    rounds = [play(arena_round) for arena_round in rounds_between("popper", "easy-1", 2, "pops")]
    assert stats_of("popper", rounds).mean_best_chain == 1
