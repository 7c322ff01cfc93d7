"""The solver's results, in the page's types."""

from collections.abc import Sequence
from functools import cache

from orbcade.games.sort.notation import counted_from_one
from orbcade.games.sort.rules import Tubes
from orbcade.games.sort.search.solver import HINT_BUDGET, PAGE_BUDGET, Solution, is_lost, solve
from orbcade.games.sort.view_types import SolutionAdvice, SolutionView


def solution_view(found: Solution) -> SolutionView:
    moves = counted_from_one(found.steps)
    return {"solvable": found.solvable, "optimal": found.optimal, "moves": moves}


def solution(tubes: Tubes, *, pour: bool = False) -> SolutionView:
    return solution_view(solve(tubes, PAGE_BUDGET, pour=pour))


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
