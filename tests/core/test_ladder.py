from functools import reduce

from hypothesis import given, settings
from hypothesis import strategies as st

from orbcade.core.glicko import Rating
from orbcade.core.ladder import (
    HIGHEST_RATING,
    LOWEST_RATING,
    PLACEMENT_OPPONENTS,
    STREAK_STEP,
    Standing,
)

NEWCOMER = Standing()


def after(results, standing=NEWCOMER):
    """Each game is against an opponent rated at the aim."""
    return reduce(lambda old, mark: old.after(old.aim, is_win=mark == "w"), results, standing)


def test_opponents_rise_from_the_weak_until_one_wins():
    assert [after("w" * wins).aim for wins in range(5)] == list(PLACEMENT_OPPONENTS)
    assert after("wwww").is_placing
    assert not any(after(games).is_placing for games in ("wwwww", "l", "wlw"))
    assert after("l").aim < 150
    assert PLACEMENT_OPPONENTS[1] < after("wwl").aim < PLACEMENT_OPPONENTS[2]


def test_placement_ends_between_the_last_opponent_beaten_and_the_winner():
    standing = NEWCOMER.after(514, is_win=True).after(863, is_win=False)
    assert 514 < standing.rating.value < 863


def test_a_streak_moves_the_opponent_only_while_the_rating_is_provisional():
    def lead(standing):
        return standing.aim - round(standing.rating.value)

    leads = [lead(after(games)) / STREAK_STEP for games in ("lw", "lwww", "wwwl", "wwwll")]
    assert leads == [0, 2, 0, -1]
    assert lead(after("wwww", Standing(Rating(1200, 70), played=30, won=15))) == 0


def test_a_strong_player_who_loses_the_first_game_is_soon_back():
    assert after("l" + "w" * 12).aim > 2000


@settings(max_examples=30)
@given(st.lists(st.sampled_from([(0, False), (HIGHEST_RATING, True)]), min_size=60, max_size=60))
def test_no_run_of_upsets_takes_a_rating_out_of_bounds(games):
    standing = Standing()
    for opponent, is_win in games:
        standing = standing.after(opponent, is_win=is_win)
        assert LOWEST_RATING <= standing.rating.value <= HIGHEST_RATING
        assert standing.rating.volatility <= 0.1
