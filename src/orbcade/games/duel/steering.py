"""The falling pair: gravity, moves and turns.

This is the only rule that also exists in JavaScript, as `web/steering.js`. Change both together:
a test holds them equal.
"""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from orbcade.games.chains.field import (
    DOWN,
    ENTRY_COLUMN,
    HEIGHT,
    PARTNER_OFFSETS,
    UP,
    WIDTH,
    Placement,
)

MAX_LIFTS = 2

ACTIONS = ("left", "right", "ccw", "cw", "soft", "release", "drop", "advance")
"""`soft` and `release` start and end a soft drop, `drop` is the hard drop, and `advance` only
lets time pass."""

Heights: TypeAlias = Sequence[int]
NO_HEIGHTS = (0,) * WIDTH


class Falling(NamedTuple):
    """A pair in the air, as it is at the time `at`."""

    at: int
    row_ms: int
    soft_ms: int
    rest_left_ms: int
    """How much longer it may rest before it locks. Nothing resets this."""
    column: int = ENTRY_COLUMN
    row: int = HEIGHT
    turn: int = UP
    fallen_ms: int = 0
    """Time spent in the air since it last moved down a row."""
    lifts: int = 0
    wedged: bool = False
    """A turn was refused in a one-wide shaft, so the next one flips the pair."""
    soft: bool = False
    locked: bool = False
    """Once this is true, `at` is the moment it locked."""
    hidden_rows: int = 0
    """The rule set's. With one, the pair can stand on a column 12 high."""

    @property
    def placement(self) -> Placement:
        return Placement(self.column, self.turn)


def entry_row(hidden_rows: int) -> int:
    """A pair appears under a hidden row, so that only a kick lifts it onto a column 12 high."""
    return HEIGHT - hidden_rows


def rows_to_fall(pair: Falling, heights: Heights) -> int:
    across, up = PARTNER_OFFSETS[pair.turn]
    return min(pair.row - heights[pair.column], pair.row + up - heights[pair.column + across])


def lowest_row(pair: Falling, within_ms: int) -> int:
    """That a ball of the pair can reach in this time. No lower column can touch it."""
    return pair.row - (pair.fallen_ms + within_ms) // _interval(pair) - 1


def lock_time(pair: Falling, heights: Heights) -> int:
    """When the pair locks if nobody touches it."""
    return _landing_time(pair, rows_to_fall(pair, heights)) + (
        0 if pair.soft else pair.rest_left_ms
    )


def advance(pair: Falling, heights: Heights, to: int) -> Falling:
    """Let gravity act until `to`, or until the pair locks."""
    if pair.locked or to < pair.at:
        return pair
    rows = rows_to_fall(pair, heights)
    if to == pair.at and rows > 0 and pair.fallen_ms < _interval(pair):
        return pair
    landing = _landing_time(pair, rows)
    if to < landing:
        interval = _interval(pair)
        rows, fallen_ms = divmod(min(pair.fallen_ms, interval) + to - pair.at, interval)
        return pair._replace(at=to, row=pair.row - rows, fallen_ms=fallen_ms)
    may_rest = 0 if pair.soft else pair.rest_left_ms
    rested = min(to - landing, may_rest)
    return pair._replace(
        at=landing + rested,
        row=pair.row - rows,
        fallen_ms=0 if rows else pair.fallen_ms,
        rest_left_ms=pair.rest_left_ms - rested,
        locked=rested == may_rest,
    )


def steer(pair: Falling, heights: Heights, action: str, at: int) -> Falling:
    """Advance to `at`, then act. An action that is blocked, or comes after the lock, is lost."""
    pair = advance(pair, heights, at)
    if pair.locked or action == "advance":
        return pair
    return advance(acted(pair, heights, action), heights, pair.at)


def acted(pair: Falling, heights: Heights, action: str) -> Falling:
    """The action alone, with no time passing."""
    match action:
        case "left" | "right":
            column = pair.column + (1 if action == "right" else -1)
            moved = pair._replace(column=column, wedged=False)
            return moved if _fits(moved, heights) else pair
        case "ccw" | "cw":
            return _turned(pair, heights, (pair.turn + (1 if action == "cw" else 3)) % 4)
        case "drop":
            return pair._replace(row=pair.row - rows_to_fall(pair, heights), locked=True)
    return pair._replace(soft=action == "soft")


def _turned(pair: Falling, heights: Heights, turn: int) -> Falling:
    turned = pair._replace(turn=turn, wedged=False)
    if _fits(turned, heights):
        return turned
    # The pivot never rests above the hidden row.
    has_headroom = heights[pair.column] < HEIGHT
    if turn == DOWN:
        can_lift = has_headroom and pair.lifts < MAX_LIFTS
        return turned._replace(row=pair.row + 1, lifts=pair.lifts + 1) if can_lift else pair
    pushed = turned._replace(column=pair.column - PARTNER_OFFSETS[turn][0])
    if _fits(pushed, heights):
        return pushed
    if not (pair.wedged and has_headroom):
        return pair._replace(wedged=True)
    # The two balls trade cells, so a flip always fits.
    return turned._replace(row=pair.row + PARTNER_OFFSETS[pair.turn][1], turn=(pair.turn + 2) % 4)


def _fits(pair: Falling, heights: Heights) -> bool:
    across, up = PARTNER_OFFSETS[pair.turn]
    # A full column is a wall at any height.
    top = HEIGHT + pair.hidden_rows - 1
    return _is_free(heights, pair.column, min(pair.row, top)) and _is_free(
        heights, pair.column + across, min(pair.row + up, top)
    )


def _is_free(heights: Heights, column: int, row: int) -> bool:
    return 0 <= column < WIDTH and heights[column] <= row


def _interval(pair: Falling) -> int:
    return min(pair.soft_ms, pair.row_ms) if pair.soft else pair.row_ms


def _landing_time(pair: Falling, rows: int) -> int:
    interval = _interval(pair)
    return pair.at + max(rows * interval - min(pair.fallen_ms, interval), 0)
