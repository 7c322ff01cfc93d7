"""The most combos found arrive as a late move, so that no drag waits for the solver."""

from orbcade.core.errors import SearchError
from orbcade.core.game import Poll
from orbcade.core.jobs import Pending, Searcher
from orbcade.core.options import Settings
from orbcade.games.battle.trainer import jobs
from orbcade.games.battle.trainer.rules import best_move
from orbcade.games.battle.trainer.state import State
from orbcade.games.battle.view_types import CountedDrag

SWAPS_A_SECOND = 6
"""A quick hand's pace. The solver gets as many swaps as it would make before the timer ends."""
MOST_SWAPS = 50


def swaps_allowed(drag_ms: int) -> int:
    return min(SWAPS_A_SECOND * drag_ms // 1000, MOST_SWAPS) or MOST_SWAPS


class GradingReferee:
    def __init__(self, _settings: Settings, _seed: str, search: Searcher) -> None:
        self._search = search
        self._pending: dict[int, Pending[CountedDrag]] = {}

    def poll(self, state: State, now: int) -> Poll:
        due = state.first_ungraded
        # With none to grade, the next board is solved while the player is still looking at it.
        at = len(state.attempts) if due is None else due
        if at == len(state.exercises) or state.exercises[at].solution:
            return Poll()
        if at not in self._pending:
            job = jobs.most_combos(state.exercises[at].board, swaps_allowed(state.drag_ms))
            self._pending[at] = self._search(job)
        if due is None or not self._pending[at].done():
            return Poll()
        try:
            return Poll(best_move(self._pending[at].result()["path"], now))
        except SearchError:
            return Poll(best_move((), now))
