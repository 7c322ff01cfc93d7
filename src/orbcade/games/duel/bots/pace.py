"""How fast a bot presses keys, and so which placements it can reach in time, and by what route."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import count
from typing import NamedTuple, TypeAlias

from orbcade.games.chains.field import ENTRY_COLUMN, HEIGHT, PLACEMENTS, UP, Placement
from orbcade.games.duel.bots.interface import BotInput
from orbcade.games.duel.settings import Rules
from orbcade.games.duel.steering import NO_HEIGHTS, Falling, Heights, acted, advance, lowest_row

Route: TypeAlias = tuple[str, ...]
"""The moves and turns that lead to a placement, before the drop."""

_MAX_PRESSES = 7
_PRESSES_ACROSS = 5
"""From the entry to the furthest placement, when nothing is in the way."""
_MOVES_AND_TURNS = ("left", "right", "ccw", "cw")
_USUAL_PRESSES = 2.5
_USUAL_ROWS = HEIGHT - 4


class Pace(NamedTuple):
    think_ms: int
    """From a pair's appearing to the first press."""
    press_ms: int
    """Between presses."""

    def routes(self, pair: Falling, heights: Heights) -> Mapping[Placement, Route]:
        """The shortest route to each placement that this pace reaches. There is always one."""
        is_at_entry = (pair.column, pair.turn) == (ENTRY_COLUMN, UP)
        if is_at_entry and max(heights) < lowest_row(pair, self._time_for(_PRESSES_ACROSS)):
            return _routes(self, pair._replace(at=0), NO_HEIGHTS)
        lowest = lowest_row(pair, self._time_for(_MAX_PRESSES))
        # Columns that stay under the pair cannot matter, and most positions then look the same.
        in_the_way = tuple(height if height >= lowest else 0 for height in heights)
        return _routes(self, pair._replace(at=0), in_the_way)

    def inputs(self, route: Route, start: int, rules: Rules) -> tuple[BotInput, ...]:
        actions = (*route, "drop" if rules.hard_drop else "soft")
        return tuple(
            BotInput(action, start + n * self.press_ms) for n, action in enumerate(actions)
        )

    def pair_ms(self, rules: Rules) -> int:
        """About how long it takes from one pair to the next, when nothing pops."""
        falling = 0 if rules.hard_drop else _USUAL_ROWS * rules.soft_ms
        return self.think_ms + int(_USUAL_PRESSES * self.press_ms) + falling + rules.next_pair_ms

    def _time_for(self, presses: int) -> int:
        return self.think_ms + (presses - 1) * self.press_ms


def _pose(pair: Falling) -> tuple[int, int, bool, bool]:
    """What decides where a pair can go next. From a hidden row, it can cross a column 12 high."""
    return pair.column, pair.turn, pair.wedged, pair.hidden_rows > 0 and pair.row >= HEIGHT


@lru_cache(maxsize=2048)
def _routes(pace: Pace, pair: Falling, heights: tuple[int, ...]) -> Mapping[Placement, Route]:
    """Breadth first through the real steering rules, so kicks, flips and gravity all count."""
    found: dict[Placement, Route] = {pair.placement: ()}
    seen = {_pose(pair)}
    frontier: list[tuple[Falling, Route]] = [(pair, ())]
    # Presses that take no time need no limit, and then reach every open placement.
    for press in range(_MAX_PRESSES) if pace.press_ms else count():
        if not frontier or len(found) == len(PLACEMENTS):
            break
        at = pace.think_ms + press * pace.press_ms
        waiting = [(advance(each, heights, at), route) for each, route in frontier]
        frontier = []
        for before, route in waiting:
            for action in _MOVES_AND_TURNS:
                after = before if before.locked else acted(before, heights, action)
                if (pose := _pose(after)) not in seen:
                    seen.add(pose)
                    found.setdefault(after.placement, (*route, action))
                    frontier.append((after, (*route, action)))
    return found
