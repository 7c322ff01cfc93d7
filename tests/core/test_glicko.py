import pytest

from orbcade.core.glicko import Rating
from orbcade.core.rng import Rng


def test_glickmans_example():
    games = [(Rating(1400, 30), 1), (Rating(1550, 100), 0), (Rating(1700, 300), 0)]
    value, deviation, volatility = Rating(1500, 200, 0.06).after(games, tau=0.5)
    assert (round(value, 2), round(deviation, 2)) == (1464.05, 151.52)
    assert volatility == pytest.approx(0.059996, abs=5e-7)


def test_an_upset_raises_the_volatility_and_an_expected_win_moves_little():
    weak, strong = Rating(1000, 50), Rating(2500, 50)
    assert weak.after([(strong, 1)]).volatility > weak.volatility
    assert 0 < strong.after([(weak, 1)]).value - strong.value < 0.1


def test_a_rating_settles_near_the_strength_that_its_results_show():
    rng, rating, true_strength = Rng.named("glicko", "results"), Rating(), 1900
    provisional = []
    for _ in range(60):
        opponent = Rating(rating.value, 60)
        chance = 1 / (1 + 10 ** ((opponent.value - true_strength) / 400))
        rating = rating.after([(opponent, rng.below(1000) < 1000 * chance)])
        provisional.append(rating.is_provisional)
    assert abs(rating.value - true_strength) < 2 * rating.deviation
    assert 10 <= provisional.index(False) <= 14
