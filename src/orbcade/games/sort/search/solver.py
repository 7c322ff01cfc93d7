"""Solving any level. The answer says whether the budget was enough to prove it shortest."""

import sys
from dataclasses import dataclass

from orbcade.games.sort.rules import Step, Tubes
from orbcade.games.sort.search import best_first
from orbcade.games.sort.search.best_first import EXACT, NO_SOLUTION, OUT_OF_NODES, Tree
from orbcade.games.sort.search.tables import TubeTable, tube_table
from orbcade.games.sort.search.winnable import LOST, UNKNOWN, new_cache, search_winnability

FULL_BUDGET = 1 << 22
"""Nodes. Each takes at most 96 bytes with its share of the tables, so 400 MB in all."""
HINT_BUDGET = 1 << 19
PAGE_BUDGET = HINT_BUDGET if sys.platform == "emscripten" else FULL_BUDGET
"""For the solver's page. In a browser, twice a hint's would take the whole tab past 400 MB."""

_FIRST_TRY = 1 << 16
_FIRST_TRY_POURING = 1 << 13
_FIRST_CACHE = 1 << 13
_GROWTH = 8
"""Most levels need few nodes, and starting again with more costs less than large tables do."""
_HEURISTIC_WEIGHTS = (8 * EXACT, 3 * EXACT, 2 * EXACT, EXACT + 2, EXACT + 1)


@dataclass(frozen=True, slots=True)
class Solution:
    solvable: bool | None
    """None if the budget ran out before a solution or a proof that there is none."""
    optimal: bool = False
    steps: tuple[Step, ...] = ()


def solve(
    tubes: Tubes, budget: int = FULL_BUDGET, *, pour: bool = False, capacity: int | None = None
) -> Solution:
    """Solve a well-formed level in the fewest moves, or pours. The budget is a power of two, from
    1024 nodes. The capacity is needed only where the counts of the colors do not give it."""
    table = tube_table(tubes, pour=pour, capacity=capacity)
    nodes = min(_FIRST_TRY_POURING if pour else _FIRST_TRY, budget)
    while True:
        found, estimate = _search(table, EXACT, nodes, budget=nodes)
        if found.solvable is not None:
            return Solution(found.solvable, optimal=found.solvable, steps=found.steps)
        if nodes == budget:
            return _weighted_search(table, budget, at_least=estimate // EXACT)
        nodes = min(nodes * _GROWTH, budget)


def _weighted_search(table: TubeTable, budget: int, at_least: int) -> Solution:
    """Weighted A* with falling weights, until one runs out of nodes. Keeps the best solution."""
    best: tuple[Step, ...] = ()
    for weight in _HEURISTIC_WEIGHTS:
        nodes = min(budget, HINT_BUDGET) if best else budget
        found, _ = _search(table, weight, nodes, budget)
        if not found.solvable:
            break
        best = min(best or found.steps, found.steps, key=len)
    return Solution(True, optimal=len(best) <= at_least, steps=best) if best else found


def _search(table: TubeTable, weight: int, nodes: int, budget: int) -> tuple[Solution, int]:
    tree = best_first.new_tree(table, nodes)
    node, estimate = best_first.search(table, tree, new_cache(table, 2 * budget), weight)
    if node == OUT_OF_NODES:
        return Solution(None), estimate
    if node == NO_SOLUTION:
        return Solution(False), estimate
    return Solution(True, steps=_steps_to(tree, node)), estimate


def _steps_to(tree: Tree, node: int) -> tuple[Step, ...]:
    steps = []
    while node:
        row = tree.nodes[node].tolist()
        steps.append((row[best_first.SOURCE], row[best_first.TARGET]))
        node = row[best_first.PARENT]
    return tuple(reversed(steps))


def is_lost(tubes: Tubes, *, capacity: int | None = None) -> bool:
    """Whether the position is quickly proved unsolvable, which is the same under either rule."""
    return can_win(tubes, capacity) is False


def can_win(tubes: Tubes, capacity: int | None = None) -> bool | None:
    """None if that is not quickly decided."""
    table = tube_table(tubes, capacity=capacity)
    key = sum(map(table.floor_key.item, table.start.tolist()))
    for slots in (_FIRST_CACHE, HINT_BUDGET):
        winnability = search_winnability(table, new_cache(table, slots), table.start, key)
        if winnability != UNKNOWN:
            return winnability != LOST
    return None


def warm_up() -> None:
    solve(("AB", "BA", ""))
    is_lost(("AB", "BA", ""))
