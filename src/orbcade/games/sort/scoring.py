"""Moves, stars and over par. Every screen and statistic shows these numbers."""

from collections.abc import Mapping

from orbcade.core.moves import Counts
from orbcade.games.sort import rules
from orbcade.games.sort.play import State

TWO_STAR_PERCENT = 120


def stars_for(moves: int, par: int, hints: int) -> int:
    if hints or moves > par * TWO_STAR_PERCENT // 100:
        return 1
    return 3 if moves <= par else 2


def measures(state: State, counts: Counts) -> Mapping[str, int]:
    """Before the end, `stars` is the most that a win can still earn."""
    moves = counts.moves_made if state.is_daily else state.moves
    stars = 0 if counts.given_up else stars_for(moves, state.par, counts.hints)
    found = {"moves": moves, "stars": stars}
    if rules.is_solved(state.tubes, state.capacity):
        # A win under par shows that it was no shortest solution, as in an edited record.
        if state.shown_par is not None and state.moves >= state.par and not state.has_extra_tube:
            found["over_par"] = moves - state.par
        if state.journey:
            found["journey"] = state.journey
        if state.trail:
            found["trail"] = state.trail
    return found
