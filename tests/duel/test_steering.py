import pytest

from orbcade.games.chains.field import DOWN, LEFT, RIGHT, UP
from orbcade.games.duel.steering import Falling, advance, lock_time, steer

FLAT = (0,) * 6


def pair(**changes):
    return Falling(at=0, row_ms=1000, soft_ms=40, rest_left_ms=500)._replace(**changes)


def after(falling, heights, *actions):
    for action in actions:
        falling = steer(falling, heights, action, falling.at)
    return falling.column, falling.row, falling.turn


def test_a_pair_falls_a_row_at_a_time_and_locks_after_resting():
    assert [advance(pair(), FLAT, at).row for at in (0, 999, 1000, 11_999)] == [12, 12, 11, 1]
    assert not advance(pair(), FLAT, 12_499).locked
    locked = advance(pair(), FLAT, 99_999)
    assert (locked.locked, locked.at, locked.row) == (True, 12_500, 0)
    assert lock_time(pair(), FLAT) == 12_500


def test_moving_does_not_reset_the_rest():
    moved = steer(pair(row=0), FLAT, "left", 400)
    assert (moved.column, lock_time(moved, FLAT)) == (1, 500)


def test_a_soft_drop_starts_at_once_and_locks_on_contact():
    dropping = steer(pair(), FLAT, "soft", 300)
    assert (dropping.row, lock_time(dropping, FLAT)) == (11, 300 + 11 * 40)
    assert steer(pair(row=0), FLAT, "soft", 100).locked


def test_tapping_the_soft_drop_cannot_make_a_pair_hover():
    falling = pair()
    for at in range(0, 13_000, 10):
        falling = steer(falling, FLAT, "release" if at % 20 else "soft", at)
    assert falling.locked


@pytest.mark.parametrize(
    ("column", "action", "expected"), [(0, "ccw", (1, 12, LEFT)), (5, "cw", (4, 12, RIGHT))]
)
def test_a_wall_pushes_the_pivot_sideways(column, action, expected):
    assert after(pair(column=column), FLAT, action) == expected


def test_the_floor_lifts_the_pivot_twice_and_no_more():
    assert after(pair(row=0, turn=LEFT), FLAT, "ccw") == (2, 1, DOWN)
    assert after(pair(row=0, turn=LEFT, lifts=1), FLAT, "ccw") == (2, 1, DOWN)
    assert after(pair(row=0, turn=LEFT, lifts=2), FLAT, "ccw") == (2, 0, LEFT)


def test_a_second_press_flips_the_pair_in_a_shaft():
    shaft = (0, 8, 0, 8, 0, 0)
    assert after(pair(row=3), shaft, "ccw") == (2, 3, UP)
    assert after(pair(row=3), shaft, "ccw", "ccw") == (2, 4, DOWN)
    assert after(pair(row=3), shaft, "ccw", "ccw", "cw", "cw") == (2, 3, UP)


def test_a_full_column_is_a_wall_at_any_height():
    assert after(pair(), (0, 12, 0, 11, 0, 0), "left") == (2, 12, UP)
    assert after(pair(row=14), (0, 12, 0, 11, 0, 0), "left") == (2, 14, UP)
    assert after(pair(), (0, 12, 0, 11, 0, 0), "right") == (3, 12, UP)
