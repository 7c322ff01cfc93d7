import pytest
from hypothesis import given
from hypothesis import strategies as st

from orbcade.core.rng import Rng
from orbcade.core.timeline import new_record
from orbcade.games.chains.field import DOWN, PLACEMENTS, UP, Placement, open_placements
from orbcade.games.duel import GAME
from orbcade.games.duel.bots.pace import Pace, _routes
from orbcade.games.duel.settings import rules_of
from orbcade.games.duel.steering import Falling, advance, lock_time, steer

RULES = rules_of(new_record(GAME, {}, "hand").settings)
QUICK, SLOW = Pace(100, 50), Pace(1300, 560)


def appearing(row_ms):
    return Falling(5000, row_ms, RULES.soft_ms, RULES.lock_ms)


@given(
    heights=st.lists(st.integers(0, 12), min_size=6, max_size=6).filter(lambda each: each[2] < 12),
    row_ms=st.sampled_from([1200, 440, 240, 120, 40]),
    pace=st.sampled_from([QUICK, Pace(500, 220), SLOW]),
    hard_drop=st.booleans(),
)
def test_every_route_locks_the_pair_where_it_says(heights, row_ms, pace, hard_drop):
    start = appearing(row_ms)
    routes = pace.routes(start, heights)
    assert routes
    for placement, route in routes.items():
        pair = start
        rules = RULES._replace(hard_drop=hard_drop)
        for action, at in pace.inputs(route, start.at + pace.think_ms, rules):
            pair = steer(pair, heights, action, at)
        assert advance(pair, heights, lock_time(pair, heights)).placement == placement


@given(st.lists(st.integers(0, 12), min_size=6, max_size=6).filter(lambda each: each[2] < 12))
def test_with_time_to_spare_a_bot_reaches_all_that_is_not_walled_off(heights):
    field = tuple("#" * height for height in heights)
    assert set(QUICK.routes(appearing(1200), heights)) == set(open_placements(field))


@pytest.mark.parametrize("pace", [QUICK, SLOW])
def test_routes_are_short(pace):
    routes = pace.routes(appearing(1200), (0,) * 6)
    assert set(routes) == set(PLACEMENTS)
    assert routes[Placement(2, UP)] == ()
    assert len(routes[Placement(5, DOWN)]) == 5


def test_a_slow_bot_cannot_cross_a_tall_column_in_time():
    heights = (0, 0, 0, 10, 0, 0)
    assert Placement(5, UP) in QUICK.routes(appearing(240), heights)
    assert Placement(5, UP) not in SLOW.routes(appearing(240), heights)


def test_a_pair_that_locks_before_the_first_press_stays_where_it_is():
    assert SLOW.routes(appearing(40), (0,) * 6) == {Placement(2, UP): ()}


def test_ignoring_low_columns_changes_no_route():
    rng = Rng.named("low columns", "test")
    for _ in range(150):
        hidden, top = rng.below(2), 4 + rng.below(9)
        heights = [max(top - rng.below(4), 0) for _ in range(6)]
        heights[2] = min(heights[2], 11)
        pace = rng.choice([Pace(1300, 560), Pace(500, 220), Pace(100, 50), Pace(0, 0)])
        row_ms = rng.choice([1200, 440, 267, 40])
        pair = Falling(0, row_ms, 40, 500, row=12 - hidden, hidden_rows=hidden)
        assert pace.routes(pair, heights) == _routes.__wrapped__(pace, pair, heights)
