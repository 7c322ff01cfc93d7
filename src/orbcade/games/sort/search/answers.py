"""The solver's results, in the page's types."""

from collections.abc import Sequence
from functools import cache

from orbcade.games.sort.hidden import deduced
from orbcade.games.sort.notation import counted_from_one
from orbcade.games.sort.reading import is_playable
from orbcade.games.sort.rules import HIDDEN, Tubes, capacity_of, move
from orbcade.games.sort.search.solver import (
    HINT_BUDGET,
    PAGE_BUDGET,
    Solution,
    can_win,
    is_lost,
    solve,
)
from orbcade.games.sort.search.uncovering import Uncovering, uncover
from orbcade.games.sort.view_types import SolutionAdvice, SolutionView, SolverAnswer


def solution_view(found: Solution) -> SolutionView:
    moves = counted_from_one(found.steps)
    return {"solvable": found.solvable, "optimal": found.optimal, "moves": moves}


def solution(tubes: Tubes, *, pour: bool = False, capacity: int | None = None) -> SolverAnswer:
    """For a level from anywhere. With hidden balls it needs the capacity."""
    capacity = capacity or capacity_of(tubes)
    tubes, way, one_more_tube = deduced(tubes, capacity), Uncovering(), None
    if HIDDEN in "".join(tubes):
        way = uncover(tubes, capacity, pour=pour)
        found = Solution(False if way.is_lost else None, steps=way.steps)
    else:
        found = solve(tubes, PAGE_BUDGET, pour=pour, capacity=capacity)
        if found.solvable is False:
            one_more_tube = can_win((*tubes, ""), capacity)
    positions = [tubes]
    for step in found.steps:
        positions.append(move(positions[-1], capacity, step, pour=pour))
    return {
        **solution_view(found),
        "positions": positions,
        "uncovers": None if way.tube is None else way.tube + 1,
        "risk": way.risk,
        "one_more_tube": one_more_tube,
        "playable": is_playable(tubes, capacity),
    }


def solution_for_par(tubes: Tubes, *, pour: bool = False) -> SolutionView:
    """With the same budget on every device, so that a link gives everyone the same par."""
    return solution_view(solve(tubes, pour=pour))


def advise(positions: Sequence[Tubes], *, pour: bool = False) -> SolutionAdvice:
    """A solution from the last of the positions that undo would pass through."""
    found = solve(positions[-1], HINT_BUDGET, pour=pour)
    back = 0
    if found.solvable is False:
        # Play may pass through a restart, so its lost positions need not all be at the end.
        lost = cache(is_lost)
        back = next((n for n in range(1, len(positions)) if not lost(positions[-1 - n])), 0)
    return {**solution_view(found), "back": back}
