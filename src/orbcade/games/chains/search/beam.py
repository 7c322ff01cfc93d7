"""Beam search over the known pairs, and on through several invented futures.

The caller sets what a chain is worth, which decides when to fire. The result is the worth of the
best chain after each first move in each future. A field's *heuristic*, by which the beam is pruned,
is its static evaluation plus its chain potential plus a penalty for the balls already popped.
"""

from typing import NamedTuple, TypeAlias

from orbcade.games.chains.search import weights as w
from orbcade.games.chains.search.evaluation import (
    Probes,
    evaluate_potential,
    evaluate_static,
    new_probes,
)
from orbcade.games.chains.search.moves import (
    MOVES,
    drop_garbage,
    filled_cells,
    is_lost,
    open_moves,
    placed,
)
from orbcade.games.chains.search.planes import (
    EARNED,
    FALLEN,
    FIRST_MOVE,
    PENALTY,
    POPPED,
    POTENTIAL,
    STATIC_EVAL,
    STEPS,
)
from orbcade.games.chains.search.points import Bonuses, resolve_for_points
from orbcade.games.chains.search.resolver import Indices, garbage_earned, resolve_rows
from orbcade.kernels.arrays import Array, int16, int64, zeros
from orbcade.kernels.decorator import kernel
from orbcade.kernels.lanes import WIDTH, Rows, lane_bits, load, lowest_bit, store

Numbers: TypeAlias = Array[int64]

POINTS_AN_ENTRY = 1000

_MOST_EARNED = 30_000
"""It must fit in a lane."""
_BUCKETS = 512
_BUCKET_SHIFT = 2
_FNV_PRIME = 0x100000001B3


class BeamRules(NamedTuple):
    """A `RuleSet`, as it stands for one player at one moment."""

    hidden_rows: int
    most_dropped: int
    target_points: int
    """0 if chains earn garbage for their groups and steps."""
    bonuses: Bonuses
    all_clear: int
    held_bonus: int
    """What an earlier all-clear adds to the next chain."""


class BeamQuery(NamedTuple):
    rules: BeamRules
    root: Rows
    first_moves: int
    futures: Numbers
    """Color codes by future, depth, and pivot or partner."""
    known: int
    """How many pairs, from the first, are the same in every future."""
    width: int
    shortlist: int
    """How many children are worth the cost of firing their triggers."""
    weights: Rows
    worth_by_steps: Numbers
    worth_by_points: Numbers
    """By one chain's points, in steps of `POINTS_AN_ENTRY`. The last entry stands for any more."""
    worth_by_garbage: Numbers
    """Likewise by all that a line has earned, in steps of `garbage_an_entry`."""
    garbage_an_entry: int
    discount: Numbers
    """Multiplies the worth of a chain fired at each depth."""
    due: Numbers
    """The garbage that has arrived, in all, when the pair at each depth has resolved."""
    cycle: int


class Workspace(NamedTuple):
    """Memory for a search, so that the kernel allocates nothing."""

    known_beam: Rows
    beam: Rows
    children: Rows
    chosen: Indices
    points: Numbers
    heuristics: Numbers
    buckets: Numbers
    probes: Probes


def new_workspace(width: int) -> Workspace:
    slots = max(width, MOVES)
    known_beam, beam = (zeros((slots, WIDTH), int16) for _ in range(2))
    chosen, points, heuristics = (zeros(slots * MOVES, int64) for _ in range(3))
    children = zeros((slots * MOVES, WIDTH), int16)
    buckets = zeros(_BUCKETS, int64)
    return Workspace(known_beam, beam, children, chosen, points, heuristics, buckets, new_probes())


@kernel.inline
def _heuristic(fields: Rows, field: int) -> int:
    heuristic: int = fields[field, STATIC_EVAL] + fields[field, POTENTIAL] + fields[field, PENALTY]
    return heuristic


@kernel.inline
def _expand(
    parents: Rows, size: int, pair: Numbers, first_moves: int, hidden_rows: int, children: Rows
) -> int:
    """Write every child. Only the root is given `first_moves`."""
    written = 0
    pivot, partner = pair[0], pair[1]
    for parent in range(size):
        row, filled = load(parents, parent), filled_cells(parents, parent)
        moves = first_moves or open_moves(filled, pivot, partner, hidden_rows)
        while moves:
            move = lowest_bit(moves)
            moves &= moves - 1
            store(children, written, placed(row, filled, move, pivot, partner, hidden_rows))
            if first_moves:
                children[written, FIRST_MOVE] = move
            written += 1
    return written


@kernel.inline
def _earned_in_all(rules: BeamRules, children: Rows, child: int, points: int) -> int:
    """The garbage that a line has earned, with the chain that has just resolved."""
    before: int = children[child, EARNED]
    if not rules.target_points:
        return before + garbage_earned(children, child)
    bonus = 0 if before else rules.held_bonus
    return min(before + bonus + points // rules.target_points, _MOST_EARNED)


@kernel.inline
def _worth(query: BeamQuery, steps: int, points: int, garbage: int) -> int:
    by_points, by_garbage = query.worth_by_points, query.worth_by_garbage
    worth: int = (
        query.worth_by_steps[steps]
        + by_points[min(points // POINTS_AN_ENTRY, len(by_points) - 1)]
        + by_garbage[min(garbage // query.garbage_an_entry, len(by_garbage) - 1)]
    )
    return worth


@kernel.inline
def _settle(query: BeamQuery, depth: int, space: Workspace, size: int, best: Numbers) -> int:
    """Cancel and drop garbage, credit chains to their first moves, and choose the survivors."""
    rules, children, due = query.rules, space.children, query.due[depth]
    alive = 0
    for child in range(size):
        steps = children[child, STEPS]
        points = promised = 0
        if steps:
            points = space.points[child] if rules.target_points else 0
            children[child, EARNED] = _earned_in_all(rules, children, child, points)
            if rules.all_clear and not lane_bits(filled_cells(children, child)):
                promised = rules.all_clear
            children[child, PENALTY] += children[child, POPPED] * query.weights[w.WASTE, 0]
            children[child, STEPS] = children[child, POPPED] = 0
        falling = due - children[child, EARNED] - children[child, FALLEN]
        if falling > 0:
            falling = min(falling, rules.most_dropped)
            cycle = query.cycle + children[child, FALLEN]
            drop_garbage(children, child, falling, cycle, rules.hidden_rows)
            children[child, FALLEN] += falling
        if is_lost(children, child):
            continue
        if steps:
            worth = _worth(query, steps, points, children[child, EARNED] + promised)
            move = children[child, FIRST_MOVE]
            best[move] = max(best[move], worth * query.discount[depth])
        space.chosen[alive] = child
        alive += 1
    return alive


@kernel.subroutine
def _narrow(space: Workspace, size: int, keep: int) -> int:
    """Keep the children with the best heuristics. A histogram finds the cut without sorting."""
    if size <= keep:
        return size
    heuristics, buckets = space.heuristics, space.buckets
    top = -(1 << 31)
    for place in range(size):
        heuristics[place] = _heuristic(space.children, space.chosen[place])
        top = max(top, heuristics[place])
    buckets.fill(0)
    for place in range(size):
        heuristics[place] = min((top - heuristics[place]) >> _BUCKET_SHIFT, _BUCKETS - 1)
        buckets[heuristics[place]] += 1
    cut, ties = 0, keep
    while buckets[cut] < ties:
        ties -= buckets[cut]
        cut += 1
    kept = 0
    for place in range(size):
        space.chosen[kept] = space.chosen[place]
        is_tie = heuristics[place] == cut and ties > 0
        ties -= is_tie
        kept += (heuristics[place] < cut) | is_tie
    return kept


@kernel.inline
def _copy_distinct(space: Workspace, size: int, beam: Rows) -> int:
    seen = space.buckets
    seen.fill(0)
    copied = 0
    for place in range(size):
        child = space.chosen[place]
        digest = 1
        for lane in range(STEPS):
            digest = (digest ^ space.children[child, lane]) * _FNV_PRIME
        slot = (digest >> 40) % _BUCKETS
        if seen[slot] != digest:
            seen[slot] = digest
            store(beam, copied, load(space.children, child))
            copied += 1
    return copied


@kernel.subroutine
def _next_beam(
    query: BeamQuery,
    pairs: Numbers,
    depth: int,
    parents: Rows,
    size: int,
    space: Workspace,
    best: Numbers,
) -> int:
    """Place one more pair, leaving the new beam in `space.beam`."""
    first_moves = 0 if depth else query.first_moves
    rules = query.rules
    size = _expand(parents, size, pairs[depth], first_moves, rules.hidden_rows, space.children)
    if rules.target_points:
        resolve_for_points(space.children, size, space.chosen, rules.bonuses, space.points)
    else:
        resolve_rows(space.children, size, space.chosen)
    size = _settle(query, depth, space, size, best)
    is_known = depth < query.known
    if not is_known and depth == len(query.discount) - 1:
        return 0
    evaluate_static(space.children, space.chosen, size, query.weights)
    if not is_known:
        size = _narrow(space, size, query.shortlist)
    evaluate_potential(space.children, space.chosen, size, query.weights, space.probes)
    if depth:
        size = _narrow(space, size, query.width)
    return _copy_distinct(space, size, space.beam)


@kernel
def explore(query: BeamQuery, space: Workspace, best: Numbers, best_heuristic: Numbers) -> None:
    """Fill `best[future, move]` with the worth of the best chain found after each first move.

    `best_heuristic[depth, move]` rises to the heuristic of the best field that the move led to, for
    each known pair. An entry is left alone if the move loses, or has dropped out of the beam.
    """
    known_size = 1
    store(space.known_beam, 0, load(query.root, 0))
    for depth in range(query.known):
        known_size = _next_beam(
            query, query.futures[0], depth, space.known_beam, known_size, space, best[0]
        )
        for field in range(known_size):
            store(space.known_beam, field, load(space.beam, field))
            move = space.beam[field, FIRST_MOVE]
            best_heuristic[depth, move] = max(
                best_heuristic[depth, move], _heuristic(space.beam, field)
            )
    for future in range(1, len(best)):
        for move in range(MOVES):
            best[future, move] = best[0, move]
    for future in range(len(best)):
        pairs, parents, size = query.futures[future], space.known_beam, known_size
        for depth in range(query.known, len(query.discount)):
            size = _next_beam(query, pairs, depth, parents, size, space, best[future])
            parents = space.beam
